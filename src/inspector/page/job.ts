// A job as the page has it, whether from the registry or from the history.
import type { JobState } from '../../../machines/job.ts'
import { isLive } from '../../catalog/describe.ts'
import type { HistoryRecord } from '../../core/observe/record.ts'
import type { JobReport } from '../../core/observe/types.ts'
import type { PageReport } from '../protocol.ts'

export interface Job extends Omit<HistoryRecord, 'status'>, Partial<Omit<PageReport, keyof HistoryRecord>> {
  status: JobReport['status'] | 'interrupted' | 'unknown'
  /** Only while it is live and has a stream. */
  silentSince?: number
  /** The page has lost the harness, so what the job left running may have ended since. */
  isUnheard?: true
}

export { keyOf } from '../../core/observe/record.ts'

export const hasEnded = (job: Job): boolean => !isLive(job) && job.status !== 'unknown'

/** Nothing where it is not known. */
export function stateOf({ status }: Job): JobState | undefined {
  if (status === 'unknown' || status === 'interrupted') return undefined
  return status === 'completed' ? 'settled' : status
}

/** What can still be said of a job that is no longer heard of. */
export function unheard(job: Job): Job {
  if (!isLive(job)) return job.leftovers ? { ...job, isUnheard: true } : job
  const { id, runId, kind, label, owner, ownerKey, title, folder, chat, chatTitle } = job
  const { startedAt, steps, activitySteps } = job
  return {
    ...{ id, runId, kind, label, owner, ownerKey, title, folder, chat, chatTitle },
    ...{ startedAt, steps, activitySteps, status: 'unknown' },
  }
}
