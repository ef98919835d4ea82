import { BREAK } from '../logs/lines.ts'
import type { NumberedLine } from '../text/screen.ts'
import type { Options } from './arguments.ts'

/** Picks the lines that match, with those around them, as they go by. */
export class Grep {
  private readonly matches: (text: string) => boolean
  private readonly around: { before: number; after: number }
  private before: NumberedLine[] = []
  private lastSeen = 0
  private lastPicked: number | undefined
  /** The last line that follows a match closely enough. */
  private wantedTo = 0

  constructor(matches: (text: string) => boolean, { context = 0, beforeContext, afterContext }: Options) {
    this.matches = matches
    this.around = { before: beforeContext ?? context, after: afterContext ?? context }
  }

  /** A line that can still change comes more than once. */
  pick(line: NumberedLine): (NumberedLine | typeof BREAK)[] {
    const { number, text } = line
    const { before, after } = this.around
    const isMatch = this.matches(text)
    if (number <= this.lastSeen) return isMatch ? [line] : []
    this.lastSeen = number
    if (isMatch) this.wantedTo = number + after
    if (number > this.wantedTo) {
      if (this.before.push(line) > 2 * before) this.before = this.before.slice(this.before.length - before)
      return []
    }
    const picked = [...this.before.splice(0), line].slice(-before - 1)
    const isApart = before + after > 0 && picked[0]!.number > (this.lastPicked ?? Infinity) + 1
    this.lastPicked = number
    return isApart ? [BREAK, ...picked] : picked
  }

  /** Lines on the two sides of a gap are not each other's context. */
  noteGap(): void {
    this.before = []
    this.wantedTo = 0
    this.lastPicked &&= -1
  }
}
