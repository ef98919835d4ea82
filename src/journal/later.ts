import { addExitTask, removeExitTask } from '../processes/exit.ts'

/** Work that is put off. It keeps no process alive, and is done at the exit if that comes first. */
export class Later {
  private readonly work: (isExiting: boolean) => void
  private timer: NodeJS.Timeout | undefined

  constructor(work: (isExiting: boolean) => void) {
    this.work = work
  }

  get isSet(): boolean {
    return this.timer !== undefined
  }

  /** An earlier call's time stands. */
  set(delayMs: number): void {
    if (this.isSet) return
    this.timer = setTimeout(this.work, delayMs, false).unref()
    addExitTask(this.atExit)
  }

  /** The work must call this too. */
  clear(): void {
    if (!this.isSet) return
    clearTimeout(this.timer)
    this.timer = undefined
    removeExitTask(this.atExit)
  }

  private readonly atExit = (): void => this.work(true)
}

/** What writes this process's put-off changes, so that a reader in it sees them. */
export const beforeReading = new Set<() => void>()
