// Which lines of a log are judged. Judging is slow, so of a long log it takes only the start, the end, and the
// lines around rare ones and around errors that the notes lack.
import type { Line } from '../lines.ts'
import { plainLineOf, type Block } from '../read/block.ts'
import { Picker } from '../read/picker.ts'
import { ERROR_WORDS, markerOf } from './kinds.ts'
import { AROUND, END_LINES, type Notes } from './notes.ts'
import { RareLineSearch } from './rarities.ts'
import { judgedPartOf } from './text.ts'

/** Every line is judged in the first so many bytes, and lines. */
const START = { bytes: 1024 * 1024, lines: 10_000 }
/** Rare lines and any error word count until one of these is used up. Then only the sure ones do, and so many in each block. */
const THOROUGH = { bytes: 4 * 1024 * 1024, candidates: 10_000 }
const CANDIDATES_IN_BLOCK = 40

const WORDS = { any: new RegExp(ERROR_WORDS.any, 'gi'), sure: new RegExp(ERROR_WORDS.sure, 'g') }

function errorIn(line: string): Parameters<Notes['isNews']> | undefined {
  const { text } = judgedPartOf(line)
  const marker = markerOf(text)
  return marker && [text, marker]
}

/** Each list must be added to `notes` before the next is asked for. */
export async function* linesWorthJudging(
  blocks: AsyncIterable<Block>,
  notes: Notes,
  { fromLine, toLine }: { fromLine: number; toLine: number },
): AsyncGenerator<Line[]> {
  const isInRange = ({ number }: Line): boolean => number >= fromLine && number <= toLine
  // Blank lines do not count in the notes.
  const picker = new Picker({ before: 2 * AROUND.before, after: 2 * AROUND.after }, ({ lines }) =>
    lines.filter(isInRange),
  )
  let [bytes, candidates, lastNumber] = [0, 0, fromLine - 1]

  /** Looks at the block's raw text. If that only repeats errors, they are counted here. */
  function hasNews(block: Block): boolean {
    const [text, repeated]: [string, Parameters<Notes['isNews']>[]] = [block.raw.toString(), []]
    const words = bytes < THOROUGH.bytes && candidates < THOROUGH.candidates ? WORDS.any : WORDS.sure
    const most = Math.max(THOROUGH.candidates, candidates + CANDIDATES_IN_BLOCK)
    for (words.lastIndex = 0; candidates < most && words.test(text); candidates++) {
      const from = text.lastIndexOf('\n', words.lastIndex - 1) + 1
      words.lastIndex = text.indexOf('\n', words.lastIndex) + 1 || text.length
      const error = errorIn(plainLineOf(text.slice(from, words.lastIndex).trimEnd()))
      if (error && notes.isNews(...error)) return true
      if (error) repeated.push(error)
    }
    for (const error of repeated) notes.countRepeat(...error)
    return false
  }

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

  const rareLines = new RareLineSearch()
  const isError = ({ text }: Line): unknown => ERROR_WORDS.any.test(text) && errorIn(text)
  for await (const block of blocks) {
    if (block.line >= toLine) break
    if (fromLine > block.line + 1 && !block.lines.some(isInRange)) continue
    const isWhole = bytes < START.bytes && (notes.count < START.lines || notes.whole !== undefined)
    bytes += block.raw.length
    const rare = isWhole || bytes > THOROUGH.bytes ? [] : rareLines.numbersIn(block)
    const isWorthJudging = isWhole || rare.length > 0 || block.following.length === 0 || hasNews(block)
    const isHit = (line: Line): unknown => isWhole || rare.includes(line.number) || isError(line)
    yield* give(await picker.pick(block, isWorthJudging ? isHit : undefined), isWhole)
  }
  yield* give(await picker.takeLast(2 * END_LINES))
}
