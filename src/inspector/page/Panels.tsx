// Below the output, and closed until one is asked for.
import type { VNode } from 'preact'
import { hasFailed } from '../../core/observe/record.ts'
import { Charts } from './Charts.tsx'
import { stateOf, type Job } from './job.ts'
import type { Registry } from './registry.ts'
import { Tabs } from './Tabs.tsx'
import { Timeline } from './Timeline.tsx'
import { Warnings } from './Warnings.tsx'

interface Props {
  open: string
  onOpen: (panel: string) => void
  jobs: Job[]
  chosen: Job | undefined
  onChoose: (job: Job) => void
  registry: Registry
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

export function Panels({ open, onOpen, jobs, chosen, onChoose, registry, now }: Props): VNode {
  return (
    <footer class={`${open && 'is-open'} ${chosen && hasFailed(chosen) ? 'has-failed' : ''}`}>
      <div class="handles">
        <Tabs
          names={{ charts: 'Charts', timeline: 'Timeline', warnings: 'Warnings' }}
          current={open}
          badges={{ warnings: registry.warnings.length }}
          onChange={(panel) => onOpen(panel === open ? '' : panel)}
        />
        {chosen?.steps && <Path job={chosen} />}
      </div>
      {open === 'charts' && chosen && <Charts job={chosen} registry={registry} />}
      {open === 'timeline' && <Timeline jobs={jobs} now={now} chosen={chosen} onChoose={onChoose} />}
      {open === 'warnings' && <Warnings warnings={registry.warnings} />}
    </footer>
  )
}
