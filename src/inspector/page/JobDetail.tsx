import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { notesOn, OUTPUT_NOTES, durationOf, isLive, shortRun } from '../../catalog/describe.ts'
import { printable } from '../../text/terminal.ts'
import { wordFor } from '../../catalog/listing.ts'
import { ask } from './api.ts'
import type { Choice } from './choice.ts'
import { leftoversOf, momentOf, printableLines, remarkOn, stillnessOf, toneOf } from './format.ts'
import { hasEnded, keyOf, type Job } from './job.ts'
import { Output } from './output/Output.tsx'
import type { Registry } from './registry.ts'

interface Props extends Choice {
  registry: Registry
  now: number
}

function whereabouts({ job, isListed, registry }: Props): string | undefined {
  const isHere = job.runId === registry.runId
  if (!isListed)
    return isHere && !registry.jobs.has(keyOf(job)) ? 'removed from the registry' : 'no longer in this list'
  if (isHere) return undefined
  const run = shortRun(job)
  return isLive(job)
    ? `in another harness; to stop it: dsh-jobs-xstate stop ${printable(job.id)} --run ${run}`
    : `run ${run}`
}

function factsOf(props: Props): string {
  const { job, now } = props
  const duration = durationOf(job, now)
  return [
    printable(job.id),
    `started ${momentOf(job.startedAt, now)}`,
    duration && (isLive(job) ? `${duration} ago` : `ran for ${duration}`),
    stillnessOf(job, now),
    job.pid && `pid ${job.pid}`,
    whereabouts(props),
    ...notesOn(job, OUTPUT_NOTES).map(printable),
    ...(job.output?.spillPaths ?? []).map((path) => `also in ${printable(path)}`),
  ]
    .filter(Boolean)
    .join(' · ')
}

interface Stopping {
  isUnderWay?: boolean
  done?: string
  failure?: string
}

function useStop({ id, runId }: Job): [Stopping, (path: string) => void] {
  const [stopping, setStopping] = useState<Stopping>({})
  function stop(path: string): void {
    setStopping({ isUnderWay: true })
    ask<string>(path, { id, run: runId }, { method: 'POST' }).then(
      (answer) => setStopping(path === '/stop' ? {} : { done: answer }),
      ({ message }: Error) => setStopping({ failure: message }),
    )
  }
  return [stopping, stop]
}

export function JobDetail(props: Props): VNode {
  const { job, isListed, registry } = props
  const [{ isUnderWay, done, failure }, stop] = useStop(job)
  const isHeard = registry.connection === 'live'
  return (
    <article class="detail column" aria-label="Selected job">
      <header class={toneOf(job)}>
        <span class="pill">{wordFor(job)}</span>
        <div class="fill">
          <h2>{printableLines(job.label)}</h2>
          <p>
            <b class="remark">{remarkOn(job)}</b> {factsOf(props)}
          </p>
          {failure && <p role="alert">Could not stop it: {printable(failure)}</p>}
        </div>
        {isListed && !hasEnded(job) && (
          <button
            class="stop"
            disabled={!isHeard || isUnderWay || !registry.jobs.has(keyOf(job))}
            onClick={() => stop('/stop')}
          >
            {isUnderWay ? 'Stopping…' : 'Stop'}
          </button>
        )}
      </header>
      {(done ?? job.leftovers) && (
        <p class={`notice row ${isHeard ? 'leftovers' : ''}`}>
          <span>
            {done
              ? printable(done)
              : `${isHeard ? 'Left running' : 'Left running (last seen)'}: ${leftoversOf(job)}`}
          </span>
          {isListed && !done && (
            <button class="stop" disabled={!isHeard || isUnderWay} onClick={() => stop('/stop-leftovers')}>
              {isUnderWay ? 'Stopping…' : 'Stop these'}
            </button>
          )}
        </p>
      )}
      <Output job={job} isHeard={isHeard} />
    </article>
  )
}
