import type { OutputChannel } from '../contract/types.ts'
import { ByteQueue } from './byte-queue.ts'

export interface ChunkFacts {
  bytes: number
  channel: OutputChannel | undefined
  gapBefore: boolean
}

const CHANNELS: readonly (OutputChannel | undefined)[] = [undefined, 'stdout', 'stderr', 'log']

/** The contract's four, and as many again that a later harness or a careless producer may bring. */
const MOST_CHANNELS = 8
const PER_BYTE = MOST_CHANNELS * 2

/** Set on each byte of a number but its last. */
const GOES_ON = 128

/**
 * Where one chunk ends and the next begins. An object per chunk would cost 80 times a one-byte chunk's
 * text, so each is one number, written seven bits to a byte: its size, then its channel, then its gap.
 */
export class ChunkIndex {
  private readonly digits = new ByteQueue()
  private channels = CHANNELS

  push(bytes: number, channel: OutputChannel | undefined, gapBefore: boolean): void {
    let rest = bytes * PER_BYTE + this.codeOf(channel) * 2 + Number(gapBefore)
    for (; rest >= GOES_ON; rest = Math.floor(rest / GOES_ON)) this.digits.push(GOES_ON + (rest % GOES_ON))
    this.digits.push(rest)
  }

  /** Returns the size of the chunk that it dropped. */
  dropOldest(): number {
    let end = 1
    while (this.digits.at(end - 1) >= GOES_ON) end++
    const number = this.numberBetween(0, end)
    this.digits.drop(end)
    return Math.floor(number / PER_BYTE)
  }

  *newestFirst(): Generator<ChunkFacts> {
    for (let end = this.digits.length, start; end > 0; end = start) {
      for (start = end - 1; start > 0 && this.digits.at(start - 1) >= GOES_ON;) start--
      const number = this.numberBetween(start, end)
      const channel = this.channels[Math.floor(number / 2) % MOST_CHANNELS]
      yield { bytes: Math.floor(number / PER_BYTE), channel, gapBefore: number % 2 === 1 }
    }
  }

  shrink(): void {
    this.digits.shrink()
  }

  private codeOf(channel: OutputChannel | undefined): number {
    const code = this.channels.indexOf(channel)
    if (code >= 0 || this.channels.length === MOST_CHANNELS) return Math.max(0, code)
    this.channels = [...this.channels, channel]
    return this.channels.length - 1
  }

  private numberBetween(start: number, end: number): number {
    let number = 0
    for (let index = end - 1; index >= start; index--)
      number = number * GOES_ON + (this.digits.at(index) % GOES_ON)
    return number
  }
}
