import type { Job } from '../job.ts'
import { utf8Tail } from '../../text/utf8.ts'

/** A flood of tiny chunks costs far more than its text, so past this many each is charged by itself. */
const FREE_CHUNKS = 1024
const BYTES_PER_CHUNK = 64

const costOf = ({ ring, resultBytes }: Job): number =>
  Math.max(ring.size, (ring.count - FREE_CHUNKS) * BYTES_PER_CHUNK) + resultBytes

/** Keeps what all finished jobs hold within `maxRetainedBytes`. */
export class Budget {
  private readonly maxBytes: number
  private readonly assumedBytes: number
  /** Every finished job that holds something or may, the oldest first, with its cost as last counted. */
  private readonly holders = new Map<Job, number>()
  /** Those whose producer still holds an unknown amount behind `readOutput`. */
  private readonly unmeasured = new Set<Job>()
  private bytes = 0

  constructor(maxBytes: number, assumedBytes: number) {
    this.maxBytes = maxBytes
    this.assumedBytes = assumedBytes
  }

  add(job: Job): void {
    if (job.stream) this.unmeasured.add(job)
    this.charge(job, costOf(job))
  }

  /** After a read or a pull. */
  recount(job: Job): void {
    if (this.holders.has(job)) this.charge(job, costOf(job))
  }

  delete(job: Job): void {
    this.unmeasured.delete(job)
    this.charge(job, 0)
  }

  enforce(): void {
    // Nothing is trimmed on a guess: producers are emptied, and let go, until the guesses fit.
    while (
      this.unmeasured.size > 0 &&
      this.bytes + this.unmeasured.size * this.assumedBytes > this.maxBytes
    ) {
      const oldest = this.unmeasured.values().next().value!
      this.unmeasured.delete(oldest)
      oldest.stream!.release()
      this.recount(oldest)
    }
    while (this.bytes > this.maxBytes) {
      const [oldest, cost] = this.holders.entries().next().value!
      this.trim(oldest, Math.max(0, cost - (this.bytes - this.maxBytes)))
    }
  }

  private trim(job: Job, allowed: number): void {
    const forOutput = Math.max(0, allowed - job.resultBytes)
    job.ring.trim(forOutput, FREE_CHUNKS + forOutput / BYTES_PER_CHUNK)
    if (job.resultBytes > allowed) job.keepResult(utf8Tail(job.result!, allowed), true)
    this.charge(job, costOf(job))
  }

  private charge(job: Job, cost: number): void {
    this.bytes += cost - (this.holders.get(job) ?? 0)
    if (cost > 0 || this.unmeasured.has(job)) this.holders.set(job, cost)
    else this.holders.delete(job)
  }
}
