import { createReadStream } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { StringDecoder } from 'node:string_decoder'
import { isContinuation } from '../text/utf8.ts'
import type { Passage } from './backlog.ts'
import { ANY_LOSS_LINE, fileAt, LOSS_LINE, offsetsAmong } from './layout.ts'

/** Output that is not there. */
export interface Gap {
  bytes?: number
}

export type Piece = string | Gap

export type Pieces = AsyncIterable<Piece> | Piece[]

export const isGap = (piece: Piece): piece is Gap => typeof piece !== 'string'

/** In UTF-8. A gap of unknown size has none. */
export const sizeOfPiece = (piece: Piece): number =>
  isGap(piece) ? (piece.bytes ?? 0) : Buffer.byteLength(piece)

/** The position at which a job's output begins. Files have it all, but memory may lack a start of unknown size. */
export const startOf = (pieces: Pieces, end: number): number =>
  Array.isArray(pieces) ? pieces.reduce((start, piece) => start - sizeOfPiece(piece), end) : 0

/** How far a log has got. Offsets count all of a job's output, kept or not. */
export interface LogState {
  path: string
  /** How much output there has been. Only the writer knows that of an open log. */
  end?: number
  /** What comes before this is on the disk, or never will be. */
  written: number
  isOpen: boolean
}

const isMissing = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code!)

interface Reading {
  from?: number
  /** It stops soon after so many. */
  maxBytes?: number
  /** Gives a copy of some output that has about the bytes from this offset on, for where the files lack them. */
  copyFrom?: (offset: number) => Promise<Passage | undefined>
}

export class LogReader {
  private readonly path: string
  private readonly copyFrom: Reading['copyFrom']
  private offset: number
  private bytesLeft: number
  private lastCharacterAt: number
  private decoder = new StringDecoder()
  private isAfterGap: boolean

  constructor(path: string, { from = 0, maxBytes = Infinity, copyFrom }: Reading = {}) {
    this.path = path
    this.offset = this.lastCharacterAt = from
    this.isAfterGap = from > 0
    this.bytesLeft = maxBytes
    this.copyFrom = copyFrom
  }

  get isFull(): boolean {
    return this.bytesLeft <= 0
  }

  /** Gives the offset from which another reader can go on, which is never within a character. */
  leaveOff(): number {
    return this.decoder.end() === '' ? this.offset : this.lastCharacterAt
  }

  /** What is missing before `written` is a gap. What is missing after it is left for another reader. */
  async *read({ written, end }: Pick<LogState, 'written' | 'end'>): AsyncGenerator<Piece> {
    const names = await readdir(this.path).catch((error) =>
      isMissing(error) ? [] : Promise.reject(error as Error),
    )
    const [offsets, limit] = [[0, ...offsetsAmong(names)], end ?? Infinity]
    for (const [index, at] of offsets.entries()) {
      const from = Math.max(at, this.offset)
      if (from < (offsets[index + 1] ?? Infinity) && from < limit) yield* this.readFile(at, limit)
      if (this.isFull) return
    }
    yield* this.cross(written, true)
    if (end !== undefined) yield* this.cross(end, false)
  }

  private async *readFile(at: number, limit: number): AsyncGenerator<Piece> {
    const start = Math.max(0, this.offset - at)
    try {
      for await (const bytes of createReadStream(fileAt(this.path, at), { start, end: limit - at - 1 })) {
        yield* this.cross(at, true)
        yield this.decode(bytes as Buffer)
        if (this.isFull) return
      }
    } catch (error) {
      // The writer has dropped it since it was listed.
      if (!isMissing(error)) throw error
    }
  }

  /** Goes over a range that no file has, by the copy as far as that has it. */
  private async *cross(to: number, isLost: boolean): AsyncGenerator<Piece> {
    if (to <= this.offset) return
    const copy = await this.copyFrom?.(this.offset)
    const from = Math.max(copy?.at ?? to, this.offset)
    const bytes = copy && from < to ? copy.bytes.subarray(from - copy.at, to - copy.at) : undefined
    if (bytes?.length && (isLost || from === this.offset)) {
      yield* this.skipTo(from)
      yield this.decode(bytes)
    }
    if (isLost) yield* this.skipTo(to)
  }

  private *skipTo(offset: number): Generator<Gap> {
    if (offset <= this.offset) return
    const bytes = offset - this.offset
    this.offset = offset
    this.decoder = new StringDecoder()
    this.isAfterGap = true
    yield { bytes }
  }

  /** A character that a gap has cut is left out whole. */
  private decode(bytes: Buffer): string {
    const last = bytes.findLastIndex((byte) => !isContinuation(byte))
    if (last >= 0) this.lastCharacterAt = this.offset + last
    this.offset += bytes.length
    this.bytesLeft -= bytes.length
    const start = this.isAfterGap ? bytes.findIndex((byte) => !isContinuation(byte)) : 0
    this.isAfterGap = start < 0
    return start < 0 ? '' : this.decoder.write(bytes.subarray(start))
  }
}

/** A loss of unknown size has no range, so the files have a line for it. */
export async function* withLossLinesAsGaps(pieces: AsyncIterable<Piece>): AsyncGenerator<Piece> {
  let begun = ''
  for await (const piece of pieces) {
    const text = isGap(piece) ? begun : begun + piece
    begun = isGap(piece) ? '' : (/\[[a-z ]*\]?$/.exec(text.slice(-LOSS_LINE.length))?.[0] ?? '')
    const parts = text.slice(0, text.length - begun.length).split(ANY_LOSS_LINE)
    yield* [...parts.flatMap((part) => [{}, part]).slice(1), isGap(piece) ? piece : ''].filter(Boolean)
  }
  if (begun) yield begun
}
