import { z } from 'zod'
import { parseOptions } from '../config/faults.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { journalInternalsOf } from '../journal/types.ts'
import { compileFilter } from '../logs/read/pattern.ts'
import { searchLines, type FoundLines } from '../logs/read/search.ts'
import { factsOf, findJob, type JobFacts } from './find.ts'
import { NO_LOG, openLog } from './log.ts'
import { localSources, type Journal } from './sources.ts'

export interface Access {
  /** An owner's id, as in the registry's own methods. */
  caller?: string
  /** Opens the caller's jobs that the registry no longer holds, those of earlier runs included. */
  journal?: Journal
  signal?: AbortSignal
}

export const accessFields = {
  caller: z.string().optional(),
  journal: z
    .custom<Journal>((value) => journalInternalsOf(value as object), 'expected what attachJournal returned')
    .optional(),
  signal: z.instanceof(AbortSignal).optional(),
}

export const patternField = z
  .union([z.string(), z.instanceof(RegExp)], 'expected text or a RegExp')
  .optional()

export interface SearchOptions extends Access {
  /** Only the lines that match, with `context` lines on each side. */
  pattern?: string | RegExp
  /** A line that matches this is left out, from the context too. */
  exclude?: string | RegExp
  context?: number
  /** Only the last so many lines, or matches. */
  tail?: number
  fromLine?: number
  /** About the most that the lines may come to. */
  maxBytes?: number
}

export interface SearchResult extends FoundLines {
  job: JobFacts
  /** If not, this is from what is still in memory. */
  isOnDisk: boolean
}

const optionsSchema = z.strictObject({
  ...accessFields,
  pattern: patternField,
  exclude: patternField,
  context: z.int().min(0).default(2),
  tail: z.int().min(1).optional(),
  fromLine: z.int().min(1).optional(),
  maxBytes: z.int().min(5000).default(64_000),
})

/** Searches or pages what a job has written so far, as a terminal would show it. Takes nothing from `read`. */
export async function searchLog(
  { monitor }: { monitor: JobMonitor },
  id: string,
  options: SearchOptions = {},
): Promise<SearchResult> {
  const query = parseOptions(optionsSchema, options, 'search options')
  const filter = await compileFilter(query)
  const found = findJob(localSources({ monitor, journal: query.journal }), {
    id,
    fence: { caller: query.caller },
  })
  const log = (await openLog(found)) ?? NO_LOG
  const [job, lines] = await Promise.all([factsOf(found), searchLines(log, { ...query, ...filter })])
  return { job, ...lines, isOnDisk: log.isOnDisk }
}
