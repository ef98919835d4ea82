import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { durationOf, isLive } from '../../catalog/describe.ts'
import type { OwnerReport } from '../../core/observe/types.ts'
import { printable } from '../../text/terminal.ts'
import { chatOf, wordFor } from '../../catalog/listing.ts'
import { placeOf, type ListProps } from './choice.ts'
import { leftoversOf, leftRunningWords, momentOf, remarkOn, stillnessOf, toneOf } from './format.ts'
import { ChatHeading, SubagentHeading } from './Heading.tsx'
import { keyOf, type Job } from './job.ts'
import { VirtualList, type ListRow } from './VirtualList.tsx'

const HEIGHTS = { chat: 46, subagent: 24, job: 60 }
const NARROW_HEIGHT = 26
/** As in the styles. */
const NARROW = matchMedia('(max-width: 900px)')

interface Row extends ListRow {
  kind: keyof typeof HEIGHTS
  /** For a heading, the first under it. */
  job: Job
  /** Only on an owner's first heading. */
  owner?: OwnerReport
}

function rowsOf(jobs: Job[], isNarrow: boolean, owners: OwnerReport[] = []): Row[] {
  const heightOf = (kind: Row['kind']): number => (isNarrow ? NARROW_HEIGHT : HEIGHTS[kind])
  const unshown = new Map(owners.map((owner) => [owner.id, owner]))
  function headingOf(kind: Row['kind'], job: Job, id: string | undefined): Row {
    const owner = unshown.get(id)
    unshown.delete(id)
    return {
      kind,
      key: `${kind} above ${keyOf(job)}`,
      height: heightOf(kind),
      isSticky: kind === 'chat',
      job,
      owner,
    }
  }
  return jobs.flatMap((job, index) => {
    const before = jobs[index - 1]
    const isNewChat = before === undefined || chatOf(before) !== chatOf(job)
    return [
      ...(isNewChat ? [headingOf('chat', job, chatOf(job))] : []),
      ...(job.chat && before?.owner !== job.owner ? [headingOf('subagent', job, job.owner)] : []),
      { kind: 'job', key: keyOf(job), height: heightOf('job'), job },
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
      <code class="label cut">{printable(job.label)}</code>
      <span class="age">{durationOf(job, now)}</span>
      <span class="meta cut">
        <b>{wordFor(job)}</b> <span class="id">{printable(job.id)}</span>
      </span>
      <Aside job={job} now={now} />
      <span class="remark cut" title={remark}>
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

interface Props extends ListProps {
  owners: OwnerReport[] | undefined
  now: number
  chosenKey: string | undefined
}

export function JobList({ jobs, owners, now, chosenKey, filterKey, go }: Props): VNode {
  const [isNarrow, setNarrow] = useState(NARROW.matches)
  useLayoutEffect(() => void (NARROW.onchange = ({ matches }) => setNarrow(matches)), [])
  const rows = useMemo(() => rowsOf(jobs, isNarrow, owners), [jobs, isNarrow, owners])
  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key]
    if (step === undefined) return
    event.preventDefault()
    const index = jobs.findIndex((job) => keyOf(job) === chosenKey)
    go(placeOf(jobs[Math.max(0, Math.min(jobs.length - 1, index + step))]!), 'keys')
  }
  return (
    <VirtualList
      role="listbox"
      aria-label="Jobs"
      aria-activedescendant={chosenKey && elementId(chosenKey)}
      onKeyDown={onKeyDown}
      rows={rows}
      reveal={chosenKey}
      listKey={`${filterKey} ${isNarrow}`}
    >
      {({ kind, key, job, owner }) => {
        if (kind === 'chat') return <ChatHeading job={job} owner={owner} />
        if (kind === 'subagent') return <SubagentHeading job={job} owner={owner} />
        return <JobRow job={job} now={now} isChosen={key === chosenKey} onChoose={() => go(placeOf(job))} />
      }}
    </VirtualList>
  )
}
