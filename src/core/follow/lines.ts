import { ownCopy } from '../../text/copy.ts'
import type { NumberedLine, Screen } from '../../text/screen.ts'
import { pace } from './pace.ts'
import type { LogLine, Piece } from './types.ts'

const CHARACTERS_AT_ONCE = 8192
const EXCERPT_LENGTH = 500

/** Writes a piece on the screen, a little at a time, and gives the lines that come of it. */
export async function* linesOf(
  piece: Piece,
  screen: Screen,
  signal?: AbortSignal,
): AsyncGenerator<NumberedLine[]> {
  if (typeof piece !== 'string') {
    yield screen.finish()
    return
  }
  for (let from = 0; from < piece.length; from += CHARACTERS_AT_ONCE) {
    await pace()
    signal?.throwIfAborted()
    yield screen.write(piece.slice(from, from + CHARACTERS_AT_ONCE))
  }
}

/** `matchAt` is -1 for a line that is no match. */
export function excerptOf({ number, text }: NumberedLine, matchAt = -1, length = EXCERPT_LENGTH): LogLine {
  const line: LogLine = matchAt < 0 ? { number, text } : { number, text, isMatch: true }
  if (text.length <= length) return line
  const from = Math.max(0, Math.min(matchAt - Math.floor(length / 4), text.length - length))
  const part = ownCopy(text.slice(from, from + length)).toWellFormed()
  const marked = (from > 0 ? '…' : '') + part + (from + length < text.length ? '…' : '')
  return { ...line, text: marked, fullLength: text.length }
}
