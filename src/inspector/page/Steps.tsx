import type { VNode } from 'preact'
import type { ActivityStep } from '../../core/contract/processes.ts'
import type { JobStep } from '../../core/observe/types.ts'
import { counted } from '../../text/count.ts'
import { between } from '../../text/duration.ts'
import { STOPPERS } from '../../text/stoppers.ts'
import { printable } from '../../text/terminal.ts'
import { clockTime } from './format.ts'
import type { Job } from './job.ts'

const EXPLANATIONS: Partial<Record<JobStep['event'], string>> = {
  QUIET: 'The status line now says how long it has been quiet',
  QUIET_LIFTED: 'quietAfterMs was raised or switched off',
  RESUMED: 'Output resumed',
  CANCEL_ACCEPTED: 'The producer took the cancel',
}

/** A step of the job's chart, or of its activity's. */
interface Entry {
  at: number
  name: string
  /** Left out if the state stays as it is. */
  to?: string
  why?: string
  /** What came just before it and is no longer kept. */
  dropped?: string
}

const droppedOf = (count: number | undefined, ...nouns: [string, string?]): string | undefined =>
  count ? `${counted(count, ...nouns)} dropped` : undefined

function jobEntry({ at, event, from, to, by, note, droppedBefore }: JobStep): Entry {
  const why = [by && `Asked by ${STOPPERS[by]}`, note && printable(note)].filter(Boolean).join(': ')
  return {
    ...{ at, name: event, to: from === to ? undefined : to },
    why: why || EXPLANATIONS[event],
    dropped: droppedOf(droppedBefore, 'earlier transition'),
  }
}

function activityEntry({ at, to, note, droppedBefore }: ActivityStep): Entry {
  const why = note ?? 'It printed, or its processes are out of sight'
  return {
    ...{ at, name: 'activity', to },
    why: why === to ? undefined : why,
    dropped: droppedOf(droppedBefore, 'earlier change of activity', 'earlier changes of activity'),
  }
}

/** Each list keeps its own order, even if the clock has gone back. The job's start and end stay outermost. */
function entriesOf({ steps = [], activitySteps = [], finishedAt }: Job): Entry[] {
  const waiting = activitySteps.map(activityEntry)
  const entries = steps.flatMap((step, index) => {
    const isEnd = finishedAt !== undefined && index === steps.length - 1
    const later = index === 0 ? 0 : waiting.findIndex(({ at }) => !isEnd && at >= step.at)
    return [...waiting.splice(0, later < 0 ? Infinity : later), jobEntry(step)]
  })
  return [...entries, ...waiting]
}

export function Steps({ job }: { job: Job }): VNode {
  if (job.steps === undefined)
    return <p class="empty">The history keeps how a job ended, but not each step.</p>
  return (
    <div class="newest-in-view" tabIndex={0} role="region" aria-label="Transitions">
      <ol>
        {entriesOf(job).flatMap(({ at, name, to, why, dropped }) => [
          dropped && <li class="dropped">{dropped}</li>,
          <li class={to}>
            <span class="dot" />
            <span>
              <code>{name}</code> {to && <b>→ {to}</b>}
            </span>
            <time title={`${between(job.startedAt, at)} after its start`}>{clockTime(at)}</time>
            {why && <p>{why}</p>}
          </li>,
        ])}
      </ol>
    </div>
  )
}
