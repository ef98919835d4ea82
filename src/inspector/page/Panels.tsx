// Below the output, and closed until one is asked for.
import type { VNode } from 'preact'
import { hasFailed } from '../../core/observe/record.ts'
import type { Warning } from '../../core/observe/types.ts'
import { printable } from '../../text/terminal.ts'
import { Charts } from './Charts.tsx'
import type { PanelProps } from './choice.ts'
import { clockTime } from './format.ts'
import { stateOf, type Job } from './job.ts'
import { Tabs } from './Tabs.tsx'
import { Timeline } from './Timeline.tsx'

function Warnings({ warnings }: { warnings: Warning[] }): VNode {
  if (warnings.length === 0) return <p class="empty">No producer or listener has misbehaved.</p>
  return (
    <ul class="warnings" tabIndex={0} aria-label="Warnings">
      {warnings.toReversed().map(({ at, message }) => (
        <li>
          <time>{clockTime(at)}</time> {printable(message)}
        </li>
      ))}
    </ul>
  )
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

export function Panels(props: PanelProps): VNode {
  const { registry, place, go, chosen } = props
  const open = place.panel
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
      {open === 'timeline' && <Timeline {...props} />}
      {open === 'warnings' && <Warnings warnings={registry.warnings} />}
    </footer>
  )
}
