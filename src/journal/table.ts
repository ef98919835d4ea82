import { statSync } from 'node:fs'
import type { DatabaseSync, StatementSync } from 'node:sqlite'
import type { HistoryRecord, JobKey } from '../core/observe/record.ts'
import type { LogSize } from '../logs/write/writer.ts'
import { ownStoredId } from '../processes/identity.ts'
import type { ProcessId } from '../processes/types.ts'
import { refuseNewer } from './format.ts'
import { openForWriting, type Opening } from './open.ts'
import { Pruner, type Limits } from './pruner.ts'
import type { AgentStateChange } from './types.ts'

/** What is to be done to one job's row. */
export interface Entry {
  /** Brings the row into being if need be. `isRead` and `log` alone do not bring back one that was pruned. */
  record?: HistoryRecord
  processes?: ProcessId[]
  isRead?: boolean
  log?: LogSize
  /** This recorder has not written the row before. */
  isNew?: boolean
  isDeleted?: boolean
  /** The row may soon be deleted again, so no other is dropped to make room for it. */
  transient?: boolean
}

export interface Changes {
  /** This run's, by id. */
  jobs: Map<string, Entry>
  /** Those of any run that the agent has read, or been told of. */
  read: Map<string, JobKey>
  /** For jobs of any run. */
  agentStates: Map<string, JobKey & { change: AgentStateChange }>
  /** By owner, for all its rows and its subagents'. */
  titles: Map<string, string>
}

/** In the order of `valuesOf`. */
const FROM_RECORD =
  'stopped_by, reason, finished_at, status, detail, exit_code, cause, producer_reported, shell'
/** These keep their value where an entry has none. */
const IF_KNOWN = ['title', 'chat', 'chat_title', 'processes', 'log_bytes', 'log_end', 'stream_changes']

// One statement for a start and one for an end, since each costs about as much as the pages that it changes.
// The newest row at the time orders endings without a clock. A job stays in its folder when its Session moves on.
const UPSERT = `
  INSERT INTO jobs (run_id, id, pid, process_start, system, kind, label, owner, started_at, masked,
    ${FROM_RECORD}, unread, folder, ${IF_KNOWN.join()}, end_order)
  VALUES (${'?, '.repeat(28)} iif(?, (SELECT coalesce(max(seq), 0) FROM jobs), NULL))
  ON CONFLICT (run_id, id) DO UPDATE SET
    (${FROM_RECORD}) = (${FROM_RECORD.replace(/\w+/g, 'excluded.$&')}),
    unread = min(excluded.unread, coalesce(unread, 1)),
    folder = coalesce(folder, excluded.folder),
    ${IF_KNOWN.map((column) => `${column} = coalesce(excluded.${column}, ${column})`).join()},
    end_order = coalesce(end_order, excluded.end_order)`

const ONE_JOB = 'WHERE run_id = ? AND id = ?'

const SQL = {
  begin: 'BEGIN IMMEDIATE',
  commit: 'COMMIT',
  changes: 'PRAGMA data_version',
  version: 'PRAGMA user_version',
  count: 'SELECT count(*) AS rows FROM jobs',
  upsert: UPSERT,
  setProcesses: `UPDATE jobs SET processes = ? ${ONE_JOB}`,
  markRead: `UPDATE jobs SET unread = 0 ${ONE_JOB}`,
  changeAgentState: `
    UPDATE jobs SET agent_state = nullif(json_patch(coalesce(agent_state, '{}'), ?), '{}') ${ONE_JOB}`,
  setTitle: `
    UPDATE jobs SET title = iif(owner = :owner, :title, title), chat_title = iif(chat = :owner, :title, chat_title)
    WHERE :owner IN (owner, chat)`,
  setLog: `UPDATE jobs SET log_bytes = ?, log_end = ?, stream_changes = ? ${ONE_JOB}`,
  logBytes: `SELECT log_bytes FROM jobs ${ONE_JOB}`,
  delete: `DELETE FROM jobs ${ONE_JOB}`,
}

const stored = (list: unknown[] | undefined): string | null => (list?.length ? JSON.stringify(list) : null)

function valuesOf(record: HistoryRecord, { processes, isRead, log }: Entry): (string | number | null)[] {
  const { kind, label, owner, startedAt, stoppedBy, reason, finishedAt, detail, exitCode, cause } = record
  const hasEnded = finishedAt !== undefined
  const shell = record.shell && JSON.stringify(record.shell)
  const [status, reported, unread] = hasEnded
    ? [record.status, Number(record.producerReported), Number(record.unread && !isRead)]
    : []
  return [
    ...[kind, label, owner, startedAt, Number(!record.unmasked)],
    ...[stoppedBy, reason, finishedAt, status, detail, exitCode, cause, reported, shell, unread],
    ...[record.folder, record.title, record.chat, record.chatTitle, stored(processes)],
    ...[log?.bytes, log?.end, stored(log?.streamChanges)],
    Number(hasEnded),
  ].map((value) => value ?? null)
}

const inodeOf = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.ino

/** One run's writes to the `jobs` table. */
export class Table {
  readonly pruner: Pruner
  private readonly database: DatabaseSync
  private readonly runId: string
  private readonly file: string
  private readonly inode: number | undefined
  private readonly writer = Object.values(ownStoredId())
  private readonly statements: Record<keyof typeof SQL, StatementSync>
  private lockWaitMs: number | undefined
  /** Counted again only at a sweep, and when another connection has written. */
  private rows = 0
  private countedAt: unknown

  constructor(file: string, runId: string, opening: Opening) {
    const database = (this.database = openForWriting(file, opening))
    this.runId = runId
    this.file = file
    this.inode = inodeOf(file)
    this.pruner = new Pruner(database, runId)
    const prepared = Object.entries(SQL).map(([name, sql]) => [name, database.prepare(sql)])
    this.statements = Object.fromEntries(prepared) as Table['statements']
  }

  /** Writes to a file that the user has deleted would succeed, and be lost. */
  get isDeleted(): boolean {
    return inodeOf(this.file) !== this.inode
  }

  /**
   * All or nothing. Returns the jobs whose logs must now go. After any error but a busy file, the table
   * must be closed.
   */
  write({ jobs, read, agentStates, titles }: Changes, limits: Limits, lockWaitMs: number): JobKey[] {
    const { pruner } = this
    this.begin(lockWaitMs)
    const isSweep = pruner.isSweepDue(limits)
    let [needsRoom, hasLogGrown] = [isSweep, isSweep]
    let unwanted: JobKey[] = []
    let passing = 0
    for (const [id, entry] of jobs) {
      if (!this.apply(id, entry)) unwanted.push({ runId: this.runId, id })
      needsRoom ||= !entry.transient && Boolean(entry.record ?? entry.isRead)
      if (entry.transient && entry.isNew) passing++
      hasLogGrown ||= Boolean(entry.log?.bytes)
      pruner.noteLogGrowth(entry.log?.bytes ?? 0)
    }
    for (const { runId, id } of read.values()) this.statements.markRead.run(runId, id)
    for (const { runId, id, change } of agentStates.values())
      this.statements.changeAgentState.run(JSON.stringify(change), runId, id)
    for (const [owner, title] of titles) this.statements.setTitle.run({ owner, title })
    if (isSweep) {
      unwanted = unwanted.concat(pruner.sweep(limits))
      this.count()
    }
    const surplus = this.rows - passing - (limits.maxRows || Infinity)
    if (needsRoom && surplus > 0) {
      const { dropped, logs } = pruner.dropRows(surplus)
      this.rows -= dropped
      unwanted = unwanted.concat(logs)
    }
    if (hasLogGrown && limits.maxTotalLogBytes)
      unwanted = unwanted.concat(pruner.dropLogsBeyond(limits.maxTotalLogBytes))
    this.statements.commit.run()
    return unwanted
  }

  close(): void {
    this.database.close()
  }

  private begin(lockWaitMs: number): void {
    if (lockWaitMs !== this.lockWaitMs) this.database.exec(`PRAGMA busy_timeout = ${lockWaitMs}`)
    this.lockWaitMs = lockWaitMs
    this.statements.begin.run()
    const { data_version } = this.statements.changes.get()!
    if (data_version === this.countedAt) return
    refuseNewer(this.statements.version.get()!.user_version as number)
    this.count()
    this.pruner.noteLogGrowth(Infinity)
    this.countedAt = data_version
  }

  private count(): void {
    this.rows = this.statements.count.get()!.rows as number
  }

  /** Returns false if the job has a log and no row. */
  private apply(id: string, entry: Entry): boolean {
    const { statements, runId } = this
    const { record, processes, isRead, log } = entry
    if (entry.isDeleted) {
      const row = statements.logBytes.get(runId, id)
      this.rows -= Number(statements.delete.run(runId, id).changes)
      return !row?.log_bytes && !log?.bytes
    }
    if (record) {
      statements.upsert.run(runId, id, ...this.writer, ...valuesOf(record, entry))
      if (entry.isNew) this.rows++
      return true
    }
    if (processes?.length) statements.setProcesses.run(stored(processes), runId, id)
    if (isRead) statements.markRead.run(runId, id)
    if (log === undefined) return true
    return statements.setLog.run(log.bytes, log.end ?? null, stored(log.streamChanges), runId, id).changes > 0
  }
}
