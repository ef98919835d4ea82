import type { Spilled } from '../core/contract/types.ts'
import { ownCopy } from '../text/copy.ts'
import { readRange } from './disk.ts'
import { sizesUnder } from './layout.ts'

/** Less text than this waits for more, since a buffer for each small write would cost more than its bytes. */
const PIECE_LENGTH = 8192
const NEWLINE = 0x0a

/** The output from offset `at` to `end`. Its last bytes are `known`, and the rest may be in a spill file. */
interface Piece {
  at: number
  end: number
  known: Buffer
  /** `shift` turns an offset in the log into one in that file. */
  spill?: { path: string; shift: number }
}

export interface Passage {
  at: number
  bytes: Buffer
}

/** A job's output on its way to the disk. What is dropped leaves a hole in the offsets. */
export class Backlog {
  /** How much output there has been. */
  end = 0
  /** From then on output is only counted. */
  isDiscarding = false
  private head: Piece[] = []
  private rest: Piece[] = []
  private pieceBytes = 0
  /** About how many of those are only in spill files. */
  private spilledBytes = 0
  private fresh = ''
  private isAtLineStart = true
  private readonly maxBytes: () => number

  constructor(maxBytes: () => number) {
    this.maxBytes = maxBytes
  }

  get size(): number {
    return this.pieceBytes + this.fresh.length
  }

  get heldBytes(): number {
    return Math.max(0, this.size - this.spilledBytes)
  }

  /** The offset of the first byte that waits. */
  get start(): number {
    return (this.head[0] ?? this.rest[0])?.at ?? this.end
  }

  add(data: string | Buffer): void {
    if (typeof data === 'string' || data.length < PIECE_LENGTH) return this.addText(String(data))
    this.seal(true)
    this.isAtLineStart = data.at(-1) === NEWLINE
    this.push(data.length, data)
  }

  addOnNewLine(text: string): void {
    this.add(this.isAtLineStart ? text : `\n${text}`)
  }

  /** `text` is the end of the range, and is all that is kept if the file cannot be read. */
  addSpilled({ path, from, to }: Spilled, text: string): void {
    this.seal(true)
    this.isAtLineStart = text.endsWith('\n')
    const known = Buffer.from(text)
    this.spilledBytes += to - from - known.length
    this.push(to - from, known, { path, shift: from - this.end })
  }

  /** The oldest goes first, and the start of the log last. */
  drop(count: number): void {
    while (count > 0 && this.rest.length > 0) {
      const oldest = this.rest[0]!
      const dropped = Math.min(count, oldest.end - oldest.at)
      if ((oldest.at += dropped) === oldest.end) this.rest.shift()
      count -= dropped
      this.pieceBytes -= dropped
    }
    while (count > 0 && this.head.length > 0) {
      const { at, end } = this.head.pop()!
      count -= end - at
      this.pieceBytes -= end - at
    }
  }

  /** Fetches what is in spill files. */
  async fill(): Promise<void> {
    this.spilledBytes = 0
    for (const piece of [...this.head, ...this.rest]) {
      const { at, end, spill } = piece
      if (spill && at < end)
        piece.known = (await readRange(spill.path, at + spill.shift, end - at)) ?? piece.known
      piece.spill = undefined
    }
  }

  /** Unless it is the last, it leaves what has yet to be fetched. */
  take(isLast: boolean): Passage[] {
    this.seal(isLast)
    const pieces = [...this.head, ...this.rest]
    const unfetched = isLast ? -1 : pieces.findIndex(({ spill }) => spill)
    const count = unfetched < 0 ? pieces.length : unfetched
    this.rest = this.rest.slice(Math.max(0, count - this.head.length))
    this.head = this.head.slice(count)
    return pieces.slice(0, count).map(({ at, end, known }) => {
      this.pieceBytes -= end - at
      const bytes = known.subarray(Math.max(0, known.length - (end - at)))
      return { at: end - bytes.length, bytes }
    })
  }

  /** Turns the waiting text into bytes. Unless `isWhole`, the first half of a character goes on waiting. */
  seal(isWhole: boolean): void {
    if (this.fresh === '') return
    const isInCharacter = !isWhole && /[\ud800-\udbff]/.test(this.fresh.slice(-1))
    const bytes = Buffer.from(isInCharacter ? this.fresh.slice(0, -1) : this.fresh)
    this.fresh = isInCharacter ? this.fresh.slice(-1) : ''
    this.push(bytes.length, bytes)
  }

  private addText(text: string): void {
    this.isAtLineStart = text.endsWith('\n')
    this.fresh += text.length < PIECE_LENGTH ? ownCopy(text) : text
    if (this.fresh.length >= PIECE_LENGTH) this.seal(false)
  }

  private push(length: number, known: Buffer, spill?: Piece['spill']): void {
    if (this.isDiscarding) return void (this.end += length)
    const maxBytes = this.maxBytes()
    const { head: headEnd } = sizesUnder(maxBytes)
    const [at, end] = [this.end, this.end + length]
    const split = Math.min(Math.max(headEnd, at), end)
    const knownAfter = Math.min(end - split, known.length)
    // Copies where it is cut, or a small part would keep a huge write alive.
    const part = (from: number, to: number): Buffer =>
      to - from === known.length ? known : Buffer.from(known.subarray(from, to))
    if (split > at) this.head.push({ at, end: split, known: part(0, known.length - knownAfter), spill })
    const kept = Math.min(knownAfter, maxBytes)
    if (end > split) this.rest.push({ at: split, end, known: part(known.length - kept, known.length), spill })
    this.end = end
    this.pieceBytes += length
    const headBytes = this.head.length > 0 ? this.head.at(-1)!.end - this.head[0]!.at : 0
    this.drop(this.pieceBytes - headBytes - (maxBytes - headEnd))
  }
}
