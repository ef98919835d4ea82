import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { durationOf, statusWord } from '../../catalog/describe.ts'
import type { OwnerReport } from '../../core/observe/types.ts'
import { printable } from '../../text/terminal.ts'
import { leftoversOf, momentOf, ownerName, remarkOn, stillnessOf } from './format.ts'
import { isLive, keyOf, type Job } from './job.ts'
import { NARROW, useMedia } from './media.ts'
import { VirtualList } from './VirtualList.tsx'

interface Row {
  key: string
  job: Job
  /** It names the owner of its job, and of those that follow. */
  isHeading?: true
}

function rowsOf(jobs: Job[]): Row[] {
  return jobs.flatMap((job, index) => {
    const [row, before] = [{ key: keyOf(job), job }, jobs[index - 1]]
    const isSameOwner = before && before.owner === job.owner && before.ownerKey === job.ownerKey
    return isSameOwner ? row : [{ key: `above ${row.key}`, job, isHeading: true }, row]
  })
}

const elementId = (key: string): string => `job-${encodeURIComponent(key.toWellFormed())}`

function Capacity({ owner: { state, live, limit } }: { owner: OwnerReport }): VNode {
  return (
    <>
      {state !== 'open' && <span class={`pill ${state}`}>{state}</span>}
      <span class={`meter ${live >= limit ? 'full' : ''}`} aria-hidden>
        <i style={{ width: `${100 * Math.min(1, live / limit)}%` }} />
      </span>
      <span class="capacity">
        {live} of {limit}
      </span>
    </>
  )
}

function OwnerRow({ job, owner }: { job: Job; owner: OwnerReport | undefined }): VNode {
  const folder = printable(job.folder ?? '')
  return (
    <div class="owner" title={[ownerName(job), folder, printable(job.owner ?? '')].join('\n').trim()}>
      <div>
        <h3>{ownerName(job)}</h3>
        <small class="folder">
          <bdi>{folder}</bdi>
        </small>
      </div>
      {owner && <Capacity owner={owner} />}
    </div>
  )
}

function Aside({ job, now }: { job: Job; now: number }): VNode {
  if (job.leftovers) {
    return (
      <span class="aside leftovers" title={leftoversOf(job)}>
        left running
      </span>
    )
  }
  if (!isLive(job))
    return <span class="aside">{momentOf(job.startedAt, now).replace(/^\d{4}-|:\d\d$/g, '')}</span>
  // A server is silent between requests, and its ports need the room.
  const stillness = job.activity === 'listening' ? job.quiet && 'quiet' : stillnessOf(job, now)
  return <span class={`aside ${job.quiet ? 'quiet' : ''}`}>{stillness}</span>
}

interface RowProps {
  job: Job
  now: number
  isChosen: boolean
  onChoose: () => void
}

function JobRow({ job, now, isChosen, onChoose }: RowProps): VNode {
  const word = statusWord(job)
  return (
    <div
      id={elementId(keyOf(job))}
      class={`job ${word}`}
      role="option"
      aria-selected={isChosen}
      onClick={onChoose}
    >
      <span class="dot" />
      <code class="label">{printable(job.label)}</code>
      <span class="age">{durationOf(job, now)}</span>
      <span class="meta">
        <b>{word}</b> <span class="id">{printable(job.id)}</span> <span class="remark">{remarkOn(job)}</span>
      </span>
      <Aside job={job} now={now} />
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
  jobs: Job[]
  owners: OwnerReport[]
  now: number
  chosenKey: string | undefined
  onChoose: (job: Job, how: 'step' | 'keys') => void
}

export function JobList({ jobs, owners, now, chosenKey, onChoose }: Props): VNode {
  const rows = useMemo(() => rowsOf(jobs), [jobs])
  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key]
    if (step === undefined) return
    event.preventDefault()
    const index = jobs.findIndex((job) => keyOf(job) === chosenKey)
    onChoose(jobs[Math.max(0, Math.min(jobs.length - 1, index + step))]!, 'keys')
  }
  return (
    <VirtualList
      class="jobs"
      role="listbox"
      aria-label="Jobs"
      aria-activedescendant={chosenKey && elementId(chosenKey)}
      onKeyDown={onKeyDown}
      rows={rows}
      rowHeight={useMedia(NARROW) ? 26 : 48}
      keyOf={({ key }) => key}
      reveal={chosenKey}
    >
      {({ key, job, isHeading }) =>
        isHeading ? (
          <OwnerRow job={job} owner={owners.find((owner) => owner.key === job.ownerKey)} />
        ) : (
          <JobRow job={job} now={now} isChosen={key === chosenKey} onChoose={() => onChoose(job, 'step')} />
        )
      }
    </VirtualList>
  )
}
