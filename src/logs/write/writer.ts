import { SECRET_REACH } from '../../text/secrets.ts'
import { sizesUnder, SPAN_BYTES } from '../layout.ts'
import { endOf, type Place, type Span } from '../log.ts'
import type { Batch, Written } from './files.ts'
import type { Follower, JobLog } from './job-log.ts'
import { copyFrom } from './memory.ts'

/** Past its limit a log is only being replaced, which is not worth a disk's life. */
const BYTES_PER_MS_PAST_LIMIT = 4000
/** A burst is over after this much silence, by when the request that its job's end brings has gone. */
const BURST_MS = 200

export interface LogSize {
  /** On disk. */
  bytes: number
  /** Of all the output, once no more will be written. */
  end?: number
  streamChanges: number[]
}

/** What a writer needs of the store that it belongs to. */
export interface WriterStore {
  readonly maxBytes: number
  /** False if the writer must wait. */
  mayWrite(writer: LogWriter): boolean
  noteOutput(writer: LogWriter): void
  noteWritten(writer: LogWriter, fault: string | undefined): void
}

/** Follows one job's log, and cuts what is new in it into batches for its files. */
export class LogWriter implements Follower {
  readonly id: string
  readonly folder: string
  readonly log: JobLog
  readonly store: WriterStore
  readonly stop: () => void
  /** One for each file. */
  spans: Span[] = []
  /** No more output will come. */
  isEnded = false
  /** Where the output stood when keeping it was switched off. */
  offAt: Place | undefined
  /** All before this has been written, or never will be. */
  private writtenTo = 0
  /** Where the next batch begins. A last line may end in half a secret, so it is written again when it grows. */
  private next: Place = { at: 0, line: 0 }
  private restsUntil = 0
  private outputAt = 0
  /** Where the batch that is being written ends. */
  private writingTo = 0

  constructor(id: string, folder: string, log: JobLog, store: WriterStore) {
    this.id = id
    this.folder = folder
    this.log = log
    this.store = store
    this.stop = log.follow(this)
    log.files = this
  }

  get position(): number {
    return this.offAt !== undefined && !this.hasWork ? Infinity : this.next.at
  }

  get waitingBytes(): number {
    return Math.max(0, this.target - this.writtenTo)
  }

  get hasWork(): boolean {
    return this.waitingBytes > 0 || (this.isFinal && this.next.at < this.writtenTo)
  }

  get hasBegun(): boolean {
    return this.writtenTo > 0
  }

  get isPastLimit(): boolean {
    return this.writtenTo >= this.store.maxBytes
  }

  /** How old the oldest output that waits is. */
  get waitedMs(): number {
    return this.log.ageOf(this.writtenTo + 1) ?? Infinity
  }

  get isInBurst(): boolean {
    return !this.isPastLimit && performance.now() - this.outputAt < BURST_MS
  }

  get isResting(): boolean {
    return !this.isEnded && performance.now() < this.restsUntil
  }

  /** A log that is switched off has an end at once, so that its gap shows even after a crash. */
  get size(): LogSize {
    const { log, spans } = this
    const size = { bytes: spans.reduce((sum, { size }) => sum + size, 0), streamChanges: log.streams.changes }
    return !this.hasWork && (this.isEnded || this.offAt !== undefined) ? { ...size, end: log.end } : size
  }

  noteOutput(): void {
    this.outputAt = performance.now()
    if (this.hasWork) this.store.noteOutput(this)
    else this.store.noteWritten(this, undefined)
  }

  /** Gives up all but about the last so many bytes of what waits, and any that the limit would delete at once. */
  skipToLast(bytes: number): void {
    const { maxBytes } = this.store
    const { head } = sizesUnder(maxBytes)
    const from = this.target - Math.min(bytes, Math.max(SPAN_BYTES, maxBytes - head))
    if (this.writtenTo < head || this.writtenTo >= from || this.target <= maxBytes) return
    this.skipTo(this.log.memory.spans.find(({ at }) => at >= from))
  }

  /** Copies the next bytes into `buffer`, and gives their batch. */
  takeBatch(buffer: Buffer): Batch | undefined {
    const run = this.nextRun()
    if (run.length === 0) return void this.skipTo()
    const [{ next: start, writtenTo: freshAt, folder, spans }, { masksSecrets }] = [this, this.log]
    const from = masksSecrets ? Math.max(run[0]!.at, start.at - SECRET_REACH) : start.at
    const to = Math.min(endOf(run.at(-1)!), this.target, start.at + SPAN_BYTES, from + buffer.length)
    try {
      for (const span of run.filter((span) => span.at < to && endOf(span) > from)) {
        const at = Math.max(span.at, from)
        copyFrom(span, at, buffer.subarray(at - from, Math.min(endOf(span), to) - from))
      }
    } catch {
      return void this.skipTo(run.find(({ at }) => at > start.at))
    }
    const size = to - start.at
    const mayGoOn = masksSecrets && !(to === this.target ? this.isFinal : to === endOf(run.at(-1)!))
    const batch: Batch = {
      ...{ folder, spans, start, freshAt, size, mayGoOn, maxBytes: this.store.maxBytes },
      isAfterLoss: run.some(({ at, isAfterLoss }) => isAfterLoss && at === start.at && at === freshAt),
      contextBytes: masksSecrets ? start.at - from : undefined,
    }
    if (this.isPastLimit) this.restsUntil = performance.now() + size / BYTES_PER_MS_PAST_LIMIT
    this.writingTo = to
    return batch
  }

  noteWritten({ spans, next, fault }: Written): void {
    this.spans = spans
    // Output may have been given up meanwhile.
    if (next && this.writingTo >= this.writtenTo) [this.next, this.writtenTo] = [next, this.writingTo]
    else if (fault && !next) this.skipTo()
    this.log.trim()
    this.store.noteWritten(this, fault)
  }

  private get target(): number {
    return this.offAt?.at ?? this.log.end
  }

  /** The last line will not grow. */
  private get isFinal(): boolean {
    return this.isEnded && this.offAt === undefined
  }

  /** With no place, to the end. */
  private skipTo({ at, line }: Place = this.offAt ?? this.log.memory.place): void {
    ;[this.next, this.writtenTo] = [{ at, line }, at]
  }

  /** The spans in memory that have the next batch and what comes just before it, with no gap between them. */
  private nextRun(): Span[] {
    const { spans } = this.log.memory
    let index = spans.findIndex((span) => endOf(span) > this.next.at)
    // After an overrun of the budget, the first span only serves to mask the second.
    if (index === 0 && spans[0]!.at > this.next.at && this.next.at > 0 && !spans[0]!.isAfterLoss && spans[1])
      index++
    if (index < 0 || spans[index]!.at >= this.target) return []
    if (spans[index]!.at > this.next.at) this.skipTo(spans[index])
    const follows = (index: number): boolean =>
      index > 0 && spans[index]?.at === endOf(spans[index - 1]!) && !spans[index].isAfterLoss
    let [first, last] = [index, index]
    while (follows(first) && spans[first]!.at > this.next.at - SECRET_REACH) first--
    while (follows(last + 1) && endOf(spans[last]!) <= this.next.at + SPAN_BYTES) last++
    return spans.slice(first, last + 1)
  }
}
