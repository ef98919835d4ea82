// Answers one question about the history. A throw here ends the thread, which `history.ts` hears of.
import { parentPort, workerData } from 'node:worker_threads'
import { countsOf, filterJobs, searchFor } from '../catalog/filter.ts'
import { readRecords } from '../catalog/sources.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import type { HeldJobs, SliceQuery } from './history.ts'
import { clipped, PAGE_ROWS, type HistorySlice } from './protocol.ts'

const forPage = (record: HistoryRecord): HistoryRecord => ({
  ...record,
  label: clipped(record.label)!,
  detail: clipped(record.detail),
})

function notHeld(records: HistoryRecord[], { runId, ids }: HeldJobs): HistoryRecord[] {
  const isOver = ({ status, leftRunning }: HistoryRecord): number =>
    Number(status !== 'running' && !leftRunning)
  return records
    .filter((record) => record.runId !== runId || !(ids.has(record.id) || record.status === 'running'))
    .sort((a, b) => isOver(a) - isOver(b))
}

function sliceOf(file: string, query: SliceQuery, held: HeldJobs): HistorySlice {
  const { filter, owner, since, until, show, offset, job, run } = query
  // A time filter needs every chat's jobs, since they tell how long an interrupted job's run lasted.
  const all = readRecords(file, { chat: (since === 0 && owner) || undefined })
  const jobs = (query.notHeld ? notHeld(all, held) : all).map((record) => ({
    ...record,
    ...(record.runId === held.runId && held.live.get(record.id)),
    record,
  }))
  const matching = filterJobs(jobs, { search: searchFor(filter), owner, since, until })
  const shown = filterJobs(matching, { groups: show ? [show] : [] })
  const chosen = shown.findIndex(({ id, runId }) => id === job && runId === run)
  const pageOf = (index: number): number => Math.max(0, index - (index % PAGE_ROWS))
  const first = chosen >= 0 ? pageOf(chosen) : offset < shown.length ? offset : pageOf(shown.length - 1)
  const records = shown.slice(first, first + PAGE_ROWS).map(({ record }) => forPage(record))
  return { records, offset: first, total: shown.length, counts: countsOf(matching) }
}

const { file, query, held } = workerData as { file: string; query: SliceQuery; held: HeldJobs }
parentPort!.postMessage(sliceOf(file, query, held))
