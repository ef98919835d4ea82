// A log's bytes, with its secrets masked, and the places of its lines.
import { open } from 'node:fs/promises'
import { maskBytes, SECRET_REACH } from '../../text/secrets.ts'
import { countNewlines, NEWLINE } from '../../text/utf8.ts'
import { SPAN_BYTES } from '../layout.ts'
import { endOf, placeAfter, type Log, type Place, type Span } from '../log.ts'
import { pace } from '../pace.ts'
import { LONGEST_LINE_BYTES, type Chunk } from './block.ts'

export const START: Place = { at: 0, line: 0 }

/** As they are kept. A file may have been deleted at any time, and then the span is marked and has none. */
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

/** What is kept of the output on each side tells whether these bytes are part of a secret. */
async function maskedBytesIn(
  { spans, end, isOpen }: Log,
  index: number,
  from: number,
  to: number,
): Promise<Buffer> {
  const [start, stop] = [from - SECRET_REACH, to + SECRET_REACH]
  const follows = (index: number): boolean => index > 0 && spans[index]?.at === endOf(spans[index - 1]!)
  let [first, last] = [index, index]
  while (spans[first]!.at > start && follows(first)) first--
  while (endOf(spans[last]!) < stop && follows(last + 1)) last++
  const parts = await Promise.all(
    spans
      .slice(first, last + 1)
      .map((span) => bytesIn(span, Math.max(span.at, start), Math.min(endOf(span), stop))),
  )
  if (spans[index]!.isGone) return Buffer.alloc(0)
  const [all, own] = [
    Buffer.concat(parts),
    parts.slice(0, index - first).reduce((sum, { length }) => sum + length, 0),
  ]
  maskBytes(all, isOpen && endOf(spans[last]!) === end && stop >= end)
  const offset = own + from - Math.max(spans[index]!.at, start)
  return all.subarray(offset, offset + to - from)
}

export async function* chunksOf(log: Log, from: Place = START, to = log.end): AsyncGenerator<Chunk> {
  for (const [index, span] of log.spans.entries()) {
    let place = from.at > span.at ? from : { at: span.at, line: span.line }
    // Masking holds up the host, so it is done in less at a time.
    const mostBytes = span.needsMask ? SPAN_BYTES / 4 : SPAN_BYTES
    while (place.at < Math.min(endOf(span), to) && !span.isGone) {
      const end = Math.min(endOf(span), to, place.at + mostBytes)
      await pace()
      const bytes = await (span.needsMask
        ? maskedBytesIn(log, index, place.at, end)
        : bytesIn(span, place.at, end))
      if (bytes.length > 0) yield { ...place, bytes }
      place = end < Math.min(endOf(span), to) ? placeAfter(place, bytes) : { at: end, line: 0 }
    }
  }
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
