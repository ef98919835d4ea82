import type { OutputChannel } from '../contract/types.ts'
import { ByteQueue } from './byte-queue.ts'

export interface ChunkFacts {
  bytes: number
  channel: OutputChannel | undefined
  gapBefore: boolean
}

export const CHANNELS: readonly (OutputChannel | undefined)[] = [undefined, 'stdout', 'stderr', 'log']

/** Set on each byte of a number but its last. */
const GOES_ON = 128

/**
 * Where one chunk ends and the next begins. An object per chunk would cost 80 times a one-byte chunk's
 * text, so each is one number, written seven bits to a byte: its size, then its channel, then its gap.
 */
export class ChunkIndex {
  private readonly digits = new ByteQueue()

  push(bytes: number, channel: OutputChannel | undefined, gapBefore: boolean): void {
    let rest = bytes * 8 + Math.max(0, CHANNELS.indexOf(channel)) * 2 + Number(gapBefore)
    for (; rest >= GOES_ON; rest = Math.floor(rest / GOES_ON)) this.digits.push(GOES_ON + (rest % GOES_ON))
    this.digits.push(rest)
  }

  /** Returns the size of the chunk that it dropped. */
  dropOldest(): number {
    let end = 1
    while (this.digits.at(end - 1) >= GOES_ON) end++
    const number = this.numberBetween(0, end)
    this.digits.drop(end)
    return Math.floor(number / 8)
  }

  *newestFirst(): Generator<ChunkFacts> {
    for (let end = this.digits.length, start; end > 0; end = start) {
      for (start = end - 1; start > 0 && this.digits.at(start - 1) >= GOES_ON;) start--
      const number = this.numberBetween(start, end)
      const channel = CHANNELS[Math.floor(number / 2) % 4]
      yield { bytes: Math.floor(number / 8), channel, gapBefore: number % 2 === 1 }
    }
  }

  shrink(): void {
    this.digits.shrink()
  }

  private numberBetween(start: number, end: number): number {
    let number = 0
    for (let index = end - 1; index >= start; index--)
      number = number * GOES_ON + (this.digits.at(index) % GOES_ON)
    return number
  }
}
