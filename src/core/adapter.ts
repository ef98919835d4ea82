// What an engine needs from the adapter that presents it to callers.
import type { Stopper } from '../../machines/job.ts'
import type { LogSource, OutputLog } from './contract/log.ts'
import type { IssueId } from './contract/ids.ts'
import { captureHooks, type CapturedHooks } from './contract/producer.ts'
import type { ShellWatch, WatchedShell } from './contract/shell.ts'
import type { JobEvent, JobHandle, JobSpec } from './contract/types.ts'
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

export interface Work extends CapturedHooks {
  lazyOutput?: LazyOutput
}

/** How an API speaks with producers. */
export interface ProducerAdapter {
  /**
   * Runs the producer of a job that holds a slot. A throw refuses the job. `name` gives the job its id, and
   * returns the handle that its producer may write through.
   */
  launch(spec: JobSpec, name: (issueId: IssueId) => JobHandle, job: Job): Work
  /** The chart is about to cancel a job, for a limit or a teardown. */
  beforeCancel?(job: Job, by: Stopper): unknown
  /** The field of an outcome that has the job's result. */
  resultField: 'result' | 'output'
  /** A killed job's detail ends with the kill's reason, which otherwise goes to `cancel` alone. */
  tellsKillReason: boolean
}

export const ringProducers = (issueId: IssueId): ProducerAdapter => ({
  launch: (spec, name) => captureHooks(spec.run(name(issueId))),
  resultField: 'result',
  tellsKillReason: true,
})

export interface ApiAdapter {
  producers: ProducerAdapter
  /** The callers are a ring host's tools: its shell runs every command as a job, and its notices read. */
  isRingHost?: true
  createLog(source: LogSource): OutputLog
  /** Called before a shell job's producer runs. Must not throw. */
  watchShell?: (job: Job, watched: WatchedShell) => ShellWatch | undefined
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
