// A log's bytes as they are kept, and the places of its lines.
import { open } from 'node:fs/promises'
import { countNewlines, NEWLINE } from '../../text/utf8.ts'
import { endOf, placeAfter, type Log, type Place, type Span } from '../log.ts'
import { LONGEST_LINE_BYTES, type Chunk } from './block.ts'

export const START: Place = { at: 0, line: 0 }

/** A file may have been deleted at any time, and then the span is marked and has none. */
export async function bytesIn(span: Span, from = span.at, to = endOf(span)): Promise<Buffer> {
  const { at, bytes, file } = span
  if (bytes) return bytes.subarray(from - at, to - at)
  try {
    const handle = await open(file!.path)
    const reading = handle.read(Buffer.allocUnsafe(to - from), { position: file!.position + from - at })
    const { buffer, bytesRead } = await reading.finally(() => handle.close())
    if (bytesRead === to - from) return buffer
  } catch {
    // It is a gap like any other.
  }
  span.isGone = true
  return Buffer.alloc(0)
}

export async function* chunksOf(log: Log, from: Place, to: number): AsyncGenerator<Chunk> {
  let reading: Promise<Chunk> | undefined
  for (const span of log.spans) {
    const [{ at, line }, end, earlier] = [from.at > span.at ? from : span, Math.min(endOf(span), to), reading]
    if (at >= end) continue
    // The disk reads one span while the one before is searched.
    reading = bytesIn(span, at, end).then((bytes) => ({ at, line, bytes }))
    if (earlier) yield earlier
  }
  if (reading) yield reading
}

/** The start of the line that has this offset, or of the last kept line before it. */
export async function startOfLineAt({ spans }: Log, offset: number): Promise<Place> {
  for (let index = spans.findLastIndex(({ at }) => at <= offset); index >= 0; index--) {
    const [span, before] = [spans[index]!, spans[index - 1]]
    const bytes = await bytesIn(span, span.at, Math.min(offset, endOf(span)))
    const length = bytes.lastIndexOf(NEWLINE) + 1
    const goesOn = before && endOf(before) === span.at && offset - span.at < LONGEST_LINE_BYTES
    if (length > 0 || !goesOn) return placeAfter(span, bytes.subarray(0, length))
  }
  return START
}

/** The start of the line with this number, or of the first kept line after it. */
export async function startOfLine(log: Log, number: number): Promise<Place> {
  const index = log.spans.findLastIndex(({ line }) => line < number - 1)
  if (index < 0) return START
  const [span, next = { at: log.end, line: log.totalLines }] = [log.spans[index]!, log.spans[index + 1]]
  const bytes = await bytesIn(span)
  let [at, line] = [0, span.line]
  for (
    let count;
    at < bytes.length && line + (count = countNewlines(bytes.subarray(at, at + 4096))) < number - 1;
  )
    [at, line] = [at + 4096, line + count]
  if (at >= bytes.length) return { at: next.at, line: next.line }
  for (; line < number - 1; line++) at = bytes.indexOf(NEWLINE, at) + 1
  return { at: span.at + at, line }
}
