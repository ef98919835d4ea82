// The shell around one job's activity chart: it turns samples of the job's processes into events, and has
// a method for each effect. Its times are on the job's silence clock, which leaves out a machine's sleep.
//
// A silent job is sampled on a schedule of its own. Until that has given the chart a verdict, the samples
// that observers ask for do. The status note and the deadlines go by the schedule alone, so that neither
// depends on who is watching.
import { isDeepStrictEqual } from 'node:util'
import type { ActivityChartEvent, Signs } from '../../../machines/activity.ts'
import type { JobChartEvent } from '../../../machines/job.ts'
import { SHELL_KINDS } from '../../config/kinds.ts'
import { unwatch, watch, type Watcher } from '../../processes/sampler.ts'
import { hasWorked, signsOf } from '../../processes/signs.ts'
import { Spawns } from '../../processes/spawns.ts'
import { ProcessTree } from '../../processes/tree.ts'
import type { ActivitySample, Detail } from '../../processes/types.ts'
import { ACTIVITIES, activityNote } from '../../text/activity.ts'
import { describe } from '../../text/quote.ts'
import type { ProcessReport } from '../contract/processes.ts'
import type { Job } from '../job.ts'
import type { TimeLimits } from '../settings.ts'
import type { Dependencies } from './dependencies.ts'
import type { ActivityActor, ActivityEffect, JobActor } from './dispatcher.ts'
import { exceeded } from './wording.ts'

const INTERVAL_MS = { shortest: 100, longest: 15_000 }

/** Work in bursts reads as work between them too: for two intervals, and for at least this long. */
const SHORTEST_WORK_MS = 3000
/** An observer's two samples can fall between two lines of a job that prints steadily. */
const FRESH_OUTPUT_MS = 2000
/** What an observer's sample showed is dropped after this long. */
const OBSERVED_LIFE_MS = 5000

export interface SilentJob {
  readonly actor: JobActor
  readonly silenceMs: number
  readonly spawns: Spawns | undefined
  pullOutput(): void
  noteClock(event: JobChartEvent, deadline?: string): void
}

interface Sampled {
  at: number
  processes: ActivitySample[]
}

export class ActivityWatch implements Watcher, Record<ActivityEffect['name'], () => void> {
  readonly tree: ProcessTree
  private readonly job: Job
  private readonly shell: SilentJob
  private readonly deps: Dependencies
  private last: Sampled | undefined
  private workedAt = -Infinity
  private stalledAt = Infinity
  /** The latest sample for an observer. Output does not reset it, so its times are the process's. */
  private observed: (Sampled & { workedAt: number }) | undefined
  /** Set while the chart's state comes from observers' samples. */
  private expiry: NodeJS.Timeout | undefined
  private hasWarned = false

  constructor(tree: ProcessTree, job: Job, shell: SilentJob, deps: Dependencies) {
    this.tree = tree
    this.job = job
    this.shell = shell
    this.deps = deps
    watch(this)
  }

  get report(): Omit<ProcessReport, 'pid'> {
    const snapshot = this.actor?.getSnapshot()
    const activity = snapshot && ACTIVITIES[snapshot.value]
    if (!activity) return {}
    const { ports, waitsOn } = snapshot.context.signs!
    return {
      activity,
      activityState: snapshot.value,
      ports: [...ports],
      ...(activity === 'no activity' && waitsOn && { waitsOn }),
    }
  }

  /** What the status note says of it. */
  get note(): string | undefined {
    return this.expiry ? undefined : activityNote(this.report)
  }

  /** Nothing unless the stall clock is running. The interval that showed no activity counts too. */
  get stalledMs(): number | undefined {
    if (this.expiry || !this.actor?.getSnapshot().can({ type: 'NOTICE_OVERDUE' })) return undefined
    return Math.min(this.clockMs + this.intervalMs, this.shell.silenceMs)
  }

  get detail(): Detail {
    return 'activity'
  }

  /** The first sample is early enough that the first note has two to go by. */
  get dueInMs(): number {
    const { intervalMs, last } = this
    const shortest = Math.min(this.limits.quietAfterMs / 2, this.firstDeadlineMs / 4)
    if (shortest === Infinity) return Infinity
    const first = Math.min(Math.max(shortest, intervalMs), 2 * intervalMs)
    return (last ? last.at + intervalMs : first) - this.shell.silenceMs
  }

  get leewayMs(): number {
    return this.intervalMs / 4
  }

  see(processes: ActivitySample[]): void {
    const before = this.last
    const at = this.shell.silenceMs
    this.last = { at, processes }
    this.job.processes?.noteSample()
    if (!before && this.expiry) return
    this.dropObserved()
    if (!before?.processes.length || processes.length === 0) return this.show(undefined)
    if (hasWorked(before.processes, processes, at - before.at)) this.workedAt = at
    this.show(signsOf(processes, at - this.workedAt < Math.max(2 * this.intervalMs, SHORTEST_WORK_MS)))
    if (this.stalledMs! >= this.deps.announcer.stallNoticeMs) this.passDeadline('NOTICE_OVERDUE')
    if (this.stalledMs !== undefined && this.clockMs >= this.limits.maxStalledMs)
      this.passDeadline('STALL_OVERDUE')
  }

  failToSee(error: unknown): void {
    if (!this.hasWarned)
      this.deps.announcer.warn(`cannot sample the processes of ${this.job.id}: ${describe(error)}`)
    this.hasWarned = true
    this.see([])
  }

  observe(processes: ActivitySample[]): void {
    const [before, at] = [this.observed, performance.now()]
    const hasOwnVerdict = !this.expiry && this.actor?.getSnapshot().context.signs
    // Over a shorter time, an idle server's tick would read as work.
    if (hasOwnVerdict || processes.length === 0 || at - (before?.at ?? -Infinity) < INTERVAL_MS.shortest)
      return
    const hasJustWorked = before !== undefined && hasWorked(before.processes, processes, at - before.at)
    // Dated by the earlier sample, which may be long ago.
    const workedAt = hasJustWorked ? before.at : (before?.workedAt ?? -Infinity)
    this.observed = { at, processes, workedAt }
    if (before === undefined) return
    const signs = signsOf(processes, hasJustWorked || at - workedAt < SHORTEST_WORK_MS)
    const isPrinting = this.job.output.total > 0 && this.shell.silenceMs < FRESH_OUTPUT_MS
    signs.worked ||= isPrinting && !signs.listens && !signs.hasTimer
    this.expiry = this.expiry?.refresh() ?? setTimeout(() => this.dropObserved(), OBSERVED_LIFE_MS).unref()
    this.show(signs)
  }

  /** The producer has shown, by a new progress line or its log, that the work goes on in the host. */
  noteWork(): void {
    this.workedAt = this.shell.silenceMs
    if (this.observed) this.observed.workedAt = performance.now()
  }

  /** What was seen before the job's latest output says nothing of the silence after it. */
  reset(): void {
    this.workedAt = -Infinity
    this.dropObserved()
    if (this.last === undefined) return
    this.last = undefined
    this.tell({ type: 'RESET' })
  }

  applySettings(): void {
    if (this.dueInMs === Infinity) this.reset()
    watch(this)
  }

  stop(): void {
    clearTimeout(this.expiry)
    unwatch(this)
  }

  // The chart's effects

  announceActivity(): void {
    if (this.job.live?.isQuiet && !this.expiry) this.deps.announcer.change('progress', this.job)
    else this.deps.announcer.processes(this.job)
  }

  startIdleClock(): void {
    this.startStallClock()
  }

  startStallClock(): void {
    this.stalledAt = this.shell.silenceMs
  }

  noticeStall(): void {
    this.deps.announcer.stall(this.job)
  }

  reportStall(): void {
    const deadline = exceeded('maxStalledMs', this.clockMs)
    this.shell.noteClock({ type: 'STALL_EXCEEDED', by: 'maxStalledMs' }, deadline)
  }

  private get actor(): ActivityActor | undefined {
    return this.shell.actor.getSnapshot().children.activity
  }

  private get limits(): TimeLimits {
    return this.deps.settings.timeLimitsOf(this.job.kind)
  }

  private get firstDeadlineMs(): number {
    return Math.min(this.limits.maxStalledMs, this.deps.announcer.stallNoticeMs)
  }

  private get intervalMs(): number {
    const quarter = Math.min(this.limits.quietAfterMs, this.firstDeadlineMs) / 4
    return Math.min(Math.max(quarter, INTERVAL_MS.shortest), INTERVAL_MS.longest)
  }

  private get clockMs(): number {
    return this.shell.silenceMs - this.stalledAt
  }

  private show(signs: Signs | undefined): void {
    if (this.actor === undefined) this.shell.noteClock({ type: 'WATCH' })
    if (signs === undefined) return this.tell({ type: 'LOST' })
    // A shell spawns once.
    signs.isPartial ||= this.shell.spawns!.mayHaveMissed && !SHELL_KINDS.includes(this.job.kind)
    if (!isDeepStrictEqual(signs, this.actor?.getSnapshot().context.signs)) this.tell({ type: 'SEEN', signs })
  }

  private passDeadline(type: 'NOTICE_OVERDUE' | 'STALL_OVERDUE'): void {
    this.shell.pullOutput()
    this.tell({ type })
  }

  private dropObserved(): void {
    if (this.expiry === undefined) return
    clearTimeout(this.expiry)
    this.expiry = undefined
    this.tell({ type: 'RESET' })
  }

  private tell(event: ActivityChartEvent): void {
    const { actor } = this
    if (actor) for (const { name } of this.deps.dispatcher.send(actor, event)) this[name]()
  }
}
