// Works out, from a registry's events, what has to be written to the history.
import { recordOf, type DescribeOwner } from '../core/observe/record.ts'
import type { JobChange, JobMonitor, JobReport } from '../core/observe/types.ts'
import type { Changes, Entry } from './table.ts'

const MOST_PENDING = 1000

export class Backlog {
  readonly pending: Changes = { jobs: new Map(), read: new Map(), agentStates: new Map(), titles: new Map() }
  /** Jobs that were taken and have not ended. */
  readonly live = new Set<string>()
  private readonly lists = Object.values(this.pending) as Map<string, unknown>[]
  private readonly monitor: JobMonitor
  private readonly describeOwner: DescribeOwner | undefined
  private readonly takesNewJobs: () => boolean

  constructor(monitor: JobMonitor, describeOwner: DescribeOwner | undefined, takesNewJobs: () => boolean) {
    this.takesNewJobs = takesNewJobs
    this.monitor = monitor
    this.describeOwner = describeOwner
  }

  get isEmpty(): boolean {
    return this.lists.every(({ size }) => size === 0)
  }

  clearPending(): void {
    for (const changes of this.lists) if (changes.size > 0) changes.clear()
  }

  clear(): void {
    this.live.clear()
    this.clearPending()
  }

  /** Returns whether there is now something to write. */
  hear({ type, job: announced, transient }: JobChange): boolean {
    const { id } = announced
    if (type === 'removed') return transient === true && this.forget(id)
    // A foreground command is collected only as it is removed.
    if (type === 'progress' || (type === 'collected' && transient)) return false
    if (type === 'processes') return this.amend(id, { processes: this.monitor.processesOf(id) })
    if (type === 'collected') return this.amend(id, { isRead: true, transient })
    const isKnown = this.live.has(id) || this.pending.jobs.get(id)?.record !== undefined
    if (!isKnown && !(type === 'registered' && this.hasRoom)) return false
    // An earlier listener may have moved the job on, and we may have heard of that already.
    const job = (type === 'settled' ? undefined : this.monitor.job(id)) ?? announced
    this.take(job, isKnown ? { transient } : { transient, isNew: true })
    return true
  }

  take(job: JobReport, marks?: Pick<Entry, 'isNew' | 'transient'>): void {
    const { monitor } = this
    if (job.finishedAt === undefined) this.live.add(job.id)
    else this.live.delete(job.id)
    const record = recordOf(job, monitor.runId, this.describeOwner)
    this.merge(job.id, { record, processes: monitor.processesOf(job.id), ...marks })
  }

  merge(id: string, entry: Entry): void {
    const earlier = this.pending.jobs.get(id)
    this.pending.jobs.set(id, earlier ? Object.assign(earlier, entry) : entry)
  }

  private get hasRoom(): boolean {
    return this.takesNewJobs() && this.pending.jobs.size < MOST_PENDING
  }

  private amend(id: string, entry: Entry): boolean {
    const isWanted = this.hasRoom || this.live.has(id) || this.pending.jobs.has(id)
    if (isWanted) this.merge(id, entry)
    return isWanted
  }

  /** A foreground command that has finished. Its row was there only in case of a crash. */
  private forget(id: string): boolean {
    if (!this.pending.jobs.get(id)?.isNew) return this.amend(id, { isDeleted: true, transient: true })
    this.pending.jobs.delete(id)
    return false
  }
}
