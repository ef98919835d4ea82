// One reader's live view of the registry. A job only marks itself as changed; the rest is done when the reader asks.
import { waitedFor } from '../wait/waited-for.ts'
import { internalsOf, type JobMonitor, type JobReport } from '../core/observe/types.ts'
import { logOf } from '../logs/write/job-log.ts'
import { clipped, type PageReport, type Update } from './protocol.ts'

const TICKS_PER_CHECK = 5
const MOST_FINISHED_JOBS = 2000
const MOST_CHANGES = 5000

export function isStalled(monitor: JobMonitor, { id, status, quiet }: JobReport): boolean {
  if (status === 'stopping') return quiet
  return status === 'running' && internalsOf(monitor).stalledMsOf(id) !== undefined
}

export function forPage(monitor: JobMonitor, job: JobReport): PageReport {
  const waits = job.finishedAt === undefined ? waitedFor(monitor, job.id) : []
  const steps = job.steps.map((step) => ({ ...step, note: clipped(step.note) }))
  return {
    ...job,
    label: clipped(job.label)!,
    progress: clipped(job.progress),
    progressLine: clipped(job.progressLine),
    detail: clipped(job.detail),
    steps,
    ...(waits.length > 0 && { waitedFor: waits }),
    ...(isStalled(monitor, job) && { isStalled: true }),
  }
}

export class Feed {
  readonly close: () => void
  private readonly monitor: JobMonitor
  private readonly statelyUrl: () => string
  private sentStatelyUrl: string | undefined
  /** With the job's last report, if it was removed. */
  private readonly changed = new Map<string, JobReport | undefined>()
  /** Each live job's amount of output and waits, as last sent. */
  private readonly sent = new Map<string, string>()
  private hasNewWarning = false
  private needsReset = true
  private ticks = 0

  constructor(monitor: JobMonitor, statelyUrl: () => string) {
    this.monitor = monitor
    this.statelyUrl = statelyUrl
    this.close = monitor.subscribe((event) => {
      if (event.type === 'warning') this.hasNewWarning = true
      else if (!this.needsReset) {
        this.changed.set(event.job.id, event.type === 'removed' ? event.job : undefined)
        this.needsReset = this.changed.size > MOST_CHANGES
      }
    })
  }

  /** What has changed since the last call, if anything has. */
  next(): Update | undefined {
    this.needsReset ||= this.statelyUrl() !== this.sentStatelyUrl
    return this.needsReset ? this.everything() : this.changes()
  }

  private everything(): Update {
    this.needsReset = false
    this.sentStatelyUrl = this.statelyUrl()
    this.hasNewWarning = true
    this.sent.clear()
    const all = this.monitor.jobs()
    const omitted = new Set(all.filter((job) => job.finishedAt !== undefined).slice(0, -MOST_FINISHED_JOBS))
    const jobs = all.filter((job) => !omitted.has(job))
    return {
      ...this.updateOf(jobs, []),
      reset: { runId: this.monitor.runId, omitted: omitted.size, statelyUrl: this.sentStatelyUrl },
    }
  }

  private changes(): Update | undefined {
    if (++this.ticks % TICKS_PER_CHECK === 0) this.checkLiveJobs()
    if (this.changed.size === 0 && !this.hasNewWarning) return undefined
    const jobs = [...this.changed.keys()].flatMap((id) => this.monitor.job(id) ?? [])
    const removed = [...this.changed.values()].flatMap((job) => job ?? [])
    return this.updateOf(jobs, removed)
  }

  /** Output is not an event, which would cost every append something. Nor is a wait. */
  private checkLiveJobs(): void {
    for (const [id, sent] of this.sent) {
      // A pull runs a producer, which may remove some other job.
      if (this.changed.has(id) || this.monitor.job(id) === undefined) continue
      logOf(this.monitor, id)!.pull()
      if (this.stateOf(id) !== sent) this.changed.set(id, undefined)
    }
  }

  private stateOf(id: string): string {
    return [logOf(this.monitor, id)?.end, ...waitedFor(this.monitor, id)].join('\n')
  }

  private updateOf(jobs: JobReport[], removed: JobReport[]): Update {
    for (const { id } of removed) this.sent.delete(id)
    for (const { id, finishedAt } of jobs) {
      if (finishedAt === undefined) this.sent.set(id, this.stateOf(id))
      else this.sent.delete(id)
    }
    const warnings = this.hasNewWarning ? this.monitor.warnings() : undefined
    this.changed.clear()
    this.hasNewWarning = false
    return {
      now: Date.now(),
      jobs: jobs.map((job) => forPage(this.monitor, job)),
      removed: removed.map((job) => forPage(this.monitor, job)),
      owners: this.monitor.owners(),
      warnings: warnings?.map(({ at, message }) => ({ at, message: clipped(message)! })),
    }
  }
}
