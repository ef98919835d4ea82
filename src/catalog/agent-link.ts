// What the web chat asks of the row `jobs-xstate-agent`, which provides this as the service `jobAgent`.
import type { CallRow } from './rows.ts'

/** The latest result of one tool in a live job. */
export interface WatcherResult {
  /** A task runner's prefix for the tool, such as `[api]`. Empty if there is none. */
  source: string
  outcome: 'passed' | 'failed' | 'crashed'
  /** The tool's summary of a pass, or the first error of a failure. */
  text: string
}

export interface WatcherState {
  results: WatcherResult[]
  isRebuilding: boolean
}

export interface AgentLink {
  /** Returns undefined for a job that has no owner or has ended. */
  watcherOf(id: string): WatcherState | undefined
  /** Returns undefined once the call has been forgotten, as after a restart. */
  rowOf(session: string, callId: string): CallRow | undefined
}
