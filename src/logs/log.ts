// A job's output as it stands at one moment. It is plain data, and the same for a live job and a past one.
//
// A log is a list of spans in memory or in files, each with its offset and line number. Reaching the tail, or any
// line, therefore costs one span however long the log is.
import { countNewlines, NEWLINE } from '../text/utf8.ts'

/** A place in a job's whole output, kept or not. */
export interface Place {
  /** How many bytes come before it. */
  at: number
  /** How many newlines do, so its line's number is one more. */
  line: number
}

/** One entry of the index: a run of output that is kept, in memory or in a file. */
export interface Span extends Place {
  size: number
  /** The number of the line that has its last byte. */
  lastLine: number
  /** The producer lost some output just before it, and nobody has counted those lines. */
  isAfterLoss?: boolean
  /** Its secrets are masked as it is read. */
  needsMask?: boolean
  bytes?: Buffer
  file?: { path: string; position: number }
  /** A reader has found that its file is no longer there. */
  isGone?: boolean
}

export interface Log {
  /** In order. What they do not cover is a gap. */
  spans: Span[]
  /** The size of all the output. */
  end: number
  /** The number of its last line. */
  totalLines: number
  /** The offsets at which the other stream began to write, where a redraw followed. */
  streamChanges: number[]
  /** More may come. */
  isOpen: boolean
  isOnDisk: boolean
}

/** Output that was not kept. Its bytes and its whole lines are given where they are known. */
export interface Gap {
  afterLine: number
  bytes?: number
  lines?: number
}

export const endOf = ({ at, size }: Pick<Span, 'at' | 'size'>): number => at + size

/** The place after `bytes`, which begin at `start`. */
export const placeAfter = (start: Place, bytes: Buffer): Place => ({
  at: start.at + bytes.length,
  line: start.line + countNewlines(bytes),
})

/** The number of the last line of `bytes`, which end at `end`. */
export const lastLineOf = (bytes: Buffer, end: Place): number => end.line + Number(bytes.at(-1) !== NEWLINE)

/** Each with the offset at which it ends. */
export function placedGapsOf({ spans, end, totalLines }: Log): [gap: Gap, to: number][] {
  const gaps: [Gap, number][] = []
  let [from, afterLine] = [0, 0]
  const last = { at: end, line: totalLines, size: 0, lastLine: totalLines }
  for (const span of [...spans.filter(({ isGone }) => !isGone), last] as Span[]) {
    const [bytes, lines] = [span.at - from, span.isAfterLoss ? 0 : span.line - afterLine]
    if (bytes > 0 || span.isAfterLoss)
      gaps.push([{ afterLine, ...(bytes > 0 && { bytes }), ...(lines > 0 && { lines }) }, span.at])
    ;[from, afterLine] = [endOf(span), span.lastLine]
  }
  return gaps
}

/** Ask after reading, which may have found more. */
export const gapsOf = (log: Log): Gap[] => placedGapsOf(log).map(([gap]) => gap)
