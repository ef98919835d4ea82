// What the history and the terminal say of a job that a registry holds.
import type { JobMonitor, JobReport } from '../core/observe/types.ts'
import { ownCopy } from '../text/copy.ts'
import { clip } from '../text/terminal.ts'
import type { HistoryRecord, KnownJob, SessionFacts } from './types.ts'

const LONGEST_TEXT = 16_384

export type DescribeOwner = (owner: string) => SessionFacts | undefined

const kept = (text: string | undefined): string | undefined =>
  text !== undefined && text.length > LONGEST_TEXT ? ownCopy(clip(text, LONGEST_TEXT)) : text

/** Unlike a record that was read, this has its empty fields as `undefined`. */
export function recordOf(job: JobReport, runId: string, describeOwner?: DescribeOwner): HistoryRecord {
  const { id, kind, owner, stoppedBy, pid, startedAt, finishedAt, exitCode, cause } = job
  const session = owner === undefined ? undefined : describeOwner?.(owner)
  const hasEnded = finishedAt !== undefined
  return {
    id,
    runId,
    kind,
    label: kept(job.label)!,
    owner,
    title: kept(session?.title),
    folder: kept(session?.folder),
    status: job.status === 'stopping' ? 'running' : job.status,
    stoppedBy,
    reason: kept(job.steps.findLast(({ by, note }) => by && note)?.note),
    pid,
    startedAt,
    finishedAt,
    detail: kept(job.detail),
    exitCode,
    cause,
    producerReported: hasEnded ? job.producerReported : undefined,
    unread: hasEnded ? !job.collected : undefined,
  }
}

export function heldJob(
  monitor: JobMonitor,
  id: string,
  describeOwner?: DescribeOwner,
): KnownJob | undefined {
  const job = monitor.job(id)
  return job && { record: recordOf(job, monitor.runId, describeOwner), births: monitor.processesOf(id) }
}
