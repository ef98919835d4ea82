// The output that logs hold in memory for their followers, under one budget for all jobs.
import { closeSync, openSync, readSync } from 'node:fs'
import type { Spilled } from '../../core/contract/types.ts'
import { SPAN_BYTES } from '../layout.ts'
import { endOf, lastLineOf, placeAfter, type Place, type Span } from '../log.ts'

export const BUDGET_BYTES = 128 * 1024 * 1024
const BLOCK_BYTES = { smallest: 1024, largest: 64 * 1024 }
/** A flood would otherwise make garbage of twice its size. */
const MOST_SPARE_BLOCKS = 64

export interface HeldSpan extends Span {
  /** Of its spill file, which stays readable through this once the shell has deleted it. */
  descriptor?: number
  /** A reader or the producer may still have its bytes, so their block is not changed or used again. */
  isLent?: boolean
}

const holders = new Set<Memory>()
const spareBlocks: Buffer[] = []
let totalBytes = 0

/** Fills `target` with the span's bytes from the offset `from` on. It throws if a spill file falls short. */
export function copyFrom({ at, bytes, file, descriptor }: HeldSpan, from: number, target: Buffer): void {
  if (bytes) bytes.copy(target, 0, from - at)
  else if (readSync(descriptor!, target, 0, target.length, file!.position + from - at) < target.length)
    throw new Error(`${file!.path} is too short`)
}

export class Memory {
  /** In order. */
  readonly spans: HeldSpan[] = []
  private bytes = 0

  /** Takes `data`, which begins at `start`, and gives the place after it. */
  add(data: Buffer, start: Place, isAfterLoss: boolean): Place {
    // A lone burst's chunks are kept as they are. Floods' are copied, since dropped ones would be slow to be freed.
    const isWhole = data.length >= BLOCK_BYTES.largest / 8 && data.buffer.byteLength <= BLOCK_BYTES.largest
    const lent = isWhole && start.at < BUDGET_BYTES && totalBytes - this.bytes < SPAN_BYTES ? data : undefined
    for (let rest = data; rest.length > 0; isAfterLoss = false) {
      let span = this.spans.at(-1)
      if (lent || !span?.bytes || span.size === span.bytes.length || endOf(span) !== start.at || isAfterLoss)
        span = this.addBlock(start, rest.length, isAfterLoss, lent)
      const copied = lent ?? rest.subarray(0, rest.copy(span.bytes!, span.size))
      start = placeAfter(start, copied)
      span.size += copied.length
      span.lastLine = lastLineOf(copied, start)
      rest = rest.subarray(copied.length)
    }
    while (totalBytes > BUDGET_BYTES) [...holders].reduce((a, b) => (a.bytes > b.bytes ? a : b)).dropFirst()
    return start
  }

  /**
   * Counts the lines of a spill file's range, and leaves its bytes there. The host writes that file on this thread,
   * so reading it here risks no new stall. Nothing if it cannot be read.
   */
  addSpilled({ path, from, to }: Spilled, start: Place): Place | undefined {
    const [spans, buffer]: [HeldSpan[], Buffer] = [[], Buffer.allocUnsafe(Math.min(to - from, SPAN_BYTES))]
    let descriptor: number | undefined
    try {
      descriptor = openSync(path, 'r')
      for (let position = from; position < to; position += SPAN_BYTES) {
        const bytes = buffer.subarray(0, to - position)
        const span = { ...start, size: bytes.length, lastLine: 0, file: { path, position }, descriptor }
        copyFrom(span, start.at, bytes)
        start = placeAfter(start, bytes)
        spans.push({ ...span, lastLine: lastLineOf(bytes, start) })
      }
    } catch {
      return void (descriptor !== undefined && closeSync(descriptor))
    }
    this.spans.push(...spans)
    return start
  }

  /** Up to `count` of the newest bytes, which the caller may overwrite. */
  lastBytes(count: number): Buffer {
    const span = this.spans.at(-1)
    if (span?.isLent && span.bytes) [span.bytes, span.isLent] = [Buffer.from(span.bytes), false]
    const { bytes = Buffer.alloc(0), size = 0 } = span ?? {}
    return bytes.subarray(Math.max(0, size - count), size)
  }

  dropBefore(offset: number): void {
    while (this.spans[0] && endOf(this.spans[0]) <= offset) this.dropFirst()
  }

  private addBlock(start: Place, wanted: number, isAfterLoss: boolean, lent?: Buffer): HeldSpan {
    const size = Math.min(Math.max(BLOCK_BYTES.smallest, wanted, start.at), BLOCK_BYTES.largest)
    const bytes =
      lent ?? ((size === BLOCK_BYTES.largest && spareBlocks.pop()) || Buffer.allocUnsafeSlow(size))
    this.count(bytes.length)
    const span = { ...start, size: 0, lastLine: 0, isAfterLoss, isLent: lent !== undefined, bytes }
    this.spans.push(span)
    return span
  }

  private dropFirst(): void {
    const { bytes, descriptor, isLent } = this.spans.shift()!
    if (descriptor !== undefined && descriptor !== this.spans[0]?.descriptor) closeSync(descriptor)
    if (bytes?.length === BLOCK_BYTES.largest && !isLent && spareBlocks.length < MOST_SPARE_BLOCKS)
      spareBlocks.push(bytes)
    this.count(-(bytes?.length ?? 0))
  }

  private count(bytes: number): void {
    totalBytes += bytes
    if ((this.bytes += bytes) > 0) holders.add(this)
    else holders.delete(this)
    if (holders.size === 0) spareBlocks.length = 0
  }
}
