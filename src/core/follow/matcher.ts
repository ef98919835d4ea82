import { Screen, type NumberedLine } from '../../text/screen.ts'
import { excerptOf, linesOf } from './lines.ts'
import type { Pattern } from './pattern.ts'
import { PAUSE } from './stream.ts'
import type { LogLine, Piece } from './types.ts'

/** Short enough for an answer about many jobs to have each one's match. */
const EXCERPT_LENGTH = 300

/** Looks for the first line that matches. Every frame of a redrawn line counts, so that timing does not. */
export class Matcher {
  /** Some output went by unsearched. */
  hasMissed = false
  /** It is in the middle of a piece. */
  isBusy = false
  /** When it last got any further. */
  workedAt = performance.now()
  private readonly screen = new Screen('frames')
  private readonly pattern: Pattern
  private readonly signal: AbortSignal
  /** How much of the line that has not ended was searched at the last pause. */
  private searched = 0
  private isNews = false

  constructor(pattern: Pattern, signal: AbortSignal) {
    this.pattern = pattern
    this.signal = signal
  }

  /** Each call goes on from the last. */
  async read(pieces: AsyncIterable<Piece | typeof PAUSE> | Piece[]): Promise<LogLine | undefined> {
    for await (const piece of pieces) {
      this.isBusy = true
      const match = await (piece === PAUSE ? this.readOpenLine() : this.readPiece(piece))
      this.isBusy = false
      if (match) return match
    }
    return this.readOpenLine()
  }

  private async readPiece(piece: Piece): Promise<LogLine | undefined> {
    this.isNews = true
    this.hasMissed ||= typeof piece !== 'string' && piece.bytes !== 0
    for await (const frames of linesOf(piece, this.screen, this.signal)) {
      this.workedAt = performance.now()
      for (const frame of frames) {
        const match = await this.test(frame)
        this.searched = 0
        if (match) return match
      }
    }
  }

  private async readOpenLine(): Promise<LogLine | undefined> {
    const line = this.screen.current
    if (!this.isNews || line.text === '') return undefined
    this.isNews = false
    const match = await this.test(line)
    this.searched = line.text.length
    return match
  }

  private async test(line: NumberedLine): Promise<LogLine | undefined> {
    const at = await this.pattern.indexIn(line.text, this.searched, this.signal)
    return at < 0 ? undefined : excerptOf(line, at, EXCERPT_LENGTH)
  }
}
