// The lines with the highest scores that fit, written out.
import { byteLengthOf } from '../../text/utf8.ts'
import { BREAK, cutTo, numbered, type LogLine } from '../lines.ts'
import type { Line, Tally } from './types.ts'
import { bareLinesAmong } from './pruning.ts'

const LINE_LENGTH = { important: 400, other: 200 }
const IMPORTANT_SCORE = 0.7
/** A shorter line, such as a bracket, means something only in its place, and so is not folded. */
const SHORTEST_FOLDED = 25
/** Below this a line is of use only near another. */
const LOWEST_SCORE_ALONE = 0.3

export interface Quote {
  lines: LogLine[]
  /** They, with their numbers and a break wherever text is left out. */
  rows: string[]
}

function foldMark({ count, text }: Tally, quoted: number): string {
  if (count <= quoted) return ''
  return text === undefined ? ` [+${count - quoted} like it]` : ` [printed ${count} times]`
}

/** A rule across the screen says no more than a short one. */
const withShortRules = (text: string): string => text.replace(/([=_*#.⎯─━═-])\1{19,}/g, '$1$1$1$1')

const quotedOf = ({ number, prefix, text, marker }: Line, length = Infinity): LogLine => ({
  number,
  text: cutTo(withShortRules(prefix + text), length, marker && prefix.length + marker.at),
})

/** The last that is chosen of some errors that say the same gives the count of the others. */
function rowsOf(chosen: [Line, LogLine][]): string[] {
  const groups = Map.groupBy(chosen, ([{ same }]) => same)
  return chosen.flatMap(([{ index, same }, line], place) => {
    const group = groups.get(same)!
    const row = numbered(line) + (same && group.at(-1)![1] === line ? foldMark(same, group.length) : '')
    return place > 0 && chosen[place - 1]![0].index < index - 1 ? [BREAK, row] : row
  })
}

const isNearAny = (chosen: Map<number, unknown>, index: number): boolean =>
  [-3, -2, -1, 1, 2, 3].some((offset) => chosen.has(index + offset))

/** `ranked` has the highest score first. */
export function quoteOf(ranked: [Line, number][], maxBytes: number, indent: string): Quote {
  const chosen = new Map<number, [Line, LogLine]>()
  const [texts, groups] = [new Set<string>(), new Set<Tally | undefined>()]
  let room = maxBytes
  for (const [line, score] of ranked) {
    const { index, same } = line
    const text = line.text.trim()
    if (texts.has(text)) continue
    const quoted = quotedOf(
      line,
      Math.min(LINE_LENGTH[score >= IMPORTANT_SCORE ? 'important' : 'other'], maxBytes >> 1),
    )
    const breaks = 1 - Number(chosen.has(index - 1)) - Number(chosen.has(index + 1))
    if (!line.marker && score < LOWEST_SCORE_ALONE && !isNearAny(chosen, index)) continue
    const mark = same && !groups.has(same) ? foldMark(same, 1) : ''
    const bytes = byteLengthOf([indent + numbered(quoted) + mark]) + breaks * byteLengthOf([indent + BREAK])
    if (bytes > room) continue
    room -= bytes
    chosen.set(index, [line, quoted])
    groups.add(same)
    if (text.length >= SHORTEST_FOLDED) texts.add(text)
  }
  const inOrder = (): [Line, LogLine][] => [...chosen.values()].sort(([a], [b]) => a.index - b.index)
  for (const { index } of bareLinesAmong(inOrder().map(([line]) => line))) chosen.delete(index)
  // What room is left goes to the important lines that were cut.
  for (const [line] of ranked.filter(([{ index }, score]) => score >= IMPORTANT_SCORE && chosen.has(index))) {
    const [[, cut], whole] = [chosen.get(line.index)!, quotedOf(line)]
    const bytes = Buffer.byteLength(whole.text) - Buffer.byteLength(cut.text)
    if (bytes > room) continue
    room -= bytes
    chosen.set(line.index, [line, whole])
  }
  return { lines: inOrder().map(([, line]) => line), rows: rowsOf(inOrder()) }
}
