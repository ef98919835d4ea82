// After a crash a job's shell often dies of its closed pipes, and its children can be found only if they
// were noted while it lived.
import type { JobMonitor } from '../core/observe/types.ts'

const [FIRST_MS, EVERY_MS] = [3000, 15_000]

/** Notes the processes of live jobs now and then. It passes over brief jobs, and keeps no process alive. */
export class Census {
  private readonly monitor: JobMonitor
  private readonly note: (id: string) => void
  /** When each job is next due. */
  private readonly due = new Map<string, number>()
  private timer: NodeJS.Timeout | undefined

  constructor(monitor: JobMonitor, note: (id: string) => void) {
    this.monitor = monitor
    this.note = note
  }

  add(id: string): void {
    if (!this.due.has(id)) this.due.set(id, performance.now() + FIRST_MS)
    this.timer ??= setInterval(() => void this.take(), FIRST_MS).unref()
  }

  delete(id: string): void {
    this.due.delete(id)
  }

  stop(): void {
    this.due.clear()
    clearInterval(this.timer)
    this.timer = undefined
  }

  private async take(): Promise<void> {
    if (this.due.size === 0) return this.stop()
    const now = performance.now()
    // Rounded to the nearest tick. Later turns fall together, so that one look serves them all.
    const ids = [...this.due].filter(([, at]) => at <= now + FIRST_MS / 2).map(([id]) => id)
    for (const id of ids) this.due.set(id, (Math.floor((now + FIRST_MS) / EVERY_MS) + 1) * EVERY_MS)
    // A job that has an activity is being looked at already.
    await this.monitor.findProcesses(ids.filter((id) => !this.monitor.job(id)?.activity))
    for (const id of ids) if (this.due.has(id) && this.monitor.processesOf(id).length > 1) this.note(id)
  }
}
