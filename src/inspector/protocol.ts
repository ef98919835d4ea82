// What the server sends to the page.
import type { LogPosition } from '../catalog/log.ts'
import type { HistoryRecord, SessionFacts } from '../core/observe/record.ts'
import type { JobReport, JobSample, OwnerReport, Warning } from '../core/observe/types.ts'
import type { Piece } from '../logs/reader.ts'
import type { Counts } from './groups.ts'

/** Of a label, detail or warning. */
export const LONGEST_TEXT = 2000

/** Between two updates. */
export const TICK_MS = 200

export interface PageReport extends JobReport {
  /** What each wait on it is for, if there is one. */
  waitedFor?: string[]
  /** The stall notice's clock is running, or it has been stopping for long enough to be quiet. */
  isStalled?: true
}

/** Output resets a job's activity, so one that prints is shown as the latest sample left it. */
export const withSample = <Job extends Pick<PageReport, 'activity' | 'finishedAt'>>(
  job: Job,
  sample: JobSample | undefined,
): Job => (job.finishedAt === undefined && !job.activity ? { ...job, ...sample } : job)

export interface Update {
  now: number
  /** Present when this update replaces all that the page has. */
  reset?: { runId: string; omitted: number; statelyUrl: string }
  jobs: PageReport[]
  removed: JobReport[]
  owners: OwnerReport[]
  /** Present when they have changed. */
  warnings?: Warning[]
}

/** Each part is present when it has changed. */
export interface News {
  /** To be given with the next request. */
  tab: string
  update?: Update
  sessions?: [owner: string, facts: SessionFacts][]
  sightings?: [id: string, sample: JobSample][]
  configFaults?: string[]
}

export interface LogPage extends LogPosition {
  pieces: Piece[]
}

export interface SliceQuery {
  filter: string
  /** With its subagents. */
  owner: string
  /** Only the jobs that ran at some time between these two, in epoch milliseconds. */
  since: number
  until: number
  /** A group, or nothing for all. */
  show: string
  /** Only the jobs that Live lacks, with what is still running first. */
  notHeld: boolean
  offset: number
  limit: number
  /** If this job passes the filter, the page that has it is given, whatever `offset` says. */
  job: string
  run: string
}

export interface HistorySlice {
  records: HistoryRecord[]
  offset: number
  total: number
  /** Of the records that pass all but `show`. */
  counts: Counts
}

export const HISTORY_ROWS = 2000

/** An XState inspection event as plain data. `actor`, `root`, `parent` and `source` are session ids. */
export type ActorEvent = { actor: string; root: string } & (
  | { type: 'actor'; id: string; parent?: string; definition: object; snapshot: object }
  | { type: 'event'; source?: string; event: { type: string } }
  | { type: 'snapshot'; event: { type: string }; snapshot: object }
)

/** The line at which a job's failure seems to begin, if its log has one. */
export interface FirstError {
  line?: { number: number; text: string }
}
