import type { Job, Owner } from '../job.ts'
import type { CurrentSettings } from '../settings.ts'

interface Records {
  /** In the order in which they finished. */
  finished: Set<Job>
  /** Those whose reader has had everything. They go first. */
  spent: Set<Job>
}

/** A reader is on its way to a job. No job up to `upTo` in registration order can push it out. */
interface Claim {
  upTo: number
  /** How many waits have returned the job, and how many reads have followed. */
  waits: number
  reads: number
}

/**
 * Chooses which finished records go when an owner has too many.
 *
 * A claim ends with its reads, or gives way to a job that started after it was made. So jobs that end
 * together never push one another out, and readers who never come cannot make the records grow.
 */
export class Retention {
  private readonly settings: CurrentSettings
  private readonly owners = new WeakMap<Owner, Records>()
  private claims = new WeakMap<Job, Claim>()

  constructor(settings: CurrentSettings) {
    this.settings = settings
  }

  add(job: Job): void {
    this.recordsOf(job.owner).finished.add(job)
  }

  delete(job: Job): void {
    const { finished, spent } = this.recordsOf(job.owner)
    finished.delete(job)
    spent.delete(job)
  }

  /** The records that have to go, now that `newest` has finished if one has. */
  surplus(owner: Owner, newest?: Job): Job[] {
    const { finished, spent } = this.recordsOf(owner)
    const surplus = this.spentSurplus(owner, newest)
    for (const job of finished) {
      if (finished.size - surplus.length <= this.maxJobs) break
      if (job !== newest && !spent.has(job) && !this.isClaimed(job, newest)) surplus.push(job)
    }
    return surplus
  }

  spentSurplus(owner: Owner, newest?: Job): Job[] {
    const { finished, spent } = this.recordsOf(owner)
    const surplus: Job[] = []
    for (const job of spent.size > 0 ? finished : []) {
      if (finished.size - surplus.length <= this.maxJobs) break
      if (spent.has(job) && !this.isClaimed(job, newest)) surplus.push(job)
    }
    return surplus
  }

  isOverLimit(owner: Owner): boolean {
    return this.recordsOf(owner).finished.size > this.maxJobs
  }

  isSpent(job: Job): boolean {
    return this.recordsOf(job.owner).spent.has(job)
  }

  claim(job: Job, upTo: number): void {
    this.claims.set(job, { upTo, waits: 0, reads: 0 })
  }

  /** Only the first wait renews a claim, or a caller who polls with `wait` would keep every job. */
  noteWait(job: Job, upTo: number): void {
    if (!this.claims.get(job)?.waits) this.claim(job, upTo)
    this.claims.get(job)!.waits++
  }

  noteRead(job: Job): void {
    this.recordsOf(job.owner).spent.add(job)
    const claim = this.claims.get(job)
    if (claim && ++claim.reads >= claim.waits) claim.upTo = -1
  }

  dropClaims(): void {
    this.claims = new WeakMap()
  }

  private get maxJobs(): number {
    return this.settings.values.maxSettledJobsPerOwner || Infinity
  }

  private isClaimed(job: Job, newest: Job | undefined): boolean {
    return (this.claims.get(job)?.upTo ?? -1) >= (newest?.order ?? 0)
  }

  private recordsOf(owner: Owner): Records {
    if (!this.owners.has(owner)) this.owners.set(owner, { finished: new Set(), spent: new Set() })
    return this.owners.get(owner)!
  }
}
