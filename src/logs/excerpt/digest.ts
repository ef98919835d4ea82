// A log that has been read once, from which an excerpt of any size can be had at once.
import { counted } from '../../text/count.ts'
import { byteLengthOf } from '../../text/utf8.ts'
import { numbered, type Line, type LogLine } from '../lines.ts'
import { pace } from '../pace.ts'
import type { Block } from '../read/block.ts'
import { causesAmong, firstErrorAmong } from './causes.ts'
import { quoteOf, type Quote } from './choice.ts'
import { Notes } from './notes.ts'
import { bareLinesAmong, passingRunsIn, repeatedEndOf } from './pruning.ts'
import { compare, recordOf, type EarlierRun, type RunRecord } from './rerun.ts'
import { rankingOf, scoresOf } from './scores.ts'
import { linesWorthJudging } from './skim.ts'
import type { Failure, Line as JudgedLine } from './types.ts'

export type { EarlierRun, RunRecord }

export const EXCERPT_BYTES = { usual: 4000, fewest: 500, most: 32_000 }

/** The least that a line of a short log scores. */
const SHORT_LOG_SCORE = 0.3

const LINES_PER_STEP = 200

export interface Excerpt {
  /** The lines with their numbers, and last a note on what was left out, if anything was. */
  text: string
  lines: LogLine[]
  /** Of the log, or of the stretch that was asked for. */
  totalLines: number
  /** The line at which the failure seems to begin. */
  firstError?: LogLine
  /** A line says what went wrong, and not only that something did. */
  hasCause: boolean
}

export interface DigestOptions {
  /** The most that will be asked for. */
  maxBytes?: number
  fromLine?: number
  toLine?: number
  /** That is left out. */
  shown?: ShownOutput
  /** The excerpt then says what has changed since. */
  earlier?: EarlierRun
  signal?: AbortSignal
}

export interface Digest {
  maxBytes: number
  /** For comparing the command's next run with. */
  record: RunRecord | undefined
  /** The first error, or the first failed test and its cause. Beside an earlier run, the first that is new. */
  firstFailure: LogLine[]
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

function firstFailureOf(error: JudgedLine | undefined, failures: Failure[]): JudgedLine[] {
  const explained = error?.marker?.kind === 'failure' && failures.find(({ causes }) => causes.length > 0)
  return explained ? [explained.passage.error, explained.causes[0]!] : error ? [error] : []
}

const asWritten = ({ number, prefix, text }: JudgedLine): LogLine => ({ number, text: prefix + text })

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
      if (notes.count % LINES_PER_STEP === 0) await pace()
      if (isShown(line)) shownNumbers.add(line.number)
      notes.add(line, shownNumbers.has(line.number))
      lastNumber = line.number
    }
  const scores = await scoresOf(notes)
  const { whole, hasShownLines } = notes
  // A frame that was drawn over has a number, and is not missed from a log that is given whole.
  const totalLines = whole ? notes.count : lastNumber - fromLine + 1
  const record = recordOf(notes)
  const comparison = record && options.earlier && compare(notes, scores, record, options.earlier)
  const news = comparison?.news.failures.length ? comparison.news : { scores, failures: notes.failures.all }
  const error = firstErrorAmong(news.scores)
  const causes = new Set(causesAmong(scores, notes).map(({ number }) => number))
  const judged = whole?.flatMap(({ judged }) => judged ?? []) ?? []
  const passes = new Set([...passingRunsIn(judged), ...repeatedEndOf(judged)])
  const needless = passes.size < judged.length && (passes.size > 0 || bareLinesAmong(judged).size > 0)
  // Of a short log, every other line is worth its room.
  for (const line of judged) if (needless && passes.has(line)) scores.delete(line)
  const rest = judged.flatMap((line): [JudgedLine, number][] =>
    passes.has(line) || scores.has(line) ? [] : [[line, 0]],
  )
  const ranked = whole
    ? [...rankingOf(scores, 0), ...rest].map(([line, score]): [JudgedLine, number] => [
        line,
        Math.max(score, SHORT_LOG_SCORE),
      ])
    : rankingOf(scores)
  const noteFor = (quoted: number): string[] =>
    noteOn(totalLines - quoted, totalLines, hasShownLines, hasGaps())

  function excerpt(maxBytes = most, indent = '', without: number[] = []): Excerpt {
    const isNew = ({ number }: LogLine): boolean => !shownNumbers.has(number) && !without.includes(number)
    const roomBeside = (note: string[]): number => maxBytes - byteLengthOf(note)
    const all = needless ? undefined : whole?.filter(isNew).map(({ number, text }) => ({ number, text }))
    const usual = (): Quote => {
      const { lines, rows } =
        (all && wholeWithin(all, roomBeside(noteFor(all.length)), indent)) ??
        quoteOf(
          ranked.filter(([line]) => isNew(line)),
          roomBeside(noteFor(0)),
          indent,
        )
      return { lines, rows: rows.map((row) => indent + row) }
    }
    const changes = comparison?.quote(isNew, roomBeside(noteFor(0)), indent)
    const { lines, rows } = changes?.lines.length ? changes : usual()
    const note = noteFor(lines.length)
    const text = [...rows, ...(roomBeside(note) >= 0 ? note : [])].join('\n').toWellFormed()
    const hasCause = comparison?.isExplained || lines.some(({ number }) => causes.has(number))
    return { text, lines, totalLines, hasCause, ...(error && { firstError: asWritten(error) }) }
  }

  return {
    maxBytes: most,
    record,
    firstFailure: firstFailureOf(error, news.failures).map(asWritten),
    excerpt,
  }
}
