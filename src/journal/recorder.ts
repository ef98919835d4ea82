// Writes a job's start and end before they are announced, and stands aside when the file gives trouble.
import { contain, ignore } from '../core/contract/foreign.ts'
import type { DescribeOwner } from '../core/observe/record.ts'
import type { JobMonitor, MonitorEvent } from '../core/observe/types.ts'
import { LogStore, type LogSettings } from '../logs/store.ts'
import { isBusy, isPermanent } from './format.ts'
import { beforeReading, Later } from './later.ts'
import { openForWriting } from './open.ts'
import { Outbox } from './outbox.ts'
import type { Limits } from './pruner.ts'
import { Table } from './table.ts'

/** The longest that another process's write may hold up a job. */
const LOCK_WAIT_MS = 250
const RETRY_MS = 1000
/** How long a read, a log's size or a process that was found waits for another commit to share. */
const SHARING_MS = 100
/** How long output is still kept after closing. A shutdown cannot be told from a user's disabling the row. */
const LAST_WORDS_MS = 5000

export interface Dependencies {
  onWarning: (message: string) => unknown
  describeOwner?: DescribeOwner
}

export class Recorder {
  private readonly monitor: JobMonitor
  private readonly file: string
  private readonly onWarning: Dependencies['onWarning']
  private readonly unsubscribe: () => void
  private readonly outbox: Outbox
  private readonly logs: LogStore
  private limits: Limits
  private table: Table | undefined
  /** Set while the file gives trouble. No job waits for the file then. */
  private readonly retry = new Later((isExiting) => {
    this.flush()
    if (isExiting) this.logs.writeNow()
  })
  private readonly flushPutOff = (): void => {
    this.putOff.clear()
    if (this.outbox.pending.size > 0) this.flushIfCheap()
  }
  private readonly putOff: Later = new Later(this.flushPutOff)
  private readonly lastWords: Later = new Later((isExiting) => {
    this.lastWords.clear()
    if (!isExiting) this.stopKeepingOutput()
  })
  private wasOpened = false
  private warned = false

  constructor(monitor: JobMonitor, file: string, settings: Limits & LogSettings, deps: Dependencies) {
    this.limits = settings
    this.monitor = monitor
    this.file = file
    this.onWarning = deps.onWarning
    this.outbox = new Outbox(monitor, deps.describeOwner)
    this.logs = new LogStore(monitor, file, settings, {
      noteSize: (id, size) => this.outbox.noteLog(id, size),
      commit: (isUrgent) => (isUrgent ? this.flushIfCheap() : this.putOff.set(SHARING_MS)),
      isRecorded: (id) => !this.outbox.pending.get(id)?.isNew,
      owners: () => this.table?.pruner.logOwners(),
      warn: (message) => this.warn(message),
    })
    beforeReading.add(this.flushPutOff)
    this.unsubscribe = monitor.subscribe((event) => this.hear(event))
    for (const job of monitor.jobs()) {
      this.outbox.take(job, { isNew: true })
      this.logs.catchUpWith(job)
    }
    this.flush()
  }

  configure(settings: Limits & LogSettings): void {
    this.limits = settings
    this.logs.configure(settings)
    if (this.table) this.flush()
  }

  /** A host disposes of us before the registry, whose teardown then ends the jobs that are still live. */
  close(): void {
    this.outbox.isClosing = true
    if (this.outbox.live.size > 0) return this.lastWords.set(LAST_WORDS_MS)
    if (this.outbox.pending.size > 0) this.flush()
    this.logs.writeNow()
    this.detach()
  }

  endOfLog(id: string): number | undefined {
    return this.logs.endOf(id)
  }

  stopKeepingOutput(): void {
    this.logs.switchOff()
    this.putOff.set(SHARING_MS)
  }

  private hear(event: MonitorEvent): void {
    if (event.type === 'warning') return
    const { type, job, transient } = event
    const isNews = this.outbox.hear(event)
    if (type === 'registered' && isNews) this.logs.begin(job.id)
    if (type === 'removed' && transient) this.logs.discard(job.id)
    if (!isNews) return
    if (type === 'collected' || type === 'processes') return this.putOff.set(SHARING_MS)
    if (!this.outbox.live.has(job.id)) this.logs.end(job.id)
    this.flushIfCheap()
    if (this.outbox.isClosing) this.close()
  }

  /** A lock costs nothing to try again; any other trouble waits for the timer. */
  private flushIfCheap(): void {
    if (!this.retry.isSet || this.table) this.flush()
  }

  private flush(): void {
    const timeout = this.retry.isSet ? 0 : LOCK_WAIT_MS
    this.retry.clear()
    try {
      if (this.table?.isDeleted) this.startAfresh()
      const table = (this.table ??= new Table(
        openForWriting(this.file, { timeout, thorough: !this.wasOpened }),
        this.monitor.runId,
        this.file,
      ))
      this.wasOpened = true
      const isSweep = table.pruner.isSweepDue(this.limits)
      this.logs.remove(table.write(this.outbox.pending, this.limits, timeout))
      this.outbox.pending.clear()
      if (isSweep) this.logs.removeOrphans()
    } catch (error) {
      this.standAside(error as Error)
    }
  }

  private startAfresh(): void {
    this.closeFile()
    this.wasOpened = false
    for (const job of this.monitor.jobs()) if (this.outbox.live.has(job.id)) this.outbox.take(job)
    this.logs.noteSizesAgain()
  }

  private standAside(error: Error): void {
    if (!isBusy(error)) this.closeFile()
    const isForGood = isPermanent(error)
    if (isForGood) this.detach()
    else this.retry.set(RETRY_MS)
    if (this.warned) return
    this.warned = true
    const plan = isForGood ? 'The file is left as it is' : 'It is tried again each second'
    this.warn(
      `cannot record job history in ${this.file}: ${error.message}. ${plan}, and jobs are not affected.`,
    )
  }

  private warn(message: string): void {
    contain(() => this.onWarning(message), ignore)
  }

  private detach(): void {
    this.unsubscribe()
    this.retry.clear()
    this.putOff.clear()
    this.lastWords.clear()
    beforeReading.delete(this.flushPutOff)
    this.logs.stop()
    this.outbox.live.clear()
    this.outbox.pending.clear()
    this.closeFile()
  }

  private closeFile(): void {
    contain(() => this.table?.close(), ignore)
    this.table = undefined
  }
}
