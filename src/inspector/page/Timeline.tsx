import type { VNode } from 'preact'
import { isLive, statusWord } from '../../catalog/describe.ts'
import { printable } from '../../text/terminal.ts'
import { placeOf, type PanelProps } from './choice.ts'
import { momentOf } from './format.ts'
import { keyOf, type Job } from './job.ts'
import { VirtualList } from './VirtualList.tsx'

const TICKS = [0, 0.25, 0.5, 0.75, 1]

export function Timeline({ jobs, now, chosen, go }: PanelProps): VNode {
  const endOf = (job: Job): number => job.finishedAt ?? (job.status === 'interrupted' ? job.startedAt : now)
  const start = jobs.reduce((earliest, job) => Math.min(earliest, job.startedAt), now)
  const end = jobs.reduce((latest, job) => Math.max(latest, endOf(job)), start + 1000)
  const share = (ms: number): string => `${(100 * Math.max(0, ms)) / (end - start)}%`
  const chosenKey = chosen && keyOf(chosen)
  const newestFirst = jobs.toSorted((a, b) => b.startedAt - a.startedAt)
  const rows = newestFirst.map((job) => ({ key: keyOf(job), height: 20, job }))

  function bar(job: Job): VNode {
    const { steps = [{ at: job.startedAt, event: 'STARTED', to: 'running' }] } = job
    return (
      <span class="track">
        {steps.map(({ at, event, to }, index) => (
          <i
            class={event === 'QUIET' ? 'hatched' : to}
            style={{ left: share(at - start), width: share((steps[index + 1]?.at ?? endOf(job)) - at) }}
          />
        ))}
        {!isLive(job) && <i class={`end ${statusWord(job)}`} style={{ left: share(endOf(job) - start) }} />}
      </span>
    )
  }

  return (
    <div class="column fill">
      <div class="axis" aria-hidden>
        {TICKS.map((tick) => (
          <span>{momentOf(start + tick * (end - start), now)}</span>
        ))}
      </div>
      <VirtualList role="region" aria-label="Timeline" rows={rows} reveal={chosenKey}>
        {({ key, job }) => (
          <div class={`lane ${key === chosenKey ? 'selected' : ''}`} onClick={() => go(placeOf(job))}>
            <code class="cut">{printable(job.label)}</code>
            {bar(job)}
          </div>
        )}
      </VirtualList>
    </div>
  )
}
