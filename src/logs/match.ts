// Testing each line of what a job has written and goes on to write.
import { Screen, type NumberedLine } from '../text/screen.ts'
import { lengthUpTo } from '../text/utf8.ts'
import { blocksOf, clipLine, type LogLine } from './lines.ts'
import { PAUSE } from './output-stream.ts'
import type { Pattern } from './pattern.ts'
import { isGap, sizeOfPiece, type Piece } from './reader.ts'

/** Short enough for an answer about many jobs to have each one's match. */
const LINE_LENGTH = 300

/** Searches that are in the middle of a longer line share an allowance, beyond which they take it in parts. */
const LONG_LINE = { length: 64 * 1024, allowance: 16 * 1024 * 1024 }
const longLines = new Map<Matcher, number>()

export interface PlacedLine extends LogLine {
  /** The position in the output after it. */
  end: number
}

export interface MatchQuery {
  pattern: Pattern
  /** A line that matches this is passed over. */
  exclude: Pattern | undefined
  /** Positions at which a line that has not ended is tested, so that its match counts as before them. */
  marks: number[]
  signal: AbortSignal
  /** A match on a line that has not ended is given again as that grows, with `isAgain`. True ends the search. */
  take(line: PlacedLine, isAgain: boolean): boolean | void
}

/** Where a search left off. */
export interface MatchState {
  position: number
  screen: Screen
  /** What the last test found in the line that has not ended. */
  open: { length: number; matchAt: number } | undefined
}

/** Every frame of a redrawn line counts, so that timing does not. */
export class Matcher {
  position = 0
  /** Where the latest output that went by unsearched ends. */
  missedTo: number | undefined
  /** It is in the middle of a piece. */
  isBusy = false
  /** When it last got any further. */
  workedAt = performance.now()
  private readonly screen: Screen
  private readonly query: MatchQuery
  private readonly resumesAt: number
  private open: MatchState['open']
  private isDone = false

  /** With `earlier`, it passes over all that that search has read. */
  constructor(query: MatchQuery, earlier?: MatchState) {
    this.query = query
    this.screen = earlier?.screen ?? new Screen('frames')
    this.open = earlier?.open
    this.resumesAt = earlier?.position ?? -Infinity
    query.signal.addEventListener('abort', () => longLines.delete(this))
  }

  /** Nothing in the middle of a piece, or of a long line. */
  get state(): MatchState | undefined {
    const { position, screen, open } = this
    return this.isBusy || screen.current.text.length > LONG_LINE.length
      ? undefined
      : { position, screen, open }
  }

  /** Each call goes on from the last. `isLast`: the output ends with these. */
  async read(pieces: AsyncIterable<Piece | typeof PAUSE> | Piece[], isLast: boolean): Promise<void> {
    if (this.isDone) return
    for await (const piece of pieces) {
      // Its screen may by now be the next search's.
      this.query.signal.throwIfAborted()
      this.isBusy = true
      await (piece === PAUSE ? this.testOpenLine() : this.readPiece(this.unreadPartOf(piece)))
      this.isBusy = false
      if (this.isDone) return
    }
    if (!this.query.signal.aborted) await this.testOpenLine(isLast)
  }

  private unreadPartOf(piece: Piece): Piece {
    const { position: start, resumesAt } = this
    if (start >= resumesAt) return piece
    const end = start + sizeOfPiece(piece)
    this.position = Math.min(end, resumesAt)
    if (end <= resumesAt) return ''
    return isGap(piece) ? { bytes: end - resumesAt } : piece.slice(lengthUpTo(resumesAt, piece, start))
  }

  private async readPiece(piece: Piece): Promise<void> {
    if (isGap(piece)) {
      for (const frame of this.screen.finish()) await this.test(frame, true)
      this.position += piece.bytes ?? 0
      if (piece.bytes !== 0) this.missedTo = this.position
      return
    }
    for await (const block of blocksOf(piece, this.query.signal)) {
      this.workedAt = performance.now()
      await this.readBlock(block)
      await this.keepWithinAllowance()
      if (this.isDone) return
    }
  }

  /** A line at a time, so that each has its position. */
  private async readBlock(block: string): Promise<void> {
    const { marks } = this.query
    for (let from = 0; from < block.length;) {
      let text = block.slice(from, block.indexOf('\n', from) + 1 || undefined)
      const [start, end] = [this.position, this.position + Buffer.byteLength(text)]
      const mark = marks.find((mark) => mark > start && mark <= end)
      if (mark !== undefined) text = text.slice(0, lengthUpTo(mark, text, start))
      this.position = mark ?? end
      from += text.length
      for (const frame of this.screen.write(text)) await this.test(frame, true)
      if (mark !== undefined) await this.testOpenLine()
    }
  }

  private async keepWithinAllowance(): Promise<void> {
    const { length } = this.screen.current.text
    if (length <= LONG_LINE.length || this.query.signal.aborted) return void longLines.delete(this)
    const total = [...longLines.set(this, length).values()].reduce((sum, length) => sum + length)
    if (total <= LONG_LINE.allowance) return
    longLines.delete(this)
    await this.test(this.screen.cutLine(), true)
  }

  /** Only its end can show that a line is to be excluded, and a pipe's buffer can hold that back for long. */
  private async testOpenLine(isLast = false): Promise<void> {
    const { hasOpenFrame, current } = this.screen
    if (!hasOpenFrame || (this.query.exclude && !isLast)) return
    if (current.text.length !== this.open?.length) await this.test(current, false)
  }

  private async test(line: NumberedLine, hasEnded: boolean): Promise<void> {
    if (this.isDone) return
    const { pattern, exclude, signal } = this.query
    const { length: searched, matchAt: earlier } = this.open ?? { length: 0, matchAt: -1 }
    const isExcluded = exclude !== undefined && (await exclude.indexIn(line.text, 0, signal)) >= 0
    const matchAt = earlier >= 0 || isExcluded ? earlier : await pattern.indexIn(line.text, searched, signal)
    this.open = hasEnded ? undefined : { length: line.text.length, matchAt }
    if (isExcluded) return
    const placed = Object.assign(clipLine(line, matchAt, LINE_LENGTH), { end: this.position })
    this.isDone = this.query.take(placed, earlier >= 0) === true
  }
}
