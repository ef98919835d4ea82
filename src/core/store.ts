import type { Job } from './job.ts'

/** The registered jobs, indexed so that no operation pays for another owner's records. */
export class JobStore {
  private readonly byId = new Map<string, Job>()
  private readonly byOwnerId = new Map<string | undefined, Set<Job>>()
  /** The `order` of the latest job. */
  registrations = 0

  get(id: string): Job | undefined {
    return this.byId.get(id)
  }

  all(): Job[] {
    return [...this.byId.values()]
  }

  ownedBy(ownerId: string | undefined): Job[] {
    return [...(this.byOwnerId.get(ownerId) ?? [])]
  }

  /** The caller's jobs and the unowned ones, in registration order. */
  visibleTo(caller: string | undefined): Job[] {
    const own = this.ownedBy(caller)
    if (caller === undefined || !this.byOwnerId.has(undefined)) return own
    return own.concat(this.ownedBy(undefined)).sort((a, b) => a.order - b.order)
  }

  /** Returns the job's place in registration order. */
  add(job: Job): number {
    this.byId.set(job.id, job)
    const siblings = this.byOwnerId.get(job.owner.id)
    if (siblings) siblings.add(job)
    else this.byOwnerId.set(job.owner.id, new Set([job]))
    return ++this.registrations
  }

  delete(job: Job): void {
    this.byId.delete(job.id)
    const siblings = this.byOwnerId.get(job.owner.id)!
    siblings.delete(job)
    if (siblings.size === 0) this.byOwnerId.delete(job.owner.id)
  }
}
