// Logs are searched in blocks of whole lines. Most blocks have no hit, and are never taken apart.
/* eslint-disable no-control-regex -- they are the subject */
import { maskBytes, SECRET_REACH } from '../../text/secrets.ts'
import { NEWLINE } from '../../text/utf8.ts'
import type { Line } from '../lines.ts'
import { placeAfter, type Place } from '../log.ts'
import { pace } from '../pace.ts'
import { REDRAW_REACH_BYTES } from '../write/streams.ts'
import { draw, type Wanted } from './screen.ts'

/** V8 takes new pages from the system for each longer text, which halves the speed of a search. */
export const USUAL_BLOCK_BYTES = 60 * 1024
/** A line that never ends must not fill the memory. Its parts have one number. */
export const LONGEST_LINE_BYTES = 16 * 1024 * 1024

const COLOURS = /\x1b\[[\d;:]*m/g
const LOOKS = /\x1b\[[\d;:]*m(?:\x1b\[K)?|\r(?=\n)/g
/** What only a screen can make sense of. V8 passes over ASCII faster than it tests a long list. */
const CONTROL = /[^ -~](?<=[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069])/
const MOVE_UP = /\x1b(?:8|\[\d*[AFu])/
const RESTART = /\r(?!\n)|\x1b\[[\d;]*[AFGH]/
/** Stands in a block's text for a line that has been drawn over. */
const ERASED = '\0'

/** Bytes of output. One that does not begin where the last one ended follows a gap. */
export interface Chunk extends Place {
  bytes: Buffer
}

export interface Reading {
  wanted?: Wanted
  blockBytes?: number
  streamChanges?: number[]
  /** The offset from which output only serves to show what it redraws. */
  until?: number
  /** For output that may have secrets in it. `before` precedes the first chunk, and `openEnd` is a live log's end. */
  masking?: { covers(from: number, to: number): boolean; before: Buffer; openEnd: number | undefined }
  signal?: AbortSignal
}

export class Block implements Place {
  readonly at: number
  readonly line: number
  /** With any secrets still in them. */
  readonly raw: Buffer
  /** Its last line has not ended, or goes on in the next block. */
  readonly isOpen: boolean
  /** The next few bytes. The last block has none. */
  readonly following: Buffer
  private readonly preceding: Buffer
  private masked: Buffer | undefined
  private readonly reading: Reading
  private plain: string | undefined
  private split: Line[] | undefined

  constructor({ at, line, bytes }: Chunk, preceding: Buffer, following: Buffer, reading: Reading) {
    this.at = at
    this.line = line
    this.raw = bytes
    this.preceding = preceding
    this.isOpen = bytes.at(-1) !== NEWLINE
    this.following = following
    this.reading = reading
  }

  get end(): number {
    return this.at + this.raw.length
  }

  /** What is on each side tells whether they are part of a secret. */
  get bytes(): Buffer {
    const { raw, preceding, following, at, end } = this
    const { masking } = this.reading
    if (this.masked || !masking?.covers(at, end)) return this.masked ?? raw
    const all = Buffer.concat([preceding, raw, following])
    maskBytes(all, end + following.length === masking.openEnd)
    return (this.masked = all.subarray(preceding.length, preceding.length + raw.length))
  }

  /** As a terminal would leave it, with the same newlines and no colours. */
  get text(): string {
    return (this.plain ??= this.render(this.reading.wanted === 'frames' ? 'frames' : 'lines'))
  }

  /** Without those that were drawn over. Each of a line's frames is one. */
  get lines(): Line[] {
    if (this.split) return this.split
    const { bytes, text, isOpen, reading } = this
    const isColoured = reading.wanted === 'coloured lines' && bytes.includes(0x1b)
    const [raw, coloured] = [
      bytes.toString('latin1'),
      isColoured ? this.render('coloured lines').split('\n') : [],
    ]
    const lines: Line[] = []
    let from = 0
    const rows = text.split('\n')
    for (let index = 0; from < raw.length; index++) {
      const row = rows[index]!
      const at = this.at + from
      from = raw.indexOf('\n', from) + 1 || raw.length
      if (row === ERASED || (row === '' && isOpen && from === raw.length)) continue
      const line: Line = {
        number: this.line + index + 1,
        text: row,
        at,
        end: this.at + from,
        matchAt: undefined,
      }
      if (isColoured && coloured[index] !== row) line.coloured = coloured[index]
      if (row.includes('\r')) for (const text of row.split('\r')) lines.push({ ...line, text })
      else lines.push(line)
    }
    return (this.split = lines)
  }

  private render(wanted: Wanted): string {
    const { at, bytes, following, isOpen, reading } = this
    const next = wanted === 'frames' ? '' : following.toString('latin1')
    // The start of a long line of frames, which the rest replaces.
    if (isOpen && next.search(RESTART) === 0) return ERASED
    const raw = bytes.toString()
    const stripped = wanted === 'coloured lines' ? raw : raw.replace(LOOKS, '')
    const isRedrawnLater = MOVE_UP.test(next)
    if (!isRedrawnLater && !CONTROL.test(stripped)) return stripped
    const all = Buffer.concat([bytes, following.subarray(0, isRedrawnLater ? undefined : 0)])
    const cuts = (reading.streamChanges ?? []).flatMap((cut) =>
      cut > at && cut < at + all.length ? cut - at : [],
    )
    const rows = raw.split('\n')
    if (isRedrawnLater || cuts.length > 0 || MOVE_UP.test(raw)) {
      const drawn = draw(
        [0, ...cuts].map((from, index) => all.toString('utf8', from, cuts[index])),
        wanted,
      )
      return rows.map((_, index) => drawn[index] ?? ERASED).join('\n')
    }
    const plainRows = stripped.split('\n')
    return plainRows
      .map((row, index) => (CONTROL.test(row) ? (draw([rows[index]!], wanted)[0] ?? '') : row))
      .join('\n')
  }
}

/** One line of output, with nothing around it to go by. */
export const plainLineOf = (raw: string): string =>
  CONTROL.test((raw = raw.replace(COLOURS, ''))) ? (draw([raw], 'lines')[0] ?? '') : raw

/** How many of the bytes make the next block, or 0 if that takes more of them. */
function blockLengthIn(bytes: Buffer, isAll: boolean, blockBytes: number): number {
  if (bytes.length < blockBytes + REDRAW_REACH_BYTES) return isAll ? bytes.length : 0
  const lineEnd = bytes.lastIndexOf(NEWLINE, blockBytes) + 1
  if (lineEnd > 0) return lineEnd
  const end = bytes.indexOf(NEWLINE) + 1 || bytes.length
  const restart = bytes.toString('latin1', blockBytes / 2, Math.min(end, blockBytes)).search(RESTART)
  // Only a line of frames is cut. Its last frames stay together, since they may draw nothing.
  if (restart >= 0) return blockBytes / 2 + restart
  if (isAll || end + REDRAW_REACH_BYTES <= bytes.length) return Math.min(end, LONGEST_LINE_BYTES)
  return bytes.length > LONGEST_LINE_BYTES ? Math.min(end, LONGEST_LINE_BYTES) : 0
}

/** Gives the event loop its turns. */
export async function* blocksIn(chunks: AsyncIterable<Chunk>, reading: Reading = {}): AsyncGenerator<Block> {
  const { until = Infinity, blockBytes = USUAL_BLOCK_BYTES, signal } = reading
  let place: Place = { at: 0, line: 0 }
  let preceding: Buffer | undefined
  let [waiting, size, enough]: [Buffer[], number, number] = [[], 0, 0]

  async function* cut(isAll: boolean): AsyncGenerator<Block> {
    let rest = waiting.length === 1 ? waiting[0]! : Buffer.concat(waiting)
    for (let length; (length = Math.min(blockLengthIn(rest, isAll, blockBytes), until - place.at)) > 0;) {
      await pace()
      signal?.throwIfAborted()
      const bytes = rest.subarray(0, length)
      rest = rest.subarray(length)
      yield new Block({ ...place, bytes }, preceding!, rest.subarray(0, REDRAW_REACH_BYTES), reading)
      preceding = (length < SECRET_REACH ? Buffer.concat([preceding!, bytes]) : bytes).subarray(-SECRET_REACH)
      place = placeAfter(place, bytes)
    }
    // A long line is not joined anew for each chunk.
    ;[waiting, size, enough] = [[rest], rest.length, 2 * rest.length]
  }

  signal?.throwIfAborted()
  for await (const { at, line, bytes } of chunks) {
    if (bytes.length === 0) continue
    if (preceding === undefined || at !== place.at + size) {
      yield* cut(true)
      preceding = (preceding ? undefined : reading.masking?.before) ?? Buffer.alloc(0)
      ;[place, waiting, size, enough] = [{ at, line }, [], 0, 0]
    }
    waiting.push(bytes)
    if ((size += bytes.length) >= Math.max(enough, blockBytes + REDRAW_REACH_BYTES)) yield* cut(false)
  }
  yield* cut(true)
}
