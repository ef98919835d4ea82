// What an engine needs from the adapter that presents it to callers.
import type { Stopper } from '../../machines/job.ts'
import type { LogSource, OutputLog } from './contract/log.ts'
import type { IssueId } from './contract/ids.ts'
import { captureHooks, parseOutcome, type CapturedHooks } from './contract/producer.ts'
import type { JobEvent, JobHandle, JobOutcome, JobSpec } from './contract/types.ts'
import type { Job } from './job.ts'
import type { LazyOutput } from './output/job-output.ts'

type RefusalCode =
  | 'JOB_CONTROLLER_UNAVAILABLE'
  | 'JOB_OWNER_REGISTRY_UNAVAILABLE'
  | 'JOB_OWNER_NOT_LIVE'
  | 'JOB_LIMIT_REACHED'
  | 'JOB_NOT_FOUND'
  | 'JOB_FOREIGN_SESSION'

export type Change = Exclude<JobEvent['type'], 'removed'>

/** A job that holds a slot, and whose producer has yet to run. */
export interface Admitted {
  readonly job: Job
  /** Gives the job its id, and returns the handle that its producer may write through. */
  name(issueId: IssueId): JobHandle
}

export interface Work extends CapturedHooks {
  lazyOutput?: LazyOutput
}

/** All that there is to say of how a job ended. */
export interface DetailParts {
  outcome: string | undefined
  /** That a limit, or the user, asked for the stop. */
  notes: string[]
  /** Only for a job that was killed. */
  killReason: string | undefined
}

/** How an API speaks with producers. */
export interface ProducerAdapter {
  /** Names the job and runs its producer. A throw refuses the job. */
  launch(spec: JobSpec, admitted: Admitted): Work
  /** The chart is about to cancel a job, for a limit or a teardown. */
  beforeCancel?(job: Job, by: Stopper): unknown
  /** Reads what `done` fulfilled with, or gives the fault in it as a sentence. */
  outcomeOf(value: unknown): JobOutcome | string
  /** The parts of a finished job's detail, in order. */
  detailOf(parts: DetailParts): (string | undefined)[]
}

export const ringProducers = (issueId: IssueId): ProducerAdapter => ({
  launch: (spec, admitted) => captureHooks(spec.run(admitted.name(issueId))),
  outcomeOf: (value) => parseOutcome(value, 'result'),
  detailOf: ({ outcome, notes, killReason }) => [outcome, ...notes, killReason],
})

export interface ApiAdapter {
  producers: ProducerAdapter
  /** The callers are a ring host's tools: its shell runs every command as a job, and its notices read. */
  isRingHost?: true
  createLog(source: LogSource): OutputLog
  warn(message: string): unknown
  /** Builds a refusal, or with no code the error of an aborted wait. */
  createError(message: string, code?: RefusalCode): Error
  /** Called at registration and at settlement, before either is announced. Must not throw. */
  record?(job: Job): void
  /** Must not throw. */
  announce(change: Change, job: Job): void
  /** The jobs are already deleted. Must not throw. */
  announceRemoval(jobs: readonly Job[]): void
}
