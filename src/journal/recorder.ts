// Writes each change before it is announced, and stands aside when the file gives trouble.
import { contain, ignore } from '../core/contract/foreign.ts'
import type { JobMonitor, JobReport, MonitorEvent } from '../core/observe/types.ts'
import { isBusy, isPermanent } from './format.ts'
import { openForWriting } from './open.ts'
import { Table, type Entry, type Limits } from './table.ts'

/** The longest that another process's write may hold up a job. */
const LOCK_WAIT_MS = 250
const RETRY_MS = 1000
const MOST_PENDING = 1000

interface RecorderOptions {
  file: string
  onWarning: (message: string) => unknown
}

type JobChange = Exclude<MonitorEvent, { type: 'warning' }>

export class Recorder {
  private readonly monitor: JobMonitor
  private readonly options: RecorderOptions
  private readonly unsubscribe: () => void
  /** Jobs that were taken and have not ended. */
  private readonly live = new Set<string>()
  private readonly pending = new Map<string, Entry>()
  private limits: Limits
  private table: Table | undefined
  /** Set while the file gives trouble. No job waits for the file then. */
  private retry: NodeJS.Timeout | undefined
  private wasOpened = false
  private closing = false
  private warned = false

  constructor(monitor: JobMonitor, options: RecorderOptions, limits: Limits) {
    this.limits = limits
    this.monitor = monitor
    this.options = options
    this.unsubscribe = monitor.subscribe((event) => this.hear(event))
    for (const job of monitor.jobs()) this.take(job)
    this.flush()
  }

  setLimits(limits: Limits): void {
    this.limits = limits
    if (this.table) this.flush()
  }

  /** A host disposes of us before the registry, whose teardown then ends the jobs that are still live. */
  close(): void {
    this.closing = true
    if (this.live.size > 0) return
    if (this.pending.size > 0) this.flush()
    this.detach()
  }

  private hear(event: MonitorEvent): void {
    if (event.type === 'warning' || !this.queue(event)) return
    // A lock costs nothing to try again; any other trouble waits for the timer.
    if (this.retry === undefined || this.table) this.flush()
    if (this.closing) this.close()
  }

  /** Returns whether there is now something to write. */
  private queue({ type, job: announced, transient }: JobChange): boolean {
    if (type === 'removed') return transient === true && this.forget(announced)
    if (type === 'progress' || type === 'processes') return false
    // A foreground command is collected only as it is removed.
    if (type === 'collected' && transient) return false
    // An earlier listener may have moved the job on, and we may have heard of that already.
    const job = (type === 'settled' ? undefined : this.monitor.job(announced.id)) ?? announced
    if (this.live.has(job.id) || this.pending.has(job.id)) this.take(job, transient)
    else if (type === 'registered' && this.hasRoom) this.take(job, transient, 'insert')
    else if (type === 'collected' && this.hasRoom) this.pending.set(job.id, { job, action: 'mark-read' })
    else return false
    return true
  }

  private get hasRoom(): boolean {
    return !this.closing && this.pending.size < MOST_PENDING
  }

  private take(job: JobReport, transient?: boolean, action = this.pending.get(job.id)?.action): void {
    if (job.finishedAt === undefined) this.live.add(job.id)
    else this.live.delete(job.id)
    this.pending.set(job.id, { job, action: action === 'insert' ? action : 'update', transient })
  }

  /** A foreground command that has finished. Its row was there only in case of a crash. */
  private forget(job: JobReport): boolean {
    const unwritten = this.pending.get(job.id)
    this.pending.delete(job.id)
    if (unwritten?.action === 'insert' || !(unwritten || this.hasRoom)) return false
    this.pending.set(job.id, { job, action: 'delete', transient: true })
    return true
  }

  private readonly flush = (): void => {
    const timeout = this.retry ? 0 : LOCK_WAIT_MS
    this.cancelRetry()
    try {
      if (this.table?.isDeleted) this.startAfresh()
      this.table ??= new Table(
        openForWriting(this.options.file, { timeout, thorough: !this.wasOpened }),
        this.monitor.runId,
        this.options.file,
      )
      this.wasOpened = true
      this.table.write([...this.pending.values()], this.limits, timeout)
      this.pending.clear()
    } catch (error) {
      this.standAside(error as Error)
    }
  }

  private startAfresh(): void {
    this.closeFile()
    this.wasOpened = false
    for (const job of this.monitor.jobs()) if (this.live.has(job.id)) this.take(job)
  }

  private cancelRetry(): void {
    if (this.retry === undefined) return
    clearTimeout(this.retry)
    process.off('exit', this.flush)
    this.retry = undefined
  }

  private standAside(error: Error): void {
    if (!isBusy(error)) this.closeFile()
    const isForGood = isPermanent(error)
    if (isForGood) {
      this.detach()
    } else {
      this.retry = setTimeout(this.flush, RETRY_MS).unref()
      process.on('exit', this.flush)
    }
    if (this.warned) return
    this.warned = true
    const plan = isForGood ? 'The file is left as it is' : 'It is tried again each second'
    const { file, onWarning } = this.options
    contain(
      () =>
        onWarning(
          `cannot record job history in ${file}: ${error.message}. ${plan}, and jobs are not affected.`,
        ),
      ignore,
    )
  }

  private detach(): void {
    this.unsubscribe()
    this.cancelRetry()
    this.live.clear()
    this.pending.clear()
    this.closeFile()
  }

  private closeFile(): void {
    contain(() => this.table?.close(), ignore)
    this.table = undefined
  }
}
