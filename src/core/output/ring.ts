import { utf8Tail } from '../../text/utf8.ts'
import type { NewChunk } from '../contract/log.ts'
import type { OutputChannel, OutputChunk, OutputPage } from '../contract/types.ts'
import { ByteQueue } from './byte-queue.ts'
import { ChunkIndex } from './chunk-index.ts'

/**
 * A job's most recent output, addressed by UTF-8 bytes since the job began. It is kept as those bytes,
 * so that a limit on them is a limit on memory, and no string of a producer's stays alive.
 */
export class OutputRing {
  total = 0
  private readonly bytes = new ByteQueue()
  private readonly index = new ChunkIndex()
  private count = 0

  get earliest(): number {
    return this.total - this.size
  }

  get size(): number {
    return this.bytes.length
  }

  append({ data, channel, gapBefore = false, bytesAfter = 0 }: NewChunk, capBytes: number): void {
    if (bytesAfter > capBytes) {
      while (this.count > 0) this.dropOldest()
      this.total += Buffer.byteLength(data)
    } else if (data.length > capBytes) {
      this.keepOnlyEndOf(data.toString(), channel, this.total + Buffer.byteLength(data), capBytes)
    } else {
      this.push(data, channel, gapBefore)
      this.dropBeyond(capBytes)
    }
  }

  /** As after an append, and then gives back the memory. */
  trim(capBytes: number): void {
    this.dropBeyond(capBytes)
    this.bytes.shrink()
    this.index.shrink()
  }

  /** Every chunk that ends after `from`, whole. Walks back from the newest, so it costs what it returns. */
  readFrom(from: number): OutputPage {
    const { total, earliest } = this
    const chunks: OutputChunk[] = []
    let end = total
    for (const { bytes, channel, gapBefore } of this.index.newestFirst()) {
      if (end <= from) break
      const at = end - bytes
      const chunk: OutputChunk = { at, text: this.bytes.textBetween(at - earliest, end - earliest) }
      if (channel !== undefined) chunk.channel = channel
      if (gapBefore) chunk.gapBefore = true
      chunks.push(chunk)
      end = at
    }
    return { chunks: chunks.reverse(), next: total, lossy: from < earliest }
  }

  private push(data: string | Buffer, channel: OutputChannel | undefined, gapBefore: boolean): void {
    const bytes = typeof data === 'string' ? this.bytes.pushText(data) : this.bytes.pushBytes(data)
    this.index.push(bytes, channel, gapBefore)
    this.total += bytes
    this.count++
  }

  private dropOldest(): void {
    this.bytes.drop(this.index.dropOldest())
    this.count--
  }

  /** Drops the oldest chunks whole, and cuts into the last one only if it alone is over the cap. */
  private dropBeyond(capBytes: number): void {
    while (this.size > capBytes && this.count > 1) this.dropOldest()
    if (this.size <= capBytes) return
    const { text, channel } = this.readFrom(0).chunks[0]!
    this.keepOnlyEndOf(text, channel, this.total, capBytes)
  }

  private keepOnlyEndOf(
    text: string,
    channel: OutputChannel | undefined,
    end: number,
    capBytes: number,
  ): void {
    while (this.count > 0) this.dropOldest()
    this.push(utf8Tail(text, capBytes), channel, true)
    this.total = end
    this.bytes.shrink()
  }
}
