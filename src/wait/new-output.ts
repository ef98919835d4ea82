// The output that a wait's caller has not been shown: the matches, and the lines around them. Memory use is
// bounded, however much the job prints.
import { isBlank } from '../logs/lines.ts'
import type { PlacedLine } from './match.ts'

/** How many characters are kept on each side of a match. */
const CONTEXT_LENGTH = 2000
/** A `repeat` wait keeps this many of the first matches and passages, in addition to the latest. */
const MOST_KEPT = { matches: 20, passages: 10 }

const costOf = ({ text }: PlacedLine): number => text.length + 8

export interface FoundOutput {
  /** In order, but not necessarily consecutive. */
  lines: PlacedLine[]
  /** In order, so the latest match is last. */
  matches: PlacedLine[]
  matchCount: number
  /** Counts all new lines, kept or not, except blank lines near a match or the end. */
  lineCount: number
  firstNumber: number | undefined
}

export class NewOutput {
  matchCount = 0
  latest: PlacedLine | undefined
  /** Lines up to this offset are from an earlier run, and are not shown with the latest match. */
  earlierRunTo = -Infinity
  private readonly keepsEachMatch: boolean
  private firstMatches: PlacedLine[] = []
  private recent: PlacedLine[] = []
  private recentLength = 0
  /** The lines around matches that have since left `recent`. */
  private passages: PlacedLine[][] = []
  /** How many characters have followed the match whose passage has not been saved yet. */
  private followingLength: number | undefined
  private lineCount = 0
  private firstNumber: number | undefined

  constructor(keepsEachMatch: boolean) {
    this.keepsEachMatch = keepsEachMatch
  }

  get matches(): PlacedLine[] {
    return this.latest ? [...this.firstMatches, this.latest] : []
  }

  /** Leaves out a watcher's output up to `replacedTo`, as well as the lines up to `earlierRunTo`. */
  foundAfter(replacedTo = -Infinity): FoundOutput {
    const from = Math.max(this.earlierRunTo, replacedTo)
    const { matches, matchCount, lineCount, firstNumber } = this
    const lines = mergeLines([...this.passages, this.recent, matches])
    return {
      lines: this.keepsEachMatch ? lines : lines.filter(({ end }) => end > from),
      matches,
      matchCount,
      lineCount,
      firstNumber,
    }
  }

  /** `isAgain` means that the line is the latest match, which has grown since it was added. */
  add(line: PlacedLine, isAgain: boolean): void {
    if (isBlank(line) && !line.isMatch) return
    if (isAgain) this.latest &&= { ...line, end: this.latest.end }
    else if (line.isMatch) this.addMatch(line)
    this.keep(line)
  }

  /** Counts lines that were skipped as far from any match. */
  skip(firstNumber: number, count: number): void {
    this.firstNumber ??= firstNumber
    this.lineCount += count
  }

  private addMatch(line: PlacedLine): void {
    const { latest, keepsEachMatch } = this
    if (latest && keepsEachMatch && this.firstMatches.length < MOST_KEPT.matches)
      this.firstMatches.push(latest)
    if (!keepsEachMatch) this.passages.length = 0
    this.followingLength = keepsEachMatch ? (this.followingLength ?? 0) : 0
    this.latest = line
    this.matchCount++
  }

  private keep(line: PlacedLine): void {
    const { recent } = this
    const isRedrawn = line.number <= (recent.at(-1)?.number ?? 0)
    const index = isRedrawn ? recent.findLastIndex(({ number }) => number === line.number) : -1
    const growth = costOf(line) - (index < 0 ? 0 : costOf(recent[index]!))
    recent[index < 0 ? recent.length : index] = line
    if (index < 0) this.lineCount++
    this.firstNumber ??= line.number
    this.recentLength += growth
    if (this.followingLength !== undefined && (this.followingLength += growth) > CONTEXT_LENGTH) {
      this.passages[Math.min(this.passages.length, MOST_KEPT.passages)] = [...recent]
      // A match near the end of this passage still needs the lines that follow it.
      this.followingLength = this.keepsEachMatch && recent.slice(-20).includes(this.latest!) ? 0 : undefined
    }
    while (this.recentLength > 2 * CONTEXT_LENGTH) this.recentLength -= costOf(recent.shift()!)
  }
}

/** Of two lines with the same number, the later is kept, unless only the earlier is a match. */
export function mergeLines(lists: PlacedLine[][]): PlacedLine[] {
  const byNumber = new Map<number, PlacedLine>()
  for (const line of lists.flat())
    if (line.isMatch || !byNumber.get(line.number)?.isMatch) byNumber.set(line.number, line)
  return [...byNumber.values()].sort((a, b) => a.number - b.number)
}
