// The list and the detail, for live jobs and for the history alike.
import type { ComponentChildren, VNode } from 'preact'
import type { OwnerReport } from '../../core/observe/types.ts'
import { printable } from '../../text/terminal.ts'
import type { Counts } from '../groups.ts'
import { filterKeyOf, placeOf, useChoice, type Shown } from './choice.ts'
import { Filter } from './Filter.tsx'
import { keyOf, type Job } from './job.ts'
import { JobDetail } from './JobDetail.tsx'
import { JobList } from './JobList.tsx'
import { NoJob } from './NoJob.tsx'
import { Panels } from './Panels.tsx'
import type { Go, Place } from './place.ts'
import { useHostClock, type Registry } from './registry.ts'

export interface ViewProps {
  registry: Registry
  place: Place
  go: Go
}

interface Props extends ViewProps, Shown {
  counts: Counts | undefined
  /** Those whose use of their limit is shown. */
  owners?: OwnerReport[]
  /** Said in place of an empty list. */
  whyEmpty: string
  /** Below the list. */
  children: ComponentChildren
}

function titleOf(chat: string, jobs: Job[], { sessions }: Registry): string {
  const titles = jobs.map((job) => (job.owner === chat ? job.title : job.chat === chat && job.chatTitle))
  return printable(sessions.get(chat)?.title || titles.find(Boolean) || 'this chat')
}

export function Jobs({ registry, place, go, counts, owners, whyEmpty, children, ...shown }: Props): VNode {
  const { jobs } = shown
  const now = useHostClock(registry)
  const choice = useChoice(shown, registry, place, go)
  const chosenKey = choice && keyOf(choice.job)
  const choose = (job: Job, how?: 'step' | 'keys'): void => go(placeOf(job), how)
  const isHeard = registry.connection === 'live'
  const isListKnown = isHeard && shown.filterKey === filterKeyOf(place)
  return (
    <main>
      <aside>
        <Filter
          place={place}
          go={go}
          counts={counts}
          ownerName={place.owner && titleOf(place.owner, jobs, registry)}
          isHeard={isHeard}
        />
        {jobs.length > 0 ? (
          <JobList {...shown} owners={owners} now={now} chosenKey={chosenKey} onChoose={choose} />
        ) : (
          <p class="empty">{whyEmpty}</p>
        )}
        {children}
      </aside>
      {choice ? (
        <JobDetail key={chosenKey} {...choice} registry={registry} now={now} />
      ) : (
        <NoJob place={place} go={go} isListKnown={isListKnown} />
      )}
      <Panels
        open={place.panel}
        onOpen={(panel) => go({ panel })}
        jobs={jobs}
        chosen={choice?.job}
        onChoose={choose}
        registry={registry}
        now={now}
      />
    </main>
  )
}
