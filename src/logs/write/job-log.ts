// The one way in. A job's output is counted here as it comes, so every reader has the same offsets and numbers.
import { existsSync } from 'node:fs'
import type { LogSource, MonitorOutput, OutputLog } from '../../core/contract/log.ts'
import { internalsOf, type JobMonitor } from '../../core/observe/types.ts'
import { maskBytes, SECRET_REACH } from '../../text/secrets.ts'
import { countNewlines, NEWLINE, textEncoder } from '../../text/utf8.ts'
import { OPEN_LINE_BYTES, SPAN_BYTES } from '../layout.ts'
import { endOf, lastLineOf, placeAfter, type Log, type Place, type Span } from '../log.ts'
import { Memory } from './memory.ts'
import { joinChunks, LINE_START_BYTES, maskedAfter, Streams } from './streams.ts'

const TIMES = { resolutionMs: 250, most: 128 }

/** The log holds the output from a follower's `position` on, as far as the budget allows. */
export interface Follower {
  readonly position: number
  noteOutput(): void
}

/** A secret's end cannot be told without its start, so a long run that follows a gap loses its first line. */
function cutLineBytes(bytes: Buffer): number {
  return bytes.length > OPEN_LINE_BYTES ? bytes.subarray(0, OPEN_LINE_BYTES).indexOf(NEWLINE) + 1 : 0
}

function withoutCutLine(span: Span): Span {
  const skipped = span.bytes ? cutLineBytes(span.bytes.subarray(0, span.size)) : 0
  if (skipped === 0 || !span.needsMask) return span
  const { at, line, size, bytes } = span
  return { ...span, at: at + skipped, line: line + 1, size: size - skipped, bytes: bytes!.subarray(skipped) }
}

/** The files up to where the spans in memory begin, and then those spans. */
function joined(stored: Span[], [first, ...rest]: Span[], from: number): Span[] {
  if (first === undefined) return stored.map((span) => ({ ...span }))
  const earlier = stored
    .filter(({ at }) => at < first.at)
    .map((span) => ({ ...span, size: Math.min(span.size, first.at - span.at) }))
  const isCut = first.at > (earlier[0] ? endOf(earlier.at(-1)!) : 0) && first.at >= from
  return [...earlier, isCut ? withoutCutLine(first) : first, ...rest]
}

function spanEndingAt(end: Place, all: Buffer): Span[] {
  // A byte that is no UTF-8 has become three.
  const bytes = all.subarray(Math.max(0, all.length - end.at))
  const start = { at: end.at - bytes.length, line: end.line - countNewlines(bytes) }
  return bytes.length > 0 ? [{ ...start, size: bytes.length, lastLine: lastLineOf(bytes, end), bytes }] : []
}

export class JobLog implements OutputLog {
  readonly memory = new Memory()
  readonly streams = new Streams()
  readonly masksSecrets: boolean
  /** The files of the writer that began last. */
  files: { readonly spans: Span[] } | undefined
  private readonly source: LogSource
  private readonly followers = new Set<Follower>()
  private isInLine = false
  private isInBatch = false
  private readonly encode = textEncoder()
  private lossAt = -1
  private beforeResult: { end: Place; newline: string } | undefined
  /** What follows `at` was printed from `time` on. */
  private times: { at: number; time: number }[] = []
  /** A job's followers come as it is registered, which is after its `run` has written. */
  private isNew = true

  constructor(source: LogSource) {
    this.source = source
    this.masksSecrets = source.masksSecrets
    queueMicrotask(() => ((this.isNew = false), this.trim()))
  }

  /** How much output there has been. */
  get end(): number {
    return this.memory.end
  }

  get isFollowed(): boolean {
    return this.followers.size > 0
  }

  /** Some producers give their output only when they are asked. Returns where the output then ends. */
  pull(): number {
    this.source.pull()
    return this.end
  }

  /** How long ago the line that ends at this offset was printed. */
  ageOf(end: number): number | undefined {
    const entry = this.times.findLast(({ at }) => at < end)
    return entry && performance.now() - entry.time
  }

  /** Until the returned function is called. */
  follow(follower: Follower): () => void {
    if (!this.isFollowed && !this.isNew)
      for (const span of joined([], this.inRegistry(), 0)) this.memory.hold({ ...span, isLent: true })
    this.followers.add(follower)
    return () => void (this.followers.delete(follower), this.trim())
  }

  /** Lets go of what no follower needs. Masking a byte takes those before it. */
  trim(): void {
    let position = this.isNew ? 0 : Infinity
    for (const follower of this.followers) position = Math.min(position, follower.position)
    this.memory.dropBefore(position - SECRET_REACH)
  }

  /** Output before the offset `from` may be left out. */
  open(from = 0): Log {
    this.pull()
    const { end, isInLine, files } = this
    let stored = files?.spans ?? []
    // The shell may delete a spill file at any time, so what has been copied from one is read from the copy.
    const isCopied = (span: Span): boolean => !span.bytes && stored.some((file) => endOf(file) >= endOf(span))
    const wantedFrom = Math.max(from - SECRET_REACH, ...this.memory.spans.filter(isCopied).map(endOf))
    const held = this.memory.spans.filter((span) => endOf(span) > wantedFrom)
    for (const span of held) span.isLent = true
    const recent = held.map((span): Span => ({ ...span, needsMask: this.masksSecrets }))
    // The user, or the limit on all logs, may have deleted the files.
    if ((recent[0]?.at ?? end) > from && stored.length > 0 && !existsSync(stored.at(-1)!.file!.path))
      stored = []
    let spans = joined(stored, recent, from)
    const wholeFrom = spans.reduceRight((at, span) => (endOf(span) === at ? span.at : at), end)
    if (wholeFrom > from && (stored.length === 0 || end - wholeFrom < SPAN_BYTES / 4)) {
      const copy = this.inRegistry()
      if (copy[0] && copy[0].at < wholeFrom) spans = joined(stored, copy, from)
    }
    return {
      spans,
      end,
      totalLines: this.memory.place.line + Number(isInLine),
      streamChanges: [...this.streams.changes],
      isOpen: this.source.isLive(),
      isOnDisk: files !== undefined,
    }
  }

  add({ data, channel, gapBefore, spilled, isResult, bytesAfter }: MonitorOutput): void {
    if (!this.isInBatch) this.noteTime()
    this.isInBatch = Boolean(bytesAfter)
    const isInSpillFile = spilled && this.memory.addSpilled(spilled)
    let bytes = typeof data === 'string' ? this.encode(data) : data
    if (gapBefore && !isInSpillFile) {
      this.endLine()
      const skipped = this.masksSecrets ? cutLineBytes(bytes) : 0
      const lost = spilled ? Math.max(0, spilled.to - spilled.from - bytes.length) : 0
      this.memory.skipTo({ at: this.end + lost + skipped, line: this.memory.place.line + Math.sign(skipped) })
      this.lossAt = this.end
      bytes = bytes.subarray(skipped)
    }
    if (isResult) this.beforeResult = { end: this.memory.place, newline: this.endLine() }
    const isInterleaved = this.masksSecrets && this.streams.isChangeTo(channel)
    if (isInterleaved && this.isInLine) maskBytes(this.memory.lastBytes(LINE_START_BYTES), true)
    const lineStart = this.streams.note(channel, bytes, this.end)
    if (isInSpillFile) {
      this.isInLine = this.memory.spans.at(-1)!.lastLine > this.memory.place.line
      this.announce()
    } else this.write(isInterleaved && (lineStart || this.isInLine) ? maskedAfter(lineStart, bytes) : bytes)
  }

  /** Returns the newline that was added, if one was needed. */
  private endLine(): string {
    const newline = this.isInLine ? '\n' : ''
    this.write(Buffer.from(newline))
    return newline
  }

  /** In parts, so that the disk can take one while the next is copied. */
  private write(data: Buffer): void {
    for (let from = 0; from < data.length; from += SPAN_BYTES) {
      const bytes = data.length > SPAN_BYTES ? data.subarray(from, from + SPAN_BYTES) : data
      if (this.isFollowed || this.isNew) this.memory.add(bytes, this.lossAt === this.end)
      else this.memory.skipTo(placeAfter(this.memory.place, bytes))
      this.isInLine = bytes.at(-1) !== NEWLINE
      this.announce()
    }
  }

  private announce(): void {
    if (this.isInBatch) return
    for (const follower of this.followers) follower.noteOutput()
    this.trim()
  }

  /** Every other one of the older half is dropped, so an old line's age is rough. */
  private noteTime(): void {
    const time = performance.now()
    if (time - (this.times.at(-1)?.time ?? -Infinity) < TIMES.resolutionMs) return
    if (this.times.push({ at: this.end, time }) > TIMES.most)
      this.times = this.times.filter((_, index) => index % 2 === 0 || index > TIMES.most / 2)
  }

  /** The end of the output, from what the registry keeps for the stock tools. */
  private inRegistry(): Span[] {
    const { chunks, result } = this.source.held()
    const { end = this.memory.place, newline = '' } = this.beforeResult ?? {}
    const [text, ending] = [joinChunks(chunks, this.masksSecrets), Buffer.from(newline)]
    return [
      ...spanEndingAt(placeAfter(end, ending), text.length > 0 ? Buffer.concat([text, ending]) : text),
      ...spanEndingAt(this.memory.place, Buffer.from(this.beforeResult ? result : '')),
    ].map((span) => ({ ...span, isAfterLoss: span.at === this.lossAt, needsMask: this.masksSecrets }))
  }
}

export const createLog = (source: LogSource): JobLog => new JobLog(source)

/** Nothing for a job that the registry does not hold. */
export const logOf = (monitor: JobMonitor, id: string): JobLog | undefined =>
  internalsOf(monitor).logOf(id) as JobLog | undefined
