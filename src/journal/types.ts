import type { HistoryRecord, JobKey } from '../core/observe/record.ts'
import { INTERNALS } from '../core/observe/types.ts'
import type { StoredLog } from '../logs/read/stored.ts'
import type { Piece } from '../logs/read/text.ts'
import type { ProcessId } from '../processes/types.ts'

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
  /** A job's log as it stands at the call, as text and gaps with any known size. Nothing if it has none. */
  readLog(job: JobKey): AsyncIterable<Piece> | undefined
  /** Takes no more jobs. Live ones still have their end and 5 s more of output recorded, and then the file is closed. */
  close(): void
}

export interface HistoryQuery extends HistoryFilter {
  /** The start of a run's id. */
  run?: string
  /** As `owner`, with the jobs of that Session's subagents. */
  chat?: string
  /** Only jobs that never ended, or that have an `agentState`. */
  isOpen?: true
  /** For jobs from formats 1 to 4, which were stored as they were and are otherwise masked as they are read. */
  leavesOldUnmasked?: boolean
}

/** What a job's owner, or the user in its chat, must still be told after a restart. */
export interface AgentState {
  /** The job runs inside a tool call, and the model has not been given its id. */
  isForeground?: true
  /** What the owner's background waits on the job are for. */
  waits?: string[]
  /** What the owner has yet to be told of a job that has ended. */
  untold?: 'ending' | 'excerpt'
  /**
   * The job failed after starting in this folder, and has been neither dismissed from the chat nor run again. A crash
   * can write no such mark, so an interrupted job has `false` once it has been dismissed or run again.
   */
  openFailure?: { folder: string } | false
}

/** `null` removes a field. */
export type AgentStateChange = { [Field in keyof AgentState]: AgentState[Field] | null }

/** A record, with what only this package needs. */
export interface StoredJob {
  record: HistoryRecord
  /** The order of insertion, which no clock can upset. */
  seq: number
  /** Those that were seen, if that was on this system. */
  processes: ProcessId[]
  /** Left out too for one that was deleted to make room, or that the disk could not take. */
  storedLog?: StoredLog
  /** It was interrupted, and its owner has been told so. */
  wasTold: boolean
  agentState: AgentState
}

/** One history file. It throws if that cannot be read. */
export interface History {
  /** The newest first. It takes no sample, so they have no leftovers. */
  jobs(query: HistoryQuery): StoredJob[]
}

/** What only this package asks of a journal, under the key `INTERNALS`. */
export interface JournalInternals extends History {
  /** For each kind, the highest number in the id of a job of these owners. */
  highestCounts(owners: string[]): [kind: string, count: number][]
  markRead(jobs: JobKey[]): void
  /** An urgent change is committed at once, and any other within about 100 ms. */
  changeAgentState(job: JobKey, change: AgentStateChange, isUrgent: boolean): void
  retitle(this: void, news: { owner: string; title: string }): void
}

/** Nothing for anything but a journal. */
export const journalInternalsOf = (journal: object | undefined): JournalInternals | undefined =>
  (journal as { [INTERNALS]?: JournalInternals } | undefined)?.[INTERNALS]
