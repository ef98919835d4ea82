// Which lines of a log are judged. Judging is slow, so of a long log it takes only the start, the end, and the
// lines near error words.
import type { Line } from '../lines.ts'
import { plainLineOf, type Block } from '../read/block.ts'
import { Picker } from '../read/picker.ts'
import { ERROR_WORDS, markerOf } from './kinds.ts'
import { AROUND, END_LINES, type Alike, type Notes } from './notes.ts'
import { judgedPartOf } from './text.ts'

const KIB = 1024
/** Every line is judged in the first so many bytes, or while all fit in an excerpt. Then any error word counts. */
const START_BYTES = { whole: 64 * KIB, thorough: 1024 * KIB }
/** Beyond that, a flood of errors is judged only so far. */
const MOST = { judgedLines: 20_000, candidatesInBlock: 200 }

const SURE_WORD = new RegExp(ERROR_WORDS.sure, 'g')

function markedPartOf(line: string): Parameters<Notes['repeatedBy']> | undefined {
  const { text } = judgedPartOf(line)
  const marker = markerOf(text)
  return marker && [text, marker]
}

/** Looks at the block's raw text. If that only repeats errors, they are counted here. */
function hasNewError({ bytes }: Block, notes: Notes): boolean {
  const [text, repeated]: [string, Alike[]] = [bytes.toString(), []]
  SURE_WORD.lastIndex = 0
  for (let count = 0; count < MOST.candidatesInBlock && SURE_WORD.test(text); count++) {
    const from = text.lastIndexOf('\n', SURE_WORD.lastIndex - 1) + 1
    SURE_WORD.lastIndex = text.indexOf('\n', SURE_WORD.lastIndex) + 1 || text.length
    const error = markedPartOf(plainLineOf(text.slice(from, SURE_WORD.lastIndex).trimEnd()))
    const alike = error && notes.repeatedBy(...error)
    if (error && !alike) return true
    if (alike) repeated.push(alike)
  }
  for (const alike of repeated) alike.count++
  return false
}

interface Range {
  fromLine: number
  toLine: number
}

/** Each list must be added to `notes` before the next is asked for. */
export async function* linesWorthJudging(
  blocks: AsyncIterable<Block>,
  notes: Notes,
  { fromLine, toLine }: Range,
): AsyncGenerator<Line[]> {
  const isInRange = ({ number }: Line): boolean => number >= fromLine && number <= toLine
  // Blank lines do not count in the notes.
  const around = { before: 2 * AROUND.before, after: 2 * AROUND.after }
  const picker = new Picker(around, ({ lines }) => lines.filter(isInRange))
  const isError = ({ text }: Line): unknown => ERROR_WORDS.any.test(text) && markedPartOf(text)
  let [bytes, judged, lastNumber] = [0, 0, fromLine - 1]

  function* give(lines: Line[], isWhole = false): Generator<Line[]> {
    let from = 0
    for (const [index, { number }] of lines.entries()) {
      if (number > lastNumber + 1 && !isWhole) {
        yield lines.slice(from, (from = index))
        notes.skip()
      }
      lastNumber = number
    }
    yield lines.slice(from)
  }

  for await (const block of blocks) {
    if (block.line >= toLine) break
    if (fromLine > block.line + 1 && !block.lines.some(isInRange)) continue
    const isWhole = bytes < START_BYTES[notes.whole ? 'thorough' : 'whole']
    const isThorough = (bytes += block.bytes.length) <= START_BYTES.thorough || block.isLast
    const hasError =
      isWhole ||
      (isThorough ? ERROR_WORDS.any.test(block.text) : judged < MOST.judgedLines && hasNewError(block, notes))
    const lines = await picker.pick(block, hasError ? (isWhole ? () => true : isError) : undefined)
    if (!isThorough) judged += lines.length
    yield* give(lines, isWhole)
  }
  yield* give(await picker.takeLast(2 * END_LINES))
}
