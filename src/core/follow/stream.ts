// A live job's output from now on, for a reader that may fall behind.
import { createReadStream } from 'node:fs'
import type { Spilled } from '../contract/types.ts'
import type { JobMonitor, MonitorOutput } from '../observe/types.ts'
import type { Piece } from './types.ts'

const MOST_WAITING_BYTES = 64 * 1024 * 1024
/** What a waiting write costs beside its text. */
const OVERHEAD_BYTES = 128
const TICK_MS = 50

/** The moment to look at a line that has not ended. It comes a little late, so that most lines do end first. */
export const PAUSE = Symbol('pause')

/** Ends a line that was left open, and adds none. */
const NEW_LINE = { bytes: 0 }

async function* fromSpill({ path, from, to }: Spilled, end: string): AsyncGenerator<Piece> {
  try {
    yield* createReadStream(path, { start: from, end: to - 1, encoding: 'utf8' }) as AsyncIterable<string>
  } catch {
    yield* [{}, end]
  }
}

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
