// What the page asks of a log.
import { z } from 'zod'
import { digestOfLog } from '../catalog/excerpt.ts'
import { parseOptions } from '../config/faults.ts'
import { cutLine, type Line, type LogLine } from '../logs/lines.ts'
import { gapsOf, type Log } from '../logs/log.ts'
import type { Block } from '../logs/read/block.ts'
import { START, startOfLine } from '../logs/read/bytes.ts'
import { plainPattern } from '../logs/read/pattern.ts'
import { blocksBackwards, blocksOf, linesAmong } from '../logs/read/read.ts'
import { markMatches } from '../logs/read/search.ts'
import type { LogPage } from './protocol.ts'

const LINE_LENGTH = 4000
const PAGE_LENGTH = 512 * 1024

const lineNumber = z.coerce.number().int().min(1)
const pageQuery = z.object({
  count: lineNumber.max(2000),
  from: lineNumber.optional(),
  before: lineNumber.optional(),
  words: z.string().default(''),
})
const findQuery = z.object({
  words: z.string().min(1).max(2000),
  from: z.coerce.number().int().default(1),
  direction: z.enum(['1', '-1']).default('1'),
})

export async function pageOf(log: Log, query: object, signal: AbortSignal): Promise<LogPage> {
  const { count, from, before, words } = parseOptions(pageQuery, query, 'log query')
  const reading = { wanted: 'coloured lines', signal } as const
  const until = before === undefined ? log.end : (await startOfLine(log, before)).at
  const blocks = from
    ? blocksOf(log, await startOfLine(log, from), reading)
    : blocksBackwards(log, 0, { ...reading, until })
  const linesIn = ({ lines }: Block): Line[] => lines.filter(({ number }) => number < (before ?? Infinity))
  const lines = await linesAmong(blocks, { count, length: PAGE_LENGTH, linesIn }, from === undefined)
  function forPage(line: Line): LogLine {
    const { number, text, coloured = text } = line
    if (text.length <= LINE_LENGTH) return { number, text: coloured }
    const { fullLength, text: cut } = cutLine(
      { ...line, matchAt: text.toLowerCase().indexOf(words.toLowerCase()) },
      LINE_LENGTH,
    )
    return { number, text: cut, fullLength }
  }
  return {
    lines: lines.map(forPage),
    gaps: gapsOf(log),
    totalLines: log.totalLines,
    size: log.end,
    isOpen: log.isOpen,
  }
}

/** The search goes round the end of the log. */
export async function findLine(log: Log, query: object, signal: AbortSignal): Promise<number | null> {
  const { words, from, direction } = parseOptions(findQuery, query, 'log query')
  const [pattern, isBackwards] = [plainPattern(words), direction === '-1']
  const middle = await startOfLine(log, from + Number(isBackwards))
  const halves = isBackwards
    ? [blocksBackwards(log, 0, { until: middle.at, signal }), blocksBackwards(log, middle.at, { signal })]
    : [blocksOf(log, middle, { signal }), blocksOf(log, START, { until: middle.at, signal })]
  for (const blocks of halves) {
    const [line] = await linesAmong(
      blocks,
      { count: 1, linesIn: (block) => markMatches(block, { pattern }) },
      isBackwards,
    )
    if (line) return line.number
  }
  return null
}

export async function countLines(log: Log, query: object, signal: AbortSignal): Promise<number> {
  const pattern = plainPattern(parseOptions(findQuery, query, 'log query').words)
  let lines = 0
  for await (const block of blocksOf(log, START, { signal })) lines += (await pattern.matchesIn(block)).length
  return lines
}

export const firstErrorIn = async (log: Log, _query: object, signal: AbortSignal): Promise<number | null> =>
  (await digestOfLog(log, { signal })).excerpt().firstError?.number ?? null
