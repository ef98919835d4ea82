// What a harness answers on its control socket. Only this package's command speaks it.
import type { KillAnswer } from '../core/contract/types.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import type { JobReport } from '../core/observe/types.ts'
import type { KnownJob } from '../journal/types.ts'

export interface LiveRecord
  extends
    Omit<HistoryRecord, 'status'>,
    Pick<JobReport, 'status' | 'progress' | 'silentMs' | 'activity' | 'ports' | 'waitsOn'> {
  harnessPid: number
}

export interface Holding {
  /** Left out if the harness holds no job with that id. */
  job?: KnownJob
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
  stop: KillAnswer
  /** The page's link. */
  inspect: string
}
