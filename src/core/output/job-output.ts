import type { ChildProcess } from 'node:child_process'
import { ownCopy } from '../../text/copy.ts'
import { LOSS_MARK } from '../../text/loss.ts'
import { utf8Tail } from '../../text/utf8.ts'
import type { LogSource, NewChunk, OutputLog } from '../contract/log.ts'
import type { JobView, OutputPage } from '../contract/types.ts'
import { OutputRing } from './ring.ts'

/** Output that stays with its producer until someone asks for it. */
export interface LazyOutput {
  /** If not, the job's chunks are only a copy for observers, and it has a stream only while that is fed. */
  readonly isPulledWhileLive: boolean
  /** The model's read: what was pulled ahead, then what is new. A throw leaves everything as it was. */
  read(): string
  noteSpawn?(child: ChildProcess): void
  /** Brings what it may into the job's output, where the model still finds it. Never throws. */
  pullAhead(): void
  /** Does so for the last time, and lets go of the producer and its buffers. */
  release(): void
}

interface Result {
  readonly text: string
  readonly bytes: number
  /** Its start was dropped to keep within `maxRetainedBytes`. */
  readonly isCut: boolean
}

const resultOf = (text: string, isCut: boolean): Result => ({ text, bytes: Buffer.byteLength(text), isCut })

/** Shared by the jobs that have written nothing, and never appended to. */
const NOTHING_YET = new OutputRing()

/** What a job wrote and returned, and how much of that the model has had. */
export class JobOutput {
  /** Made when it is first needed. */
  log: OutputLog | undefined
  /** It has been read since the job ended. */
  isCollected = false
  ring = NOTHING_YET
  /** Only for a job whose files are followed: all that `ring` has, and among that what the files gave. */
  private withFiles: OutputRing | undefined
  private cursor = 0
  private held: Result | undefined
  /** By source index. */
  private spillPaths: (string | undefined)[] | undefined

  get total(): number {
    return this.ring.total
  }

  get view(): JobView['output'] {
    const { total, earliest } = this.ring
    const spillPaths = this.spillPaths?.filter((path) => path !== undefined)
    return spillPaths?.length
      ? { total, earliest, spillPaths: [...new Set(spillPaths)] }
      : { total, earliest }
  }

  /** With a mark in front if it was cut. */
  get result(): string | undefined {
    const { held } = this
    return held?.isCut ? LOSS_MARK + held.text : held?.text
  }

  get resultBytes(): number {
    return this.held?.bytes ?? 0
  }

  /** As a log needs it: the chunks since the last loss, and the result with no mark. */
  get forLog(): ReturnType<LogSource['held']> {
    const { chunks } = (this.withFiles ?? this.ring).readFrom(0)
    const first = chunks.findLastIndex(({ gapBefore }) => gapBefore)
    return { chunks: chunks.slice(Math.max(0, first)), result: this.held?.text ?? '' }
  }

  /** What counts against `maxRetainedBytes`. */
  get heldBytes(): number {
    return this.ring.size + (this.withFiles?.size ?? 0) + this.resultBytes
  }

  /** With what the job's files gave. */
  get hasOutput(): boolean {
    return (this.withFiles ?? this.ring).total > 0
  }

  /** About so many bytes from the end of the output, with what the job's files gave. */
  lastText(bytes: number): string {
    const ring = this.withFiles ?? this.ring
    const { chunks } = ring.readFrom(Math.max(0, ring.total - bytes))
    return chunks.reduce((all, { text }) => all + text, '').slice(-bytes)
  }

  /** Comes before any output. */
  expectFiles(): void {
    this.withFiles = new OutputRing()
  }

  appendFromFile(chunk: NewChunk, capBytes: number): void {
    this.withFiles!.append(chunk, capBytes)
  }

  trim(capBytes: number): void {
    this.ring.trim(capBytes)
    this.withFiles?.trim(capBytes)
  }

  append(chunk: NewChunk, capBytes: number): void {
    if (this.ring === NOTHING_YET) this.ring = new OutputRing()
    this.ring.append(chunk, capBytes)
    this.withFiles?.append(chunk, capBytes)
  }

  setSpillPath(sourceIndex: number, path: string | undefined): void {
    ;(this.spillPaths ??= [])[sourceIndex] = path
  }

  setResult(text: string | undefined): void {
    this.held = text === undefined ? undefined : resultOf(ownCopy(text), false)
  }

  /** The model's read: what it has not had yet. */
  takeChunks(): OutputPage {
    const page = this.ring.readFrom(this.cursor)
    this.skipChunks()
    return page
  }

  /** The model has had all that was appended. */
  skipChunks(): void {
    this.cursor = this.ring.total
  }

  takeResult(): { result: string | undefined; isCut: boolean } {
    const taken = { result: this.result, isCut: this.held?.isCut ?? false }
    this.held = undefined
    return taken
  }

  /** Drops nothing that the model has yet to read. */
  trimRead(capBytes: number): void {
    this.ring.trim(Math.max(capBytes, this.ring.total - this.cursor))
  }

  /** Output goes first, and then the start of the result. */
  shrinkTo(heldBytes: number): void {
    this.withFiles?.trim(Math.max(0, heldBytes - this.resultBytes - this.ring.size))
    this.ring.trim(Math.max(0, heldBytes - this.resultBytes))
    if (this.resultBytes > heldBytes) this.held = resultOf(utf8Tail(this.held!.text, heldBytes), true)
  }
}
