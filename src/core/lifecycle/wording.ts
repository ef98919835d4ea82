// What the lifecycle tells producers and callers. Who asked for a stop comes from the chart.
import { isTeardown, stoppersIn, type JobState, type Stopper, type Stoppers } from '../../../machines/job.ts'
import { ownCopy } from '../../text/copy.ts'
import type { Account } from '../face.ts'

/** The words that came with each request to stop, the latest last. Inspectors must not see them. */
export type Reasons = ReadonlyMap<Stopper, string>

const STOPPED_BY_USER = 'stopped by the user'

const STANDING_REASONS: Partial<Record<Stopper, string>> = {
  user: STOPPED_BY_USER,
  'owner-teardown': 'owner disposed',
  'service-teardown': 'jobs service disposed',
}

export const cancelReason = (by: Stopper, given: string | undefined): string | undefined =>
  given ?? STANDING_REASONS[by]

export const withReason = (reasons: Reasons | undefined, by: Stopper, reason: string): Reasons =>
  new Map([...(reasons ?? [])].filter(([earlier]) => earlier !== by)).set(by, ownCopy(reason))

export function cancelThrew(id: string, by: Stopper, error: string): { warning: string; detail: string } {
  const occasion = isTeardown(by) ? 'during teardown' : `at ${by}`
  return {
    warning: `cancel of ${id} threw ${occasion}; job record forced failed and work may be orphaned: ${error}`,
    detail: `cancel threw ${occasion}; work may be orphaned: ${error}`,
  }
}

export const stopOverdue = (deadline: string): string =>
  `stop not confirmed, ${deadline}; work may be orphaned`

export const limitReached = (limit: number): string =>
  `background job limit reached for this owner (limit: ${limit}); use job_kill to stop an unneeded job, wait for it to finish, then retry`

const isKiller = (stopper: Stopper): boolean => stopper === 'caller' || stopper === 'user'

/**
 * A limit is always named, and so is a user who gave no reason, unless the producer quoted them.
 * A kill's reason only explains a kill.
 */
export function accountOf(
  ending: Stoppers & { state: JobState },
  reasons: Reasons | undefined,
  outcome: string | undefined,
): Account {
  const stoppers = stoppersIn(ending)
  const isKilled = ending.state === 'killed'
  const notes = stoppers.filter((by) => !isKiller(by)).flatMap((limit) => reasons?.get(limit) ?? [])
  if (stoppers.includes('user') && !reasons?.has('user'))
    notes.push(isKilled ? STOPPED_BY_USER : 'the user asked to stop it')
  return {
    outcome,
    notes: notes.filter((note) => !outcome?.includes(note)),
    killReason: isKilled ? [...(reasons ?? [])].findLast(([by]) => isKiller(by))?.[1] : undefined,
  }
}
