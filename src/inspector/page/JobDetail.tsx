import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { JobStep, OwnerReport } from '../../core/observe/types.ts'
import { between } from '../../text/duration.ts'
import { STOPPERS } from '../../text/stoppers.ts'
import { printable } from '../../text/terminal.ts'
import { ask } from './api.ts'
import { Chart, ownerMoves } from './Chart.tsx'
import { clockTime, ownerName, printableLines, remarkOn, stillnessOf } from './format.ts'
import { Output } from './Output.tsx'
import { isLive, type Job } from './registry.ts'

const EXPLANATIONS: Partial<Record<JobStep['event'], string>> = {
  QUIET: 'The status line now says how long it has been quiet',
  QUIET_LIFTED: 'quietAfterMs was raised or switched off',
  RESUMED: 'Output resumed',
  CANCEL_ACCEPTED: 'The producer took the cancel',
}

function Step({
  step: { at, event, from, to, by, note },
  startedAt,
}: {
  step: JobStep
  startedAt: number
}): VNode {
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

export function JobDetail({
  job,
  owner,
  now,
}: {
  job: Job
  owner: OwnerReport | undefined
  now: number
}): VNode {
  const [failure, setFailure] = useState<string>()
  const stop = (): void => {
    setFailure(undefined)
    ask('/stop', { id: job.id }, { method: 'POST' }).catch((error: Error) => setFailure(error.message))
  }
  const ownerState = owner?.state ?? 'closed'
  const facts = [
    printable(job.id),
    `started ${clockTime(job.startedAt)}`,
    isLive(job) ? `${between(job.startedAt, now)} ago` : `ran for ${between(job.startedAt, job.finishedAt!)}`,
    `${job.output.total.toLocaleString('en')} bytes`,
    remarkOn(job),
    stillnessOf(job, now),
    job.removed && 'removed from the registry',
    ...(job.output.spillPaths ?? []).map((path) => `all output in ${printable(path)}`),
  ]
  return (
    <article class="detail" aria-label="Selected job">
      <header>
        <span class={`pill ${job.state}`}>{job.state}</span>
        <div>
          <h2>{printableLines(job.label)}</h2>
          <p>{facts.filter(Boolean).join(' · ')}</p>
          {failure && <p role="alert">Could not stop it: {printable(failure)}</p>}
        </div>
        {isLive(job) && !job.removed && (
          <button class="stop" onClick={stop}>
            Stop
          </button>
        )}
      </header>
      <section class="card job-chart">
        <h2>Job chart</h2>
        <Chart name="job" current={job.state} moves={job.steps} />
      </section>
      <section class="card steps">
        <h2>Transitions</h2>
        <ol tabIndex={0} aria-label="Transitions">
          {job.steps.map((step) => (
            <Step step={step} startedAt={job.startedAt} />
          ))}
        </ol>
      </section>
      <section class="card owner-chart">
        <h2>
          Owner <small>{ownerName(job.owner)}</small>
        </h2>
        <Chart name="owner" current={ownerState} moves={ownerMoves(ownerState)} />
      </section>
      <Output job={job} />
    </article>
  )
}
