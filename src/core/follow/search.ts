import { z } from 'zod'
import { parseOptions } from '../../config/faults.ts'
import { Screen, type NumberedLine } from '../../text/screen.ts'
import type { JobMonitor } from '../observe/types.ts'
import { excerptOf, linesOf } from './lines.ts'
import { accessFields, patternField } from './options.ts'
import { Page } from './page.ts'
import { compile, type Pattern } from './pattern.ts'
import { findJob, outputSoFar } from './subject.ts'
import type { Access, FoundJob, Gap, LogLine, Piece } from './types.ts'

export interface SearchOptions extends Access {
  /** Only the lines that match, with `context` lines on each side. */
  pattern?: string | RegExp
  context?: number
  /** Only the last so many lines, or matches. */
  tail?: number
  fromLine?: number
  /** About the most that the lines may come to. */
  maxBytes?: number
}

export interface SearchResult {
  job: FoundJob
  lines: LogLine[]
  totalLines: number
  /** The matches, or with no pattern the lines, from `fromLine` on, whether or not they are in `lines`. */
  found: number
  /** The `fromLine` that gives the next page, if there is one. */
  nextLine?: number
  /** Where output is missing. Lines are numbered as if it had never been. */
  gaps: (Gap & { afterLine: number })[]
  /** If not, this is from what is still in memory. */
  isOnDisk: boolean
}

const optionsSchema = z.strictObject({
  ...accessFields,
  pattern: patternField,
  context: z.int().min(0).default(2),
  tail: z.int().min(1).optional(),
  fromLine: z.int().min(1).optional(),
  maxBytes: z.int().min(5000).default(64_000),
})

type Query = Omit<z.output<typeof optionsSchema>, 'pattern'> & { pattern?: Pattern }

/** No character of a string takes more, and a line's number needs room too. */
const BYTES_PER_CHARACTER = 3.1

async function search(
  pieces: AsyncIterable<Piece> | Piece[],
  { pattern, context, tail, fromLine, maxBytes, signal }: Query,
): Promise<Omit<SearchResult, 'job' | 'isOnDisk'>> {
  const screen = new Screen('lines')
  const page = new Page({ hasPattern: pattern !== undefined, context, tail, maxBytes })
  const gaps: SearchResult['gaps'] = []
  let totalLines = 0

  async function take(lines: NumberedLine[]): Promise<void> {
    for (const line of lines) {
      totalLines = line.number
      if (line.number < (fromLine ?? 1)) continue
      if (pattern) page.add(excerptOf(line, await pattern.indexIn(line.text, 0, signal)))
      else if (line.number !== fromLine) page.add(excerptOf(line))
      // Asking for a long line by its number is the way to see more of it.
      else page.add(excerptOf(line, -1, Math.floor(maxBytes / BYTES_PER_CHARACTER)))
    }
  }

  for await (const piece of pieces) {
    for await (const lines of linesOf(piece, screen, signal)) await take(lines)
    if (typeof piece !== 'string') gaps.push({ ...piece, afterLine: totalLines })
  }
  await take(screen.finish())
  const { lines, found, nextLine } = page
  return { lines, totalLines, found, gaps, ...(nextLine && { nextLine }) }
}

/** Searches or pages what a job has written so far, as a terminal would show it. Takes nothing from `read`. */
export async function searchLog(
  { monitor }: { monitor: JobMonitor },
  id: string,
  options: SearchOptions = {},
): Promise<SearchResult> {
  const query = parseOptions(optionsSchema, options, 'search options')
  const pattern = query.pattern === undefined ? undefined : await compile(query.pattern)
  const job = findJob(monitor, id, query)
  const { pieces, isOnDisk } = outputSoFar(monitor, job, query)
  return { job, ...(await search(pieces, { ...query, pattern })), isOnDisk }
}
