import { isDeepStrictEqual } from 'node:util'
import { leftoverOf } from '../../processes/leftovers.ts'
import { unwatch, watch, type Watcher } from '../../processes/sampler.ts'
import { ProcessTree } from '../../processes/tree.ts'
import type {
  ActivitySample,
  Detail,
  Leftover,
  Peer,
  ProcessId,
  ProcessSample,
} from '../../processes/types.ts'
import { describe } from '../../text/quote.ts'
import { CANNOT_SAMPLE, type ActivityStep, type ProcessReport } from '../contract/processes.ts'
import type { Job, JobProcesses } from '../job.ts'
import { Announcer } from '../observe/announcer.ts'
import { ActivityWatch } from './activity-watch.ts'
import type { Dependencies } from './dependencies.ts'
import type { LiveActivity } from './live-activity.ts'
import { offersOf } from './peers.ts'

/** A process that leaves its session can be found later only if it was seen while its parent lived. */
const LIVE_MS = { first: 3000, every: 15_000 }
/** Doubled after each sample, since a server has yet to bind its port and a killed process may be slow to go. */
const ENDED_MS = { first: 200, longest: 15_000 }

const NO_OFFERS: ReadonlySet<Peer> = new Set()

let latestFailure: unknown

/** Keeps the record of a job's processes current: while it is live, and then until none is left. */
export class ProcessWatch implements JobProcesses, Watcher {
  readonly pid: number
  readonly tree = new ProcessTree()
  activity: ActivityWatch | undefined
  offers: ReadonlySet<Peer> = NO_OFFERS
  private readonly job: Job
  private readonly announcer: Announcer
  private readonly activitySteps: readonly ActivityStep[]
  private leftovers: Leftover[] = []
  private announced: ProcessId[] = []
  private intervalMs = LIVE_MS.first
  private sampledAt = performance.now()
  private isStopped = false
  private hasFailed = false

  constructor(pid: number, job: Job, chart: LiveActivity, deps: Dependencies) {
    this.pid = pid
    this.job = job
    this.announcer = deps.announcer
    this.activitySteps = chart.steps
    this.activity = new ActivityWatch(this.tree, job, chart, deps)
    watch(this)
  }

  get report(): ProcessReport {
    const { pid, leftovers, activitySteps } = this
    const report: ProcessReport = { pid, ...this.activity?.chart.report }
    if (activitySteps.length > 0) report.activitySteps = activitySteps.map((step) => ({ ...step }))
    if (leftovers.length > 0) report.leftovers = structuredClone(leftovers)
    return report
  }

  get detail(): Detail {
    return this.activity ? 'ports' : 'commands'
  }

  get dueInMs(): number {
    return this.sampledAt + this.intervalMs - performance.now()
  }

  get leewayMs(): number {
    return this.intervalMs / (this.activity ? 4 : 2)
  }

  see(processes: ProcessSample[]): void {
    if (this.activity) return this.noteSample(processes)
    this.sampledAt = performance.now()
    this.intervalMs = Math.min(this.intervalMs * 2, ENDED_MS.longest)
    this.keepLeftovers(processes)
  }

  failToSee(error: unknown): void {
    this.noteFailure(error)
    this.see([])
  }

  /** No job and no failure is behind more than one warning. */
  noteFailure(error: unknown): void {
    if (!this.hasFailed && error !== latestFailure)
      this.announcer.warn(`${CANNOT_SAMPLE}: ${describe(error)}`)
    this.hasFailed = true
    latestFailure = error
  }

  noteSample(processes: ProcessSample[]): void {
    this.offers = offersOf(processes)
    this.sampledAt = performance.now()
    this.intervalMs = LIVE_MS.every
    const others = this.tree.ids.slice(1)
    if (isDeepStrictEqual(others, this.announced)) return
    this.announced = others
    this.announcer.toObservers('processes', this.job)
  }

  observe(processes: ProcessSample[], detail: Detail): void {
    if (this.isStopped) return
    if (detail === 'activity') this.activity?.observe(processes as ActivitySample[])
    else if (detail === 'commands' && this.leftovers.length > 0) this.keepLeftovers(processes)
  }

  /** Follows `stop`, for a job that has settled. */
  noteJobEnded(): void {
    this.activity = undefined
    this.offers = NO_OFFERS
    this.sampledAt = performance.now()
    this.intervalMs = ENDED_MS.first
    this.isStopped = this.tree.hasDiedOut
    if (!this.isStopped) watch(this)
  }

  stop(): void {
    this.isStopped = true
    this.activity?.stop()
    unwatch(this)
  }

  private keepLeftovers(processes: ProcessSample[]): void {
    const leftovers = processes.map(leftoverOf)
    if (leftovers.length === 0) this.stop()
    if (isDeepStrictEqual(leftovers, this.leftovers)) return
    this.leftovers = leftovers
    this.announcer.toObservers('processes', this.job)
  }
}
