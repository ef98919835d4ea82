// Which jobs the model gets an excerpt of, how large, and how long it waits for one.
import { once } from 'node:events'
import { digestOfJob } from '../catalog/excerpt.ts'
import type { FoundJob } from '../catalog/sources.ts'
import { hasFailed, type HistoryRecord } from '../core/observe/record.ts'
import type { JobReport } from '../core/observe/types.ts'
import type { Digest, DigestOptions, ShownOutput } from '../logs/excerpt/digest.ts'
import type { JobLog } from '../logs/write/job-log.ts'
import { describe } from '../text/quote.ts'
import { tellUser } from '../text/terminal.ts'
import type { Reruns } from './reruns.ts'

/** For a tool's answer, which the model waits for, and for a notice, which holds up nothing. */
export const LONGEST_READ_MS = { answer: 15_000, notice: 120_000 }

/** Whoever stops a job knows why, but a limit stops one that is in trouble. */
export const hasEndedBadly = (job: JobReport | HistoryRecord): boolean =>
  job.finishedAt !== undefined && (job.stoppedBy ? job.stoppedBy.startsWith('max') : hasFailed(job))

/** Gives nothing for a read that fails, is given up or takes too long, as on a disk that hangs. */
export async function unlessTooSlow<Value>(
  read: (signal: AbortSignal) => Promise<Value>,
  caller?: AbortSignal,
  longestMs = LONGEST_READ_MS.answer,
): Promise<Value | undefined> {
  if (caller?.aborted) return undefined
  const over = new AbortController()
  const signal = AbortSignal.any([over.signal, ...(caller ? [caller] : [])])
  const timer = setTimeout(() => over.abort(), longestMs).unref()
  try {
    return await Promise.race([read(signal), once(signal, 'abort').then(() => undefined)])
  } catch (error) {
    return void (
      signal.aborted || tellUser(`a job's output could not be read for its agent: ${describe(error)}`)
    )
  } finally {
    clearTimeout(timer)
    over.abort()
  }
}

export class Excerpts {
  /** The row's `excerptBytes`. */
  maxBytes: number | false = false
  private readonly reruns: Reruns
  private readonly failedLogs = new WeakSet<JobLog>()

  constructor(reruns: Reruns) {
    this.reruns = reruns
  }

  /** A producer may cap what the model is given of its job. */
  bytesFor({ report }: FoundJob): number {
    return Math.min(this.maxBytes || 0, report?.outputLimitBytes ?? Infinity)
  }

  /** For a job whose outcome does not show its failure. */
  markFailed(log: JobLog): void {
    this.failedLogs.add(log)
  }

  isDueFor({ report, record, log }: FoundJob): boolean {
    return this.maxBytes !== false && (hasEndedBadly(report ?? record) || this.failedLogs.has(log!))
  }

  /** Nothing unless the job has ended badly. Without `shown` it is the plain excerpt, compared with no earlier run. */
  async digestOf(
    job: FoundJob,
    shown?: ShownOutput,
    caller?: AbortSignal,
    longestMs?: number,
  ): Promise<Digest | undefined> {
    if (!this.isDueFor(job)) return undefined
    const [maxBytes, run] = [this.bytesFor(job), shown && this.reruns.runOf(job)]
    const read = (options: DigestOptions): Promise<Digest> =>
      digestOfJob(job, { ...options, maxBytes, shown })
    return unlessTooSlow((signal) => this.reruns.digestOf(run, signal, read), caller, longestMs)
  }
}
