// What a log must know of a job's streams, which it joins into one text.
import type { OutputChunk } from '../../core/contract/types.ts'
import { maskBytes } from '../../text/secrets.ts'
import { NEWLINE } from '../../text/utf8.ts'

/** How much of a stream's unfinished line is kept. */
export const LINE_START_BYTES = 1024
/** No redraw reaches further back. */
export const REDRAW_REACH_BYTES = 16 * 1024
const MOST_CHANGES = 1000

// eslint-disable-next-line no-control-regex -- a move back, or the start of one
const REDRAW = /\r(?!\n)|\x08|\x1b(?:8|\[\d*[ADFGu]|\[?\d*$)/

export class Streams {
  /** The latest offsets at which another stream began to write and then redrew, which must spare what came before. */
  readonly changes: number[] = []
  /** All that follows this offset is from one stream. */
  since = 0
  private current = 'stdout'
  /** By stream, a character for each byte. */
  private readonly lineStarts: Record<string, string> = {}

  isChangeTo(stream = 'stdout'): boolean {
    return stream !== this.current
  }

  /** Gives the start, if any, of that stream's line that `bytes` go on with. */
  note(stream = 'stdout', bytes: Buffer, at: number): string {
    const before = this.lineStarts[stream] ?? ''
    if (this.isChangeTo(stream)) [this.current, this.since] = [stream, at]
    const { since, changes } = this
    const mayErase = since > (changes.at(-1) ?? 0) && at - since < REDRAW_REACH_BYTES
    if (mayErase && REDRAW.test(bytes.toString('latin1', 0, REDRAW_REACH_BYTES))) changes.push(since)
    if (changes.length > MOST_CHANGES) changes.shift()
    const from = Math.max(bytes.lastIndexOf(NEWLINE) + 1, bytes.length - LINE_START_BYTES)
    this.lineStarts[stream] = ((from > 0 ? '' : before) + bytes.toString('latin1', from)).slice(
      -LINE_START_BYTES,
    )
    return before
  }
}

/** For a line that does not follow its own start in the log, since the other stream has written. */
export function maskedAfter(lineStart: string, bytes: Buffer): Buffer {
  const both = Buffer.concat([Buffer.from(lineStart, 'latin1'), bytes])
  maskBytes(both.subarray(0, lineStart.length + (bytes.indexOf(NEWLINE) + 1 || bytes.length)), false)
  return both.subarray(lineStart.length)
}

/** Joins them. With `masks` each stream is masked by itself first, since the other may interrupt a secret. */
export function joinChunks(chunks: Pick<OutputChunk, 'text' | 'channel'>[], masks: boolean): Buffer {
  const streams = Map.groupBy(chunks, ({ channel }) => channel)
  const textOf = (own: typeof chunks): Buffer => Buffer.from(own.map(({ text }) => text).join(''))
  if (!masks || streams.size < 2) return textOf(chunks)
  const unread = new Map([...streams].map(([channel, own]) => [channel, textOf(own)]))
  for (const bytes of unread.values()) maskBytes(bytes, false)
  const take = ({ text, channel }: (typeof chunks)[number]): Buffer => {
    const [bytes, length] = [unread.get(channel)!, Buffer.byteLength(text)]
    unread.set(channel, bytes.subarray(length))
    return bytes.subarray(0, length)
  }
  return Buffer.concat(chunks.map(take))
}
