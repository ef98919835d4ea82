import { utf8Tail } from '../../text/utf8.ts'
import type { OutputChannel, OutputChunk, OutputPage } from '../contract/types.ts'

interface StoredChunk {
  at: number
  end: number
  text: string
  channel: OutputChannel | undefined
  gapBefore: boolean
}

function copyOf({ at, text, channel, gapBefore }: StoredChunk): OutputChunk {
  const chunk: OutputChunk = { at, text }
  if (channel !== undefined) chunk.channel = channel
  if (gapBefore) chunk.gapBefore = true
  return chunk
}

/** A job's most recent output, addressed by UTF-8 bytes since the job began. */
export class OutputRing {
  total = 0
  /** Entries before `head` are emptied at once and cut off in bulk, which keeps a drop O(1). */
  private chunks: (StoredChunk | undefined)[] = []
  private head = 0

  get earliest(): number {
    return this.chunks[this.head]?.at ?? this.total
  }

  get size(): number {
    return this.total - this.earliest
  }

  get count(): number {
    return this.chunks.length - this.head
  }

  append(text: string, channel: OutputChannel | undefined, gapBefore: boolean, capBytes: number): void {
    const at = this.total
    this.total += Buffer.byteLength(text)
    this.chunks.push({ at, end: this.total, text, channel, gapBefore })
    this.trim(capBytes)
  }

  /** Drops the oldest chunks whole, and cuts into the last one only if it alone is over the cap. */
  trim(capBytes: number, capChunks = Infinity): void {
    while (this.size > capBytes || this.count > capChunks) {
      if (this.count > 1) {
        this.chunks[this.head++] = undefined
      } else {
        const sole = this.chunks[this.head]!
        sole.text = utf8Tail(sole.text, capBytes)
        sole.at = this.total - Buffer.byteLength(sole.text)
        sole.gapBefore = true
      }
    }
    if (this.head * 2 > this.chunks.length) {
      this.chunks = this.chunks.slice(this.head)
      this.head = 0
    }
  }

  /** Every chunk that ends after `from`, whole. Walks back from the newest, so it costs what it returns. */
  readFrom(from: number): OutputPage {
    const chunks: OutputChunk[] = []
    for (let index = this.chunks.length - 1; index >= this.head; index--) {
      const chunk = this.chunks[index]!
      if (chunk.end <= from) break
      chunks.push(copyOf(chunk))
    }
    return { chunks: chunks.reverse(), next: this.total, lossy: from < this.earliest }
  }
}
