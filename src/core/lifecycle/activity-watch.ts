// The shell around one job's activity chart: it turns samples of the job's processes into events, and has
// a method for each effect. Its times are on the job's silence clock, which leaves out a machine's sleep.
import { isDeepStrictEqual } from 'node:util'
import type { ActivityChartEvent } from '../../../machines/activity.ts'
import type { JobChartEvent } from '../../../machines/job.ts'
import { SHELL_KINDS } from '../../config/kinds.ts'
import { Family } from '../../processes/family.ts'
import { unwatch, watch, type Watcher } from '../../processes/sampler.ts'
import { hasWorked, signsOf } from '../../processes/signs.ts'
import type { Spawns } from '../../processes/spawns.ts'
import type { ProcessSample } from '../../processes/types.ts'
import { describe } from '../../text/quote.ts'
import type { ProcessReport } from '../contract/processes.ts'
import type { Job, ProcessWatch } from '../job.ts'
import { activityIn } from '../observe/activity.ts'
import type { TimeLimits } from '../settings.ts'
import type { Dependencies } from './dependencies.ts'
import type { ActivityActor, ActivityEffect, JobActor } from './dispatcher.ts'
import { exceeded } from './wording.ts'

const INTERVAL_MS = { shortest: 100, longest: 15_000 }

/** Work in bursts reads as work between them too: for two intervals, and for at least this long. */
const SHORTEST_AFTERGLOW_MS = 3000

export interface SilentJob {
  readonly actor: JobActor
  readonly silenceMs: number
  readonly spawns: Spawns | undefined
  pullOutput(): void
  noteClock(event: JobChartEvent, deadline?: string): void
}

export class ActivityWatch implements ProcessWatch, Watcher, Record<ActivityEffect['name'], () => void> {
  readonly family: Family
  private readonly job: Job
  private readonly shell: SilentJob
  private readonly deps: Dependencies
  private last: { at: number; processes: ProcessSample[] } | undefined
  private workedAt = -Infinity
  private blockedAt = Infinity
  private hasWarned = false

  constructor(pid: number, job: Job, shell: SilentJob, deps: Dependencies) {
    this.family = new Family(pid)
    this.job = job
    this.shell = shell
    this.deps = deps
    watch(this)
  }

  get report(): ProcessReport {
    return { pid: this.family.pid, ...activityIn(this.actor?.getSnapshot()) }
  }

  /** The first look is early enough that the first note has two to go by. */
  get dueInMs(): number {
    const { limits, intervalMs, last } = this
    const shortest = Math.min(limits.quietAfterMs / 2, limits.maxStalledMs / 4)
    if (shortest === Infinity) return Infinity
    const first = Math.min(Math.max(shortest, intervalMs), 2 * intervalMs)
    return (last ? last.at + intervalMs : first) - this.shell.silenceMs
  }

  get leewayMs(): number {
    return this.intervalMs / 4
  }

  see(processes: ProcessSample[]): void {
    const before = this.last
    const at = this.shell.silenceMs
    this.last = { at, processes }
    if (this.actor === undefined) this.shell.noteClock({ type: 'WATCH' })
    if (!before?.processes.length || processes.length === 0) return this.tell({ type: 'LOST' })
    if (hasWorked(before.processes, processes, at - before.at)) this.workedAt = at
    const afterglowMs = Math.max(2 * this.intervalMs, SHORTEST_AFTERGLOW_MS)
    const signs = signsOf(processes, at - this.workedAt < afterglowMs)
    // A shell spawns once.
    signs.isPartial ||= this.shell.spawns!.mayHaveMissed && !SHELL_KINDS.includes(this.job.kind)
    if (!isDeepStrictEqual(signs, this.actor?.getSnapshot().context.signs)) this.tell({ type: 'SEEN', signs })
    if (!this.isOverdue) return
    this.shell.pullOutput()
    this.tell({ type: 'STALL_OVERDUE' })
  }

  failToSee(error: unknown): void {
    if (!this.hasWarned)
      this.deps.announcer.warn(`cannot look at the processes of ${this.job.id}: ${describe(error)}`)
    this.hasWarned = true
    this.see([])
  }

  /** The producer has shown, by a new progress line or its log, that the work goes on in the host. */
  noteWork(): void {
    this.workedAt = this.shell.silenceMs
  }

  /** What was seen before the job's latest output says nothing of the silence after it. */
  reset(): void {
    this.workedAt = -Infinity
    if (this.last === undefined) return
    this.last = undefined
    this.blockedAt = Infinity
    this.tell({ type: 'RESET' })
  }

  applySettings(): void {
    if (this.dueInMs === Infinity) this.reset()
    watch(this)
  }

  stop(): void {
    unwatch(this)
  }

  // The chart's effects

  announceActivity(): void {
    if (this.job.live?.isQuiet) this.deps.announcer.change('progress', this.job)
    else this.deps.announcer.processes(this.job)
  }

  startStallClock(): void {
    this.blockedAt = this.shell.silenceMs
  }

  reportStall(): void {
    const deadline = exceeded('maxStalledMs', this.shell.silenceMs - this.blockedAt)
    this.shell.noteClock({ type: 'STALL_EXCEEDED', by: 'maxStalledMs' }, deadline)
  }

  private get actor(): ActivityActor | undefined {
    return this.shell.actor.getSnapshot().children.activity
  }

  private get limits(): TimeLimits {
    return this.deps.settings.timeLimitsOf(this.job.kind)
  }

  private get intervalMs(): number {
    const { quietAfterMs, maxStalledMs } = this.limits
    const quarter = Math.min(quietAfterMs, maxStalledMs) / 4
    return Math.min(Math.max(quarter, INTERVAL_MS.shortest), INTERVAL_MS.longest)
  }

  private get isOverdue(): boolean {
    return this.shell.silenceMs - this.blockedAt >= this.limits.maxStalledMs
  }

  private tell(event: ActivityChartEvent): void {
    const { actor } = this
    if (actor) for (const { name } of this.deps.dispatcher.send(actor, event)) this[name]()
  }
}
