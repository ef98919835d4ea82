import { bytesOfHalf, decodeWithHalves, HALF_CHARACTER } from './wtf8.ts'

/** Room beyond what is held, so that the bytes are seldom moved. */
const SLACK = 1.125
const LEAST_BYTES = 64
/** A full pipe's chunk gets room for some more like it, or each would move all that is held. */
const FLOOD = { chunkBytes: 32 * 1024, roomBytes: 512 * 1024 }

const NO_BYTES = Buffer.alloc(0)

/** Bytes that are added at one end and dropped at the other, in a buffer little larger than they are. */
export class ByteQueue {
  private buffer = NO_BYTES
  private start = 0
  private end = 0

  get length(): number {
    return this.end - this.start
  }

  at(index: number): number {
    return this.buffer[this.start + index]!
  }

  textBetween(from: number, to: number): string {
    const text = this.buffer.toString('utf8', this.start + from, this.start + to)
    if (!text.includes('\ufffd')) return text
    return decodeWithHalves(this.buffer.subarray(this.start + from, this.start + to))
  }

  push(byte: number): void {
    this.makeRoom(1)
    this.buffer[this.end++] = byte
  }

  /** Returns how many they were. */
  pushBytes(bytes: Buffer): number {
    this.makeRoom(bytes.length, bytes.length >= FLOOD.chunkBytes)
    this.end += bytes.copy(this.buffer, this.end)
    return bytes.length
  }

  /** Returns how many bytes of UTF-8 it took. */
  pushText(text: string): number {
    // Measuring costs as much as writing, and no code unit takes more than three bytes.
    if (this.end + text.length * 3 > this.buffer.length) this.makeRoom(Buffer.byteLength(text))
    const bytes = this.buffer.write(text, this.end)
    if (bytes !== text.length && !text.isWellFormed()) this.restoreHalves(text)
    this.end += bytes
    return bytes
  }

  drop(count: number): void {
    this.start += count
  }

  /** Gives back the memory of what was dropped. */
  shrink(): void {
    if (this.buffer.length > this.length * SLACK + LEAST_BYTES)
      this.moveTo(Buffer.allocUnsafeSlow(this.length))
  }

  /** Over the replacements in the text that was just written. */
  private restoreHalves(text: string): void {
    let at = this.end
    text.split(HALF_CHARACTER).forEach((part, index) => {
      if (index % 2) this.buffer.set(bytesOfHalf(part), at)
      at += Buffer.byteLength(part)
    })
  }

  private makeRoom(count: number, isFlood = false): void {
    if (this.end + count <= this.buffer.length) return
    const room = isFlood ? FLOOD.roomBytes : LEAST_BYTES
    const wanted = Math.ceil((this.length + count) * SLACK) + room
    // Chunks that vary in size must not cost a new buffer each.
    const spare = this.buffer.length / wanted - 1
    const isAboutRight = spare >= (1 - SLACK) / 4 && spare <= 0.5
    // Not from Node's pool, of which a small buffer would keep a whole slab alive.
    this.moveTo(isAboutRight ? this.buffer : Buffer.allocUnsafeSlow(wanted))
  }

  private moveTo(buffer: typeof NO_BYTES): void {
    this.end = this.buffer.copy(buffer, 0, this.start, this.end)
    this.start = 0
    this.buffer = buffer
  }
}
