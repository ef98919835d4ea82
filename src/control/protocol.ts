// What a harness answers on its control socket. Only this package's command speaks it.
import type { JobReport } from '../core/observe/types.ts'
import type { HistoryRecord } from '../journal/types.ts'
import type { Birth } from '../processes/types.ts'

export interface LiveRecord
  extends
    Omit<HistoryRecord, 'status'>,
    Pick<JobReport, 'status' | 'progress' | 'silentMs' | 'activity' | 'ports' | 'waitsOn'> {
  harnessPid: number
}

export interface Holding {
  /** Left out if the harness holds no job with that id. */
  job?: { record: HistoryRecord; births: Birth[] }
  /** What those births are counted from. */
  pidSpace?: string
  historyFile?: string
}

export interface HeldOutput {
  /** `null` stands where some output is gone. */
  texts: (string | null)[]
  next: number
  result?: string
  hasEnded: boolean
}

export interface Question {
  id?: string
  from?: number
}

export interface Answers {
  list: LiveRecord[]
  job: Holding
  output: HeldOutput
  stop: 'requested' | 'already-finished'
  /** The page's link. */
  inspect: string
}
