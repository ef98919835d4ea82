import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { countsOf, filterJobs, isInChat, searchFor } from '../../catalog/filter.ts'
import type { HistorySlice } from '../protocol.ts'
import { chatOf } from '../../catalog/listing.ts'
import { filterKeyOf, type ViewProps } from './choice.ts'
import { count } from './format.ts'
import { hasEnded, keyOf, type Job } from './job.ts'
import { Jobs } from './Jobs.tsx'
import type { Registry } from './registry.ts'
import { jobOf, useSlice } from './slice.ts'

const groupsOf = (jobs: Job[], keyOf: (job: Job) => unknown): Job[][] => [
  ...Map.groupBy(jobs, keyOf).values(),
]

/** A chat's own jobs, and then each subagent's. */
const byOwner = (jobs: Job[]): Job[] =>
  groupsOf(jobs, ({ owner }) => owner)
    .sort(([a], [b]) => Number(a!.chat !== undefined) - Number(b!.chat !== undefined))
    .flat()

/** `jobs` has the oldest first. Live ones lead, and their chats keep their places as new jobs start. */
function inOrder(jobs: Job[]): Job[] {
  const [live, ended] = [jobs.filter((job) => !hasEnded(job)), jobs.filter(hasEnded).reverse()]
  const [leftRunning, over] = [ended.filter((job) => job.leftovers), ended.filter((job) => !job.leftovers)]
  const liveChats = groupsOf(live, chatOf).map((own) => own.reverse())
  return [...liveChats, ...groupsOf(leftRunning, chatOf), ...groupsOf(over, chatOf)].flatMap(byOwner)
}

/** As in `/jobs`, a chat has its jobs from before a restart too. */
function listOfChat(chat: string, registry: Registry, slice: HistorySlice | undefined): Job[] {
  const held = [...registry.jobs.values()].filter((job) => isInChat(job, chat))
  const past = (slice?.records ?? []).filter((record) => !registry.jobs.has(keyOf(record)))
  return [...past.reverse().map((record) => jobOf(record, registry)), ...held]
}

export function Live({ registry, place, go }: ViewProps): VNode {
  const { owner, filter, show } = place
  const past = useSlice(owner, () => ({ owner, notHeld: 'true' }))
  const isLoaded = owner === '' || past.key === owner
  const slice = owner && isLoaded ? past.slice : undefined
  const { jobs, counts, hasAny } = useMemo(() => {
    const all = owner ? listOfChat(owner, registry, slice) : [...registry.jobs.values()]
    const matching = filterJobs(all, { search: searchFor(filter) })
    const shown = filterJobs(matching, { groups: show ? [show] : [] })
    return { jobs: inOrder(shown), counts: countsOf(matching), hasAny: all.length > 0 }
  }, [registry, slice, owner, filter, show])
  const noneYet = owner ? 'This chat has no jobs.' : 'No jobs yet. Earlier ones are in History.'
  const whyNone = registry.connection === 'live' ? (isLoaded ? noneYet : 'Loading…') : 'Not connected.'
  const older = (slice ? slice.total - slice.records.length : 0) + registry.omitted
  return (
    <Jobs
      {...{ registry, place, go, jobs, counts }}
      owners={registry.owners}
      filterKey={isLoaded ? filterKeyOf(place) : undefined}
      whyEmpty={hasAny ? 'No job matches the filter.' : whyNone}
    >
      {older > 0 && <p class="below row">History has {count(older)} older jobs.</p>}
    </Jobs>
  )
}
