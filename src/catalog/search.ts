import { z } from 'zod'
import { parseOptions } from '../config/faults.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { journalInternalsOf } from '../journal/types.ts'
import { compileFilter } from '../logs/read/pattern.ts'
import { searchLines, type FoundLines } from '../logs/read/search.ts'
import { factsOf, findJob, type JobFacts } from './find.ts'
import { NO_LOG, openLog } from './log.ts'
import { localSources, type Journal } from './sources.ts'

const patternField = z.union([z.string(), z.instanceof(RegExp)], 'expected text or a RegExp').optional()

/** The options that a search and a wait share. */
export const searchFields = {
  /** An owner's id, as in the registry's own methods. */
  caller: z.string().optional(),
  /** Opens the caller's jobs that the registry no longer holds, those of earlier runs included. */
  journal: z
    .custom<Journal>((value) => journalInternalsOf(value as object), 'expected what attachJournal returned')
    .optional(),
  signal: z.instanceof(AbortSignal).optional(),
  pattern: patternField,
  /** A line that matches this is left out, from a match's context too. */
  exclude: patternField,
  fromLine: z.int().min(1).optional(),
}

export interface SearchResult extends FoundLines {
  job: JobFacts
  /** If not, this is from what is still in memory. */
  isOnDisk: boolean
}

const optionsSchema = z.strictObject({
  ...searchFields,
  /** So many lines on each side of a match. */
  context: z.int().min(0).default(2),
  /** Only the last so many lines, or matches. */
  tail: z.int().min(1).optional(),
  /** About the most that the lines may come to. */
  maxBytes: z.int().min(5000).default(64_000),
})

export type SearchOptions = z.input<typeof optionsSchema>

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
