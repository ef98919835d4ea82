// Finds the same text in two terminals that have wrapped it differently.
import type { Terminal } from '@xterm/xterm'

export interface Cell {
  x: number
  y: number
}

const isWrapped = ({ buffer }: Terminal, row: number): boolean =>
  buffer.active.getLine(row)?.isWrapped ?? false

function startOfLine(terminal: Terminal, row: number): number {
  while (row > 0 && isWrapped(terminal, row)) row--
  return row
}

/** Of a row that goes on in the next. A wide character that does not fit leaves the last cell empty. */
function cellsIn({ buffer: { active }, cols }: Terminal, row: number): number {
  const last = active.getLine(row)!.getCell(cols - 1)!
  return last.getWidth() === 1 && last.getChars() === '' ? cols - 1 : cols
}

/** Line by line, from the start of one to the start of the next in a direction. */
function nextLine(terminal: Terminal, row: number, direction: number): number {
  do row += direction
  while (row > 0 && isWrapped(terminal, row))
  return row
}

/** `row` and `otherRow` are in the same line. Nothing if `terminal` does not have the text that is at `cell` in `other`. */
export function sameCellIn(
  terminal: Terminal,
  row: number,
  other: Terminal,
  otherRow: number,
  cell: Cell,
): Cell | undefined {
  const wanted = startOfLine(other, cell.y)
  let [y, at] = [startOfLine(terminal, row), startOfLine(other, otherRow)]
  const direction = Math.sign(wanted - at)
  while (at !== wanted) [y, at] = [nextLine(terminal, y, direction), nextLine(other, at, direction)]
  if (y < 0 || y >= terminal.buffer.active.length) return undefined

  let { x } = cell
  for (; at < cell.y; at++) x += cellsIn(other, at)
  while (isWrapped(terminal, y + 1) && x >= cellsIn(terminal, y)) x -= cellsIn(terminal, y++)
  return { x: Math.min(x, terminal.cols), y }
}
