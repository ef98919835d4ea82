// Turns samples of one job's processes into signs for its activity chart. Its times are on the job's silence clock.
//
// A silent job is sampled on a schedule of its own. Until that has given the chart a verdict, the samples
// that observers ask for do. The status note and the deadlines go by the schedule alone, so that neither
// depends on who is watching.
import { canSampleNow, unwatch, watch, type Watcher } from '../../processes/sampler.ts'
import { hasOnlyTicked, hasWorked, isMoreThanTicks, isSteadilyBusy, signsOf } from '../../processes/signs.ts'
import { ProcessTree } from '../../processes/tree.ts'
import type { ActivitySample, Detail, Peer } from '../../processes/types.ts'
import type { Job, SampledActivity } from '../job.ts'
import type { TimeLimits } from '../settings.ts'
import type { Dependencies } from './dependencies.ts'
import type { LiveActivity } from './live-activity.ts'
import { activitiesAwaitedBy } from './peers.ts'

const INTERVAL_MS = { shortest: 100, longest: 15_000 }

/** Work in bursts reads as work between them too: for two intervals, and for at least this long. */
const SHORTEST_WORK_MS = 3000
/** A job reads as ticking between its ticks too, while a timer is set. Go's come a minute apart. */
const BETWEEN_TICKS_MS = 90_000
/** It counts as busy between bursts of computing too: for this share of `silenceNoticeMs`. */
const BUSY_SHARE = 1 / 4
/** An observer's two samples can fall between two lines of a job that prints steadily. */
const FRESH_OUTPUT_MS = 2000
/** What an observer's sample showed is dropped after this long. */
const OBSERVED_LIFE_MS = 5000

interface Sampled {
  at: number
  processes: ActivitySample[]
}

export class ActivityWatch implements Watcher, SampledActivity {
  readonly detail: Detail = 'activity'
  readonly tree: ProcessTree
  readonly chart: LiveActivity
  private readonly job: Job
  private readonly deps: Dependencies
  private last: Sampled | undefined
  /** Ticks are measured from here, since over a short interval slow work is less than a step of CPU time. */
  private baseline: Sampled | undefined
  private hasVerdict = false
  private workedAt = -Infinity
  /** A server may do more than tick, and still not have worked by its own measure. */
  private moreThanTickedAt = -Infinity
  private tickedAt = -Infinity
  private busyAt = -Infinity
  /** The latest sample for an observer. Output does not reset it, so its times are the process's. */
  private observed: (Sampled & { workedAt: number }) | undefined
  /** Set while the chart's state comes from observers' samples. */
  private expiry: NodeJS.Timeout | undefined

  constructor(tree: ProcessTree, job: Job, chart: LiveActivity, deps: Dependencies) {
    this.tree = tree
    this.job = job
    this.chart = chart
    this.deps = deps
    watch(this)
  }

  get awaitsVerdict(): boolean {
    return canSampleNow() && !this.hasVerdict
  }

  /** Nothing unless the stall clock is running. The interval that showed no activity counts too. */
  get stalledMs(): number | undefined {
    const { idleMs, silenceMs } = this.chart
    return idleMs === undefined ? undefined : Math.min(idleMs + this.intervalMs, silenceMs)
  }

  get awaits(): Peer[] {
    return this.last?.processes.flatMap(({ awaits }) => awaits) ?? []
  }

  get isAtWork(): boolean {
    return !this.hasVerdict || this.sampledAt - this.moreThanTickedAt < this.workLifeMs
  }

  get isBusy(): boolean {
    const lifeMs = Math.max(this.workLifeMs, BUSY_SHARE * this.deps.announcer.silenceNoticeMs)
    return this.sampledAt - this.busyAt < lifeMs
  }

  /** The first sample is early enough that the first note has two to go by. */
  get dueInMs(): number {
    const { intervalMs, last } = this
    const shortest = Math.min(this.limits.quietAfterMs / 2, this.firstDeadlineMs / 4)
    if (shortest === Infinity) return Infinity
    const first = Math.min(Math.max(shortest, intervalMs), 2 * intervalMs)
    return (last ? last.at + intervalMs : first) - this.chart.silenceMs
  }

  get leewayMs(): number {
    return this.intervalMs / 4
  }

  see(processes: ActivitySample[]): void {
    const { chart, last: before } = this
    const now = (this.last = { at: chart.silenceMs, processes })
    this.hasVerdict = before !== undefined
    this.job.processes?.noteSample(processes)
    chart.isComputing = this.isBusy
    if (!before && this.expiry) return
    this.dropObserved()
    if (!before?.processes.length || processes.length === 0) return chart.show(undefined)
    this.compare(before, now)
    this.judge(now)
    if (this.stalledMs! >= this.deps.announcer.stallNoticeMs) chart.passStallDeadline('NOTICE_OVERDUE')
    if (this.stalledMs !== undefined && chart.blockedMs >= this.limits.maxStalledMs)
      chart.passStallDeadline('STALL_OVERDUE')
  }

  failToSee(error: unknown): void {
    this.job.processes?.noteFailure(error)
    // Or one failed sample would get every idle server reported.
    if (this.chart.signs) this.busyAt = this.chart.silenceMs
    this.see([])
  }

  observe(processes: ActivitySample[]): void {
    const { chart } = this
    const [before, at] = [this.observed, performance.now()]
    const hasOwnVerdict = !this.expiry && chart.signs
    // Over a shorter time, an idle server's tick would read as work.
    if (hasOwnVerdict || processes.length === 0 || at - (before?.at ?? -Infinity) < INTERVAL_MS.shortest)
      return
    // Too short a time to call a job ticking, so here a tick is work.
    const hasJustWorked = before !== undefined && hasWorked(before.processes, processes, at - before.at)
    // Dated by the earlier sample, which may be long ago.
    const workedAt = hasJustWorked ? before.at : (before?.workedAt ?? -Infinity)
    this.observed = { at, processes, workedAt }
    if (before === undefined) return
    const signs = signsOf(processes, hasJustWorked || at - workedAt < SHORTEST_WORK_MS)
    const isPrinting = this.job.output.hasOutput && chart.silenceMs < FRESH_OUTPUT_MS
    signs.worked ||= isPrinting && !signs.listens && !signs.watchesFiles && !signs.hasTimer
    this.expiry = this.expiry?.refresh() ?? setTimeout(() => this.dropObserved(), OBSERVED_LIFE_MS).unref()
    chart.isObserved = true
    chart.show(signs)
  }

  /** For work that no sample shows. */
  noteWork(): void {
    this.workedAt = this.moreThanTickedAt = this.chart.silenceMs
    if (this.observed) this.observed.workedAt = performance.now()
  }

  /** What was seen before the job's latest output says nothing of the silence after it. */
  reset(): void {
    this.workedAt = this.moreThanTickedAt = this.tickedAt = this.busyAt = -Infinity
    this.dropObserved()
    if (this.last === undefined) return
    this.last = this.baseline = undefined
    this.hasVerdict = false
    this.chart.reset()
  }

  applySettings(): void {
    if (this.dueInMs === Infinity) this.reset()
    watch(this)
  }

  stop(): void {
    clearTimeout(this.expiry)
    unwatch(this)
  }

  private get limits(): TimeLimits {
    return this.deps.settings.timeLimitsOf(this.job.kind)
  }

  private get firstDeadlineMs(): number {
    const { stallNoticeMs, silenceNoticeMs } = this.deps.announcer
    return Math.min(this.limits.maxStalledMs, stallNoticeMs, silenceNoticeMs)
  }

  private get intervalMs(): number {
    const quarter = Math.min(this.limits.quietAfterMs, this.firstDeadlineMs) / 4
    return Math.min(Math.max(quarter, INTERVAL_MS.shortest), INTERVAL_MS.longest)
  }

  /** A verdict holds until the next, however long costly samples put that off. */
  private get sampledAt(): number {
    return this.last?.at ?? 0
  }

  private get workLifeMs(): number {
    return Math.max(2 * this.intervalMs, SHORTEST_WORK_MS)
  }

  private compare(before: Sampled, now: Sampled): void {
    const { at, processes } = now
    const baseline = (this.baseline ??= before)
    if (isSteadilyBusy(before.processes, processes, at - before.at)) this.busyAt = at
    if (isMoreThanTicks(baseline.processes, processes, at - baseline.at)) this.moreThanTickedAt = at
    if (hasWorked(before.processes, processes, at - before.at)) {
      if (hasOnlyTicked(baseline.processes, processes, at - baseline.at)) this.tickedAt = at
      else this.workedAt = at
    }
    if (this.workedAt === at || at - baseline.at >= INTERVAL_MS.longest) this.baseline = now
  }

  private judge({ at, processes }: Sampled): void {
    const signs = signsOf(processes, at - this.workedAt < this.workLifeMs)
    // A server keeps connections open, and waits on none of them.
    const mayWait = !signs.listens && !signs.watchesFiles
    const awaited = mayWait ? activitiesAwaitedBy(this.job, this.deps.store) : []
    this.chart.isComputing = [this, ...awaited].some(({ isBusy }) => isBusy)
    this.chart.show({
      ...signs,
      awaitsWork: awaited.some(({ isAtWork }) => isAtWork),
      ticked: at - this.tickedAt < (signs.hasTimer === false ? this.workLifeMs : BETWEEN_TICKS_MS),
    })
  }

  private dropObserved(): void {
    if (this.expiry === undefined) return
    clearTimeout(this.expiry)
    this.expiry = undefined
    this.chart.reset()
  }
}
