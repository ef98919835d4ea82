// What the server sends to the page.
import type { OutputChannel } from '../core/contract/types.ts'
import type { JobReport, OwnerReport, Warning } from '../core/observe/types.ts'
import type { HistoryRecord } from '../journal/types.ts'

/** Of a label, detail or warning. */
export const LONGEST_TEXT = 2000

export interface Update {
  now: number
  /** Present when this update replaces all that the page has. */
  reset?: { runId: string; omitted: number; statelyUrl: string }
  jobs: JobReport[]
  removed: JobReport[]
  owners: OwnerReport[]
  /** Present when they have changed. */
  warnings?: Warning[]
}

/** Neighbouring output of one channel. */
export interface Passage {
  text: string
  channel?: OutputChannel
  gapBefore?: true
}

export interface Tail {
  passages: Passage[]
  next: number
  result?: string
  ended: boolean
}

/** The most output that one answer carries, and that the page keeps. */
export const TAIL_BYTES = 128 * 1024

export interface HistoryPage {
  now: number
  runId: string
  records: HistoryRecord[]
}

export const HISTORY_ROWS = 2000

export interface ActorSnapshot {
  status: 'active' | 'done' | 'error' | 'stopped'
  value: unknown
  context: unknown
}

/** An XState inspection event as plain data. `actor` is a session id. */
export type ActorEvent = { actor: string } & (
  | { type: 'actor'; parent?: string; definition: object; snapshot: ActorSnapshot }
  | { type: 'event'; source?: string; event: { type: string } }
  | { type: 'snapshot'; event: { type: string }; snapshot: ActorSnapshot }
)
