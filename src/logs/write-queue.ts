// Takes backlogs to the disk in rounds, one file at a time, so that a disk that hangs ties up one of the
// host's I/O threads and a bounded amount of its memory.
import { addExitTask, removeExitTask } from '../processes/exit.ts'
import type { LogWriter } from './writer.ts'

const REST_MS = 100
const STUCK_MS = 1000
const MIB = 1024 * 1024
/** Pipes can fill faster than any disk, for a moment. What waits for a disk that has stalled is cut to less. */
const WAITING_BYTES = { hurry: 4 * MIB, stalled: 32 * MIB, most: 256 * MIB }
/** Counted in checks, since a host that was itself held up has given the disk no chance to answer. */
const STALL = { checkMs: 500, checks: 4 }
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
  private stallTimer: NodeJS.Timeout | undefined
  private checksSinceWrite = 0

  constructor(store: Store) {
    this.store = store
  }

  /** Call after adding to a log. If too much is waiting, that log loses its oldest output. */
  expect(log: LogWriter): void {
    this.count(log)
    this.shed(log)
    if (this.bytes > WAITING_BYTES.stalled)
      this.stallTimer ??= setInterval(() => this.checkStall(), STALL.checkMs).unref()
    this.plan()
  }

  forget(log: LogWriter): void {
    if (!this.waiting.has(log)) return
    this.bytes -= this.waiting.get(log)!
    this.waiting.delete(log)
    if (this.waiting.size > 0) return
    removeExitTask(this.writeNow)
    this.cancelPlan()
    clearInterval(this.stallTimer)
    this.stallTimer = undefined
    this.checksSinceWrite = 0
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
    const cost = log.backlog.heldBytes + OVERHEAD_BYTES
    this.bytes += cost - (this.waiting.get(log) ?? 0)
    this.waiting.set(log, cost)
  }

  private shed(log: LogWriter): void {
    const mostBytes = this.checksSinceWrite < STALL.checks ? WAITING_BYTES.most : WAITING_BYTES.stalled
    if (this.bytes <= mostBytes) return
    log.backlog.drop(this.bytes - mostBytes)
    this.count(log)
  }

  private checkStall(): void {
    this.checksSinceWrite++
    for (const [log] of [...this.waiting].sort(([, a], [, b]) => b - a)) this.shed(log)
  }

  private plan(): void {
    const mustHurry = this.bytes > WAITING_BYTES.hurry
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
      this.checksSinceWrite = 0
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
