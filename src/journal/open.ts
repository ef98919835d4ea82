import { chmodSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { connect, isBusy, migrate, UnusableFile, VERSION, versionOf } from './format.ts'

export interface Opening {
  /** About how long to wait for other writers. */
  timeout: number
  /** Reads every page, to find corruption before anything is written. */
  thorough: boolean
}

// A commit reaches the operating system, which is enough to outlive the process, and only a checkpoint waits
// for the disk. Each commit writes a few whole pages, so a new file gets small ones.
const TUNING = `
  PRAGMA page_size = 1024;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA wal_autocheckpoint = 4000`

/** Read-only, because even closing a writable connection can change a file. Returns its version. */
function vet(file: string, { timeout, thorough }: Opening): number {
  const database = connect(file, true, timeout)
  try {
    const version = versionOf(database)
    if (thorough && database.prepare('PRAGMA quick_check(1)').get()!.quick_check !== 'ok') {
      throw new UnusableFile('the file is corrupt')
    }
    return version
  } finally {
    database.close()
  }
}

const modeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mode

/** SQLite's side files keep the mode that they were made with, even after the user has repaired the file's. */
function keepPrivate(file: string): void {
  const wanted = modeOf(file)! & 0o700
  for (const path of [file, `${file}-wal`, `${file}-shm`]) {
    if (((modeOf(path) ?? wanted) & 0o777) !== wanted) chmodSync(path, wanted)
  }
}

function prepare(file: string, opening: Opening): DatabaseSync {
  const version = vet(file, opening)
  // Windows has no such modes, and can refuse a chmod of a file that another process is using.
  if (process.platform !== 'win32') keepPrivate(file)
  const database = connect(file, false, opening.timeout)
  try {
    database.exec(TUNING)
    if (version < VERSION) migrate(database)
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

/**
 * Those of a deleted history, which a harness may still have open. SQLite would take them for the new file's.
 * They are looked for first, since a history is never made after them.
 */
function removeStaleSideFiles(file: string): void {
  const sideFiles = [`${file}-wal`, `${file}-shm`]
  if (sideFiles.some(existsSync) && !existsSync(file))
    for (const path of sideFiles) rmSync(path, { force: true })
}

/** Opens the history for writing, creating or migrating it if need be. */
export function openForWriting(file: string, opening: Opening): DatabaseSync {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  removeStaleSideFiles(file)
  // Never for an existing file: closing any descriptor of it would drop this process's SQLite locks.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 })
  // SQLite does not wait when two processes switch a new file to WAL at once.
  for (const deadline = performance.now() + opening.timeout; ;) {
    try {
      return prepare(file, opening)
    } catch (error) {
      if (!isBusy(error) || performance.now() >= deadline) throw error
    }
  }
}
