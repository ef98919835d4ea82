// The lines that go with an answer.
import { cutTo, numbered } from '../../logs/lines.ts'
import type { PlacedLine } from '../../wait/match.ts'
import { INDENT, within } from '../wording.ts'

export const quotedLine = (line: PlacedLine): string => INDENT + numbered(line, !line.isMatch)

/** The anchors in their order, and then the lines nearest to any of them, as far as they fit. */
export function linesAround(lines: PlacedLine[], anchors: PlacedLine[], maxBytes: number): PlacedLine[] {
  const numbers = new Set(anchors.map(({ number }) => number))
  const distanceOf = (line: PlacedLine): number =>
    Math.min(...anchors.map(({ number }) => Math.abs(number - line.number)))
  const nearestFirst = lines
    .map((line) => ({ line, distance: distanceOf(line) }))
    .filter(({ distance }) => distance > 0)
    .sort((a, b) => a.distance - b.distance)
  const wanted = [
    ...[...numbers].flatMap((wanted) => lines.find(({ number }) => number === wanted) ?? []),
    ...nearestFirst.map(({ line }) => line),
  ]
  const picked = wanted.slice(0, within(wanted.map(quotedLine), maxBytes).length)
  const [first] = wanted
  if (first === undefined || picked.length > 0) return picked.sort((a, b) => a.number - b.number)
  const length = Math.floor(maxBytes / 3) - 5
  return length > 10 ? [{ ...first, text: cutTo(first.text, length) }] : []
}
