import type { Stopper } from '../../machines/job.ts'
import type { JobCause } from '../core/contract/types.ts'

export const HISTORY_STATUSES = ['running', 'completed', 'killed', 'failed', 'interrupted'] as const

/** A field with no value is left out. A job that never settled has none of those from `finishedAt` on. */
export interface HistoryRecord {
  id: string
  /** Job ids repeat from run to run; the pair is unique. */
  runId: string
  kind: string
  label: string
  owner?: string
  status: (typeof HISTORY_STATUSES)[number]
  stoppedBy?: Stopper
  startedAt: number
  finishedAt?: number
  detail?: string
  cause?: JobCause
  producerReported?: boolean
  /** Nobody read the job after it ended. */
  unread?: boolean
}

export interface HistoryFilter {
  statuses?: HistoryRecord['status'][]
  owner?: string
  /** Jobs that started or ended at this time or later, in epoch milliseconds. */
  since?: number
  limit?: number
}

export interface Journal {
  readonly file: string
  /** Every run's jobs, the newest first. Throws if the file cannot be read. */
  history(filter?: HistoryFilter): HistoryRecord[]
  /** Takes no more jobs. Those that are live still have their end recorded, and then the file is closed. */
  close(): void
}
