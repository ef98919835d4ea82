import type { DatabaseSync, StatementSync } from 'node:sqlite'
import type { JobKey } from '../core/observe/record.ts'
import { livenessTest, type StoredId } from '../processes/identity.ts'
import { cutoffFor } from './age-limit.ts'
import { decoded, whole } from './format.ts'

const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000]

export interface Limits {
  maxRows: number | false
  maxAgeDays: number | false
  maxTotalLogBytes: number | false
}

type Row = Record<string, unknown>

const KEY = `run_id, ${whole('id')}`
const HAS_LOG = '(log_bytes > 0 OR (log_bytes = 0 AND log_end IS NULL))'
const KEY_AND_LOG = `${KEY}, ${HAS_LOG} AS has_log`

// A full history runs this for every job. A DELETE with a subquery and a LIMIT to bind costs five times as much.
const FIRST_TO_END = `
  SELECT seq, ${KEY_AND_LOG} FROM jobs WHERE finished_at IS NOT NULL ORDER BY end_order, finished_at, seq LIMIT 1`

const INTERRUPTED =
  'SELECT seq FROM jobs WHERE finished_at IS NULL AND NOT is_alive(pid, process_start, system)'

// Interrupted jobs are what one comes looking for, so they outlast finished ones, in up to half of the rows.
const SWEEP = `
  DELETE FROM jobs WHERE finished_at < :cutoff
    OR seq IN (${INTERRUPTED} AND started_at < :cutoff)
    OR seq IN (${INTERRUPTED} ORDER BY seq DESC LIMIT -1 OFFSET :half)
  RETURNING ${KEY_AND_LOG}`

// By size times age, where a job that succeeded or was no longer wanted counts many times over.
const LEAST_WANTED_LOGS = `
  SELECT seq, ${KEY}, log_bytes, log_end, pid, process_start, system FROM jobs WHERE log_bytes > 0
  ORDER BY log_bytes * ((SELECT max(seq) FROM jobs) - coalesce(end_order, seq) + 1)
    * iif(status = 'completed' AND coalesce(exit_code, 0) = 0 AND shell ->> 'failureHiddenBy' IS NULL
      OR stopped_by IN ('caller', 'user'), 16, 1) DESC,
    finished_at, seq`

const keyIn = ({ run_id, id }: Row): JobKey => ({ runId: run_id as string, id: decoded(id) as string })

const logsIn = (rows: Row[]): JobKey[] => rows.filter(({ has_log }) => has_log).map(keyIn)

/**
 * Keeps the history within its limits, from inside a writer's transaction. A running job keeps its row and
 * its log, whatever the limits. Each method returns the jobs whose logs must now go.
 */
export class Pruner {
  private readonly database: DatabaseSync
  private readonly runId: string
  private readonly statements: Record<'firstToEnd' | 'delete' | 'logBytes' | 'forgetLog', StatementSync>
  /** The most that the logs can hold. Adding them up reads an entry for each. */
  private mostLogBytes = Infinity
  private sweptAt = -Infinity
  private sweptUnder: Limits | undefined

  constructor(database: DatabaseSync, runId: string) {
    this.database = database
    this.runId = runId
    this.statements = {
      firstToEnd: database.prepare(FIRST_TO_END),
      delete: database.prepare('DELETE FROM jobs WHERE seq = ?'),
      logBytes: database.prepare('SELECT total(log_bytes) AS bytes FROM jobs WHERE log_bytes > 0'),
      forgetLog: database.prepare(
        'UPDATE jobs SET log_end = coalesce(log_end, log_bytes), log_bytes = 0 WHERE seq = ?',
      ),
    }
  }

  isSweepDue(limits: Limits): boolean {
    return limits !== this.sweptUnder || performance.now() - this.sweptAt >= HOUR_MS
  }

  /** The part that has to look at every row, and at other processes. */
  sweep(limits: Limits): JobKey[] {
    this.sweptUnder = limits
    this.sweptAt = performance.now()
    const { maxAgeDays, maxRows } = limits
    const isAlive = livenessTest()
    this.database.function('is_alive', (pid, process_start, system) =>
      Number(isAlive({ pid, process_start, system } as StoredId)),
    )
    const cutoff = maxAgeDays ? cutoffFor(this.database, this.runId, maxAgeDays * DAY_MS) : 0
    const half = Math.floor((maxRows || Number.MAX_SAFE_INTEGER) / 2)
    return logsIn(this.database.prepare(SWEEP).all({ half, cutoff }))
  }

  /** Up to `count` rows, of those that ended first. */
  dropRows(count: number): { dropped: number; logs: JobKey[] } {
    const rows: Row[] = []
    for (let row: Row | undefined; rows.length < count && (row = this.statements.firstToEnd.get());) {
      this.statements.delete.run(row.seq as number)
      rows.push(row)
    }
    return { dropped: rows.length, logs: logsIn(rows) }
  }

  /** By `Infinity`, when another connection has written. */
  noteLogGrowth(mostBytes: number): void {
    this.mostLogBytes += mostBytes
  }

  /** The records stay. */
  dropLogsBeyond(maxBytes: number): JobKey[] {
    if (this.mostLogBytes > maxBytes) this.mostLogBytes = this.statements.logBytes.get()!.bytes as number
    let surplus = this.mostLogBytes - maxBytes
    if (surplus <= 0) return []
    const isAlive = livenessTest()
    const dropped: Row[] = []
    for (const row of this.database.prepare(LEAST_WANTED_LOGS).iterate()) {
      if (row.log_end === null && isAlive(row as unknown as StoredId)) continue
      dropped.push(row)
      if ((surplus -= row.log_bytes as number) <= 0) break
    }
    for (const { seq } of dropped) this.statements.forgetLog.run(seq as number)
    return dropped.map(keyIn)
  }

  /** Every job that has a log, or may be about to. */
  logOwners(): JobKey[] {
    return this.database.prepare(`SELECT ${KEY} FROM jobs WHERE ${HAS_LOG}`).all().map(keyIn)
  }
}
