// Answers one question about the history. A throw here ends the thread, which `history.ts` hears of.
import { parentPort, workerData } from 'node:worker_threads'
import { readRecords } from '../catalog/sources.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { countsOf, inGroup } from './groups.ts'
import type { HeldJobs, SliceQuery } from './history.ts'
import { clipped, PAGE_ROWS, type HistorySlice } from './protocol.ts'
import { passing } from './words.ts'

const forPage = (record: HistoryRecord): HistoryRecord => ({
  ...record,
  label: clipped(record.label)!,
  detail: clipped(record.detail),
})

/** Nobody knows when an interrupted job ended, but its run lasted at least until its last start or end. */
function ranBetween(records: HistoryRecord[], { since, until }: SliceQuery): HistoryRecord[] {
  const runEnds = new Map<string, number>()
  for (const { runId, startedAt, finishedAt = startedAt } of records)
    runEnds.set(runId, Math.max(finishedAt, runEnds.get(runId) ?? 0))
  const endOf = ({ runId, status, finishedAt }: HistoryRecord): number =>
    finishedAt ?? (status === 'running' ? Infinity : runEnds.get(runId)!)
  return records.filter((record) => record.startedAt <= until && endOf(record) >= since)
}

function notHeld(records: HistoryRecord[], { runId, ids }: HeldJobs): HistoryRecord[] {
  const isOver = ({ status, leftRunning }: HistoryRecord): number =>
    Number(status !== 'running' && !leftRunning)
  return records
    .filter((record) => record.runId !== runId || !(ids.has(record.id) || record.status === 'running'))
    .sort((a, b) => isOver(a) - isOver(b))
}

function sliceOf(file: string, query: SliceQuery, held: HeldJobs): HistorySlice {
  const { filter, owner, show, offset, job, run } = query
  const inTime = ranBetween(readRecords(file, { chat: owner || undefined }), query)
  const jobs = (query.notHeld ? notHeld(inTime, held) : inTime).map((record) => ({
    ...record,
    ...(record.runId === held.runId && held.live.get(record.id)),
    record,
  }))
  const matching = passing(jobs, filter)
  const shown = inGroup(matching, show)
  const chosen = shown.findIndex(({ id, runId }) => id === job && runId === run)
  const pageOf = (index: number): number => Math.max(0, index - (index % PAGE_ROWS))
  const first = chosen >= 0 ? pageOf(chosen) : offset < shown.length ? offset : pageOf(shown.length - 1)
  const records = shown.slice(first, first + PAGE_ROWS).map(({ record }) => forPage(record))
  return { records, offset: first, total: shown.length, counts: countsOf(matching) }
}

const { file, query, held } = workerData as { file: string; query: SliceQuery; held: HeldJobs }
parentPort!.postMessage(sliceOf(file, query, held))
