// Answers one question about the history. A throw here ends the thread, which `history.ts` hears of.
import { parentPort, workerData } from 'node:worker_threads'
import { readRecords } from '../catalog/sources.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { clip } from '../text/terminal.ts'
import { countsOf, inGroup, matcherFor } from './groups.ts'
import { LONGEST_TEXT, type HistorySlice, type SliceQuery } from './protocol.ts'

const forPage = (record: HistoryRecord): HistoryRecord => ({
  ...record,
  label: clip(record.label, LONGEST_TEXT),
  detail: record.detail && clip(record.detail, LONGEST_TEXT),
})

function sliceOf(file: string, { filter, owner, show, offset, limit, job, run }: SliceQuery): HistorySlice {
  const matching = readRecords(file, { matches: matcherFor(filter), owner: owner || undefined })
  const shown = inGroup(matching, show)
  const chosen = shown.findIndex(({ id, runId }) => id === job && runId === run)
  const pageOf = (index: number): number => Math.max(0, index - (index % limit))
  const first = chosen >= 0 ? pageOf(chosen) : offset < shown.length ? offset : pageOf(shown.length - 1)
  const records = shown.slice(first, first + limit).map(forPage)
  return { records, offset: first, total: shown.length, counts: countsOf(matching) }
}

const { file, query } = workerData as { file: string; query: SliceQuery }
parentPort!.postMessage(sliceOf(file, query))
