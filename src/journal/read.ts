import { statSync } from 'node:fs'
import type { DatabaseSync } from 'node:sqlite'
import { exitCodeIn } from '../config/exit-code.ts'
import { absolutePath, defaultFile } from '../config/paths.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { livenessTest, pidSpace, type StoredId } from '../processes/identity.ts'
import type { ProcessId } from '../processes/types.ts'
import { passes } from './filter.ts'
import { connect, decoded, versionOf, whole } from './format.ts'
import { markLeftovers } from './leftovers.ts'
import type { HistoryFilter } from './types.ts'

/** The longest that another process's write may hold up a job. */
export const LOCK_WAIT_MS = 250

/** What writes this process's delayed changes, so that a reader in it sees them. */
export const beforeReading = new Set<() => void>()

/** A record, with what only this package needs. */
export interface StoredJob {
  record: HistoryRecord
  /** The order of insertion, which no clock can upset. */
  seq: number
  /** Those of its processes that were seen, if that was on this system. */
  births: ProcessId[]
  /** How much output there was in all, once its log is complete. */
  logEnd?: number
  /** More of its log may come. */
  isLogOpen: boolean
  /** It was interrupted, and its owner has been told so. */
  wasTold: boolean
}

/** False too for one that was deleted to make room, or that the disk could not take. */
export const hasLog = ({ record: { logBytes }, logEnd }: StoredJob): boolean =>
  logBytes !== undefined && (logBytes > 0 || !logEnd)

export interface Query extends HistoryFilter {
  file?: string
  /** The start of a run's id. */
  run?: string
}

interface Hidden {
  seq: number
  writer: number
  process_start: string
  system?: string
  processes?: string
  logEnd?: number
}

const SINCE_VERSION_2 = `, ${whole('title')}, ${whole('folder')}, ${whole('reason')}, exit_code AS exitCode,
  log_bytes AS logBytes, log_end AS logEnd, system, processes`

const selectFrom = (version: number): string => `
  SELECT ${whole('id')}, run_id AS runId, ${whole('kind')}, ${whole('label')}, ${whole('owner')},
    coalesce(status, 'running') AS status, stopped_by AS stoppedBy,
    started_at AS startedAt, finished_at AS finishedAt, ${whole('detail')}, cause,
    producer_reported AS producerReported, unread, seq, pid AS writer, process_start
    ${version >= 2 ? SINCE_VERSION_2 : ''}
  FROM jobs
  WHERE (:owner IS NULL OR jobs.owner = :owner) AND (:id IS NULL OR jobs.id = :id)
    AND instr(run_id, :run) = 1 AND coalesce(finished_at, started_at) >= :since AND (:settled OR jobs.status IS NULL)
  ORDER BY started_at DESC, seq DESC`

function jobIn(row: object, isAlive: (writer: StoredId) => boolean, here: string | undefined): StoredJob {
  const fields = Object.entries(row).flatMap(([field, value]) =>
    value === null ? [] : [[field, decoded(value)]],
  )
  const { seq, writer, process_start, system, processes, logEnd, ...record } = Object.fromEntries(
    fields,
  ) as HistoryRecord & Hidden
  const isWriterAlive = (): boolean => isAlive({ pid: writer, process_start, system })
  const wasTold = record.finishedAt === undefined && record.unread !== undefined
  if (wasTold) delete record.unread
  if (record.finishedAt !== undefined) {
    record.producerReported = Boolean(record.producerReported)
    record.unread = Boolean(record.unread)
  } else if (!isWriterAlive()) record.status = 'interrupted'
  const exitCode = record.exitCode ?? exitCodeIn(record)
  if (exitCode !== undefined) record.exitCode = exitCode
  const births = JSON.parse(processes ?? '[]') as ProcessId[]
  if (births[0]) Object.assign(record, { pid: births[0].pid, processStart: births[0].born })
  return {
    record,
    seq,
    births: here === undefined || system === here ? births : [],
    logEnd,
    isLogOpen: record.logBytes !== undefined && logEnd === undefined && isWriterAlive(),
    wasTold,
  }
}

function select(database: DatabaseSync, version: number, query: Query): StoredJob[] {
  const { statuses, owner = null, id = null, run = '', since = 0, limit = Infinity } = query
  const isAlive = livenessTest()
  const here = pidSpace()
  const settled = Number(statuses?.some((status) => status !== 'running' && status !== 'interrupted') ?? true)
  const jobs: StoredJob[] = []
  for (const row of database.prepare(selectFrom(version)).iterate({ owner, id, run, since, settled })) {
    if (jobs.length >= limit) break
    const job = jobIn(row, isAlive, here)
    if (passes(job.record, query)) jobs.push(job)
  }
  return jobs
}

/** A file that does not exist, or holds nothing yet, has no rows. */
export function readRows<Row>(file: string, read: (database: DatabaseSync, version: number) => Row[]): Row[] {
  const path = absolutePath(file)
  for (const flush of beforeReading) flush()
  let database: DatabaseSync | undefined
  try {
    if (statSync(path, { throwIfNoEntry: false }) === undefined) return []
    database = connect(path, true, LOCK_WAIT_MS)
    const version = versionOf(database)
    return version === 0 ? [] : read(database, version)
  } catch (cause) {
    throw new Error(`cannot read the job history in ${path}: ${(cause as Error).message}`, { cause })
  } finally {
    database?.close()
  }
}

/** As `readHistory`, without its look for processes that were left running. */
export const readStored = ({ file = defaultFile(), ...query }: Query): StoredJob[] =>
  readRows(file, (database, version) => select(database, version, query))

/** Every run's jobs, the newest first. A file that does not exist is an empty history. */
export const readHistory = (filter: HistoryFilter & { file?: string } = {}): HistoryRecord[] =>
  markLeftovers(readStored(filter))
