// The history is read on a thread of its own, so that neither its size nor a pattern can hold up the host.
import { z } from 'zod'
import { GROUPS } from '../catalog/filter.ts'
import { flushHistory, type Journal } from '../catalog/sources.ts'
import { parseOptions } from '../config/faults.ts'
import { toggle } from '../config/values.ts'
import { newThread } from '../processes/thread.ts'
import type { HistorySlice, PageReport } from './protocol.ts'

const LONGEST_MS = 10_000

const text = z.string().default('')
const querySchema = z.object({
  filter: text,
  /** With its subagents. */
  owner: text,
  /** Only the jobs that ran at some time between these two, in epoch milliseconds. */
  since: z.coerce.number().default(0),
  until: z.coerce.number().default(Number.MAX_SAFE_INTEGER),
  /** A group, or nothing for all. */
  show: z.enum(['', ...Object.keys(GROUPS)]).default(''),
  /** Only the jobs that Live lacks, with what is still running first. */
  notHeld: toggle.default(false),
  offset: z.coerce.number().int().min(0).default(0),
  /** If this job passes the filter, the page that has it is given, whatever `offset` says. */
  job: text,
  run: text,
})

export type SliceQuery = z.infer<typeof querySchema>

export interface HeldJobs {
  runId: string
  ids: Set<string>
  /** By id. The page shows more of these than their records have. */
  live: Map<string, PageReport>
}

/** `gone` says that nobody waits for the answer any more. */
export async function historySlice(
  journal: Journal | undefined,
  held: HeldJobs,
  given: URLSearchParams,
  gone: AbortSignal,
): Promise<HistorySlice> {
  if (journal === undefined) throw new Error('No journal is attached, so no history is kept.')
  const query = parseOptions(querySchema, Object.fromEntries(given), 'history query')
  flushHistory()
  const { promise, resolve, reject } = Promise.withResolvers<HistorySlice>()
  const workerData = { file: journal.file, query, held }
  const thread = newThread('history-thread', import.meta.url, { workerData })
  thread.on('message', resolve).on('error', reject).unref()
  gone.addEventListener('abort', reject)
  const tooLong = new Error(`The search took over ${LONGEST_MS / 1000}s. Try a simpler filter.`)
  const timer = setTimeout(reject, LONGEST_MS, tooLong).unref()
  return promise.finally(() => (clearTimeout(timer), void thread.terminate()))
}
