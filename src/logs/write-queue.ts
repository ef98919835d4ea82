// Takes backlogs to the disk in rounds, one file at a time, so that a disk that hangs ties up one of the
// host's I/O threads and a bounded amount of its memory.
import { addExitTask, removeExitTask } from '../processes/exit.ts'
import type { LogWriter } from './writer.ts'

const REST_MS = 100
const STUCK_MS = 1000
const MOST_BYTES = 32 * 1024 * 1024
/** What a waiting log costs beside its text. */
const OVERHEAD_BYTES = 2048

interface Store {
  /** False if the log must wait. */
  mayWrite(log: LogWriter): boolean
  /** Returns whether there is now something to commit. */
  noteWritten(log: LogWriter): boolean
  commit(isUrgent: boolean): void
}

export class WriteQueue {
  private readonly store: Store
  /** Each log with something to write, and its cost as last counted. */
  private readonly waiting = new Map<LogWriter, number>()
  private bytes = 0
  private timer: NodeJS.Timeout | undefined
  private isHurried = false
  /** When the write that is under way began. */
  private writingSince: number | undefined

  constructor(store: Store) {
    this.store = store
  }

  /** Call after adding to a log. If too much is waiting, that log loses its oldest output. */
  expect(log: LogWriter): void {
    this.count(log)
    if (this.bytes > MOST_BYTES) {
      log.backlog.drop(this.bytes - MOST_BYTES)
      this.count(log)
    }
    this.plan()
  }

  forget(log: LogWriter): void {
    if (!this.waiting.has(log)) return
    this.bytes -= this.waiting.get(log)!
    this.waiting.delete(log)
    if (this.waiting.size > 0) return
    removeExitTask(this.writeNow)
    this.cancelPlan()
  }

  /** For when there will be no later round. A disk that is holding up a write must not get the host's thread too. */
  readonly writeNow = (): void => {
    if (performance.now() - (this.writingSince ?? Infinity) > STUCK_MS) return
    let isNews = false
    for (const log of [...this.waiting.keys()].filter((log) => this.store.mayWrite(log))) {
      log.writeNow()
      isNews = this.finish(log) || isNews
    }
    if (isNews) this.store.commit(true)
  }

  private count(log: LogWriter): void {
    if (this.waiting.size === 0) addExitTask(this.writeNow)
    const cost = log.backlog.size + OVERHEAD_BYTES
    this.bytes += cost - (this.waiting.get(log) ?? 0)
    this.waiting.set(log, cost)
  }

  private plan(): void {
    const mustHurry = this.bytes > MOST_BYTES / 2
    if (this.writingSince !== undefined || (this.timer && (this.isHurried || !mustHurry))) return
    clearTimeout(this.timer)
    this.isHurried = mustHurry
    this.timer = setTimeout(() => void this.round(), mustHurry ? REST_MS / 10 : REST_MS).unref()
  }

  private cancelPlan(): void {
    clearTimeout(this.timer)
    this.timer = undefined
  }

  private async round(): Promise<void> {
    this.cancelPlan()
    let isNews = false
    for (const log of [...this.waiting.keys()]) {
      if (!this.waiting.has(log) || !this.store.mayWrite(log)) continue
      this.writingSince = performance.now()
      await log.write()
      if (this.waiting.has(log)) isNews = this.finish(log) || isNews
    }
    this.writingSince = undefined
    if (isNews) this.store.commit(false)
    if (this.waiting.size > 0) this.plan()
  }

  private finish(log: LogWriter): boolean {
    if (log.backlog.size > 0) this.count(log)
    else this.forget(log)
    return this.store.noteWritten(log)
  }
}
