import type { VNode } from 'preact'
import type { OwnerReport } from '../../core/observe/types.ts'
import { between } from '../../text/duration.ts'
import { printable } from '../../text/terminal.ts'
import { ownerName, remarkOn, stillnessOf } from './format.ts'
import { isLive, type Job } from './registry.ts'
import { VirtualList } from './VirtualList.tsx'

export type Row = { key: string } & ({ owner: OwnerReport; job?: undefined } | { job: Job })

/** Each owner, then its live jobs, then its finished ones, the newest first. */
export function rowsOf(jobs: Job[], owners: OwnerReport[]): Row[] {
  const byKey = new Map(owners.map((owner) => [owner.key, owner]))
  return [...Map.groupBy(jobs, (job) => job.ownerKey)].flatMap(([key, own]) => [
    { key, owner: byKey.get(key) ?? { key, id: own[0]!.owner, state: 'closed', live: 0, limit: 0 } },
    ...[...own.filter((job) => !isLive(job)), ...own.filter(isLive)]
      .reverse()
      .map((job) => ({ key: job.id, job })),
  ])
}

const elementId = (jobId: string): string => `job-${encodeURIComponent(jobId.toWellFormed())}`

function OwnerRow({ owner: { id, state, live, limit } }: { owner: OwnerReport }): VNode {
  return (
    <div class={`owner ${live >= limit ? 'full' : ''}`}>
      <h3 title={ownerName(id)}>{ownerName(id)}</h3>
      {state !== 'open' && <span class={`pill ${state}`}>{state}</span>}
      <span class="meter" aria-hidden>
        <i style={{ width: `${100 * Math.min(1, live / limit)}%` }} />
      </span>
      <span class="capacity">
        {live} of {limit}
      </span>
    </div>
  )
}

function JobRow({
  job,
  now,
  selected,
  onSelect,
}: {
  job: Job
  now: number
  selected: boolean
  onSelect: () => void
}): VNode {
  const stillness = stillnessOf(job, now)
  return (
    <div
      id={elementId(job.id)}
      class={`job ${job.state}`}
      role="option"
      aria-selected={selected}
      onClick={onSelect}
    >
      <span class="dot" />
      <code class="label">{printable(job.label)}</code>
      <span class="age">{between(job.startedAt, job.finishedAt ?? now)}</span>
      <span class="meta">
        <b>{job.state}</b> <span class="id">{printable(job.id)}</span>{' '}
        <span class={/exit code: [1-9]/.test(job.detail ?? '') ? 'nonzero' : ''}>{remarkOn(job)}</span>
      </span>
      {stillness && <span class={`silence ${job.quiet ? 'quiet' : ''}`}>{stillness}</span>}
    </div>
  )
}

const KEY_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
}

interface Props {
  rows: Row[]
  now: number
  selectedId: string | undefined
  onSelect: (id: string) => void
}

export function JobList({ rows, now, selectedId, onSelect }: Props): VNode {
  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key]
    if (step === undefined) return
    event.preventDefault()
    const ids = rows.flatMap(({ job }) => job?.id ?? [])
    onSelect(ids[Math.max(0, Math.min(ids.length - 1, ids.indexOf(selectedId!) + step))]!)
  }
  return (
    <VirtualList
      class="jobs"
      role="listbox"
      aria-label="Jobs"
      aria-activedescendant={selectedId && elementId(selectedId)}
      onKeyDown={onKeyDown}
      rows={rows}
      rowHeight={48}
      keyOf={({ key }) => key}
      reveal={selectedId}
    >
      {(row) =>
        row.job ? (
          <JobRow
            job={row.job}
            now={now}
            selected={row.key === selectedId}
            onSelect={() => onSelect(row.key)}
          />
        ) : (
          <OwnerRow owner={row.owner} />
        )
      }
    </VirtualList>
  )
}
