// Which lines of a log its reader has had. It knows some by their numbers, and others only by their bytes.
import type { NumberedLine, Screen } from '../../text/screen.ts'
import { lengthUpTo } from '../../text/utf8.ts'

/** Positions in the output. It has each line that ends within them. */
export interface Stretch {
  from: number
  to: number
}

export interface ShownOutput {
  /** The position at which the output ends. */
  end: number
  /** In order, and apart. */
  stretches: Stretch[]
  /** More may be added while the log is read. */
  numbers: ReadonlySet<number>
}

export const NOTHING_SHOWN: ShownOutput = { end: 0, stretches: [], numbers: new Set() }

/** Stands between a log and its screen, to see at which line each stretch begins and ends. */
export class ShownLines {
  private readonly shown: ShownOutput
  private readonly screen: Screen
  /** The edges of the stretches that are still ahead. */
  private readonly ahead: number[]
  /** For each edge that has been passed, the number of the first line beyond it. */
  private readonly passed: number[] = []
  private position: number
  /** From here on a line may have had another number when it was shown. */
  private firstGapAt = Infinity

  constructor(shown: ShownOutput, screen: Screen, start: number) {
    this.shown = shown
    this.screen = screen
    this.position = start
    // A last line needs no newline to have been shown.
    this.ahead = shown.stretches.flatMap(({ from, to }) => (to < shown.end ? [from, to] : from))
  }

  write(text: string): NumberedLine[] {
    const { ahead, screen, position: start } = this
    if (ahead.length === 0) return screen.write(text)
    const lines: NumberedLine[] = []
    let written = 0
    this.position += Buffer.byteLength(text)
    while (ahead.length > 0 && ahead[0]! <= this.position) {
      const length = lengthUpTo(Math.max(start, ahead.shift()!), text, start)
      lines.push(...screen.write(text.slice(written, (written = length))))
      this.passed.push(screen.current.number)
    }
    return [...lines, ...screen.write(text.slice(written))]
  }

  skip(bytes: number): NumberedLine[] {
    this.position += bytes
    this.firstGapAt = Math.min(this.firstGapAt, this.screen.current.number)
    return this.screen.finish()
  }

  has(number: number): boolean {
    const isInStretch = this.passed.findLastIndex((first) => first <= number) % 2 === 0
    return isInStretch || (number < this.firstGapAt && this.shown.numbers.has(number))
  }
}
