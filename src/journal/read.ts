import { statSync } from 'node:fs'
import type { DatabaseSync } from 'node:sqlite'
import { completeExitCode } from '../config/exit-code.ts'
import { absolutePath, defaultFile } from '../config/paths.ts'
import { hasFailed, leftBehind, withLeftovers, type HistoryRecord } from '../core/observe/record.ts'
import { folderOf } from '../logs/layout.ts'
import { livenessTest, pidSpace, type StoredId } from '../processes/identity.ts'
import { findLeftoversNow } from '../processes/leftovers.ts'
import type { ProcessId } from '../processes/types.ts'
import { maskTexts } from '../text/secrets.ts'
import { connect, decoded, versionOf, whole } from './format.ts'
import type { AgentState, History, HistoryFilter, HistoryQuery, StoredJob } from './types.ts'

/** The longest that another process's write may hold up a job. */
export const LOCK_WAIT_MS = 250

/** What writes this process's delayed changes, so that a reader in it sees them. */
export const beforeReading = new Set<() => void>()

/** Commits the changes that are waiting to share a commit. */
export const flushHistory = (): void => beforeReading.forEach((flush) => flush())

/** The columns that are no fields of a record. Their names begin with an underscore. */
interface Hidden extends StoredId {
  seq: number
  processes?: string
  logEnd?: number
  agentState?: string
  masked?: number
  streamChanges?: string
  shell?: string
}

const SINCE_VERSION_2 = `, ${whole('title')}, ${whole('folder')}, ${whole('reason')}, exit_code AS exitCode,
  log_bytes AS logBytes, log_end AS _logEnd, system AS _system, processes AS _processes`

const SINCE_VERSION_3 = `, ${whole('chat')}, ${whole('chat_title', 'chatTitle')}`

/** As a range, which the index has. */
const OF_RUN = `AND run_id BETWEEN :run AND :run || '~'`

const selectFrom = (version: number, { run, isOpen }: HistoryQuery): string => `
  SELECT ${whole('id')}, run_id AS runId, ${whole('kind')}, ${whole('label')}, ${whole('owner')},
    coalesce(status, 'running') AS status, stopped_by AS stoppedBy,
    started_at AS startedAt, finished_at AS finishedAt, ${whole('detail')}, cause,
    producer_reported AS producerReported, unread, seq AS _seq, pid AS _pid, process_start AS _process_start
    ${version >= 2 ? SINCE_VERSION_2 : ''} ${version >= 3 ? SINCE_VERSION_3 : ''}
    ${version >= 4 ? ', agent_state AS _agentState' : ''}
    ${version >= 5 ? ', masked AS _masked, stream_changes AS _streamChanges' : ''}
    ${version >= 6 ? ', shell AS _shell' : ''}
  FROM jobs
  WHERE (:owner IS NULL OR jobs.owner = :owner) AND (:id IS NULL OR jobs.id = :id)
    AND (:chat IS NULL OR :chat IN (jobs.owner ${version >= 3 ? ', jobs.chat' : ''}))
    ${run ? OF_RUN : ''} AND coalesce(finished_at, started_at) >= :since AND (:settled OR jobs.status IS NULL)
    ${isOpen ? `AND (jobs.status IS NULL ${version >= 4 ? 'OR agent_state IS NOT NULL' : ''})` : ''}
  ORDER BY started_at DESC, seq DESC`

function jobIn(
  row: object,
  file: string,
  isAlive: (writer: StoredId) => boolean,
  here: string | undefined,
  { leavesOldUnmasked }: HistoryQuery,
): StoredJob {
  const [record, hidden] = [{} as HistoryRecord, {} as Hidden]
  for (const [name, value] of Object.entries(row))
    if (value !== null)
      Reflect.set(name.startsWith('_') ? hidden : record, name.replace(/^_/, ''), decoded(value))
  const { seq, system, processes, logEnd, agentState, masked, streamChanges, shell } = hidden
  const wasTold = record.finishedAt === undefined && record.unread !== undefined
  if (wasTold) delete record.unread
  if (record.finishedAt !== undefined) {
    record.producerReported = Boolean(record.producerReported)
    record.unread = Boolean(record.unread)
  } else if (!isAlive(hidden)) record.status = 'interrupted'
  completeExitCode(record)
  if (shell) record.shell = JSON.parse(shell) as HistoryRecord['shell']
  const ids = JSON.parse(processes ?? '[]') as ProcessId[]
  if (ids[0]) Object.assign(record, { pid: ids[0].pid, processStart: ids[0].born })
  if (masked === undefined ? leavesOldUnmasked : masked === 0) record.unmasked = true
  const needsMask = masked === undefined && !record.unmasked
  if (needsMask) maskTexts(record, ['label', 'detail', 'reason'])
  const { logBytes } = record
  const hasLog = logBytes !== undefined && (logBytes > 0 || !logEnd)
  return {
    record,
    seq,
    processes: here === undefined || system === here ? ids : [],
    storedLog: hasLog
      ? {
          folder: folderOf(file, record),
          end: logEnd,
          needsMask,
          streamChanges: JSON.parse(streamChanges ?? '[]') as number[],
          isOpen: logEnd === undefined && isAlive(hidden),
        }
      : undefined,
    wasTold,
    agentState: JSON.parse(agentState ?? '{}') as AgentState,
  }
}

const SEARCHED = [
  'id',
  'runId',
  'label',
  'owner',
  'title',
  'chatTitle',
  'folder',
  'detail',
  'reason',
] as const

/** The parts of a query that SQL cannot apply. */
function passes(record: HistoryRecord, { statuses, failed, grep }: HistoryQuery): boolean {
  if (statuses && !statuses.includes(record.status)) return false
  if (failed && !hasFailed(record)) return false
  return grep === undefined || SEARCHED.some((field) => (record[field]?.search(grep) ?? -1) >= 0)
}

function select(file: string, query: HistoryQuery): StoredJob[] {
  const { statuses, owner = null, chat = null, id = null, run, since = 0, limit = Infinity } = query
  const settled = Number(statuses?.some((status) => status !== 'running' && status !== 'interrupted') ?? true)
  const parameters = { owner, chat, id, since, settled, ...(run && { run }) }
  return readRows(file, (database, version) => {
    const [isAlive, here] = [livenessTest(), pidSpace()]
    const jobs: StoredJob[] = []
    for (const row of database.prepare(selectFrom(version, query)).iterate(parameters)) {
      if (jobs.length >= limit) break
      const job = jobIn(row, file, isAlive, here, query)
      if (passes(job.record, query)) jobs.push(job)
    }
    return jobs
  })
}

/** A file that does not exist, or holds nothing yet, has no rows. */
function readRows<Row>(path: string, read: (database: DatabaseSync, version: number) => Row[]): Row[] {
  flushHistory()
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

// A random id has 16 hex digits, which may all be decimal ones.
const HIGHEST_COUNTS = `
  SELECT ${whole('kind')}, max(CAST(count AS INTEGER)) AS highest
  FROM (SELECT kind, substr(id, length(kind) + 2) AS count FROM jobs WHERE owner IN (SELECT value FROM json_each(?)))
  WHERE length(count) BETWEEN 1 AND 15 AND count NOT GLOB '*[^0-9]*'
  GROUP BY kind`

export const highestCounts = (file: string, owners: string[]): [kind: string, count: number][] =>
  readRows(file, (database) =>
    database
      .prepare(HIGHEST_COUNTS)
      .all(JSON.stringify(owners))
      .map(({ kind, highest }) => [decoded(kind) as string, highest as number]),
  )

/** `file` is an absolute path. */
export const historyIn = (file: string): History => ({ jobs: (query) => select(file, query) })

/** With what they left running. That is not stored, and sampling for it holds up the calling thread. */
export function readRecords(file: string, query: HistoryQuery): HistoryRecord[] {
  const jobs = select(file, query)
  const leftovers = findLeftoversNow(jobs.map(leftBehind))
  return jobs.map(({ record }, index) => withLeftovers(record, leftovers[index]!))
}

/** Every run's jobs, the newest first. A file that does not exist is an empty history. */
export function readHistory(filter: HistoryFilter & { file?: string } = {}): HistoryRecord[] {
  const { file = defaultFile(), ...query } = filter
  return readRecords(absolutePath(file), query)
}
