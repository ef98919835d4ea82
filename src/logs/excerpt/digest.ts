// A log that has been read once, from which an excerpt of any size can be had at once.
import { counted } from '../../text/count.ts'
import { Screen, type NumberedLine } from '../../text/screen.ts'
import { byteLengthOf, lengthUpTo } from '../../text/utf8.ts'
import { blocksOf, numbered, type LogLine } from '../lines.ts'
import { isGap, startOf, type Pieces } from '../reader.ts'
import { quoteOf, type Quote } from './choice.ts'
import { Notes } from './notes.ts'
import { firstErrorAmong, scoresOf } from './scores.ts'

export const EXCERPT_BYTES = { usual: 4000, fewest: 500, most: 32_000 }

/** Room is left unused rather than given to a line below this. */
const LOWEST_SCORE = 0.17

export interface Excerpt {
  /** The lines with their numbers, and last a note on what was left out, if anything was. */
  text: string
  lines: LogLine[]
  /** Of the log, or of the stretch that was asked for. */
  totalLines: number
  /** The line at which the failure seems to begin. */
  firstError?: LogLine
}

export interface DigestOptions {
  /** The most that will be asked for. */
  maxBytes?: number
  fromLine?: number
  toLine?: number
  /** That is left out. */
  shown?: ShownOutput
  signal?: AbortSignal
}

export interface Digest {
  maxBytes: number
  /** `indent` goes before each line of the log. `without` has the numbers of further lines to leave out. */
  excerpt(maxBytes?: number, indent?: string, without?: number[]): Excerpt
}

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
  numbers: ReadonlySet<number>
}

const NOTHING_SHOWN: ShownOutput = { end: 0, stretches: [], numbers: new Set() }

/** Stands between a log and its screen, to see at which line each stretch begins and ends. */
class ShownLines {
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

function noteOn(leftOut: number, total: number, hasShownLines: boolean, hasGaps: boolean): string[] {
  const notes = [
    leftOut > 0 && `${leftOut} of ${counted(total, 'line')} left out`,
    hasShownLines && 'nothing that you were given before is repeated',
    hasGaps && 'some output was not kept',
  ].filter(Boolean)
  return notes.length > 0 ? [`[${notes.join('; ')}]`] : []
}

function wholeWithin(lines: NumberedLine[], maxBytes: number, indent: string): Quote | undefined {
  const rows = lines.map((line) => numbered(line).trimEnd())
  return byteLengthOf(rows.map((row) => indent + row)) <= maxBytes ? { lines, rows } : undefined
}

export async function digestOf(pieces: Pieces, options: DigestOptions = {}): Promise<Digest> {
  const { maxBytes: most = EXCERPT_BYTES.usual, fromLine = 1, toLine = Infinity, signal } = options
  const { shown: output = NOTHING_SHOWN } = options
  const [screen, notes] = [new Screen('lines'), new Notes(most)]
  const shown = new ShownLines(output, screen, startOf(pieces, output.end))
  let hasGaps = false

  function take(lines: NumberedLine[]): void {
    for (const line of lines)
      if (line.number >= fromLine && line.number <= toLine) notes.add(line, shown.has(line.number))
  }

  for await (const piece of pieces) {
    hasGaps ||= isGap(piece)
    if (isGap(piece)) take(shown.skip(piece.bytes ?? 0))
    else for await (const block of blocksOf(piece, signal)) take(shown.write(block))
  }
  take(screen.finish())
  const scores = await scoresOf(notes)
  const { whole, totalLines, hasShownLines } = notes
  const error = firstErrorAmong(scores)
  const ranked = [...scores]
    .filter(([, score]) => whole || score >= LOWEST_SCORE)
    .sort(([a, first], [b, second]) => second - first || a.index - b.index)
  const noteFor = (quoted: number): string[] =>
    noteOn(totalLines - quoted, totalLines, hasShownLines, hasGaps)

  function excerpt(maxBytes = most, indent = '', without: number[] = []): Excerpt {
    const isNew = ({ number }: NumberedLine): boolean => !shown.has(number) && !without.includes(number)
    const roomBeside = (note: string[]): number => maxBytes - byteLengthOf(note)
    const all = whole?.filter(isNew)
    const { lines, rows } =
      (all && wholeWithin(all, roomBeside(noteFor(all.length)), indent)) ??
      quoteOf(
        ranked.filter(([line]) => isNew(line)),
        roomBeside(noteFor(0)),
        indent,
      )
    const note = noteFor(lines.length)
    const text = [...rows.map((row) => indent + row), ...(roomBeside(note) >= 0 ? note : [])].join('\n')
    const firstError = error && { number: error.number, text: error.prefix + error.text }
    return { text: text.toWellFormed(), lines, totalLines, ...(firstError && { firstError }) }
  }

  return { maxBytes: most, excerpt }
}
