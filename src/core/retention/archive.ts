import type { Job, Owner } from '../job.ts'
import type { Announcer } from '../observe/announcer.ts'
import type { CurrentSettings } from '../settings.ts'
import type { JobStore } from '../store.ts'
import { Budget } from './budget.ts'
import { Foreground } from './foreground.ts'
import { Retention } from './retention.ts'

const [LONGEST_NOTICE_BYTES, ROOM_FOR_HEADING_BYTES] = [2048, 1024]

/** A ring host's notice keeps a read that does not fit in it for `job_output`, until the job is removed. */
const surelyFitsNotice = ({ outputLimitBytes = Infinity }: Job, bytes: number): boolean =>
  bytes + ROOM_FOR_HEADING_BYTES <= Math.min(LONGEST_NOTICE_BYTES, outputLimitBytes)

const wasAwaited = (job: Job): boolean => job.record!.awaited

/** What becomes of a job's record from its settlement to its removal. */
export class Archive {
  private readonly settings: CurrentSettings
  private readonly store: JobStore
  private readonly announcer: Announcer
  readonly foreground: Foreground
  private readonly retention: Retention
  private readonly budget: Budget
  private readonly isRingHost: boolean
  private readonly ownersToReview = new Set<Owner>()

  constructor(settings: CurrentSettings, store: JobStore, announcer: Announcer, isRingHost: boolean) {
    this.settings = settings
    this.store = store
    this.announcer = announcer
    this.foreground = new Foreground(isRingHost)
    this.isRingHost = isRingHost
    this.retention = new Retention(settings)
    this.budget = new Budget(settings)
  }

  /** Announces a settlement. The limits are applied afterwards, so that a listener can still read it all. */
  admit(job: Job): void {
    job.output.trimRead(this.settings.values.settledRetainBytes)
    this.budget.add(job)
    this.announcer.settlement(job)
    const awaitsNoticedRead = this.isRingHost && !this.retention.isSpent(job)
    if (wasAwaited(job) || awaitsNoticedRead) this.retention.claim(job, this.store.registrations)
    // A foreground command is removed within this turn, and must not push out a job that stays.
    if (this.foreground.mayBe(job)) setImmediate(() => this.count(job))
    else this.count(job)
    this.budget.enforce()
  }

  /** A wait has returned this job to a caller, who is about to read it if it has finished. */
  noteWait(job: Job): void {
    this.foreground.noteWaitReturned(job)
    if (job.live) return
    this.retention.noteWait(job, this.store.registrations)
    if (!this.isRingHost) this.reviewNextTurn(job.owner)
  }

  /** For a read that is under way. */
  isReadByNotice(job: Job): boolean {
    return this.isRingHost && this.announcer.isSettling(job)
  }

  /** A caller has read this job. `bytes` is how much it has written and returned in all. */
  noteRead(job: Job, bytes: number): void {
    if (job.live) return this.foreground.ruleOut(job)
    job.output.trim(this.settings.values.settledRetainBytes)
    this.recount(job)
    const isByNotice = this.isReadByNotice(job)
    if ((!isByNotice || surelyFitsNotice(job, bytes)) && this.holds(job)) this.retention.noteRead(job)
    if (!isByNotice) this.noteHandedOver(job)
    this.markCollected(job, false)
    if (this.retention.isOverLimit(job.owner)) this.reviewNextTurn(job.owner)
  }

  /** Lower limits apply to the jobs that have already finished. */
  applySettings(): void {
    const { settledRetainBytes } = this.settings.values
    for (const job of this.store.all().filter(({ record }) => record)) {
      job.output.trimRead(settledRetainBytes)
      this.budget.recount(job)
      if (this.retention.isOverLimit(job.owner)) this.reviewNextTurn(job.owner)
    }
    this.budget.enforce()
  }

  /** What a job holds has changed. */
  recount(job: Job): void {
    this.budget.recount(job)
    this.budget.enforce()
  }

  /** A caller that waited for a job and then removes it has had what it wanted, as a foreground command has. */
  remove(job: Job): void {
    if (wasAwaited(job)) this.markCollected(job, this.foreground.mayBe(job))
    this.delete([job])
  }

  /** Removes jobs that their callers left behind, which no foreground command is. */
  discard(jobs: Job[]): void {
    for (const job of jobs) this.foreground.ruleOut(job)
    this.delete(jobs)
  }

  private count(job: Job): void {
    if (!this.holds(job)) return
    this.retention.add(job)
    this.evict(this.retention.surplus(job.owner, job))
  }

  /** A job that is read has been handed to someone, unless its own waiter goes straight on to remove it. */
  private noteHandedOver(job: Job): void {
    if (wasAwaited(job) && this.foreground.mayBe(job)) setImmediate(() => this.foreground.ruleOut(job))
    else this.foreground.ruleOut(job)
  }

  /** Not at once, since neither a read nor a wait announces anything. */
  private reviewNextTurn(owner: Owner): void {
    if (this.ownersToReview.size === 0) setImmediate(() => this.review())
    this.ownersToReview.add(owner)
  }

  /** On a ring host the reader may be a model, a step later. Elsewhere a waiter has had its turn by now. */
  private review(): void {
    const { retention, isRingHost } = this
    const owners = [...this.ownersToReview]
    this.ownersToReview.clear()
    if (!isRingHost) retention.dropClaims()
    for (const owner of owners)
      this.evict(isRingHost ? retention.spentSurplus(owner) : retention.surplus(owner))
  }

  private evict(jobs: Job[]): void {
    if (jobs.length === 0) return
    const unread = jobs.filter((job) => !this.retention.isSpent(job))
    this.discard(jobs)
    const limit = this.settings.values.maxSettledJobsPerOwner
    for (const { id } of unread) {
      this.announcer.warn(
        `job ${id} was removed before its result was read (maxSettledJobsPerOwner: ${limit})`,
      )
    }
  }

  private delete(jobs: Job[]): void {
    const held = jobs.filter((job) => this.holds(job))
    for (const job of held) {
      job.processes?.stop()
      this.store.delete(job)
      this.retention.delete(job)
      this.budget.delete(job)
    }
    this.announcer.removal(held)
  }

  private markCollected(job: Job, isTransient: boolean): void {
    if (job.output.isCollected || !this.holds(job)) return
    job.output.isCollected = true
    this.announcer.toObservers('collected', job, isTransient)
  }

  /** Foreign code that was called on the way here may have removed the job. */
  private holds(job: Job): boolean {
    return this.store.get(job.id) === job
  }
}
