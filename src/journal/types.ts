import type { HistoryRecord } from '../core/observe/record.ts'
import type { ProcessId } from '../processes/types.ts'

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
