// A log begins in one plain text file, which for most jobs is all of it. The rest is in a folder of that name,
// in files named by how many bytes of output came before. So the middle can be deleted, and a reader sees any
// gap, whatever made it.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import type { JobKey } from '../core/observe/record.ts'

export const logsFolderOf = (historyFile: string): string => `${historyFile}-logs`

/** A kind can be any text, and some file systems know no case. */
export const logNameOf = ({ runId, id }: JobKey): string =>
  `${runId}-${/^[a-z0-9_-]{1,64}$/.test(id) ? id : hash('sha256', id).slice(0, 32)}`

/** The name of the log that an entry of the logs' folder belongs to, if to any. */
export const logNameIn = (entry: string): string | undefined =>
  /^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}-[\w-]+)(?:\.log)?$/.exec(entry)?.[1]

export const folderOf = (historyFile: string, job: JobKey): string =>
  join(logsFolderOf(historyFile), logNameOf(job))

export const fileAt = (folder: string, offset: number): string =>
  offset === 0 ? `${folder}.log` : join(folder, `${String(offset).padStart(16, '0')}.log`)

export const offsetsAmong = (names: string[]): number[] =>
  names
    .filter((name) => /^\d{16}\.log$/.test(name))
    .map((name) => Number.parseInt(name))
    .sort((a, b) => a - b)

/** Written into a log where the size of a loss is not known. */
export const LOSS_LINE = '[some output was lost here]\n'

/** That line, or the one with which releases before 0.8.0 ended a log that was switched off. */
export const ANY_LOSS_LINE = /^\[(?:some output was lost here|no more output was kept)\]\n/m

const LONGEST_HEAD_BYTES = 2 * 1024 * 1024

/** The start, which is never dropped, is one file. The end is in files that are dropped whole. */
export const sizesUnder = (maxBytes: number): { head: number; part: number } => ({
  head: Math.min(Math.ceil(maxBytes / 4), LONGEST_HEAD_BYTES),
  part: Math.ceil(maxBytes / 8),
})
