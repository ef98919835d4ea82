/* eslint-disable no-control-regex -- they are the subject */
// A program that writes to a pipe cannot know our width. So what it does to a line is done to all its rows.
import type { Terminal } from '@xterm/xterm'

const MOVE = /^\x1b\[(\d*)([ABEF])/
/** A carriage return begins none if only the line's end, or a move to another line, follows it. */
const BEFORE_REDRAW_OR_MOVE =
  /(?=\x1b\[(?:2K|[01]?G|\d*[ABEF])|\r(?!(?:\x1b\[[\d;]*m)*(?:[\r\n]|$|\x1b\[\d*[ABEF])))/

/** Only what follows it can tell whether it begins a redraw or a move. */
export const UNFINISHED = /\r?(\x1b(\[\d*)?)?$/

/** Ends a sequence that was left open, which would swallow the rest of the log. */
const CANCEL = '\x18'

/** The screen rows on which a line begins, and then the row below the screen. */
function lineStarts({ rows, buffer: { active } }: Terminal): number[] {
  const all = Array.from({ length: rows + 1 }, (_, row) => row)
  return all.filter((row) => row === 0 || row === rows || !active.getLine(active.baseY + row)?.isWrapped)
}

const down = (rows: number): string => (rows === 0 ? '' : `\x1b[${Math.abs(rows)}${rows > 0 ? 'B' : 'A'}`)

function forRows(terminal: Terminal, frame: string): string {
  const { cursorY } = terminal.buffer.active
  const starts = lineStarts(terminal)
  const line = starts.findLastIndex((row) => row <= cursorY)
  const [move, count, final] = MOVE.exec(frame) ?? []
  if (move === undefined) {
    const [first, last] = [starts[line]!, starts[line + 1]! - 1]
    return down(last - cursorY) + '\x1b[2K\x1b[A'.repeat(last - first) + frame
  }
  const lines = (Number(count) || 1) * ('AF'.includes(final!) ? -1 : 1)
  const row = starts[Math.max(0, line + lines)] ?? terminal.rows
  return down(row - cursorY) + ('EF'.includes(final!) ? '\r' : '') + frame.slice(move.length)
}

export function write(terminal: Terminal, text: string): Promise<void> {
  // The first is never a redraw.
  const frames = ` ${text}`
    .split(BEFORE_REDRAW_OR_MOVE)
    .map((frame) => frame.replaceAll('\n', `${CANCEL}\n`))
    .values()
  return new Promise((resolve) => {
    function writeNext(): void {
      const { value } = frames.next()
      if (value === undefined) resolve()
      else terminal.write(forRows(terminal, value), writeNext)
    }
    terminal.write(frames.next().value!.slice(1), writeNext)
  })
}
