import type { MonitorOutput } from '../core/observe/types.ts'
import { Backlog } from './backlog.ts'
import { LogFiles } from './files.ts'
import { MARKS } from './layout.ts'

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
  readonly backlog: Backlog
  readonly files: LogFiles
  private readonly maxBytes: () => number

  constructor(id: string, files: LogFiles, maxBytes: () => number) {
    this.id = id
    this.files = files
    this.maxBytes = maxBytes
    this.backlog = new Backlog(maxBytes)
  }

  get size(): LogSize {
    const { bytes } = this.files
    const isComplete = this.isEnded && this.backlog.size === 0 && this.writing === undefined
    return isComplete ? { bytes, end: this.backlog.end } : { bytes }
  }

  add({ data, gapBefore, spilled, isResult }: Omit<MonitorOutput, 'id'>): void {
    if (spilled) return this.backlog.addSpilled(spilled, String(data))
    if (gapBefore) this.mark('lost')
    if (isResult) this.backlog.addOnNewLine(String(data))
    else if (data.length > 0) this.backlog.add(data)
  }

  mark(kind: keyof typeof MARKS): void {
    this.backlog.addOnNewLine(`${MARKS[kind]}\n`)
  }

  end(): void {
    this.isEnded = true
    this.backlog.seal(true)
  }

  write(): Promise<void> {
    return (this.writing = this.backlog
      .fill()
      .then(() => this.files.write(this.backlog.take(false), this.maxBytes()))
      .finally(() => (this.writing = undefined)))
  }

  writeNow(): void {
    this.files.writeNow(this.backlog.take(true), this.maxBytes())
    this.writing = undefined
  }
}
