import type { Job, Owner } from './job.ts'

interface Records {
  /** In the order in which they finished. */
  finished: Set<Job>
  /** Those whose reader has had everything. They go first. */
  spent: Set<Job>
}

/** A reader is on its way to a job. No job up to this place in registration order can push it out. */
interface Claim {
  upTo: number
  reads: number
}

/**
 * Chooses which finished records go when an owner has too many.
 *
 * A claim ends with its reads, or gives way to a job that started after it was made. So jobs that end
 * together never push one another out, and readers who never come cost at most one owner's capacity.
 */
export class Retention {
  private readonly maxJobs: number
  private readonly owners = new WeakMap<Owner, Records>()
  private readonly claims = new WeakMap<Job, Claim>()

  constructor(maxJobs: number) {
    this.maxJobs = maxJobs
  }

  /** Returns the records that have to go to make room. */
  add(newest: Job): Job[] {
    const { finished, spent } = this.recordsOf(newest.owner)
    finished.add(newest)
    const surplus = this.spentSurplus(newest.owner, newest.order)
    for (const job of finished) {
      if (finished.size - surplus.length <= this.maxJobs) break
      if (job !== newest && !spent.has(job) && !this.isClaimed(job, newest.order)) surplus.push(job)
    }
    return surplus
  }

  spentSurplus(owner: Owner, pushedBy = 0): Job[] {
    const { finished, spent } = this.recordsOf(owner)
    const surplus: Job[] = []
    for (const job of spent.size > 0 ? finished : []) {
      if (finished.size - surplus.length <= this.maxJobs) break
      if (spent.has(job) && !this.isClaimed(job, pushedBy)) surplus.push(job)
    }
    return surplus
  }

  isOverLimit(owner: Owner): boolean {
    return this.recordsOf(owner).finished.size > this.maxJobs
  }

  isSpent(job: Job): boolean {
    return this.recordsOf(job.owner).spent.has(job)
  }

  claim(job: Job, upTo: number, moreReads: number): void {
    this.claims.set(job, { upTo, reads: (this.claims.get(job)?.reads ?? 0) + moreReads })
  }

  noteRead(job: Job): void {
    this.recordsOf(job.owner).spent.add(job)
    const claim = this.claims.get(job)
    if (claim && --claim.reads <= 0) this.claims.delete(job)
  }

  delete(job: Job): void {
    const { finished, spent } = this.recordsOf(job.owner)
    finished.delete(job)
    spent.delete(job)
  }

  private isClaimed(job: Job, pushedBy: number): boolean {
    return (this.claims.get(job)?.upTo ?? -1) >= pushedBy
  }

  private recordsOf(owner: Owner): Records {
    if (!this.owners.has(owner)) this.owners.set(owner, { finished: new Set(), spent: new Set() })
    return this.owners.get(owner)!
  }
}
