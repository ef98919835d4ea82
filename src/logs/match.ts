// Finding the first line that matches, in what a job has written and goes on to write.
import { createReadStream } from 'node:fs'
import type { Spilled } from '../core/contract/types.ts'
import type { JobMonitor, MonitorOutput } from '../core/observe/types.ts'
import { Screen, type NumberedLine } from '../text/screen.ts'
import { excerptOf, linesOf, type LogLine } from './lines.ts'
import { Pattern } from './pattern.ts'
import { isGap, type Piece } from './reader.ts'

const MOST_WAITING_BYTES = 64 * 1024 * 1024
/** What a waiting write costs beside its text. */
const OVERHEAD_BYTES = 128
const TICK_MS = 50

/** The moment to look at a line that has not ended. It comes a little late, so that most lines do end first. */
const PAUSE = Symbol('pause')

/** Ends a line that was left open, and adds none. */
const NEW_LINE = { bytes: 0 }

async function* fromSpill({ path, from, to }: Spilled, end: string): AsyncGenerator<Piece> {
  try {
    yield* createReadStream(path, { start: from, end: to - 1, encoding: 'utf8' }) as AsyncIterable<string>
  } catch {
    yield* [{}, end]
  }
}

/** A live job's output from now on, for a reader that may fall behind. */
export class OutputStream {
  private waiting: MonitorOutput[] = []
  private waitingBytes = 0
  private isPauseDue = false
  private isClosed = false
  private wake: (() => void) | undefined
  private readonly unsubscribe: () => void
  private readonly timer: NodeJS.Timeout

  constructor(monitor: JobMonitor, id: string) {
    this.unsubscribe = monitor.subscribeToOutput((output) => output.id === id && this.add(output))
    this.timer = setInterval(() => {
      // Some producers give their output only when they are asked.
      if (monitor.job(id)) monitor.tail(id, Number.MAX_SAFE_INTEGER)
      this.isPauseDue = true
      this.wake?.()
    }, TICK_MS).unref()
  }

  /** What has come by then is still given. */
  close(): void {
    this.isClosed = true
    this.unsubscribe()
    clearInterval(this.timer)
    this.wake?.()
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Piece | typeof PAUSE> {
    while (this.waiting.length > 0 || !this.isClosed) {
      const { waiting, isPauseDue } = this
      this.waiting = []
      this.waitingBytes = 0
      this.isPauseDue = false
      for (const output of waiting) yield* this.piecesOf(output)
      if (isPauseDue) yield PAUSE
      else if (waiting.length === 0) await new Promise<void>((resolve) => (this.wake = resolve))
    }
  }

  private async *piecesOf({ data, gapBefore, spilled, isResult }: MonitorOutput): AsyncGenerator<Piece> {
    if (gapBefore && !spilled) yield {}
    if (isResult) yield NEW_LINE
    yield* spilled ? fromSpill(spilled, String(data)) : [String(data)]
  }

  private add(output: MonitorOutput): void {
    const isOverflow = this.waitingBytes > MOST_WAITING_BYTES
    if (isOverflow) [this.waiting, this.waitingBytes] = [[], 0]
    this.waiting.push(isOverflow ? { ...output, gapBefore: true, spilled: undefined } : output)
    this.waitingBytes += output.data.length + OVERHEAD_BYTES
    this.wake?.()
  }
}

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
    this.hasMissed ||= isGap(piece) && piece.bytes !== 0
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
