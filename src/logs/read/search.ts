// Picks the lines of an answer as a log goes by, and holds no more than will fit in it.
import { cutLine, type Line, type LogLine } from '../lines.ts'
import { gapsOf, type Gap, type Log } from '../log.ts'
import type { Block } from './block.ts'
import { startOfLine } from './bytes.ts'
import type { Pattern } from './pattern.ts'
import { Picker } from './picker.ts'
import { blocksBackwards, blocksOf, linesAmong } from './read.ts'

interface Selection {
  /** If not, every line is wanted. */
  hasPattern: boolean
  context: number
  tail: number | undefined
  maxBytes: number
}

/** With its number, a separator before it and a newline. */
const costOf = ({ text, number }: LogLine, hasPattern: boolean): number =>
  Buffer.byteLength(text) + String(number).length + (hasPattern ? 6 : 3)

class Lines {
  readonly all: LogLine[] = []
  bytes = 0
  wanted = 0
  private readonly hasPattern: boolean

  constructor(hasPattern: boolean) {
    this.hasPattern = hasPattern
  }

  push(line: LogLine): void {
    this.all.push(line)
    this.count(line, 1)
  }

  shift(): void {
    this.count(this.all.shift()!, -1)
  }

  private count(line: LogLine, sign: number): void {
    this.bytes += sign * costOf(line, this.hasPattern)
    if (line.isMatch || !this.hasPattern) this.wanted += sign
  }
}

class Page {
  /** The first line that was asked for and did not fit, unless the last ones were asked for. */
  nextLine: number | undefined
  private readonly selection: Selection
  private readonly kept: Lines
  private before: Lines
  /** What may still follow the latest match. */
  private after = { lines: 0, bytes: 0 }
  private isFull = false

  constructor(selection: Selection) {
    this.selection = selection
    this.kept = new Lines(selection.hasPattern)
    this.before = new Lines(selection.hasPattern)
  }

  get lines(): LogLine[] {
    const { all } = this.kept
    // What followed a match that has since been pushed out.
    return all.slice(Math.max(0, all.findIndex(({ isMatch }) => isMatch) - this.selection.context))
  }

  add(line: LogLine): void {
    if (line.isMatch || !this.selection.hasPattern) return this.addWanted(line)
    if (this.isFull) return
    this.after.bytes -= costOf(line, true)
    if (this.after.lines-- > 0 && this.after.bytes >= 0) return void this.keep([line])
    this.before.push(line)
    while (this.before.all.length > this.selection.context || this.before.bytes > this.contextBytes)
      this.before.shift()
  }

  /** On each side, so that context never crowds out its match. */
  private get contextBytes(): number {
    return this.selection.maxBytes / 3
  }

  private addWanted(line: LogLine): void {
    if (this.isFull || !this.keep([...this.before.all, line])) this.nextLine ??= line.number
    if (this.before.bytes > 0) this.before = new Lines(true)
    this.after = { lines: this.selection.context, bytes: this.contextBytes }
  }

  private keep(lines: LogLine[]): boolean {
    const { kept } = this
    const { tail, maxBytes, hasPattern } = this.selection
    const bytes = lines.reduce((sum, line) => sum + costOf(line, hasPattern), kept.bytes)
    this.isFull = tail === undefined && bytes > maxBytes && kept.all.length > 0
    if (this.isFull) return false
    for (const line of lines) kept.push(line)
    while (kept.wanted > (tail ?? Infinity) || (kept.bytes > maxBytes && kept.all.length > 1)) kept.shift()
    return true
  }
}

interface LineQuery extends Pick<Selection, 'context' | 'maxBytes'> {
  pattern?: Pattern
  exclude?: Pattern
  tail?: number
  fromLine?: number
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

export async function searchLines(log: Log, query: LineQuery): Promise<FoundLines> {
  const { pattern, exclude, context, tail, fromLine, maxBytes, signal } = query
  const page = new Page({ hasPattern: pattern !== undefined, context, tail, maxBytes })
  const from = await startOfLine(log, fromLine ?? 1)
  const { totalLines } = log
  let [found, excluded] = [pattern ? 0 : Math.max(0, totalLines - from.line), 0]

  async function linesIn(block: Block): Promise<Line[]> {
    const unwanted = new Set(await exclude?.matchesIn(block, signal))
    if (pattern === undefined) excluded += unwanted.size
    return unwanted.size > 0 ? block.lines.filter((line) => !unwanted.has(line)) : block.lines
  }

  if (pattern === undefined) {
    const blocks = tail ? blocksBackwards(log, from.at, { signal }) : blocksOf(log, from, { signal })
    // A long line takes less of the page than its length.
    const choice = { count: tail ?? Infinity, length: 8 * maxBytes, linesIn }
    for (const line of await linesAmong(blocks, choice, tail !== undefined))
      // Asking for a long line by its number is the way to see more of it.
      page.add(
        cutLine(line, line.number === fromLine ? Math.floor(maxBytes / BYTES_PER_CHARACTER) : undefined),
      )
    found -= excluded
  } else {
    const picker = new Picker({ before: context, after: context }, linesIn)
    for await (const block of blocksOf(log, from, { signal })) {
      const matches = await markMatches(block, { pattern, exclude, signal })
      found += matches.length
      excluded += (await exclude?.matchesIn(block, signal))?.length ?? 0
      // Of a flood of matches, few can be in the page.
      const firstEnd = matches.at(-Math.min(tail ?? Infinity, maxBytes / 8, matches.length))?.end ?? 0
      const isHit = tail ? (line: Line): boolean => isMatch(line) && line.end >= firstEnd : isMatch
      if (page.nextLine === undefined)
        for (const line of await picker.pick(block, matches[0] && isHit)) page.add(cutLine(line))
    }
  }
  const { lines, nextLine } = page
  return {
    lines,
    totalLines,
    found,
    gaps: gapsOf(log),
    ...(nextLine && { nextLine }),
    ...(exclude && { excluded }),
  }
}
