// The history file's format, whose versions docs/history.md lists. A change needs a new version, a migration, and
// a file in `test/journal/fixtures/`, which every later release must be able to read.
//
// Most columns of `jobs` hold the `HistoryRecord` field of that name. The others are:
// - `seq`: the order of insertion.
// - `pid`, `process_start`: the process that wrote the row, not the job's.
// - `system`: what start times count from. That is the boot and PID namespace on Linux, and process 1's start on
//   macOS. On Windows it is the name of a pipe that the writer keeps open.
// - `processes`: JSON, a `ProcessId` for the job's first process and for those last seen with it.
// - `end_order`: the highest `seq` when the job ended, which orders endings without a clock.
// - `log_end`: the size of all the output, once the log is complete.
// - `agent_state`: JSON, an `AgentState`.
// - `masked`: 1 if secrets were masked, 0 if masking was off, and null in a row from before version 5.
// - `stream_changes`: JSON, the log's `streamChanges`.
//
// `status` and `finished_at` are null until the job ends. A reader works out `running`, `interrupted` and leftover
// processes. If a job has not ended and `unread` is 0, its owner has been told that the job was interrupted.
// `age-limit.ts` explains the one row of `clock`.
import type { DatabaseSync } from 'node:sqlite'
import { ignore } from '../core/contract/foreign.ts'

/** "dshj" */
const APPLICATION_ID = 0x6473686a

const FIRST_SCHEMA = `
  CREATE TABLE jobs (
    seq INTEGER PRIMARY KEY,
    run_id TEXT NOT NULL,
    pid INTEGER NOT NULL,
    process_start TEXT NOT NULL,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    label TEXT NOT NULL,
    owner TEXT,
    started_at INTEGER NOT NULL,
    stopped_by TEXT,
    finished_at INTEGER,
    status TEXT,
    detail TEXT,
    cause TEXT,
    producer_reported INTEGER,
    unread INTEGER,
    UNIQUE (run_id, id)
  );
  CREATE INDEX jobs_by_start ON jobs (started_at);
  CREATE INDEX jobs_by_end ON jobs (finished_at);
  PRAGMA application_id = ${APPLICATION_ID};`

const adding = (type: 'TEXT' | 'INTEGER', ...columns: string[]): string =>
  columns.map((column) => `ALTER TABLE jobs ADD COLUMN ${column} ${type};`).join('')

const TO_VERSION_2 = `
  ${adding('INTEGER', 'exit_code')}
  ${adding('TEXT', 'reason', 'title', 'folder', 'system', 'processes')}
  ${adding('INTEGER', 'end_order', 'log_bytes', 'log_end')}
  UPDATE jobs SET end_order = 0 WHERE finished_at IS NOT NULL;
  DROP INDEX IF EXISTS jobs_by_end;
  CREATE INDEX jobs_by_end ON jobs (end_order, finished_at) WHERE finished_at IS NOT NULL;
  CREATE INDEX jobs_with_logs ON jobs (coalesce(end_order, seq), log_bytes) WHERE log_bytes > 0;
  CREATE TABLE clock (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    wall INTEGER NOT NULL,
    uptime INTEGER NOT NULL,
    doubt INTEGER NOT NULL,
    doubted_at INTEGER NOT NULL
  );`

/** Each takes a file from the version of its index to the next. */
const MIGRATIONS = [
  FIRST_SCHEMA,
  TO_VERSION_2,
  adding('TEXT', 'chat', 'chat_title'),
  adding('TEXT', 'agent_state'),
  // With version 5 the names of a log's files have line numbers, and a loss is no longer a line of text.
  adding('INTEGER', 'masked') + adding('TEXT', 'stream_changes'),
  adding('TEXT', 'shell'),
]
export const VERSION = MIGRATIONS.length

/** A file that trying again cannot help, and that must be left as it is. */
export class UnusableFile extends Error {}

/** Node 22 calls the module experimental as it loads. Users did not choose it, and cannot act on that. */
function loadSqlite(): typeof import('node:sqlite') | undefined {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is only put back
  const { emitWarning } = process
  process.emitWarning = ignore
  try {
    return process.getBuiltinModule('node:sqlite')
  } finally {
    process.emitWarning = emitWarning
  }
}

export function connect(file: string, readOnly: boolean, timeout: number): DatabaseSync {
  const sqlite = loadSqlite()
  if (sqlite === undefined)
    throw new UnusableFile(`Node ${process.versions.node} has no node:sqlite; use 22.19 or later`)
  // Node 26 has renamed the class, and deprecates the name that earlier versions know.
  const { Database = sqlite.DatabaseSync } = sqlite as { Database?: typeof DatabaseSync }
  return new Database(file, { readOnly, timeout })
}

export function refuseNewer(version: number): void {
  if (version <= VERSION) return
  throw new UnusableFile(
    `it has format version ${version}, from a newer release, and this one knows version ${VERSION}; update dsh-jobs-xstate`,
  )
}

/** 0 for a file that holds nothing yet. Throws if it holds anything but a history that this release knows. */
export function versionOf(database: DatabaseSync): number {
  const { application_id, user_version, tables } = database
    .prepare(
      'SELECT *, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_application_id, pragma_user_version',
    )
    .get() as { application_id: number; user_version: number; tables: number }
  if (application_id === 0 && user_version === 0 && tables === 0) return 0
  refuseNewer(user_version)
  if (application_id !== APPLICATION_ID) throw new UnusableFile('it is a database of some other program')
  return user_version
}

/** All or nothing. After an error the connection must be closed. */
export function migrate(database: DatabaseSync): void {
  database.exec('BEGIN IMMEDIATE')
  // Another process may have got there first.
  database.exec(`${MIGRATIONS.slice(versionOf(database)).join('')} PRAGMA user_version = ${VERSION}; COMMIT`)
}

/** Users' text is read as bytes, because Node 22 ends a text column at its first NUL. */
export const whole = (column: string, name = column): string => `CAST(${column} AS BLOB) AS ${name}`

export const decoded = (value: unknown): unknown =>
  value instanceof Uint8Array ? Buffer.from(value).toString() : value

const primaryCode = (error: unknown): number => ((error as { errcode?: number }).errcode ?? 0) & 0xff
const [BUSY, CORRUPT, NOT_A_DATABASE] = [5, 11, 26]

export const isBusy = (error: unknown): boolean => primaryCode(error) === BUSY

export const isPermanent = (error: unknown): boolean =>
  error instanceof UnusableFile || [CORRUPT, NOT_A_DATABASE].includes(primaryCode(error))
