import type { MonitorOutput } from '../core/observe/types.ts'
import { Backlog } from './backlog.ts'
import { LogFiles } from './files.ts'
import { LOSS_LINE } from './layout.ts'
import type { LogState } from './reader.ts'

export interface LogSize {
  /** On disk. */
  bytes: number
  /** Of all the output, once no more will be written. */
  end?: number
}

/** One job's log, until all of it has been written. */
export class LogWriter {
  readonly id: string
  /** Its job has been announced. Until then it has only what `run` wrote, and `run` may yet throw. */
  isBegun = false
  /** No more output will come. */
  isEnded = false
  /** What its record says of its size. */
  notedBytes = 0
  /** The write that is under way. It never rejects. */
  writing: Promise<void> | undefined
  /** Where that write begins. */
  private writingFrom = 0
  readonly backlog: Backlog
  readonly files: LogFiles
  private readonly maxBytes: () => number

  constructor(id: string, files: LogFiles, maxBytes: () => number) {
    this.id = id
    this.files = files
    this.maxBytes = maxBytes
    this.backlog = new Backlog(maxBytes)
  }

  get isComplete(): boolean {
    return this.isEnded && this.isIdle
  }

  /** A log that is switched off has an end at once, so that its gap shows even after a crash. */
  get size(): LogSize {
    const { bytes } = this.files
    const { end, isDiscarding } = this.backlog
    return this.isIdle && (this.isEnded || isDiscarding) ? { bytes, end } : { bytes }
  }

  get state(): LogState {
    const { backlog } = this
    backlog.seal(false)
    const written = this.writing ? this.writingFrom : backlog.start
    return { path: this.files.folder, end: backlog.end, written, isOpen: !this.isComplete }
  }

  add({ data, gapBefore, spilled, isResult }: Omit<MonitorOutput, 'id'>): void {
    if (spilled) return this.backlog.addSpilled(spilled, String(data))
    if (gapBefore) this.backlog.addOnNewLine(LOSS_LINE)
    if (isResult) this.backlog.addOnNewLine(String(data))
    else if (data.length > 0) this.backlog.add(data)
  }

  switchOff(): void {
    this.backlog.seal(true)
    this.backlog.isDiscarding = true
  }

  end(): void {
    this.isEnded = true
    this.backlog.seal(true)
  }

  write(): Promise<void> {
    this.writingFrom = this.backlog.start
    return (this.writing = this.backlog
      .fill()
      .then(() => this.files.write(this.backlog.take(false), this.maxBytes()))
      .finally(() => (this.writing = undefined)))
  }

  writeNow(): void {
    this.files.writeNow(this.backlog.take(true), this.maxBytes())
    this.writing = undefined
  }

  private get isIdle(): boolean {
    return this.backlog.size === 0 && this.writing === undefined
  }
}
