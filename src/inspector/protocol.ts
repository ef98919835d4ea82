// What the server sends to the page.
import type { Counts } from '../catalog/filter.ts'
import type { HistoryRecord, SessionFacts } from '../core/observe/record.ts'
import type { JobReport, JobSample, OwnerReport, Warning } from '../core/observe/types.ts'
import type { LogLine } from '../logs/lines.ts'
import type { Gap } from '../logs/log.ts'
import { clip } from '../text/terminal.ts'

/** For a label, detail or warning. */
export const clipped = (text: string | undefined): string | undefined => text && clip(text, 2000)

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

export interface LogPage {
  /** They may have colour sequences and tabs. One that is cut has no colours. */
  lines: LogLine[]
  /** All of the log's. */
  gaps: Gap[]
  /** The highest line number so far. */
  totalLines: number
  /** In bytes. It changes whenever the log does. */
  size: number
  /** More may come. */
  isOpen: boolean
}

export interface HistorySlice {
  records: HistoryRecord[]
  offset: number
  total: number
  /** Of the records that pass all but `show`. */
  counts: Counts
}

export const PAGE_ROWS = 200
