import type { Job, Owner } from './job.ts'

/** Chooses which finished record goes when an owner has too many. */
export class Retention {
  private readonly maxJobs: number
  /** `finished` is in the order in which they finished. */
  private readonly owners = new WeakMap<Owner, { finished: Set<Job>; collected: number }>()

  constructor(maxJobs: number) {
    this.maxJobs = maxJobs
  }

  add(job: Job): void {
    if (!this.owners.has(job.owner)) this.owners.set(job.owner, { finished: new Set(), collected: 0 })
    this.owners.get(job.owner)!.finished.add(job)
  }

  markCollected(job: Job): void {
    job.collected = true
    this.owners.get(job.owner)!.collected++
  }

  delete(job: Job): void {
    const records = this.owners.get(job.owner)!
    records.finished.delete(job)
    if (job.collected) records.collected--
  }

  /** The record that has to go now that `newest` has finished, if any. */
  surplusAfter(newest: Job): Job | undefined {
    const { finished, collected } = this.owners.get(newest.owner)!
    if (finished.size <= this.maxJobs) return undefined
    if (collected > 0) {
      // A waiter has yet to resume, and will read its job.
      for (const job of finished) if (job.collected && !(job === newest && job.awaited)) return job
    }
    return finished.values().next().value
  }
}
