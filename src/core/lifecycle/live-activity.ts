// The shell around one job's activity chart: it sends the chart signs and deadlines, and has a method for each
// effect. Its times are on the job's silence clock, which leaves out a machine's sleep.
import { isDeepStrictEqual } from 'node:util'
import { isStalled, type ActivityChartEvent, type Signs } from '../../../machines/activity.ts'
import type { JobChartEvent } from '../../../machines/job.ts'
import { SHELL_KINDS } from '../../config/kinds.ts'
import type { Spawns } from '../../processes/spawns.ts'
import { ACTIVITIES, activityNote } from '../../text/activity.ts'
import type { ActivityStep, Hang, ProcessReport } from '../contract/processes.ts'
import type { Job } from '../job.ts'
import type { Dependencies } from './dependencies.ts'
import type { ActivityActor, ActivityEffect, JobActor } from './dispatcher.ts'
import { addStep } from './step-log.ts'
import { exceeded } from './wording.ts'

export interface SilentJob {
  readonly actor: JobActor
  readonly silenceMs: number
  readonly spawns: Spawns | undefined
  pullOutput(): void
  noteClock(event: JobChartEvent, deadline?: string): void
}

export class LiveActivity implements Record<ActivityEffect['name'], () => void> {
  /** The chart's state comes from observers' samples, which neither the status note nor a deadline goes by. */
  isObserved = false
  /** As of the latest sample: it has computed of late, or a job that it waits on has. */
  isComputing = false
  readonly steps: ActivityStep[] = []
  private readonly job: Job
  private readonly shell: SilentJob
  private readonly deps: Dependencies
  /** The stall notice's clock runs on from one stalled state to another. The limit's starts anew. */
  private idleAt: number | undefined
  private blockedAt = Infinity
  private workedInHostAt = -Infinity

  constructor(job: Job, shell: SilentJob, deps: Dependencies) {
    this.job = job
    this.shell = shell
    this.deps = deps
  }

  get silenceMs(): number {
    return this.shell.silenceMs
  }

  get signs(): Signs | undefined {
    return this.actor?.getSnapshot().context.signs ?? undefined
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
      ...((activity === 'no activity' || activity === 'ticking') && waitsOn && { waitsOn }),
    }
  }

  /** What the status note says of it. */
  get note(): string | undefined {
    return this.isObserved ? undefined : activityNote(this.report)
  }

  /** Nothing unless the stall notice's clock is running. */
  get idleMs(): number | undefined {
    return this.isObserved || this.idleAt === undefined ? undefined : this.silenceMs - this.idleAt
  }

  get blockedMs(): number {
    return this.silenceMs - this.blockedAt
  }

  /** By the deadline that has passed and that the chart heeds. Of the two, the stall says more. */
  hangAfter(stalledMs: number | undefined): Hang | undefined {
    const { silenceMs, actor } = this
    const { stallNoticeMs, silenceNoticeMs } = this.deps.announcer
    const heeds = (event: ActivityChartEvent): boolean => actor?.getSnapshot().can(event) ?? false
    if (stalledMs! >= stallNoticeMs && heeds({ type: 'NOTICE_OVERDUE' })) return { silenceMs, stalledMs }
    return silenceMs >= silenceNoticeMs && heeds(this.silenceEvent) ? { silenceMs } : undefined
  }

  noteTold(): void {
    this.tell({ type: 'TOLD' })
  }

  noteWorkInHost(): void {
    this.workedInHostAt = this.silenceMs
  }

  noteOutput(): void {
    this.isComputing = false
    this.workedInHostAt = -Infinity
  }

  /** Nothing, if the job's processes cannot be seen. */
  show(signs: Signs | undefined): void {
    this.start()
    if (signs === undefined) return this.tell({ type: 'LOST' })
    // A shell spawns once.
    signs.isPartial ||= this.shell.spawns!.mayHaveMissed && !SHELL_KINDS.includes(this.job.kind)
    if (!isDeepStrictEqual(signs, this.signs)) this.tell({ type: 'SEEN', signs })
  }

  reset(): void {
    const { isObserved } = this
    this.isObserved = false
    this.tell({ type: 'RESET' })
    // Or a job that prints would get two steps for each of an observer's samples.
    if (!isObserved) this.noteStep()
  }

  passStallDeadline(type: 'NOTICE_OVERDUE' | 'STALL_OVERDUE'): void {
    this.shell.pullOutput()
    this.tell({ type })
  }

  passSilenceDeadline(): void {
    this.start()
    this.tell(this.silenceEvent)
  }

  // The chart's effects

  announceActivity(): void {
    this.noteStep()
    if (this.job.live?.isQuiet && !this.isObserved) this.deps.announcer.change('progress', this.job)
    else this.deps.announcer.toObservers('processes', this.job)
  }

  startIdleClock(): void {
    this.idleAt ??= this.silenceMs
  }

  startStallClock(): void {
    this.startIdleClock()
    this.blockedAt = this.silenceMs
  }

  noticeStall(): void {
    this.deps.announcer.stall(this.job, this.deps.announcer.stallNoticeMs)
  }

  noticeSilence(): void {
    this.deps.announcer.stall(this.job, this.deps.announcer.silenceNoticeMs)
  }

  reportStall(): void {
    const deadline = exceeded('maxStalledMs', this.blockedMs)
    this.shell.noteClock({ type: 'STALL_EXCEEDED', by: 'maxStalledMs' }, deadline)
  }

  private get actor(): ActivityActor | undefined {
    return this.shell.actor.getSnapshot().children.activity
  }

  private get isBusy(): boolean {
    const { silenceNoticeMs, stallListener } = this.deps.announcer
    const hasWorkedInHost = this.silenceMs - this.workedInHostAt < silenceNoticeMs
    return this.isComputing || hasWorkedInHost || (stallListener?.isExcused?.(this.job.id) ?? false)
  }

  private get silenceEvent(): ActivityChartEvent {
    return { type: 'SILENCE_OVERDUE', isBusy: this.isBusy }
  }

  private noteStep(): void {
    const { report, steps } = this
    const note = activityNote(report)
    if (note === steps.at(-1)?.note) return
    addStep(steps, { at: Date.now(), to: report.activityState ?? 'unknown', ...(note && { note }) })
  }

  private start(): void {
    if (this.actor === undefined) this.shell.noteClock({ type: 'WATCH' })
  }

  private tell(event: ActivityChartEvent): void {
    const { actor } = this
    if (actor === undefined) return
    for (const { name } of this.deps.dispatcher.send(actor, event)) this[name]()
    if (!isStalled(actor.getSnapshot())) this.idleAt = undefined
  }
}
