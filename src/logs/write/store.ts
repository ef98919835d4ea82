// Keeps a registry's output on disk, and its history's records up to date with the logs' sizes.
import { existsSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import pLimit from 'p-limit'
import { ignore } from '../../core/contract/foreign.ts'
import type { JobKey } from '../../core/observe/record.ts'
import type { JobMonitor, JobReport } from '../../core/observe/types.ts'
import { fileOf, folderOf, logNameIn, logNameOf, logsFolderOf } from '../layout.ts'
import { logOf, type JobLog } from './job-log.ts'
import { dequeue, enqueue, isBeingWritten, writeNow } from './queue.ts'
import { LogWriter, type LogSize, type WriterStore } from './writer.ts'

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

/** By folder. A journal that was closed goes on with its live jobs, beside the one that replaced it. */
const openLogs = new Map<string, JobLog>()

/** Nothing unless this process is still writing that log. */
export const logBeingWritten = (folder: string): JobLog | undefined => openLogs.get(folder)

export class LogStore implements WriterStore {
  maxBytes = Infinity
  private readonly monitor: JobMonitor
  private readonly file: string
  private readonly records: Records
  private readonly inTurn = pLimit(1)
  private readonly writers = new Map<string, LogWriter>()
  /** What each one's record says of its size. */
  private readonly noted = new WeakMap<LogWriter, number>()
  private isOn = false
  private hasWarned = false

  constructor(monitor: JobMonitor, file: string, settings: LogSettings, records: Records) {
    this.monitor = monitor
    this.file = file
    this.records = records
    this.configure(settings)
  }

  /** Switching on covers the jobs that start from then on. */
  configure({ keepOutput, maxLogBytes, maxTotalLogBytes }: LogSettings): void {
    this.maxBytes = Math.min(maxLogBytes || Infinity, maxTotalLogBytes || Infinity)
    if (keepOutput) this.isOn = true
    else this.switchOff()
  }

  switchOff(): void {
    this.isOn = false
    for (const writer of this.writers.values()) writer.offAt ??= writer.log.memory.place
  }

  begin(id: string): void {
    const log = this.isOn && logOf(this.monitor, id)
    if (!log) return
    const writer = new LogWriter(id, this.folderOf(id), log, this)
    this.writers.set(id, writer)
    openLogs.set(writer.folder, log)
    this.records.noteSize(id, writer.size)
    enqueue(writer)
  }

  /** For a job that was there before the journal: its log begins with what is still in memory. */
  catchUpWith({ id, finishedAt }: JobReport): void {
    const folder = this.folderOf(id)
    if (!this.isOn || openLogs.has(folder) || [fileOf(folder, { at: 0 }), folder].some(existsSync)) return
    logOf(this.monitor, id)?.pull()
    this.begin(id)
    if (finishedAt !== undefined) this.end(id)
  }

  end(id: string): void {
    const writer = this.writers.get(id)
    if (writer === undefined || writer.isEnded) return
    writer.isEnded = true
    if (writer.hasWork) enqueue(writer)
    else this.noteSize(writer)
  }

  discard(id: string): void {
    const writer = this.writers.get(id)
    if (writer === undefined) return
    this.forget(writer)
    if (writer.spans.length > 0 && !isBeingWritten(writer)) this.delete(basename(writer.folder))
  }

  remove(jobs: JobKey[]): void {
    for (const job of jobs) {
      if (job.runId === this.monitor.runId && this.writers.has(job.id)) this.discard(job.id)
      else this.delete(logNameOf(job))
    }
  }

  /** Those whose record went while nobody could delete them, or with a deleted history. */
  async removeOrphans(): Promise<void> {
    // A log is begun only once its record is written, so the folder is listed before the records are.
    const names = (await readdir(logsFolderOf(this.file))).flatMap((entry) => logNameIn(entry) ?? [])
    const jobs = names.length > 0 && this.records.owners()
    if (!jobs) return
    const wanted = new Set(jobs.map(logNameOf))
    for (const name of names) if (!wanted.has(name)) this.delete(name)
  }

  noteSizesAgain(): void {
    for (const { id, size } of this.writers.values()) this.records.noteSize(id, size)
  }

  writeNow(): void {
    if (this.writers.size > 0) writeNow()
    this.records.commit(true)
  }

  stop(): void {
    this.switchOff()
    for (const writer of this.writers.values()) this.forget(writer)
  }

  // For the writers

  /** A log never comes before its record. */
  mayWrite({ id }: LogWriter): boolean {
    return this.records.isRecorded(id)
  }

  readonly noteOutput = enqueue

  noteWritten(writer: LogWriter, fault: string | undefined): void {
    if (fault !== undefined) this.warnOf(fault)
    if (this.writers.get(writer.id) === writer)
      return void (this.noteSize(writer) && this.records.commit(false))
    // It was discarded while the batch was being written.
    if (this.isOn) this.delete(basename(writer.folder))
  }

  /** A log that this misses is an orphan at the next sweep. */
  private delete(name: string): void {
    const folder = join(logsFolderOf(this.file), name)
    for (const path of [fileOf(folder, { at: 0 }), folder])
      this.inTurn(() => rm(path, { recursive: true, force: true })).catch(ignore)
  }

  private folderOf(id: string): string {
    return folderOf(this.file, { runId: this.monitor.runId, id })
  }

  /** Returns whether the record is to change. */
  private noteSize(writer: LogWriter): boolean {
    const { size } = writer
    const noted = this.noted.get(writer) ?? 0
    const step = noted === 0 ? 1 : Math.min(NOTE_EVERY_BYTES, this.maxBytes / 8)
    if (writer.isEnded && !writer.hasWork) this.forget(writer)
    else if (size.end === undefined && Math.abs(size.bytes - noted) < step) return false
    this.noted.set(writer, size.bytes)
    this.records.noteSize(writer.id, size)
    return true
  }

  private forget(writer: LogWriter): void {
    this.writers.delete(writer.id)
    openLogs.delete(writer.folder)
    dequeue(writer)
    writer.stop()
  }

  private warnOf(fault: string): void {
    if (this.hasWarned) return
    this.hasWarned = true
    this.records.warn(
      `cannot write job output in ${logsFolderOf(this.file)}: ${fault}. The logs mark what is missing, and jobs are not affected.`,
    )
  }
}
