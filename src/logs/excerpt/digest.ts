// A log that has been read once, from which an excerpt of any size can be had at once.
import { counted } from '../../text/count.ts'
import { byteLengthOf } from '../../text/utf8.ts'
import { numbered, type Line, type LogLine } from '../lines.ts'
import type { Block } from '../read/block.ts'
import { quoteOf, type Quote } from './choice.ts'
import { Notes } from './notes.ts'
import { firstErrorAmong, scoresOf } from './scores.ts'
import { linesWorthJudging } from './skim.ts'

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

/** Offsets in the output. It has each line that ends within them. */
export interface Stretch {
  from: number
  to: number
}

export interface ShownOutput {
  stretches: Stretch[]
  numbers: ReadonlySet<number>
}

const NOTHING_SHOWN: ShownOutput = { stretches: [], numbers: new Set() }

function noteOn(leftOut: number, total: number, hasShownLines: boolean, hasGaps: boolean): string[] {
  const notes = [
    leftOut > 0 && `${leftOut} of ${counted(total, 'line')} left out`,
    hasShownLines && 'nothing that you were given before is repeated',
    hasGaps && 'some output was not kept',
  ].filter(Boolean)
  return notes.length > 0 ? [`[${notes.join('; ')}]`] : []
}

function wholeWithin(lines: LogLine[], maxBytes: number, indent: string): Quote | undefined {
  const rows = lines.map((line) => numbered(line).trimEnd())
  return byteLengthOf(rows.map((row) => indent + row)) <= maxBytes ? { lines, rows } : undefined
}

/** `hasGaps` is asked once the blocks have been read. */
export async function digestOf(
  blocks: AsyncIterable<Block>,
  hasGaps: () => boolean,
  options: DigestOptions = {},
): Promise<Digest> {
  const {
    maxBytes: most = EXCERPT_BYTES.usual,
    fromLine = 1,
    toLine = Infinity,
    shown = NOTHING_SHOWN,
  } = options
  const notes = new Notes(most)
  const isShown = ({ number, end }: Line): boolean =>
    shown.numbers.has(number) || shown.stretches.some(({ from, to }) => end > from && end <= to)
  const shownNumbers = new Set<number>()
  let lastNumber = fromLine - 1
  for await (const lines of linesWorthJudging(blocks, notes, { fromLine, toLine }))
    for (const line of lines) {
      if (isShown(line)) shownNumbers.add(line.number)
      notes.add(line, shownNumbers.has(line.number))
      lastNumber = line.number
    }
  const scores = await scoresOf(notes)
  const { whole, hasShownLines } = notes
  // A frame that was drawn over has a number, and is not missed from a log that is given whole.
  const totalLines = whole ? notes.count : lastNumber - fromLine + 1
  const error = firstErrorAmong(scores)
  const ranked = [...scores]
    .filter(([, score]) => whole || score >= LOWEST_SCORE)
    .sort(([a, first], [b, second]) => second - first || a.index - b.index)
  const noteFor = (quoted: number): string[] =>
    noteOn(totalLines - quoted, totalLines, hasShownLines, hasGaps())

  function excerpt(maxBytes = most, indent = '', without: number[] = []): Excerpt {
    const isNew = ({ number }: LogLine): boolean => !shownNumbers.has(number) && !without.includes(number)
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
