// Masks one batch of a log and writes it to the log's files. It keeps no state, so either thread can do it.
import { closeSync, constants, existsSync, mkdirSync, openSync, rmSync, writeSync } from 'node:fs'
import { dirname } from 'node:path'
import { maskBytes } from '../../text/secrets.ts'
import { fileOf, sizesUnder } from '../layout.ts'
import { endOf, lastLineOf, placeAfter, type Place, type Span } from '../log.ts'

/** A file counts as at least this share of the limit, since a source that keeps losing output begins one each time. */
const LEAST_SHARE = 1 / 1024

/** Node keeps a string of a megabyte outside the heap, where masking would pile them up. */
export const BATCH_BYTES = 512 * 1024

export interface Batch {
  folder: string
  maxBytes: number
  /** One for each file so far. */
  spans: Span[]
  start: Place
  size: number
  isAfterLoss: boolean
  /** What comes before this has been written once, and is written again only for its masks. */
  freshAt: number
  /** Without it nothing is masked. The buffer has `before` bytes ahead of the batch's own. */
  mask?: { before: number; mayGoOn: boolean }
}

export interface Written {
  spans: Span[]
  fault?: string
}

/** Only a write at the start makes a file, so it has no hole. */
function write({ path }: NonNullable<Span['file']>, position: number, bytes: Buffer): void {
  if (position === 0) mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  const file = openSync(
    path,
    constants.O_WRONLY | constants.O_NONBLOCK | (position ? 0 : constants.O_CREAT),
    0o600,
  )
  try {
    for (let done = 0; done < bytes.length;) done += writeSync(file, bytes, done, undefined, position + done)
  } finally {
    closeSync(file)
  }
}

/** The oldest go, but not the start of the log, nor the file that is being written. */
function makeRoom(spans: Span[], bytes: number, maxBytes: number): void {
  const costOf = ({ size }: Span): number => Math.max(size, Math.min(maxBytes * LEAST_SHARE, 64 * 1024))
  const oldest = spans[0]!.at === 0 ? 1 : 0
  let total = spans.slice(0, -1).reduce((sum, span) => sum + costOf(span), spans.at(-1)!.size + bytes)
  while (total > maxBytes && spans.length > oldest + 1) {
    const [span] = spans.splice(oldest, 1) as [Span]
    total -= costOf(span)
    rmSync(span.file!.path, { force: true })
  }
}

function append(
  spans: Span[],
  { folder, maxBytes, start, isAfterLoss }: Batch,
  bytes: Buffer,
  from: Place,
): void {
  const { head, part } = sizesUnder(maxBytes)
  const roomIn = ({ at, size }: Span): number => (at === 0 ? head : part) - size
  const end = start.at + bytes.length
  const between = (from: number, to: number): Buffer => bytes.subarray(from - start.at, to - start.at)
  while (from.at < end) {
    let span = spans.at(-1)
    const isLoss = isAfterLoss && from.at === start.at
    if (!span || endOf(span) !== from.at || roomIn(span) <= 0 || isLoss) {
      // Under a small limit, most of a batch would be deleted as soon as it was written.
      if (from.at > 0) from = placeAfter(from, between(from.at, Math.max(from.at, end - maxBytes + head)))
      const first = { ...from, isAfterLoss: isLoss }
      spans.push(
        (span = { ...first, size: 0, lastLine: 0, file: { path: fileOf(folder, first), position: 0 } }),
      )
    }
    const fitting = between(from.at, from.at + roomIn(span))
    makeRoom(spans, fitting.length, maxBytes)
    write(span.file!, span.size, fitting)
    from = placeAfter(from, fitting)
    span.size += fitting.length
    span.lastLine = lastLineOf(fitting, from)
  }
}

/** What the disk refuses leaves a gap. Doing a batch twice does no harm. */
export function writeBatch(batch: Batch, buffer: Buffer): Written {
  const { start, size, freshAt, mask: { before, mayGoOn } = { before: 0, mayGoOn: false } } = batch
  const bytes = buffer.subarray(before, before + size)
  let spans = batch.spans.map((span) => ({ ...span }))
  try {
    if (batch.mask) maskBytes(buffer.subarray(0, before + size), mayGoOn)
    // The user may have deleted the log.
    if (spans.length > 0 && !existsSync(spans.at(-1)!.file!.path))
      spans = spans.filter(({ file }) => existsSync(file!.path))
    for (const span of spans.filter((span) => endOf(span) > start.at)) {
      const from = Math.max(span.at, start.at)
      write(span.file!, from - span.at, bytes.subarray(from - start.at, endOf(span) - start.at))
    }
    append(spans, batch, bytes, placeAfter(start, bytes.subarray(0, freshAt - start.at)))
    return { spans }
  } catch (error) {
    const unwritten = spans.at(-1)?.size === 0 ? spans.pop() : undefined
    if (unwritten && existsSync(unwritten.file!.path))
      rmSync(unwritten.file!.path, { force: true, recursive: true })
    return { spans, fault: (error as Error).message }
  }
}
