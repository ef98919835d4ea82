// Stops a job, or ends what it left running, and says what came of it.
import { setTimeout as sleep } from 'node:timers/promises'
import { keyOf, maskedLeftovers, withLeftovers, type HistoryRecord } from '../core/observe/record.ts'
import { endLeftovers } from '../processes/leftovers.ts'
import type { Leftover } from '../processes/types.ts'
import { describe } from '../text/quote.ts'
import { clip } from '../text/terminal.ts'
import { endingOf, leftoverList, shortRun, statusWord } from './describe.ts'
import { endedLeftovers, type EndedLeftovers } from './ended-leftovers.ts'
import { recordsOf, refresh } from './find.ts'
import type { FoundJob } from './sources.ts'

const [POLL_MS, LONGEST_WAIT_MS] = [50, 10_000]
/** A process that was told to stop with its job may take a moment. */
const EXIT_MS = 300

interface StopResult {
  /**
   * `requested`: nothing more is known. `stopping`: it had not ended in time. `unconfirmed`: it was given up
   * on, and its work may go on. `unreachable`: it is live, and its registry is not there to be asked.
   */
  outcome: 'stopped' | 'requested' | 'stopping' | 'unconfirmed' | 'unreachable' | 'already-ended'
  /** As last seen, with what is left running. */
  record: HistoryRecord
  /** What a job that had already ended had left running, and no longer has. */
  ended: Leftover[]
  /** What this process has announced of that, for the job's owner. */
  news?: EndedLeftovers
}

/**
 * A stop never guesses: it throws if a less likely job is live, or has left something running. `choiceOf` is
 * how the user picks one.
 */
export async function requireOneToStop(
  jobs: FoundJob[],
  choiceOf: (job: HistoryRecord) => string,
): Promise<void> {
  if (jobs.length < 2) return
  const choices = (await recordsOf(jobs))
    .filter(({ status, leftRunning }, index) => index === 0 || status === 'running' || leftRunning)
    .map(
      (job) =>
        `${choiceOf(job)} (${statusWord(job)}${job.leftRunning ? ', left running' : ''}: ${clip(job.label, 40)})`,
    )
  if (choices.length > 1)
    throw new Error(
      `nothing was stopped, since ${jobs[0]!.record.id} could mean more than one job; use ${choices.join(' or ')}`,
    )
}

export const hasJustEnded = ({ finishedAt = 0 }: HistoryRecord): boolean =>
  Math.abs(Date.now() - finishedAt) < EXIT_MS

/** The records of jobs that have only just been stopped, with what lives on. */
export async function recordsAfterStop(jobs: FoundJob[]): Promise<HistoryRecord[]> {
  const records = await recordsOf(jobs)
  const isEarly = (record: HistoryRecord): unknown => record.leftRunning && hasJustEnded(record)
  return records.some(isEarly) ? sleep(EXIT_MS).then(() => recordsOf(jobs)) : records
}

interface StopOptions {
  /** With 0, the stop is only asked for. */
  waitMs?: number
  /** The Session whose agent asks. Without one, the user does. */
  caller?: string
}

/** Rejects with whatever the job's producer throws. */
export async function stopJob(job: FoundJob, options: StopOptions = {}): Promise<StopResult> {
  const { waitMs = LONGEST_WAIT_MS, caller } = options
  const { record, registry } = job
  const result = (outcome: StopResult['outcome'], latest = record, ended: Leftover[] = []): StopResult => ({
    outcome,
    record: latest,
    ended,
  })
  if (record.status !== 'running') {
    const { ended: found, remaining } = await endLeftovers(job.processes)
    const ended = maskedLeftovers(found, record)
    const { id, label, owner } = record
    const isNews = caller === undefined && owner !== undefined && ended.length > 0
    const news = isNews ? { id, label: clip(label, 200), owner, list: leftoverList(ended) } : undefined
    if (news) endedLeftovers.tell(news)
    return { ...result('already-ended', withLeftovers(record, remaining), ended), news }
  }
  if (registry === undefined) return result('unreachable')
  const isAsked = (await registry.stop(record.id, caller)) === 'requested'
  if (waitMs === 0) return result(isAsked ? 'requested' : 'already-ended')
  const deadline = performance.now() + waitMs
  let latest = await refresh(job)
  while (latest?.record.status === 'running' && performance.now() < deadline) {
    await sleep(POLL_MS)
    latest = await refresh(latest)
  }
  if (latest === undefined) return result('requested')
  if (latest.record.status === 'running') return result('stopping')
  if (!isAsked) return stopJob(latest, options)
  const [last] = await recordsAfterStop([latest])
  return result(last!.producerReported ? 'stopped' : 'unconfirmed', last)
}

/** Our own messages name the job, and what a producer's `cancel` throws does not. */
function whyNotStopped(id: string, error: unknown): string {
  const message = error instanceof Error ? error.message : describe(error)
  return message.includes(id) ? message : `${id} was not stopped: ${message}`
}

/** All at once, since each may take seconds. One that fails does not spare the others. Gives a line for each. */
export function stopEach(
  jobs: FoundJob[],
  stop: (job: FoundJob) => Promise<string>,
): Promise<{ line: string; isDone: boolean }[]> {
  const distinct = new Map(jobs.map((job) => [keyOf(job.record), job]))
  return Promise.all(
    [...distinct.values()].map((job) =>
      stop(job).then(
        (line) => ({ line, isDone: true }),
        (error: unknown) => ({ line: whyNotStopped(job.record.id, error), isDone: false }),
      ),
    ),
  )
}

/** Throws it if the stop did not work. `stopAgain` is how the user asks for this job's stop, where they are. */
export function describeStop({ outcome, record, ended }: StopResult, stopAgain: string): string {
  const { id, leftovers } = record
  const name = `${id} (${clip(record.label, 40)})`
  const left = leftovers ? ` It left running: ${leftoverList(leftovers)}. To end that: ${stopAgain}` : ''
  switch (outcome) {
    case 'stopped':
      return `Stopped ${name}.${left}`
    case 'requested':
      return `Asked ${name} to stop.`
    case 'stopping':
      throw new Error(`${name} was asked to stop, and is still stopping after ${LONGEST_WAIT_MS / 1000}s`)
    case 'unconfirmed':
      throw new Error(`the stop of ${name} was not confirmed: ${endingOf(record)}.${left}`)
    case 'unreachable':
      throw new Error(
        `${id} was not stopped, since its harness (run ${shortRun(record)}) cannot be reached; it may be frozen, have an older release, or have the row jobs-xstate-control disabled`,
      )
    case 'already-ended':
      if (leftovers)
        throw new Error(
          `${id} has ended, and ${leftoverList(leftovers)} has not; it may be another user's, or stuck`,
        )
      if (ended.length > 0) return `Ended what ${id} left running: ${leftoverList(ended)}.`
      return `${name} had already ended: ${endingOf(record)}. No process of it was found.`
  }
}
