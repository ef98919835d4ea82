import type { Stopper } from '../../machines/job.ts'
import type { JobCause } from '../core/contract/types.ts'
import type { ProcessId, Leftover } from '../processes/types.ts'

export const HISTORY_STATUSES = ['running', 'completed', 'killed', 'failed', 'interrupted'] as const

/** What a person knows an owner by. */
export interface SessionFacts {
  title?: string
  folder?: string
}

/** A field with no value is left out. A job that never settled has none of those from `finishedAt` on. */
export interface HistoryRecord extends SessionFacts {
  id: string
  /** Job ids repeat from run to run; the pair is unique. */
  runId: string
  kind: string
  label: string
  owner?: string
  status: (typeof HISTORY_STATUSES)[number]
  stoppedBy?: Stopper
  /** The words that came with the latest request to stop. */
  reason?: string
  /** The job's first process. */
  pid?: number
  /** Tells that process from a later one with its id. */
  processStart?: number
  /** The job has ended or was interrupted, and a process of it still lives. */
  leftRunning?: true
  /** With `leftRunning`. */
  leftovers?: Leftover[]
  /** The size of its log, if its output was kept. */
  logBytes?: number
  startedAt: number
  finishedAt?: number
  detail?: string
  exitCode?: number
  cause?: JobCause
  producerReported?: boolean
  /** Nobody read the job after it ended. */
  unread?: boolean
}

/** A record, with what its job's processes can be found by. */
export interface KnownJob {
  record: HistoryRecord
  births: ProcessId[]
}

export interface HistoryFilter {
  statuses?: HistoryRecord['status'][]
  /** Only jobs that failed, exited with another code than 0, or died of a signal that no stop asked for. */
  failed?: boolean
  /** Only jobs with a match in their id, run, label, owner, title, folder, detail or reason. */
  grep?: RegExp
  id?: string
  owner?: string
  /** Jobs that started or ended at this time or later, in epoch milliseconds. */
  since?: number
  limit?: number
}

export interface Journal {
  readonly file: string
  /** Every run's jobs, the newest first. Throws if the file cannot be read. */
  history(filter?: HistoryFilter): HistoryRecord[]
  /** A job's log as it stands at the call, as text and the sizes of gaps. Nothing if it has none. */
  readLog(job: Pick<HistoryRecord, 'id' | 'runId'>): AsyncIterable<string | { bytes: number }> | undefined
  /** Takes no more jobs. Live ones still have their end and 5 s more of output recorded, and then the file is closed. */
  close(): void
}
