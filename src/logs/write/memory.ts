// The output that logs hold in memory for their followers, under one budget for all jobs.
import { closeSync, openSync, readSync } from 'node:fs'
import type { Spilled } from '../../core/contract/types.ts'
import { SPAN_BYTES } from '../layout.ts'
import { endOf, lastLineOf, placeAfter, type Place, type Span } from '../log.ts'

export const BUDGET_BYTES = 128 * 1024 * 1024
const BLOCK_BYTES = { smallest: 1024, largest: 64 * 1024 }
/** A flood would otherwise make garbage of twice its size. */
const MOST_SPARE_BLOCKS = 64
const UNCOUNTED = { line: 0, lastLine: 0 }

export interface HeldSpan extends Span {
  /** Of its spill file, which stays readable through this once the shell has deleted it. */
  descriptor?: number
  /** A reader or the producer may still have its bytes, so their block is not changed or used again. */
  isLent?: boolean
}

const holders = new Set<Memory>()
const spareBlocks: Buffer[] = []
let totalBytes = 0

function newBlock(wanted: number): Buffer {
  const size = Math.min(Math.max(BLOCK_BYTES.smallest, wanted), BLOCK_BYTES.largest)
  return (size === BLOCK_BYTES.largest && spareBlocks.pop()) || Buffer.allocUnsafeSlow(size)
}

/** Fills `target` with the span's bytes from the offset `from` on. It throws if a spill file falls short. */
export function copyFrom({ at, bytes, file, descriptor }: HeldSpan, from: number, target: Buffer): void {
  if (bytes) bytes.copy(target, 0, from - at)
  else if (readSync(descriptor!, target, 0, target.length, file!.position + from - at) < target.length)
    throw new Error(`${file!.path} is too short`)
}

/** Lines are counted when a number is first needed, so that counting does not slow a job. */
export class Memory {
  /** Where the output ends. */
  end = 0
  /** What the blocks take up. */
  bytes = 0
  private readonly held: HeldSpan[] = []
  private counted: Place = { at: 0, line: 0 }

  /** In order. */
  get spans(): HeldSpan[] {
    this.countLines()
    return this.held
  }

  /** The offset and line at which the output ends. */
  get place(): Place {
    this.countLines()
    return this.counted
  }

  /** Passes over output that is not held. */
  skipTo(place: Place): void {
    this.countLines()
    ;[this.counted, this.end] = [place, place.at]
  }

  /** The span must follow those that are held. */
  hold(span: HeldSpan): void {
    this.countBytes(span.bytes!.length)
    this.held.push(span)
  }

  add(data: Buffer, isAfterLoss: boolean): void {
    // A lone burst's chunks are kept as they are. Floods' are copied, since dropped ones would be slow to be freed.
    const isLone = this.end < BUDGET_BYTES && totalBytes - this.bytes < SPAN_BYTES
    const isWhole = data.length >= BLOCK_BYTES.largest / 8 && data.buffer.byteLength <= BLOCK_BYTES.largest
    if (isLone && isWhole) {
      this.hold({ at: this.end, size: data.length, ...UNCOUNTED, isAfterLoss, isLent: true, bytes: data })
      this.end += data.length
    } else this.copy(data, isAfterLoss)
    while (totalBytes > BUDGET_BYTES) [...holders].reduce((a, b) => (a.bytes > b.bytes ? a : b)).dropFirst()
  }

  /**
   * Counts the lines of a spill file's range, and leaves its bytes there. The host writes that file on this thread,
   * so reading it here risks no new stall. False if it cannot be read.
   */
  addSpilled({ path, from, to }: Spilled): boolean {
    const [spans, buffer]: [HeldSpan[], Buffer] = [[], Buffer.allocUnsafe(Math.min(to - from, SPAN_BYTES))]
    let [start, descriptor]: [Place, number?] = [this.place]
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
      if (descriptor !== undefined) closeSync(descriptor)
      return false
    }
    this.held.push(...spans)
    this.skipTo(start)
    return true
  }

  /** Up to `count` of the newest bytes, which the caller may overwrite. */
  lastBytes(count: number): Buffer {
    const span = this.held.at(-1)
    if (span?.isLent && span.bytes) [span.bytes, span.isLent] = [Buffer.from(span.bytes), false]
    const { bytes = Buffer.alloc(0), size = 0 } = span ?? {}
    return bytes.subarray(Math.max(0, size - count), size)
  }

  dropBefore(offset: number): void {
    while (this.held[0] && endOf(this.held[0]) <= offset) this.dropFirst()
  }

  private copy(data: Buffer, isAfterLoss: boolean): void {
    for (let from = 0; from < data.length; isAfterLoss = false) {
      let span = this.held.at(-1)
      if (!span?.bytes || span.size === span.bytes.length || endOf(span) !== this.end || isAfterLoss) {
        const bytes = newBlock(Math.max(data.length - from, span?.isLent === false ? 2 * span.size : 0))
        this.hold((span = { at: this.end, size: 0, ...UNCOUNTED, isAfterLoss, isLent: false, bytes }))
      }
      const copied = data.copy(span.bytes!, span.size, from)
      span.size += copied
      this.end += copied
      from += copied
    }
  }

  private countLines(): void {
    if (this.counted.at === this.end) return
    for (const span of this.held.slice(this.held.findLastIndex(({ at }) => at <= this.counted.at))) {
      const bytes = span.bytes!.subarray(this.counted.at - span.at, span.size)
      if (span.at === this.counted.at) span.line = this.counted.line
      this.counted = placeAfter(this.counted, bytes)
      span.lastLine = lastLineOf(bytes, this.counted)
    }
  }

  private dropFirst(): void {
    const { bytes, descriptor, isLent } = this.spans.shift()!
    if (descriptor !== undefined && descriptor !== this.held[0]?.descriptor) closeSync(descriptor)
    if (bytes?.length === BLOCK_BYTES.largest && !isLent && spareBlocks.length < MOST_SPARE_BLOCKS)
      spareBlocks.push(bytes)
    this.countBytes(-(bytes?.length ?? 0))
  }

  private countBytes(bytes: number): void {
    totalBytes += bytes
    if ((this.bytes += bytes) > 0) holders.add(this)
    else holders.delete(this)
    if (holders.size === 0) spareBlocks.length = 0
  }
}
