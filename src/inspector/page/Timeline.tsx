import type { VNode } from 'preact'
import { printable } from '../../text/terminal.ts'
import { clockTime } from './format.ts'
import { isLive, type Job } from './registry.ts'
import { VirtualList } from './VirtualList.tsx'

const TICKS = [0, 0.25, 0.5, 0.75, 1]

interface Props {
  jobs: Job[]
  now: number
  selectedId: string | undefined
  onSelect: (id: string) => void
}

export function Timeline({ jobs, now, selectedId, onSelect }: Props): VNode {
  const start = jobs.reduce((earliest, job) => Math.min(earliest, job.startedAt), now)
  const end = jobs.reduce((latest, job) => Math.max(latest, job.finishedAt ?? now), start + 1000)
  const share = (ms: number): string => `${(100 * Math.max(0, ms)) / (end - start)}%`

  const bar = (job: Job): VNode[] =>
    job.steps.map(({ at, event, to }, index) => {
      const until = job.steps[index + 1]?.at ?? (isLive(job) ? now : undefined)
      const left = share(at - start)
      if (until === undefined) return <i class={`end ${to}`} style={{ left }} />
      return (
        <i class={`${to} ${event === 'QUIET' ? 'hatched' : ''}`} style={{ left, width: share(until - at) }} />
      )
    })

  return (
    <div class="timeline">
      <div class="axis" aria-hidden>
        {TICKS.map((tick) => (
          <span>{clockTime(start + tick * (end - start))}</span>
        ))}
      </div>
      <VirtualList
        role="region"
        aria-label="Timeline"
        rows={jobs.toReversed()}
        rowHeight={20}
        keyOf={({ id }) => id}
        reveal={selectedId}
      >
        {(job) => (
          <div class={`lane ${job.id === selectedId ? 'selected' : ''}`} onClick={() => onSelect(job.id)}>
            <code>{printable(job.label)}</code>
            <span class="track">{bar(job)}</span>
          </div>
        )}
      </VirtualList>
    </div>
  )
}
