// What the lifecycle tells producers and callers. Who asked for a stop comes from the chart.
import { isTeardown, stoppersIn, type JobState, type Stopper, type Stoppers } from '../../../machines/job.ts'
import { ownCopy } from '../../text/copy.ts'
import { formatDuration } from '../../text/duration.ts'

/** The words that came with each request to stop, the latest last. Inspectors must not see them. */
export type Reasons = readonly { by: Stopper; text: string }[]

const STOPPED_BY_USER = 'stopped by the user'

const STANDING_REASONS: Partial<Record<Stopper, string>> = {
  user: STOPPED_BY_USER,
  'owner-teardown': 'owner disposed',
  'service-teardown': 'jobs service disposed',
}

export const cancelReason = (by: Stopper, given: string | undefined): string | undefined =>
  given ?? STANDING_REASONS[by]

const isOurOwn = ({ by, text }: Reasons[number]): boolean => text === STANDING_REASONS[by]

/** A later reason replaces an earlier one, but a host's words for the user do not replace ours. */
export function withReason(reasons: Reasons, by: Stopper, text: string): Reasons {
  const latest = { by, text: ownCopy(text) }
  return [...reasons.filter((earlier) => earlier.by !== by || isOurOwn(earlier) !== isOurOwn(latest)), latest]
}

export function cancelThrew(id: string, by: Stopper, error: string): { warning: string; detail: string } {
  const occasion = isTeardown(by) ? 'during teardown' : `at ${by}`
  return {
    warning: `cancel of ${id} threw ${occasion}; job record forced failed and work may be orphaned: ${error}`,
    detail: `cancel threw ${occasion}; work may be orphaned: ${error}`,
  }
}

export const exceeded = (setting: string, afterMs: number): string =>
  `${setting} exceeded after ${formatDuration(afterMs)}`

export const stopOverdue = (deadline: string): string =>
  `stop not confirmed, ${deadline}; work may be orphaned`

export const limitReached = (limit: number): string =>
  `background job limit reached for this owner (limit: ${limit}); use job_kill to stop an unneeded job, wait for it to finish, then retry`

const isLimit = (stopper: Stopper): boolean =>
  stopper === 'maxRuntimeMs' || stopper === 'maxQuietMs' || stopper === 'maxStalledMs'

/**
 * A limit, or the user in our own words, is always named, unless the producer quoted it.
 * A kill's reason only explains a kill. `outcome` is the producer's own detail.
 */
export function detailOf(
  ending: Stoppers & { state: JobState },
  reasons: Reasons,
  outcome: string | undefined,
  tellsKillReason: boolean,
): string | undefined {
  const isKilled = ending.state === 'killed'
  const said = stoppersIn(ending).flatMap((stopper) => reasons.filter(({ by }) => by === stopper))
  const notes = said.filter(({ by }) => isLimit(by)).map(({ text }) => text)
  if (said.some((reason) => reason.by === 'user' && isOurOwn(reason)))
    notes.push(isKilled ? STOPPED_BY_USER : 'the user asked to stop it')
  const given = reasons.findLast((reason) => !isLimit(reason.by) && !isOurOwn(reason))
  const killReason = isKilled && tellsKillReason ? given?.text : undefined
  const parts = [outcome, ...notes.filter((note) => !outcome?.includes(note)), killReason].filter(
    (part) => part !== undefined,
  )
  return parts.length > 0 ? ownCopy(parts.join('; ')) : undefined
}
