import type { VNode } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { printable } from '../../text/terminal.ts'
import type { Counts } from '../../catalog/filter.ts'
import { PAGE_ROWS, type HistorySlice } from '../protocol.ts'
import { filterKeyOf, type ViewProps } from './choice.ts'
import { count } from './format.ts'
import { Jobs } from './Jobs.tsx'
import { jobOf, useSlice } from './slice.ts'
import { faultIn, rangeOf } from './TimeFilter.tsx'

const offsetFor = (offset: number): string => String(offset || '')

function Pager({ slice, go }: { slice: HistorySlice } & Pick<ViewProps, 'go'>): VNode {
  const { offset, total, records } = slice
  const turn = (name: string, to: number, isPossible: boolean): VNode => (
    <button disabled={!isPossible} onClick={() => go({ offset: offsetFor(to), job: '', run: '' })}>
      {name}
    </button>
  )
  return (
    <nav class="below row" aria-label="Pages">
      <span class="fill">
        {count(offset + 1)}–{count(offset + records.length)} of {count(total)}
      </span>
      {turn('Newer', Math.max(0, offset - PAGE_ROWS), offset > 0)}
      {turn('Older', offset + PAGE_ROWS, offset + PAGE_ROWS < total)}
    </nav>
  )
}

const unheardCounts = (counts: Counts): Counts => ({
  ...counts,
  ...{ running: 0, stopping: 0, quiet: 0, stalled: 0 },
  unknown: counts.running + counts.stopping,
})

export function History({ registry, place, go }: ViewProps): VNode {
  const { filter, owner, show, offset, job, run } = place
  const answer = useSlice(filterKeyOf(place), (isFirst) => ({
    ...{ filter, owner, show, offset },
    // Or the page would turn by itself, as new jobs push the chosen one off it.
    ...(isFirst && { job, run }),
    ...rangeOf(place, Date.now() + registry.skewMs),
  }))
  const { trouble, key } = answer
  // The last list stands in for the next only while that is on its way.
  const slice = registry.connection === 'live' || key === filterKeyOf(place) ? answer.slice : undefined
  // The server gives the page that has the chosen job. Were the address to name another, a turn to it would do nothing.
  const isOtherPage = slice !== undefined && offsetFor(slice.offset) !== offset
  useLayoutEffect(() => {
    if (isOtherPage && key === filterKeyOf(place)) go({ offset: offsetFor(slice.offset) }, 'aside')
  }, [slice])

  const jobs = useMemo(() => slice?.records.map((record) => jobOf(record, registry)) ?? [], [slice, registry])
  const counts = slice && (registry.connection === 'live' ? slice.counts : unheardCounts(slice.counts))
  const isLoading = registry.connection === 'live' && key !== filterKeyOf(place)
  const noneYet = owner ? 'This chat has no job history.' : 'No job history yet.'
  const whyNone = filter || show || place.since || place.until ? 'No job matches the filter.' : noneYet
  const whyUnknown = ['live', 'connecting'].includes(registry.connection) ? 'Loading…' : 'Not connected.'
  return (
    <Jobs
      {...{ registry, place, go, jobs, counts, isLoading }}
      filterKey={isOtherPage ? undefined : key}
      whyEmpty={
        faultIn(place) ?? (isLoading ? whyUnknown : slice ? whyNone : printable(trouble ?? whyUnknown))
      }
    >
      {slice && slice.total > 0 && <Pager slice={slice} go={go} />}
    </Jobs>
  )
}
