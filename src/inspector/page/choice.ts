import { useLayoutEffect, useRef } from 'preact/hooks'
import { keyOf, unheard, type Job } from './job.ts'
import type { Go, Place } from './place.ts'
import type { Registry } from './registry.ts'

export interface ViewProps {
  registry: Registry
  place: Place
  go: Go
}

export interface ListProps extends ViewProps {
  jobs: Job[]
  /** The filter that they have passed. While an answer is awaited, it is not yet the place's. */
  filterKey: string | undefined
}

export interface PanelProps extends ListProps {
  chosen: Job | undefined
  now: number
}

export const filterKeyOf = ({ view, owner, filter, show, since, until, offset }: Place): string =>
  JSON.stringify([view, owner, filter, show, since, until, offset])

export const placeOf = ({ id, runId }: Job): Partial<Place> => ({ job: id, run: runId })

/** The likeliest reason for a visit: a job that may be hung, or else a silence that nothing explains. */
const likeliestOf = (jobs: Job[]): Job | undefined =>
  jobs.find(({ isStalled }) => isStalled) ?? jobs.find(({ quiet, activity }) => quiet && !activity) ?? jobs[0]

export interface Choice {
  job: Job
  isListed: boolean
}

/**
 * A new filter that hides the chosen job chooses another. A job that leaves the list by itself stays on show,
 * so that no other job's Stop button takes the place of its own.
 */
export function useChoice({ jobs, filterKey, registry, place, go }: ListProps): Choice | undefined {
  const wanted = keyOf({ id: place.job, runId: place.run || registry.runId })
  const isWanted = (job: Job): boolean => keyOf(job) === wanted
  const last = useRef<{ job: Job | undefined; filterKey: string | undefined }>(undefined)
  const hasChosen = useRef(false)
  const lastSeen = last.current?.filterKey === filterKey ? last.current?.job : undefined
  const listed = jobs.find(isWanted)
  const shownBefore = lastSeen && isWanted(lastSeen) ? unheard(lastSeen) : undefined
  const gone =
    !listed && (shownBefore || place.isJobSought)
      ? (registry.jobs.get(wanted) ?? registry.removed.find(isWanted) ?? shownBefore)
      : undefined
  const standIn = hasChosen.current ? jobs[0] : likeliestOf(jobs)
  const job = listed ?? gone ?? (place.isJobSought ? undefined : standIn)
  hasChosen.current ||= job !== undefined && place.job !== ''
  last.current = { job, filterKey }

  const mustNote = job && !isWanted(job) && filterKey === filterKeyOf(place)
  useLayoutEffect(() => void (mustNote && go(placeOf(job), 'aside')))
  return job && { job, isListed: gone === undefined }
}
