import type { Announcer } from './announcer.ts'
import { Budget } from './budget.ts'
import type { Job } from './job.ts'
import { Retention } from './retention.ts'
import type { Settings } from './settings.ts'
import type { JobStore } from './store.ts'

/** What becomes of a job's record from its settlement to its removal. */
export class Archive {
  private readonly settings: Settings
  private readonly store: JobStore
  private readonly announcer: Announcer
  private readonly retention: Retention
  private readonly budget: Budget

  constructor(settings: Settings, store: JobStore, announcer: Announcer) {
    this.settings = settings
    this.store = store
    this.announcer = announcer
    this.retention = new Retention(settings.maxSettledJobsPerOwner || Infinity)
    this.budget = new Budget(settings.maxRetainedBytes || Infinity, settings.retainBytes)
  }

  /** Announces a settlement. The limits are applied afterwards, so that a listener can still read it all. */
  admit(job: Job): void {
    job.ring.trim(Math.max(this.settings.settledRetainBytes, job.ring.total - job.cursor))
    this.retention.add(job)
    this.budget.add(job)
    this.announcer.settlement(job)
    const surplus = this.retention.surplusAfter(job)
    if (surplus) {
      this.discard([surplus])
      if (!surplus.collected) {
        const limit = this.settings.maxSettledJobsPerOwner
        this.announcer.warn(
          `job ${surplus.id} was removed before its result was read (maxSettledJobsPerOwner: ${limit})`,
        )
      }
    }
    this.budget.enforce()
  }

  /** A finished job has been read. */
  collect(job: Job): void {
    job.reported = true
    job.ring.trim(this.settings.settledRetainBytes)
    this.recount(job)
    this.markCollected(job)
  }

  /** What a job holds has changed. */
  recount(job: Job): void {
    this.budget.recount(job)
    this.budget.enforce()
  }

  /** A caller that waited for a job and then removes it has had what it wanted, as a foreground command has. */
  remove(job: Job): void {
    if (job.awaited) this.markCollected(job)
    this.discard([job])
  }

  discard(jobs: Job[]): void {
    const held = jobs.filter((job) => this.holds(job))
    for (const job of held) {
      this.store.delete(job)
      this.retention.delete(job)
      this.budget.delete(job)
    }
    this.announcer.removal(held)
  }

  private markCollected(job: Job): void {
    if (job.collected || !this.holds(job)) return
    this.retention.markCollected(job)
    this.announcer.observers.tell('collected', job)
  }

  /** Foreign code that was called on the way here may have removed the job. */
  private holds(job: Job): boolean {
    return this.store.get(job.id) === job
  }
}
