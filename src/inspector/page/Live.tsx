import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { mentions } from '../../core/observe/record.ts'
import { countsOf, inGroup, matcherFor } from '../groups.ts'
import { filterKeyOf } from './choice.ts'
import { count } from './format.ts'
import { hasEnded, type Job } from './job.ts'
import { Jobs, type ViewProps } from './Jobs.tsx'

/** Each owner's live jobs, then its finished ones, the newest first. */
const byOwner = (jobs: Job[]): Job[] =>
  [...Map.groupBy(jobs, (job) => job.ownerKey).values()].flatMap((own) =>
    [...own.filter(hasEnded), ...own.filter((job) => !hasEnded(job))].reverse(),
  )

/** Not by its run, which all these jobs share. */
const passes = (job: Job, matches: (text: string) => boolean): boolean =>
  mentions({ ...job, runId: undefined }, matches) || matches(job.progress ?? job.id)

export function Live({ registry, place, go }: ViewProps): VNode {
  const { owner, filter, show } = place
  const { jobs, counts, hasAny } = useMemo(() => {
    const matches = matcherFor(filter)
    // As in `/jobs`, a job with no owner is every chat's.
    const own = [...registry.jobs.values()].filter((job) => !owner || (job.owner ?? owner) === owner)
    const matching = filter ? own.filter((job) => passes(job, matches)) : own
    return { jobs: byOwner(inGroup(matching, show)), counts: countsOf(matching), hasAny: own.length > 0 }
  }, [registry, owner, filter, show])
  const noneYet = `${owner ? 'This chat has no jobs' : 'No jobs yet'}. Earlier ones are in History.`
  const whyNone = registry.connection === 'live' ? noneYet : 'Not connected.'
  return (
    <Jobs
      {...{ registry, place, go, jobs, counts }}
      filterKey={filterKeyOf(place)}
      whyEmpty={hasAny ? 'No job matches the filter.' : whyNone}
    >
      {registry.omitted > 0 && (
        <p class="below">{count(registry.omitted)} older finished jobs are only in History.</p>
      )}
    </Jobs>
  )
}
