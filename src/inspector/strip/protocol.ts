// What the strip above the chat's input asks of the harness, and what it gets.
import type { WatcherState } from '../../catalog/agent-link.ts'
import type { CallRow } from '../../catalog/rows.ts'
import type { JobKey } from '../../core/observe/record.ts'

/** Each text is cut short, and has its control characters written out. */
export interface StripJob extends JobKey, Partial<WatcherState> {
  label: string
  /** The name of the subagent that started the job, if one did. */
  subagent?: string
  /** `ended` is for a job that is listed only because of what it left running. */
  state: 'running' | 'hung' | 'stopping' | 'failed' | 'overdue' | 'interrupted' | 'ended'
  /** URLs on the harness's machine, the likeliest first. */
  addresses: string[]
  /** How long a live job has run, or how long a hung job has been silent, such as `5m`. */
  duration?: string
  exitCode?: number
  signal?: string
  /** A failed job's first error, or a live job's progress line. */
  line?: string
  /** The processes that the job has left running, in words. */
  leftovers?: string
  canDismiss?: boolean
}

export interface StripView {
  /** The oldest first. */
  jobs: StripJob[]
  troubles: string[]
  /** The next answer may differ without any sign from the harness, as when the chat has a live job. */
  isChanging: boolean
}

export type StripRequest = { session: string } & (
  | { type: 'view' }
  | ({ type: 'stop' | 'dismiss' | 'inspect' } & JobKey)
  | { type: 'dismiss trouble'; trouble: string }
  | { type: 'row'; callId: string }
)

export interface StripAnswers {
  view: StripView
  stop: void
  dismiss: void
  'dismiss trouble': void
  /** The job's link in the inspector. */
  inspect: string
  row: CallRow | undefined
}
