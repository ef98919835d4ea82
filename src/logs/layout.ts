// A log begins in one plain text file, which for most jobs is all of it. The rest is in a folder of that name, in
// files whose names are the index: how many bytes and newlines came before. So the middle can be deleted, and a
// reader sees any gap, whatever made it.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import type { JobKey } from '../core/observe/record.ts'
import type { Span } from './log.ts'

export const logsFolderOf = (historyFile: string): string => `${historyFile}-logs`

/** A kind can be any text, and some file systems know no case. */
export const logNameOf = ({ runId, id }: JobKey): string =>
  `${runId}-${/^[a-z0-9_-]{1,64}$/.test(id) ? id : hash('sha256', id).slice(0, 32)}`

/** The name of the log that an entry of the logs' folder belongs to, if to any. */
export const logNameIn = (entry: string): string | undefined =>
  /^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}-[\w-]+)(?:\.log)?$/.exec(entry)?.[1]

export const folderOf = (historyFile: string, job: JobKey): string =>
  join(logsFolderOf(historyFile), logNameOf(job))

/**
 * Formats 2 to 4 have no `line` in a file's name. They mark a loss with the line `[some output was lost here]` or
 * `[no more output was kept]`, which is read like any other, instead of with `-lost` at the end of the next file's
 * name.
 */
export type FileStart = Pick<Span, 'at' | 'isAfterLoss'> & { line?: number }

export function fileOf(folder: string, { at, line, isAfterLoss }: FileStart): string {
  if (at === 0 && !isAfterLoss) return `${folder}.log`
  const parts = [String(at).padStart(16, '0'), line, isAfterLoss ? 'lost' : undefined]
  return join(folder, `${parts.filter((part) => part !== undefined).join('-')}.log`)
}

/** In order. */
export const startsAmong = (names: string[]): FileStart[] =>
  names.sort().flatMap((name) => {
    const [, at, line, lost] = /^(\d{16})(?:-(\d+))?(-lost)?\.log$/.exec(name) ?? []
    return at ? { at: Number(at), line: line ? Number(line) : undefined, isAfterLoss: Boolean(lost) } : []
  })

/** The longest line whose start is taken into account when a secret in it is cut. */
export const OPEN_LINE_BYTES = 4096

/** The most that is read or written at once. Finding a line takes counting the newlines of one such run. */
export const SPAN_BYTES = 1024 * 1024

/** The start, which is never dropped, is one file. The end is in files that are dropped whole. */
export const sizesUnder = (maxBytes: number): { head: number; part: number } => ({
  head: Math.min(Math.ceil(maxBytes / 4), 2 * SPAN_BYTES),
  part: Math.min(Math.ceil(maxBytes / 8), SPAN_BYTES),
})
