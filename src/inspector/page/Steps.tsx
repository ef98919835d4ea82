import type { VNode } from 'preact'
import type { JobStep } from '../../core/observe/types.ts'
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

function Step({ step, startedAt }: { step: JobStep; startedAt: number }): VNode {
  const { at, event, from, to, by, note } = step
  const why =
    [by && `Asked by ${STOPPERS[by]}`, note && printable(note)].filter(Boolean).join(': ') ||
    EXPLANATIONS[event]
  return (
    <li class={event === 'QUIET' ? 'quiet' : to}>
      <span class="dot" />
      <span>
        <code>{event}</code> {from !== to && <b>→ {to}</b>}
      </span>
      <time title={`${between(startedAt, at)} after its start`}>{clockTime(at)}</time>
      {why && <p>{why}</p>}
    </li>
  )
}

export function Steps({ job: { steps, startedAt } }: { job: Job }): VNode {
  if (steps === undefined) return <p class="empty">The history keeps how a job ended, but not each step.</p>
  return (
    <ol tabIndex={0} aria-label="Transitions">
      {steps.map((step) => (
        <Step step={step} startedAt={startedAt} />
      ))}
    </ol>
  )
}
