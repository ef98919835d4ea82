import { setLongTimeout } from '../timer.ts'

/** Those waiting for one job to settle. */
export class Waiters {
  private readonly releases = new Set<() => void>()

  /** Resolves `true` at settlement or when time runs out, `false` if the signal aborts first. */
  enrol(timeoutMs: number, signal: AbortSignal | undefined): Promise<boolean> {
    return new Promise((resolve) => {
      const leave = (waited: boolean): void => {
        this.releases.delete(release)
        clearTimer()
        signal?.removeEventListener('abort', abort)
        resolve(waited)
      }
      const release = (): void => leave(true)
      const abort = (): void => leave(false)
      signal?.addEventListener('abort', abort)
      const clearTimer = setLongTimeout(release, timeoutMs)
      this.releases.add(release)
    })
  }

  /** Returns whether anyone was waiting. */
  release(): boolean {
    const awaited = this.releases.size > 0
    for (const release of this.releases) release()
    return awaited
  }
}
