import type { Job } from '../job.ts'
import type { CurrentSettings } from '../settings.ts'

/** Keeps what all finished jobs hold within `maxRetainedBytes`. */
export class Budget {
  private readonly settings: CurrentSettings
  /** Every finished job that holds something or may, the oldest first, with its cost as last counted. */
  private readonly holders = new Map<Job, number>()
  /** Those whose producer still holds an unknown amount, which is assumed to be `retainBytes`. */
  private readonly unmeasured = new Set<Job>()
  /** Those whose chunks are only a copy for observers, which must not cost the model any text. */
  private readonly copiers = new Set<Job>()
  private bytes = 0

  constructor(settings: CurrentSettings) {
    this.settings = settings
  }

  add(job: Job): void {
    if (job.lazyOutput) this.unmeasured.add(job)
    this.charge(job, job.output.heldBytes)
  }

  /** After a read or a pull. */
  recount(job: Job): void {
    if (this.holders.has(job)) this.charge(job, job.output.heldBytes)
  }

  delete(job: Job): void {
    this.unmeasured.delete(job)
    this.charge(job, 0)
  }

  enforce(): void {
    const { maxRetainedBytes, retainBytes } = this.settings.values
    const maxBytes = maxRetainedBytes || Infinity
    // Nothing is trimmed on a guess: producers are emptied, and let go, until the guesses fit.
    while (this.unmeasured.size > 0 && this.bytes + this.unmeasured.size * retainBytes > maxBytes) {
      const oldest = this.unmeasured.values().next().value!
      this.unmeasured.delete(oldest)
      oldest.lazyOutput!.release()
      this.recount(oldest)
    }
    while (this.bytes > maxBytes && this.copiers.size > 0) {
      const oldest = this.copiers.values().next().value!
      oldest.output.trim(0)
      this.recount(oldest)
    }
    while (this.bytes > maxBytes) {
      const [oldest, cost] = this.holders.entries().next().value!
      oldest.output.shrinkTo(Math.max(0, cost - (this.bytes - maxBytes)))
      this.recount(oldest)
    }
  }

  private charge(job: Job, cost: number): void {
    this.bytes += cost - (this.holders.get(job) ?? 0)
    if (cost > 0 || this.unmeasured.has(job)) this.holders.set(job, cost)
    else this.holders.delete(job)
    if (job.lazyOutput?.isPulledWhileLive === false && cost > job.output.resultBytes) this.copiers.add(job)
    else this.copiers.delete(job)
  }
}
