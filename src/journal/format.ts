// The history file's format, described in docs/history.md. A change needs a new version and a migration.
import type { DatabaseSync } from 'node:sqlite'
import { ignore } from '../core/contract/foreign.ts'

const VERSION = 1
/** "dshj" */
const APPLICATION_ID = 0x6473686a

export const SCHEMA = `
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
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};`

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
  return new sqlite.DatabaseSync(file, { readOnly, timeout })
}

export function refuseNewer(version: number): void {
  if (version <= VERSION) return
  throw new UnusableFile(
    `it has format version ${version}, from a newer release, and this one knows version ${VERSION}; update dsh-jobs-xstate`,
  )
}

/** Whether the file holds a history, as opposed to nothing yet. Throws if it holds anything else. */
export function holdsHistory(database: DatabaseSync): boolean {
  const { application_id, user_version, tables } = database
    .prepare(
      'SELECT *, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_application_id, pragma_user_version',
    )
    .get() as { application_id: number; user_version: number; tables: number }
  if (application_id === 0 && user_version === 0 && tables === 0) return false
  refuseNewer(user_version)
  if (application_id !== APPLICATION_ID) throw new UnusableFile('it is a database of some other program')
  return true
}

const primaryCode = (error: unknown): number => ((error as { errcode?: number }).errcode ?? 0) & 0xff
const [BUSY, CORRUPT, NOT_A_DATABASE] = [5, 11, 26]

export const isBusy = (error: unknown): boolean => primaryCode(error) === BUSY

export const isPermanent = (error: unknown): boolean =>
  error instanceof UnusableFile || [CORRUPT, NOT_A_DATABASE].includes(primaryCode(error))
