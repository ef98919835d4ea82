// Picks the lines of an answer as a log goes by, and holds no more than will fit in it.
import { Screen, type NumberedLine } from '../text/screen.ts'
import { clipLine, linesOf, type LogLine } from './lines.ts'
import { Pattern } from './pattern.ts'
import { isGap, type Gap, type Pieces } from './reader.ts'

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
  /** The lines that were asked for, whether or not they fit. Context is not counted. */
  found = 0
  /** The first of those that did not fit, unless the last ones were asked for. */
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
    this.found++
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
  totalLines: number
  /** The matches, or with no pattern the lines, from `fromLine` on, whether or not they are in `lines`. */
  found: number
  /** With `exclude`: how many lines it left out, from `fromLine` on. */
  excluded?: number
  /** The `fromLine` that gives the next page, if there is one. */
  nextLine?: number
  /** Where output is missing. Lines are numbered as if it had never been. */
  gaps: (Gap & { afterLine: number })[]
}

/** No character of a string takes more, and a line's number needs room too. */
const BYTES_PER_CHARACTER = 3.1

export async function searchLines(
  pieces: Pieces,
  { pattern, exclude, context, tail, fromLine, maxBytes, signal }: LineQuery,
): Promise<FoundLines> {
  const screen = new Screen('lines')
  const page = new Page({ hasPattern: pattern !== undefined, context, tail, maxBytes })
  const gaps: FoundLines['gaps'] = []
  let [totalLines, excluded] = [0, 0]

  async function take(lines: NumberedLine[]): Promise<void> {
    for (const line of lines) {
      totalLines = line.number
      if (line.number < (fromLine ?? 1)) continue
      if (exclude && (await exclude.indexIn(line.text, 0, signal)) >= 0) excluded++
      else if (pattern) page.add(clipLine(line, await pattern.indexIn(line.text, 0, signal)))
      else if (line.number !== fromLine) page.add(clipLine(line))
      // Asking for a long line by its number is the way to see more of it.
      else page.add(clipLine(line, -1, Math.floor(maxBytes / BYTES_PER_CHARACTER)))
    }
  }

  for await (const piece of pieces) {
    for await (const lines of linesOf(piece, screen, signal)) await take(lines)
    if (isGap(piece)) gaps.push({ ...piece, afterLine: totalLines })
  }
  await take(screen.finish())
  const { lines, found, nextLine } = page
  return { lines, totalLines, found, gaps, ...(nextLine && { nextLine }), ...(exclude && { excluded }) }
}
