// Decides which jobs get an excerpt, how large the excerpt is, and how long reading the log may take.
import { once } from 'node:events'
import { digestOfJob } from '../catalog/excerpt.ts'
import type { FoundJob } from '../catalog/sources.ts'
import { hasEndedBadly } from '../core/observe/record.ts'
import type { Digest, DigestOptions, ShownOutput } from '../logs/excerpt/digest.ts'
import type { JobLog } from '../logs/write/job-log.ts'
import { describe } from '../text/quote.ts'
import { reportTrouble } from '../text/troubles.ts'
import type { Reruns } from './reruns.ts'

/** The model waits for a tool's answer, but nothing waits for a notice, so a notice may take longer. */
export const LONGEST_READ_MS = { answer: 15_000, notice: 120_000 }

/** Returns undefined if the read fails, is aborted or takes too long, as on a disk that hangs. */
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
      signal.aborted || reportTrouble(`a job's output could not be read for its agent: ${describe(error)}`)
    )
  } finally {
    clearTimeout(timer)
    over.abort()
  }
}

export class Excerpts {
  /** The `excerptBytes` setting. False turns excerpts off. */
  maxBytes: number | false = false
  private readonly reruns: Reruns
  private readonly failedLogs = new WeakSet<JobLog>()

  constructor(reruns: Reruns) {
    this.reruns = reruns
  }

  /** A producer may limit how much of its job's output the model gets. */
  bytesFor({ report }: FoundJob): number {
    return Math.min(this.maxBytes || 0, report?.outputLimitBytes ?? Infinity)
  }

  /** Makes a job get an excerpt even though its status and exit code show no failure. */
  markFailed(log: JobLog): void {
    this.failedLogs.add(log)
  }

  isDueFor({ report, record, log }: FoundJob): boolean {
    return this.maxBytes !== false && (hasEndedBadly(report ?? record) || this.failedLogs.has(log!))
  }

  /**
   * Returns undefined if no excerpt is due for the job, or its log cannot be read in time. Without `shown`,
   * the excerpt is not compared with an earlier run.
   */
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
