// A log as numbered lines. That is done on the host's thread, a little at a time.
import { ownCopy } from '../text/copy.ts'
import { Screen, type NumberedLine } from '../text/screen.ts'
import { isGap, type Piece, type Pieces } from './reader.ts'

/** All readers together work for about this long before the event loop gets a turn. */
const SLICE_MS = { usual: 8, givingWay: 0.5 }
const GIVE_WAY_MS = 250

let givesWayUntil = -Infinity

let turn: { beganAt: number; next: Promise<void> } | undefined

function beginTurn(): NonNullable<typeof turn> {
  const next = new Promise<void>((resolve) => setImmediate(() => resolve((turn = undefined))))
  return { beganAt: performance.now(), next }
}

/** For work of the host's that takes dozens of turns of the event loop, each of which would wait for a slice. */
export function giveWay(): void {
  givesWayUntil = performance.now() + GIVE_WAY_MS
}

/** Await this before each short step of long work. */
export function pace(): Promise<void> | undefined {
  turn ??= beginTurn()
  const now = performance.now()
  return now - turn.beganAt > SLICE_MS[now < givesWayUntil ? 'givingWay' : 'usual'] ? turn.next : undefined
}

export interface LogLine {
  /** From 1. */
  number: number
  /** Of a long line, the part around the match or else its start, with `…` at each cut. */
  text: string
  /** Only if `text` is not all of it. */
  fullLength?: number
  isMatch?: true
}

/** As grep does, with a dash for a line of context. */
export const numbered = ({ number, text }: LogLine, isContext = false): string =>
  `${number}${isContext ? '-' : ':'} ${text}`

/** Stands between two groups of lines that are apart. */
export const BREAK = '--'

const CHARACTERS_AT_ONCE = 8192
const LINE_LENGTH = 500

/** Gives a text a little at a time, in whole characters. */
export async function* blocksOf(text: string, signal?: AbortSignal): AsyncGenerator<string> {
  for (let from = 0; from < text.length;) {
    await pace()
    signal?.throwIfAborted()
    const block = text.slice(from, from + CHARACTERS_AT_ONCE).replace(/(?<=[^])[\ud800-\udbff]$/, '')
    from += block.length
    yield block
  }
}

/** Writes a piece on the screen, a little at a time, and gives the lines that come of it. */
export async function* linesOf(
  piece: Piece,
  screen: Screen,
  signal?: AbortSignal,
): AsyncGenerator<NumberedLine[]> {
  if (isGap(piece)) {
    yield screen.finish()
    return
  }
  for await (const block of blocksOf(piece, signal)) yield screen.write(block)
}

/** `matchAt` is -1 for a line that is no match. */
export function clipLine({ number, text }: NumberedLine, matchAt = -1, length = LINE_LENGTH): LogLine {
  const line: LogLine = matchAt < 0 ? { number, text } : { number, text, isMatch: true }
  if (text.length <= length) return line
  const from = Math.max(0, Math.min(matchAt - Math.floor(length / 4), text.length - length))
  const part = ownCopy(text.slice(from, from + length)).toWellFormed()
  const marked = (from > 0 ? '…' : '') + part + (from + length < text.length ? '…' : '')
  return { ...line, text: marked, fullLength: text.length }
}

const MOST_LAST_LINES = 10

/** Blank ones are left out. */
export async function lastLinesOf(ending: Pieces): Promise<string[]> {
  const screen = new Screen('lines')
  let last: NumberedLine[] = []
  const take = (lines: NumberedLine[]): unknown =>
    (last = [...last, ...lines.filter(({ text }) => /\S/.test(text))].slice(-MOST_LAST_LINES))
  for await (const piece of ending) for await (const lines of linesOf(piece, screen)) take(lines)
  take(screen.finish())
  return last.map((line) => clipLine(line).text)
}
