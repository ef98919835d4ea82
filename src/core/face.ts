import type { Job } from './job.ts'
import type { JobEvent } from './contract/types.ts'

type RefusalCode =
  | 'JOB_CONTROLLER_UNAVAILABLE'
  | 'JOB_OWNER_REGISTRY_UNAVAILABLE'
  | 'JOB_OWNER_NOT_LIVE'
  | 'JOB_LIMIT_REACHED'
  | 'JOB_NOT_FOUND'
  | 'JOB_FOREIGN_SESSION'

export type Change = Exclude<JobEvent['type'], 'removed'>

/** Where the contract's generations disagree about the registry's own behaviour. */
export interface Dialect {
  ids: 'random' | 'counted' | 'counted-after-run'
  /** The field of an outcome that holds the job's final text. */
  resultField: 'result' | 'output'
  killReasonInDetail: boolean
  /** Whether a producer's `readOutput` hook is the job's stream. */
  hasReadOutput: boolean
  /** The callers are a ring host's tools: its shell runs every command as a job, and its notices read. */
  isRingHost: boolean
}

export const RING_DIALECT: Dialect = {
  ids: 'random',
  resultField: 'result',
  killReasonInDetail: true,
  hasReadOutput: false,
  isRingHost: false,
}

/** What an engine needs from the face that presents it. */
export interface Host {
  dialect: Dialect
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
