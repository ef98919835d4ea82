// Answers one question about the history. A throw here ends the thread, which `history.ts` hears of.
import { parentPort, workerData } from 'node:worker_threads'
import { readRecords } from '../catalog/sources.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { clip } from '../text/terminal.ts'
import { countsOf, inGroup } from './groups.ts'
import { LONGEST_TEXT, type HistorySlice, type PageReport, type SliceQuery } from './protocol.ts'
import { passing } from './words.ts'

/** The page shows more of this run's live jobs than their records have. */
export interface LiveJobs {
  runId: string
  byId: Map<string, PageReport>
}

const forPage = (record: HistoryRecord): HistoryRecord => ({
  ...record,
  label: clip(record.label, LONGEST_TEXT),
  detail: record.detail && clip(record.detail, LONGEST_TEXT),
})

const ranBetween = (
  { status, startedAt, finishedAt }: HistoryRecord,
  { since, until }: SliceQuery,
): boolean => startedAt <= until && (status === 'running' || (finishedAt ?? startedAt) >= since)

function sliceOf(file: string, query: SliceQuery, live: LiveJobs): HistorySlice {
  const { filter, owner, show, offset, limit, job, run } = query
  const jobs = readRecords(file, { chat: owner || undefined })
    .filter((record) => ranBetween(record, query))
    .map((record) => ({ ...record, ...(record.runId === live.runId && live.byId.get(record.id)), record }))
  const matching = passing(jobs, filter)
  const shown = inGroup(matching, show)
  const chosen = shown.findIndex(({ id, runId }) => id === job && runId === run)
  const pageOf = (index: number): number => Math.max(0, index - (index % limit))
  const first = chosen >= 0 ? pageOf(chosen) : offset < shown.length ? offset : pageOf(shown.length - 1)
  const records = shown.slice(first, first + limit).map(({ record }) => forPage(record))
  return { records, offset: first, total: shown.length, counts: countsOf(matching) }
}

const { file, query, live } = workerData as { file: string; query: SliceQuery; live: LiveJobs }
parentPort!.postMessage(sliceOf(file, query, live))
