// Keeps a registry's output on disk. A job only ever adds to a backlog, and never waits for a file.
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { ignore } from '../core/contract/foreign.ts'
import type { JobKey } from '../core/observe/record.ts'
import type { JobMonitor, JobReport, MonitorOutput } from '../core/observe/types.ts'
import { Cleanup } from './cleanup.ts'
import { LogFiles } from './files.ts'
import { fileAt, folderOf, logNameOf, logsFolderOf } from './layout.ts'
import type { LogState } from './reader.ts'
import { WriteQueue } from './write-queue.ts'
import { LogWriter, type LogSize } from './writer.ts'

/** A live log's record lags by up to this much, so that a chatty job costs few commits. */
const NOTE_EVERY_BYTES = 64 * 1024

export interface LogSettings {
  keepOutput: boolean
  maxLogBytes: number | false
  maxTotalLogBytes: number | false
}

/** What the logs need of the history. */
interface Records {
  noteSize(id: string, size: LogSize): void
  commit(isUrgent: boolean): void
  isRecorded(id: string): boolean
  /** Nothing while the history cannot be read. */
  owners(): JobKey[] | undefined
  warn(message: string): void
}

/** A journal that was closed goes on with its live jobs, beside the one that replaced it. */
const openLogs = new Map<string, LogWriter>()

/** Nothing unless this process is still writing that log. */
export const stateOfOpenLog = (file: string, job: JobKey): LogState | undefined =>
  openLogs.get(folderOf(file, job))?.state

export class LogStore {
  private readonly monitor: JobMonitor
  private readonly file: string
  private readonly records: Records
  private readonly cleanup: Cleanup
  private readonly queue: WriteQueue
  private readonly logs = new Map<string, LogWriter>()
  private maxBytes = Infinity
  private isOn = false
  private unsubscribe: (() => void) | undefined
  private hasWarned = false

  constructor(monitor: JobMonitor, file: string, settings: LogSettings, records: Records) {
    this.monitor = monitor
    this.file = file
    this.records = records
    this.cleanup = new Cleanup(logsFolderOf(file))
    this.queue = new WriteQueue({
      mayWrite: (log) => this.mayWrite(log),
      noteWritten: (log) => this.noteSize(log),
      commit: (isUrgent) => records.commit(isUrgent),
    })
    this.configure(settings)
  }

  /** Switching on covers the jobs that start from then on. */
  configure({ keepOutput, maxLogBytes, maxTotalLogBytes }: LogSettings): void {
    this.maxBytes = Math.min(maxLogBytes || Infinity, maxTotalLogBytes || Infinity)
    if (!keepOutput) return this.switchOff()
    this.isOn = true
    this.unsubscribe ??= this.monitor.subscribeToOutput((output) => this.add(output))
  }

  /** The live logs go on counting, so that the size of their gaps is known. */
  switchOff(): void {
    this.isOn = false
    for (const log of this.logs.values()) log.switchOff()
    this.stopListeningIfDone()
  }

  begin(id: string): void {
    if (!this.isOn) return
    const log = this.logOf(id)
    log.isBegun = true
    openLogs.set(log.files.folder, log)
    this.records.noteSize(id, log.size)
  }

  /** For a job that was there before the journal: its log begins with what is still in memory. */
  catchUpWith({ id, finishedAt }: JobReport): void {
    const folder = this.folderOf(id)
    if (!this.isOn || openLogs.has(folder) || [fileAt(folder, 0), folder].some(existsSync)) return
    const { chunks, next, result } = this.monitor.tail(id, 0)
    // That may have pulled output, which the chunks hold too.
    this.discard(id)
    this.begin(id)
    const lostBytes = (this.logOf(id).backlog.end = chunks[0]?.at ?? next)
    for (const { at, text, gapBefore } of chunks)
      this.add({ id, data: text, gapBefore: gapBefore && (at > lostBytes || at === 0) })
    if (result) this.add({ id, data: result, isResult: true })
    if (finishedAt !== undefined) this.end(id)
  }

  end(id: string): void {
    const log = this.logs.get(id)
    if (!log?.isBegun || log.isEnded) return
    log.end()
    if (log.backlog.size > 0) this.queue.expect(log)
    if (log.isComplete) this.noteSize(log)
  }

  discard(id: string): void {
    const log = this.logs.get(id)
    if (log === undefined) return
    this.forget(log)
    if (log.writing || log.files.bytes > 0)
      void Promise.resolve(log.writing).then(() => this.cleanup.remove(basename(log.files.folder)))
  }

  remove(jobs: JobKey[]): void {
    for (const job of jobs) {
      if (job.runId === this.monitor.runId && this.logs.has(job.id)) this.discard(job.id)
      else this.cleanup.remove(logNameOf(job))
    }
  }

  /** Those whose record went while nobody could delete them, or with a deleted history. */
  removeOrphans(): void {
    this.cleanup.removeOrphans(() => this.records.owners()).catch(ignore)
  }

  noteSizesAgain(): void {
    for (const log of this.logs.values()) if (log.isBegun) this.records.noteSize(log.id, log.size)
  }

  writeNow(): void {
    this.queue.writeNow()
  }

  stop(): void {
    this.switchOff()
    for (const log of this.logs.values()) this.forget(log)
  }

  private add(output: MonitorOutput): void {
    const log = this.isOn ? this.logOf(output.id) : this.logs.get(output.id)
    if (log === undefined || log.isEnded) return
    log.add(output)
    this.queue.expect(log)
  }

  private logOf(id: string): LogWriter {
    let log = this.logs.get(id)
    if (log === undefined) {
      const files = new LogFiles(this.folderOf(id), (error) => this.warnOf(error))
      this.logs.set(id, (log = new LogWriter(id, files, () => this.maxBytes)))
    }
    return log
  }

  private folderOf(id: string): string {
    return folderOf(this.file, { runId: this.monitor.runId, id })
  }

  /** A log never comes before its record. One that was not begun by now is of a job that will have none. */
  private mayWrite(log: LogWriter): boolean {
    if (!log.isBegun) this.forget(log)
    return log.isBegun && this.records.isRecorded(log.id)
  }

  /** Returns whether the record is to change. */
  private noteSize(log: LogWriter): boolean {
    const { size, notedBytes } = log
    const step = notedBytes === 0 ? 1 : Math.min(NOTE_EVERY_BYTES, this.maxBytes / 8)
    if (log.isComplete) this.forget(log)
    else if (size.end === undefined && Math.abs(size.bytes - notedBytes) < step) return false
    log.notedBytes = size.bytes
    this.records.noteSize(log.id, size)
    return true
  }

  private forget(log: LogWriter): void {
    this.logs.delete(log.id)
    this.queue.forget(log)
    if (log.isBegun) openLogs.delete(log.files.folder)
    this.stopListeningIfDone()
  }

  private stopListeningIfDone(): void {
    if (this.isOn || this.logs.size > 0) return
    this.unsubscribe?.()
    this.unsubscribe = undefined
  }

  private warnOf({ message }: Error): void {
    if (this.hasWarned) return
    this.hasWarned = true
    this.records.warn(
      `cannot write job output in ${logsFolderOf(this.file)}: ${message}. The logs mark what is missing, and jobs are not affected.`,
    )
  }
}
