import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { durationOf, isLive } from '../../catalog/describe.ts'
import type { OwnerReport } from '../../core/observe/types.ts'
import { printable } from '../../text/terminal.ts'
import { chatOf, wordFor } from '../words.ts'
import { leftoversOf, leftRunningWords, momentOf, remarkOn, stillnessOf, toneOf } from './format.ts'
import { ChatHeading, SubagentHeading } from './Heading.tsx'
import { keyOf, type Job } from './job.ts'
import { NARROW, useMedia } from './media.ts'
import { VirtualList } from './VirtualList.tsx'

const HEIGHTS = { chat: 46, subagent: 24, job: 60 }
const NARROW_HEIGHT = 26

interface Row {
  kind: keyof typeof HEIGHTS
  key: string
  /** For a heading, the first under it. */
  job: Job
  /** Only on an owner's first heading. */
  owner?: OwnerReport
}

function rowsOf(jobs: Job[], owners: OwnerReport[] = []): Row[] {
  const unshown = new Map(owners.map((owner) => [owner.id, owner]))
  function headingOf(kind: Row['kind'], job: Job, id: string | undefined): Row {
    const owner = unshown.get(id)
    unshown.delete(id)
    return { kind, key: `${kind} above ${keyOf(job)}`, job, owner }
  }
  return jobs.flatMap((job, index) => {
    const before = jobs[index - 1]
    const isNewChat = before === undefined || chatOf(before) !== chatOf(job)
    return [
      ...(isNewChat ? [headingOf('chat', job, chatOf(job))] : []),
      ...(job.chat && before?.owner !== job.owner ? [headingOf('subagent', job, job.owner)] : []),
      { kind: 'job', key: keyOf(job), job },
    ]
  })
}

const elementId = (key: string): string => `job-${encodeURIComponent(key.toWellFormed())}`

function Aside({ job, now }: { job: Job; now: number }): VNode {
  if (job.leftovers) {
    return (
      <span class={`aside ${job.isUnheard ? '' : 'leftovers'}`} title={leftoversOf(job)}>
        {leftRunningWords(!job.isUnheard)}
      </span>
    )
  }
  if (!isLive(job))
    return <span class="aside">{momentOf(job.startedAt, now).replace(/^\d{4}-|:\d\d$/g, '')}</span>
  return <span class="aside">{job.quiet && stillnessOf(job, now)}</span>
}

interface RowProps {
  job: Job
  now: number
  isChosen: boolean
  onChoose: () => void
}

function JobRow({ job, now, isChosen, onChoose }: RowProps): VNode {
  const remark = remarkOn(job)
  return (
    <div
      id={elementId(keyOf(job))}
      class={`job ${toneOf(job)} ${job.chat ? 'of-subagent' : ''}`}
      role="option"
      aria-selected={isChosen}
      onClick={onChoose}
    >
      <span class="dot" />
      <code class="label">{printable(job.label)}</code>
      <span class="age">{durationOf(job, now)}</span>
      <span class="meta">
        <b>{wordFor(job)}</b> <span class="id">{printable(job.id)}</span>
      </span>
      <Aside job={job} now={now} />
      <span class="remark" title={remark}>
        {remark}
      </span>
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
  owners: OwnerReport[] | undefined
  now: number
  chosenKey: string | undefined
  filterKey: string | undefined
  onChoose: (job: Job, how: 'step' | 'keys') => void
}

export function JobList({ jobs, owners, now, chosenKey, filterKey, onChoose }: Props): VNode {
  const rows = useMemo(() => rowsOf(jobs, owners), [jobs, owners])
  const isNarrow = useMedia(NARROW)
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
      heightOf={({ kind }) => (isNarrow ? NARROW_HEIGHT : HEIGHTS[kind])}
      keyOf={({ key }) => key}
      reveal={chosenKey}
      listKey={`${filterKey} ${isNarrow}`}
    >
      {({ kind, key, job, owner }) => {
        if (kind === 'chat') return <ChatHeading job={job} owner={owner} />
        if (kind === 'subagent') return <SubagentHeading job={job} owner={owner} />
        return (
          <JobRow job={job} now={now} isChosen={key === chosenKey} onChoose={() => onChoose(job, 'step')} />
        )
      }}
    </VirtualList>
  )
}
