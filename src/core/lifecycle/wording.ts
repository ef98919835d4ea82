// What the lifecycle tells producers and callers.
import { isTeardown, type Stopper } from '../../../machines/job.ts'
import type { Job, LiveParts } from '../job.ts'

export const LOSS_MARK = '[earlier output was dropped from memory]\n'

export const STOPPED_BY_USER = 'stopped by the user'

export function cancelReason(by: Stopper, limitNote: string | undefined): string | undefined {
  if (by === 'owner-teardown') return 'owner disposed'
  return by === 'service-teardown' ? 'jobs service disposed' : limitNote
}

export function cancelThrew(id: string, by: Stopper, error: string): { warning: string; detail: string } {
  const occasion = isTeardown(by) ? 'during teardown' : `at ${by}`
  return {
    warning: `cancel of ${id} threw ${occasion}; job record forced failed and work may be orphaned: ${error}`,
    detail: `cancel threw ${occasion}; work may be orphaned: ${error}`,
  }
}

export const stopOverdue = (limitNote: string): string =>
  `stop not confirmed, ${limitNote}; work may be orphaned`

export const limitReached = (limit: number): string =>
  `background job limit reached for this owner (limit: ${limit}); use job_kill to stop an unneeded job, wait for it to finish, then retry`

/** A limit or the user is always named, unless the producer quoted it. A kill's reason only explains a kill. */
export function finalDetail(
  job: Job,
  live: LiveParts,
  outcome: string | undefined,
  withKillReason: boolean,
): string | undefined {
  const isKilled = job.status === 'killed'
  const userNote = live.stoppedByUser && (isKilled ? STOPPED_BY_USER : 'the user asked to stop it')
  const notes = [live.limitNote, userNote].filter((note) => note && !outcome?.includes(note))
  const parts = [outcome, ...notes, withKillReason && isKilled ? live.killReason : undefined]
  const present = parts.filter((part) => part !== undefined)
  return present.length > 0 ? present.join('; ') : undefined
}
