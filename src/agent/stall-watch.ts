// Times how long each silent job has had no activity. What counts as that is for the activity chart to say.
import { ignore } from '../core/contract/foreign.ts'
import type { JobMonitor, JobReport, Looker, Sighting } from '../core/observe/types.ts'

const INTERVAL_MS = { shortest: 100, longest: 15_000, shareOfLimit: 1 / 20 }
/** A stalled job waits this long for others of its owner that are nearly so. */
const GATHERING_MS = { shortest: 1000, shareOfLimit: 1 / 10 }

/** A look that is later than this came after the machine's sleep, which does not count. */
const ASLEEP_MS = 1000

export interface Stall extends Sighting {
  job: JobReport
  stillMs: number
}

/** A job's own watch has seen more than ours can, such as work that goes on in the host. */
const mayBeStill = ({ status, quiet, activity }: JobReport): boolean =>
  status === 'running' && (activity === 'no activity' || (activity === undefined && !quiet))

export class StallWatch {
  private readonly monitor: JobMonitor
  private readonly look: Looker
  private readonly report: (owner: string, stalls: Stall[]) => void
  /** Live jobs that have yet to be reported, with how much they had written at the last look. */
  private readonly watched = new Map<string, { total: number; stillMs: number }>()
  private lookedAt = 0
  private limitMs: number | false = false
  private timer: NodeJS.Timeout | undefined

  constructor(monitor: JobMonitor, report: StallWatch['report']) {
    this.monitor = monitor
    this.look = monitor.looker()
    this.report = report
  }

  add(id: string): void {
    this.watched.set(id, { total: 0, stillMs: 0 })
    this.plan()
  }

  delete(id: string): void {
    this.watched.delete(id)
  }

  configure(limitMs: number | false): void {
    this.limitMs = limitMs
    clearTimeout(this.timer)
    this.timer = undefined
    this.plan()
  }

  private plan(): void {
    const { limitMs } = this
    if (this.timer || limitMs === false || this.watched.size === 0) return
    const { shortest, longest, shareOfLimit } = INTERVAL_MS
    const intervalMs = Math.min(Math.max(limitMs * shareOfLimit, shortest), longest)
    const timer = setTimeout(() => {
      void this.measure(intervalMs)
        .then((stills) => this.timer === timer && this.reportAmong(stills, limitMs))
        .catch(ignore)
        .then(() => this.timer === timer && this.configure(limitMs))
    }, intervalMs).unref()
    this.timer = timer
  }

  private async measure(intervalMs: number): Promise<Stall[]> {
    const { monitor, watched } = this
    const isSilent = (job?: JobReport): boolean =>
      job !== undefined && mayBeStill(job) && (job.silentMs ?? Infinity) >= intervalMs / 2
    const sightings = await this.look([...watched.keys()].filter((id) => isSilent(monitor.job(id))))
    const now = performance.now()
    const stepMs = Math.min(now - this.lookedAt, intervalMs + ASLEEP_MS)
    this.lookedAt = now
    const stills: Stall[] = []
    for (const [id, before] of watched) {
      const [job, seen] = [monitor.job(id), sightings.get(id)]
      if (job?.status !== 'running' || job.owner === undefined) {
        this.delete(id)
        continue
      }
      const { total } = job.output
      const isStill = isSilent(job) && seen?.activity === 'no activity' && before.total === total
      const stillMs = isStill ? before.stillMs + stepMs : 0
      watched.set(id, { total, stillMs })
      if (isStill) stills.push({ ...seen, job, stillMs })
    }
    return stills
  }

  private reportAmong(stills: Stall[], limitMs: number): void {
    const gatheringMs = Math.max(GATHERING_MS.shortest, limitMs * GATHERING_MS.shareOfLimit)
    for (const [owner, jobs] of Map.groupBy(stills, ({ job }) => job.owner!)) {
      const longestMs = Math.max(...jobs.map(({ stillMs }) => stillMs))
      const together = jobs.filter(({ stillMs }) => stillMs >= Math.min(limitMs, longestMs - gatheringMs))
      if (together.some(({ stillMs }) => stillMs < limitMs)) continue
      for (const { job } of together) this.delete(job.id)
      this.report(owner, together)
    }
  }
}
