import { isUtf8 } from 'node:buffer'
import { createReadStream } from 'node:fs'
import type { Spilled } from '../core/contract/types.ts'
import type { JobMonitor, MonitorOutput } from '../core/observe/types.ts'
import type { Piece } from './reader.ts'

/** For all streams together. */
const MOST_HELD_BYTES = 64 * 1024 * 1024
/** What a held write costs beside its text. */
const OVERHEAD_BYTES = 128
const TICK_MS = 50

/** The moment to look at a line that has not ended. It comes a little late, so that most lines do end first. */
export const PAUSE = Symbol('pause')

/** Ends a line that was left open, and adds none. */
const NEW_LINE = { bytes: 0 }

/** What a write adds to a position in the output, which counts its text as a reader gets it, in UTF-8. */
export function sizeOf({ data, spilled }: MonitorOutput): number {
  if (spilled) return spilled.to - spilled.from
  return Buffer.byteLength(typeof data === 'string' || isUtf8(data) ? data : String(data))
}

/** Some producers give their output only when they are asked. */
export const pullOutput = (monitor: JobMonitor, id: string): unknown =>
  monitor.job(id) && monitor.tail(id, Number.MAX_SAFE_INTEGER)

async function* fromSpill({ path, from, to }: Spilled, end: string): AsyncGenerator<Piece> {
  try {
    yield* createReadStream(path, { start: from, end: to - 1, encoding: 'utf8' }) as AsyncIterable<string>
  } catch {
    yield* [{ bytes: Math.max(1, to - from - Buffer.byteLength(end)) }, end]
  }
}

async function* piecesOf({ data, gapBefore, spilled, isResult }: MonitorOutput): AsyncGenerator<Piece> {
  if (gapBefore && !spilled) yield {}
  if (isResult) yield NEW_LINE
  yield* spilled ? fromSpill(spilled, String(data)) : [String(data)]
}

const costOf = ({ data }: MonitorOutput): number => data.length + OVERHEAD_BYTES

/** A live job's output from now on, for a reader that may fall behind. The one furthest behind skips ahead. */
export class OutputStream {
  private static readonly all = new Set<OutputStream>()
  private static allBytes = 0
  /** Writes come in at the end of one, and are taken from the end of the other. */
  private queue = { incoming: [] as MonitorOutput[], outgoing: [] as MonitorOutput[] }
  private heldBytes = 0
  private skippedBytes = 0
  private isPauseDue = false
  private isEnded = false
  private wake: (() => void) | undefined
  private readonly unsubscribe: () => void
  private readonly timer: NodeJS.Timeout

  /** Once `signal` aborts it holds nothing. */
  constructor(monitor: JobMonitor, id: string, signal: AbortSignal) {
    OutputStream.all.add(this)
    this.unsubscribe = monitor.subscribeToOutput((output) => output.id === id && this.add(output))
    this.timer = setInterval(() => {
      pullOutput(monitor, id)
      this.isPauseDue = true
      this.wake?.()
    }, TICK_MS).unref()
    signal.addEventListener('abort', () => {
      this.end()
      this.skipAhead()
      OutputStream.all.delete(this)
    })
  }

  /** What has come by then is still given. */
  end(): void {
    this.isEnded = true
    this.unsubscribe()
    clearInterval(this.timer)
    this.wake?.()
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Piece | typeof PAUSE> {
    for (;;) {
      const bytes = this.skippedBytes
      this.skippedBytes = 0
      const output = bytes > 0 ? undefined : this.take()
      if (bytes > 0) yield { bytes }
      else if (output) yield* piecesOf(output)
      else if (this.isEnded) return
      else if (this.isPauseDue) yield ((this.isPauseDue = false), PAUSE)
      else await new Promise<void>((resolve) => (this.wake = resolve))
    }
  }

  private add(output: MonitorOutput): void {
    while (OutputStream.allBytes > MOST_HELD_BYTES)
      [...OutputStream.all].reduce((a, b) => (a.heldBytes > b.heldBytes ? a : b)).skipAhead()
    this.queue.incoming.push(output)
    this.count(costOf(output))
    this.wake?.()
  }

  private take(): MonitorOutput | undefined {
    const { incoming, outgoing } = this.queue
    if (outgoing.length === 0) this.queue = { incoming: outgoing, outgoing: incoming.reverse() }
    const output = this.queue.outgoing.pop()
    if (output) this.count(-costOf(output))
    return output
  }

  private skipAhead(): void {
    const { incoming, outgoing } = this.queue
    for (const output of [...incoming, ...outgoing]) this.skippedBytes += sizeOf(output)
    this.queue = { incoming: [], outgoing: [] }
    this.count(-this.heldBytes)
  }

  private count(bytes: number): void {
    this.heldBytes += bytes
    OutputStream.allBytes += bytes
  }
}
