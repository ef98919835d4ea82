// Picks the lines of an answer as a log goes by, and holds no more than will fit in it.
import { cutLine, type Line, type LogLine } from '../lines.ts'
import { gapsOf, type Gap, type Log } from '../log.ts'
import type { Block } from './block.ts'
import { startOfLine } from './bytes.ts'
import type { Pattern } from './pattern.ts'
import { Picker } from './picker.ts'
import { blocksBackwards, blocksOf, linesAmong } from './read.ts'

interface LineQuery {
  pattern?: Pattern
  exclude?: Pattern
  context: number
  tail?: number
  fromLine?: number
  maxBytes: number
  signal?: AbortSignal
}

export interface FoundLines {
  lines: LogLine[]
  /** The number of the log's last line. */
  totalLines: number
  /** The matches, or with no pattern the lines, from `fromLine` on, whether or not they are in `lines`. */
  found: number
  /** With `exclude`: how many it left out of the lines that were searched. */
  excluded?: number
  /** The `fromLine` that gives the next page, if there is one. */
  nextLine?: number
  gaps: Gap[]
}

/** No character of a string takes more, and a line's number needs room too. */
const BYTES_PER_CHARACTER = 3.1

/** Marks the block's lines that match. Gives those lines. */
export async function markMatches(
  block: Block,
  { pattern, exclude, signal }: Pick<LineQuery, 'exclude' | 'signal'> & { pattern: Pattern },
): Promise<Line[]> {
  const matches = await pattern.matchesIn(block, signal, true)
  if (exclude === undefined || matches.length === 0) return matches
  for (const line of await exclude.matchesIn(block, signal)) line.matchAt = undefined
  return matches.filter(isMatch)
}

export const isMatch = ({ matchAt }: Line): boolean => matchAt !== undefined

/** The first of the wanted lines that fit, or with `tail` the last, each with its context. */
function pageOf(lines: LogLine[], query: LineQuery): Pick<FoundLines, 'lines' | 'nextLine'> {
  const { pattern, context, tail, maxBytes } = query
  // With its number, a separator before it and a newline.
  const costOf = ({ text, number }: LogLine): number => Buffer.byteLength(text + number) + (pattern ? 6 : 3)
  /** Context never crowds out its match. */
  const near = (side: LogLine[], room = maxBytes / 3): LogLine[] =>
    side.filter((line) => (room -= line.isMatch ? Infinity : costOf(line)) >= 0)
  const wanted = [...lines.entries()].filter(([, { isMatch }]) => isMatch ?? !pattern)
  const kept = new Set<LogLine>()
  let [room, nextLine]: [number, number?] = [maxBytes]
  for (const [index, line] of tail ? wanted.slice(-tail).reverse() : wanted) {
    const [before, after] = [
      lines.slice(Math.max(0, index - context), index),
      lines.slice(index + 1, index + 1 + context),
    ]
    const group = [line, ...near(before.reverse()), ...near(after)].filter((one) => !kept.has(one))
    room -= group.reduce((sum, one) => sum + costOf(one), 0)
    if (room < 0 && kept.size > 0) {
      nextLine = tail ? undefined : line.number
      break
    }
    for (const one of group) kept.add(one)
  }
  return { lines: lines.filter((line) => kept.has(line)), ...(nextLine && { nextLine }) }
}

export async function searchLines(log: Log, query: LineQuery): Promise<FoundLines> {
  const { pattern, exclude, tail, fromLine, maxBytes, signal } = query
  const context = pattern ? Math.min(query.context, maxBytes >> 4) : 0
  const from = await startOfLine(log, fromLine ?? 1)
  let [lines, found, excluded]: [LogLine[], number, number] = [[], 0, 0]

  async function linesIn(block: Block): Promise<Line[]> {
    const unwanted = new Set(await exclude?.matchesIn(block, signal))
    if (pattern === undefined) excluded += unwanted.size
    return unwanted.size > 0 ? block.lines.filter((line) => !unwanted.has(line)) : block.lines
  }

  if (pattern === undefined) {
    const blocks = tail ? blocksBackwards(log, from.at, { signal }) : blocksOf(log, from, { signal })
    // A long line takes less of the page than its length.
    const choice = { count: tail ?? Infinity, length: 16 * maxBytes, linesIn }
    // Asking for a long line by its number is the way to see more of it.
    const longest = Math.floor(maxBytes / BYTES_PER_CHARACTER)
    const all = await linesAmong(blocks, choice, tail !== undefined)
    lines = all.map((line) => cutLine(line, line.number === fromLine ? longest : undefined))
    found = Math.max(0, log.totalLines - from.line - excluded)
  } else {
    const picker = new Picker({ before: context, after: context }, linesIn)
    for await (const block of pattern.testingAhead(blocksOf(log, from, { signal }))) {
      const matches = await markMatches(block, { pattern, exclude, signal })
      found += matches.length
      excluded += (await exclude?.matchesIn(block, signal))?.length ?? 0
      // No page has more lines than bytes.
      if (!tail && lines.length > maxBytes) continue
      const picked = await picker.pick(block, matches[0] && isMatch)
      lines = lines.concat((tail ? picked.slice(-maxBytes) : picked).map((line) => cutLine(line)))
      if (tail) lines = lines.slice(-maxBytes)
    }
  }
  const page = pageOf(lines, { ...query, context })
  return { ...page, totalLines: log.totalLines, found, gaps: gapsOf(log), ...(exclude && { excluded }) }
}
