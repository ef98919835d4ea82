// Masks one batch of a log and writes it to the log's files. It keeps no state, so either thread can do it.
import { closeSync, constants, existsSync, mkdirSync, openSync, rmSync, writeSync } from 'node:fs'
import { dirname } from 'node:path'
import { contain, ignore } from '../../core/contract/foreign.ts'
import { maskBytes, SECRET_REACH } from '../../text/secrets.ts'
import { NEWLINE } from '../../text/utf8.ts'
import { fileOf, OPEN_LINE_BYTES, sizesUnder } from '../layout.ts'
import { endOf, lastLineOf, placeAfter, type Place, type Span } from '../log.ts'

/** A file counts as at least this share of the limit, since a source that keeps losing output begins one each time. */
const LEAST_SHARE = 1 / 1024

const MASKED_AT_ONCE = 100 * 1024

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
  /** So many bytes come before the batch's own in the buffer. Without it nothing is masked. */
  contextBytes?: number
  /** Its last line may end in half a secret. */
  mayGoOn: boolean
}

export interface Written {
  spans: Span[]
  /** Where the next batch begins, so that a last line which may go on is masked again. */
  next?: Place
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

/** Gives the place after the batch. */
function append(
  spans: Span[],
  { folder, maxBytes, start, isAfterLoss }: Batch,
  bytes: Buffer,
  from: Place,
): Place {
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
  return from
}

/** V8 takes new pages from the system for each large string, so the text is masked some lines at a time. */
function mask(bytes: Buffer, mayGoOn: boolean): void {
  for (let [from, to] = [0, 0]; to < bytes.length; from = bytes.lastIndexOf(NEWLINE, to - SECRET_REACH) + 1) {
    to = bytes.indexOf(NEWLINE, to + MASKED_AT_ONCE) + 1 || bytes.length
    maskBytes(bytes.subarray(from, to), mayGoOn && to === bytes.length)
  }
}

/** What the disk refuses leaves a gap. It changes the batch's spans. */
export function writeBatch(batch: Batch, buffer: Buffer): Written {
  const { start, size, freshAt, contextBytes = 0, mayGoOn } = batch
  const bytes = buffer.subarray(contextBytes, contextBytes + size)
  const at = start.at + (mayGoOn ? Math.max(bytes.lastIndexOf(NEWLINE) + 1, size - OPEN_LINE_BYTES) : size)
  let { spans } = batch
  try {
    if (batch.contextBytes !== undefined) mask(buffer.subarray(0, contextBytes + size), mayGoOn)
    // The user may have deleted the log.
    if (spans.length > 0 && !existsSync(spans.at(-1)!.file!.path))
      spans = spans.filter(({ file }) => existsSync(file!.path))
    for (const span of spans.filter((span) => endOf(span) > start.at)) {
      const from = Math.max(span.at, start.at)
      write(span.file!, from - span.at, bytes.subarray(from - start.at, endOf(span) - start.at))
    }
    const { line } = append(spans, batch, bytes, placeAfter(start, bytes.subarray(0, freshAt - start.at)))
    return { spans, next: { at, line } }
  } catch (error) {
    const unwritten = spans.at(-1)?.size === 0 ? spans.pop() : undefined
    contain(() => unwritten && rmSync(unwritten.file!.path), ignore)
    return { spans, next: { ...placeAfter(start, bytes), at }, fault: (error as Error).message }
  }
}
