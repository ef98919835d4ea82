import type { Leftover } from '../contract/processes.ts'
import type { JobReport } from '../observe/types.ts'

/** Output that is not there. */
export interface Gap {
  bytes?: number
}

export type Piece = string | Gap

/** What the history says of a job that the registry does not hold. */
export interface PastJob {
  id: string
  runId: string
  label: string
  owner?: string
  status: string
  detail?: string
  exitCode?: number
  finishedAt?: number
  leftovers?: Leftover[]
}

export type FoundJob = JobReport | PastJob

/** What `attachJournal` returns has these. */
export interface KeptLogs {
  history(filter: { id: string; owner?: string }): PastJob[]
  readLog(job: { id: string; runId: string }): AsyncIterable<Piece> | undefined
}

export interface Access {
  /** An owner's id, as in the registry's own methods. */
  caller?: string
  /** Opens whole logs, and the caller's jobs from earlier runs. Without it there is only what is in memory. */
  journal?: KeptLogs
  signal?: AbortSignal
}

export interface LogLine {
  /** From 1. */
  number: number
  /** Of a long line, the part around the match or else its start, with `…` at each cut. */
  text: string
  /** Only if `text` is not all of it. */
  fullLength?: number
  isMatch?: true
}
