import { statSync } from 'node:fs'
import type { DatabaseSync } from 'node:sqlite'
import { absolutePath } from '../config/paths.ts'
import { connect, holdsHistory } from './format.ts'
import { defaultFile } from './home.ts'
import { livenessTest } from './process.ts'
import type { HistoryFilter, HistoryRecord } from './types.ts'

const LOCK_WAIT_MS = 250

/** Users' text is read as bytes, because Node 22 ends a text column at its first NUL. */
const whole = (column: string): string => `CAST(${column} AS BLOB) AS ${column}`

const decoded = (value: unknown): unknown =>
  value instanceof Uint8Array ? Buffer.from(value).toString() : value

const SELECT = `
  SELECT ${whole('id')}, run_id AS runId, ${whole('kind')}, ${whole('label')}, ${whole('owner')},
    coalesce(status, 'running') AS status, stopped_by AS stoppedBy,
    started_at AS startedAt, finished_at AS finishedAt, ${whole('detail')}, cause,
    producer_reported AS producerReported, unread, pid, process_start
  FROM jobs
  WHERE (:owner IS NULL OR owner = :owner) AND coalesce(finished_at, started_at) >= :since
    AND (:settled OR status IS NULL)
  ORDER BY started_at DESC, seq DESC`

function select(
  database: DatabaseSync,
  { statuses, owner, since = 0, limit = Infinity }: HistoryFilter,
): HistoryRecord[] {
  const isAlive = livenessTest()
  const settled = Number(statuses?.some((status) => status !== 'running' && status !== 'interrupted') ?? true)
  const records: HistoryRecord[] = []
  for (const { pid, process_start, ...row } of database
    .prepare(SELECT)
    .iterate({ owner: owner ?? null, since, settled })) {
    if (records.length >= limit) break
    const record = Object.fromEntries(
      Object.entries(row).flatMap(([field, value]) => (value === null ? [] : [[field, decoded(value)]])),
    ) as unknown as HistoryRecord
    if (record.finishedAt !== undefined) {
      record.producerReported = Boolean(row.producerReported)
      record.unread = Boolean(row.unread)
    } else if (!isAlive({ pid: pid as number, process_start: process_start as string })) {
      record.status = 'interrupted'
    }
    if (statuses?.includes(record.status) ?? true) records.push(record)
  }
  return records
}

/** Every run's jobs, the newest first. A file that does not exist is an empty history. */
export function readHistory({
  file = defaultFile(),
  ...filter
}: HistoryFilter & { file?: string } = {}): HistoryRecord[] {
  const path = absolutePath(file)
  let database: DatabaseSync | undefined
  try {
    if (statSync(path, { throwIfNoEntry: false }) === undefined) return []
    database = connect(path, true, LOCK_WAIT_MS)
    return holdsHistory(database) ? select(database, filter) : []
  } catch (cause) {
    throw new Error(`cannot read the job history in ${path}: ${(cause as Error).message}`, { cause })
  } finally {
    database?.close()
  }
}
