// The list and the detail, for live jobs and for the history alike.
import type { ComponentChildren, VNode } from 'preact'
import type { OwnerReport } from '../../core/observe/types.ts'
import { printable } from '../../text/terminal.ts'
import type { Counts } from '../../catalog/filter.ts'
import { filterKeyOf, useChoice, type ListProps } from './choice.ts'
import { Filter } from './Filter.tsx'
import { keyOf } from './job.ts'
import { JobDetail } from './JobDetail.tsx'
import { JobList } from './JobList.tsx'
import { Panels } from './Panels.tsx'
import { useHostClock } from './registry.ts'

const WHOLE_HISTORY = { view: 'history', owner: '', filter: '', show: '', since: '', until: '', offset: '' }

/** In place of a job's detail. */
function NoJob({ registry, place, go, filterKey }: ListProps): VNode {
  const isListKnown = registry.connection === 'live' && filterKey === filterKeyOf(place)
  if (!place.isJobSought || !isListKnown) return <p class="empty">A job's output and charts appear here.</p>
  const isWholeHistory = filterKeyOf(place) === filterKeyOf({ ...place, ...WHOLE_HISTORY })
  return (
    <p class="empty">
      {printable(place.job)} is not in {isWholeHistory ? 'the history' : 'this list'}.{' '}
      {!isWholeHistory && (
        <button onClick={() => go({ ...WHOLE_HISTORY, isJobSought: true })}>Find it in History</button>
      )}
    </p>
  )
}

interface Props extends ListProps {
  counts: Counts | undefined
  /** The list still shows the jobs of the previous filter. */
  isLoading?: boolean
  /** Those whose use of their limit is shown. */
  owners?: OwnerReport[]
  /** Said in place of an empty list. */
  whyEmpty: string
  /** Below the list. */
  children: ComponentChildren
}

export function Jobs({ counts, isLoading, owners, whyEmpty, children, ...view }: Props): VNode {
  const { jobs, registry } = view
  const now = useHostClock(registry)
  const choice = useChoice(view)
  const chosenKey = choice && keyOf(choice.job)
  return (
    <main>
      <aside class="column" aria-busy={isLoading}>
        <Filter {...view} counts={counts} />
        <div class="loading">{isLoading && jobs.length > 0 && <span role="status">Loading…</span>}</div>
        {jobs.length > 0 ? (
          <JobList {...view} owners={owners} now={now} chosenKey={chosenKey} />
        ) : (
          <p class="empty">{whyEmpty}</p>
        )}
        {children}
      </aside>
      {choice ? <JobDetail key={chosenKey} {...choice} registry={registry} now={now} /> : <NoJob {...view} />}
      <Panels {...view} chosen={choice?.job} now={now} />
    </main>
  )
}
