import { statSync } from 'node:fs'
import type { DatabaseSync, StatementSync } from 'node:sqlite'
import type { JobReport } from '../core/observe/types.ts'
import { clip } from '../text/terminal.ts'
import { refuseNewer } from './format.ts'
import { livenessTest, startOfProcess } from './process.ts'

const LONGEST_TEXT = 16_384
const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000]

export interface Limits {
  maxRows: number | false
  maxAgeDays: number | false
}

export interface Entry {
  job: JobReport
  /** `mark-read` does not bring back a row that was pruned. */
  action: 'insert' | 'update' | 'mark-read' | 'delete'
  /** The row may soon be deleted again, so no other is dropped to make room for it. */
  transient?: boolean
}

const UPSERT = `
  INSERT INTO jobs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
  ON CONFLICT (run_id, id) DO UPDATE SET
    (stopped_by, finished_at, status, detail, cause, producer_reported, unread) = (excluded.stopped_by,
    excluded.finished_at, excluded.status, excluded.detail, excluded.cause, excluded.producer_reported, excluded.unread)`

const DROP_SURPLUS = `
  DELETE FROM jobs WHERE seq IN (
    SELECT seq FROM jobs WHERE finished_at IS NOT NULL ORDER BY finished_at, seq
    LIMIT max(0, (SELECT count(*) FROM jobs) - :rows))`

const INTERRUPTED = 'SELECT seq FROM jobs WHERE finished_at IS NULL AND NOT is_alive(pid, process_start)'

// Interrupted jobs are what one comes looking for, so they outlast finished ones, in up to half of the rows.
const SWEEP = `
  DELETE FROM jobs WHERE finished_at < :cutoff
    OR seq IN (${INTERRUPTED} AND started_at < :cutoff)
    OR seq IN (${INTERRUPTED} ORDER BY seq DESC LIMIT -1 OFFSET :half)`

const inodeOf = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.ino

/** One run's writes to the `jobs` table. A row stays, whatever the limits, while its job is running. */
export class Table {
  private readonly database: DatabaseSync
  private readonly runId: string
  private readonly file: string
  private readonly inode: number | undefined
  private readonly processStart = startOfProcess(process.pid) ?? 'unknown'
  private readonly statements: Record<
    'version' | 'upsert' | 'markRead' | 'delete' | 'dropSurplus',
    StatementSync
  >
  private lockWaitMs: number | undefined
  private sweptAt = -Infinity
  private sweptUnder: Limits | undefined

  constructor(database: DatabaseSync, runId: string, file: string) {
    this.database = database
    this.runId = runId
    this.file = file
    this.inode = inodeOf(file)
    this.statements = {
      version: database.prepare('PRAGMA user_version'),
      upsert: database.prepare(UPSERT),
      markRead: database.prepare('UPDATE jobs SET unread = 0 WHERE run_id = ? AND id = ?'),
      delete: database.prepare('DELETE FROM jobs WHERE run_id = ? AND id = ?'),
      dropSurplus: database.prepare(DROP_SURPLUS),
    }
  }

  /** Writes to a file that the user has deleted would succeed, and be lost. */
  get isDeleted(): boolean {
    return inodeOf(this.file) !== this.inode
  }

  /** All or nothing. After any error but a busy file, the table must be closed. */
  write(entries: Entry[], limits: Limits, lockWaitMs: number): void {
    const rows = limits.maxRows || Number.MAX_SAFE_INTEGER
    if (lockWaitMs !== this.lockWaitMs) this.database.exec(`PRAGMA busy_timeout = ${lockWaitMs}`)
    this.lockWaitMs = lockWaitMs
    this.database.exec('BEGIN IMMEDIATE')
    refuseNewer(this.statements.version.get()!.user_version as number)
    for (const { job, action } of entries) {
      if (action === 'mark-read') this.statements.markRead.run(this.runId, job.id)
      else if (action === 'delete') this.statements.delete.run(this.runId, job.id)
      else this.upsert(job)
    }
    if (limits !== this.sweptUnder || Date.now() - this.sweptAt >= HOUR_MS) this.sweep(rows, limits)
    const needsRoom = entries.length === 0 || entries.some(({ transient }) => !transient)
    if (limits.maxRows && needsRoom) this.statements.dropSurplus.run({ rows })
    this.database.exec('COMMIT')
  }

  close(): void {
    this.database.close()
  }

  private upsert(job: JobReport): void {
    const { id, kind, label, owner = null, startedAt, stoppedBy = null, finishedAt, detail } = job
    const ending =
      finishedAt === undefined
        ? Array<null>(6).fill(null)
        : [
            finishedAt,
            job.status,
            detail === undefined ? null : clip(detail, LONGEST_TEXT),
            job.cause!,
            Number(job.producerReported),
            Number(!job.collected),
          ]
    const start = [id, kind, clip(label, LONGEST_TEXT), owner, startedAt, stoppedBy]
    this.statements.upsert.run(this.runId, process.pid, this.processStart, ...start, ...ending)
  }

  /** The part of retention that has to look at other processes. */
  private sweep(rows: number, limits: Limits): void {
    this.sweptUnder = limits
    this.sweptAt = Date.now()
    const isAlive = livenessTest()
    const { maxAgeDays } = limits
    this.database.function('is_alive', (pid, start) =>
      Number(isAlive({ pid: pid as number, process_start: start as string })),
    )
    this.database
      .prepare(SWEEP)
      .run({ half: Math.floor(rows / 2), cutoff: maxAgeDays ? this.sweptAt - maxAgeDays * DAY_MS : 0 })
  }
}
