// Below the output, and closed until one is asked for.
import type { VNode } from 'preact'
import { hasFailed } from '../../core/observe/record.ts'
import { Charts } from './Charts.tsx'
import type { ListProps } from './choice.ts'
import { stateOf, type Job } from './job.ts'
import { Tabs } from './Tabs.tsx'
import { Timeline } from './Timeline.tsx'
import { Warnings } from './Warnings.tsx'

interface Props extends ListProps {
  chosen: Job | undefined
  now: number
}

/** The states that its chart has been in. */
function Path({ job }: { job: Job }): VNode {
  const current = stateOf(job)
  const before = new Set(
    job.steps?.flatMap(({ from, to }) => [from, to]).filter((state) => state !== current),
  )
  return (
    <code class={`path ${current ?? ''}`} title="The job's chart">
      {[...before].map((state) => `${state} → `)}
      <b>{current ?? '?'}</b>
    </code>
  )
}

export function Panels({ registry, place: { panel: open }, go, jobs, chosen, now }: Props): VNode {
  return (
    <footer class={`column ${open && 'is-open'} ${chosen && hasFailed(chosen) ? 'has-failed' : ''}`}>
      <div class="handles row">
        <Tabs
          names={{ charts: 'Charts', timeline: 'Timeline', warnings: 'Warnings' }}
          current={open}
          badges={{ warnings: registry.warnings.length }}
          onChange={(panel) => go({ panel: panel === open ? '' : panel })}
        />
        {chosen?.steps && <Path job={chosen} />}
      </div>
      {open === 'charts' && chosen && <Charts job={chosen} registry={registry} />}
      {open === 'timeline' && <Timeline jobs={jobs} now={now} chosen={chosen} go={go} />}
      {open === 'warnings' && <Warnings warnings={registry.warnings} />}
    </footer>
  )
}
