// The shell around one job's chart: it turns what happened into events, and has a method for each
// effect that a transition can name. It decides nothing.
//
// Producers and listeners may call back in from any effect, so each commits its changes before it
// calls foreign code.
import type { ChildProcess } from 'node:child_process'
import type { JobChartEvent, JobState, Stopper } from '../../../machines/job.ts'
import { IN_HOST_KINDS, SHELL_KINDS } from '../../config/kinds.ts'
import { Spawns, type SpawnListener } from '../../processes/spawns.ts'
import { ownCopy } from '../../text/copy.ts'
import { describe } from '../../text/quote.ts'
import type { Work } from '../adapter.ts'
import { catchRejection } from '../contract/foreign.ts'
import type { IssueId } from '../contract/ids.ts'
import type { NewChunk } from '../contract/log.ts'
import type { Hang } from '../contract/processes.ts'
import { parseOutcome } from '../contract/producer.ts'
import { hasFilesInLog, type ShellWatch, type WatchedShell } from '../contract/shell.ts'
import type { JobHandle, JobSpec, KillAnswer } from '../contract/types.ts'
import { JobRecord, viewOf, type Draft, type Killer, type Live, type Step } from '../job.ts'
import type { Pump } from '../output/pump.ts'
import type { Dependencies, EventText } from './dependencies.ts'
import type { JobActor, JobEffect } from './dispatcher.ts'
import { LiveActivity, type SilentJob } from './live-activity.ts'
import { ProcessWatch } from './process-watch.ts'
import { StepLog } from './step-log.ts'
import { Waiters } from './waiters.ts'
import { Watchdog, type Watched } from './watchdog.ts'
import { cancelReason, cancelThrew, detailOf, stopOverdue } from './wording.ts'
import { isForModel } from './writer.ts'

export type JobEffects = Record<JobEffect['name'], (effect: JobEffect, text: EventText) => void>

export class LiveJob implements Live, Watched, SilentJob, SpawnListener, WatchedShell, JobEffects {
  readonly actor: JobActor
  spawns: Spawns | undefined
  progressLine: string | undefined
  private readonly job: Draft
  private readonly deps: Dependencies
  private readonly stepLog = new StepLog()
  private cancelWork: Work['cancel'] | undefined
  private pump: Pump | undefined
  private watchdog: Watchdog | undefined
  private processes: ProcessWatch | undefined
  private ownActivity: LiveActivity | undefined
  private shell: ShellWatch | undefined
  private waiters: Waiters | undefined
  /** It has, or has written, output that the model can read. */
  private hasStream = false

  constructor(job: Draft, actor: JobActor, deps: Dependencies) {
    this.job = job
    this.actor = actor
    this.deps = deps
    job.live = this
  }

  get order(): number {
    return this.job.order
  }

  get state(): JobState {
    return this.actor.getSnapshot().value
  }

  get stoppedBy(): Stopper | null {
    return this.actor.getSnapshot().context.stoppedBy
  }

  get alsoStoppedBy(): readonly Stopper[] | undefined {
    return this.actor.getSnapshot().context.alsoStoppedBy
  }

  get pid(): number | undefined {
    return this.processes?.pid
  }

  get isQuiet(): boolean {
    return this.actor.getSnapshot().context.quiet
  }

  get steps(): readonly Step[] | undefined {
    return this.stepLog.steps
  }

  get silentMs(): number | undefined {
    return this.watchdog?.hasStream ? this.silenceMs : undefined
  }

  get silenceMs(): number {
    return this.watchdog?.silenceMs ?? 0
  }

  get stalledMs(): number | undefined {
    return this.processes?.activity?.stalledMs
  }

  /** The chart watches a job only until it is asked to stop. */
  get hang(): Hang | undefined {
    if (!this.actor.getSnapshot().can({ type: 'WATCH' })) return undefined
    return this.ownActivity?.hangAfter(this.stalledMs)
  }

  get progress(): string | undefined {
    if (!this.isQuiet) return this.progressLine
    const quietNote = this.watchdog!.quietNote(this.ownActivity?.note)
    return this.progressLine ? `${this.progressLine}, ${quietNote}` : quietNote
  }

  // What happens to a job

  start(spec: JobSpec): string {
    try {
      this.launch(spec).then(this.onFulfilled.bind(this), this.onRejected.bind(this))
    } catch (error) {
      this.tell({ type: 'START_FAILED' })
      this.letGo()
      throw error
    }
    this.spawns?.flush()
    this.tell({ type: 'STARTED', id: this.job.id })
    this.pump?.poll()
    return this.job.id
  }

  kill(by: Killer, reason: string | undefined): KillAnswer {
    const event = { type: 'KILL', by } as const
    if (!this.actor.getSnapshot().can(event)) return 'already-finished'
    this.deps.announcer.nesting.check()
    this.callCancel(cancelReason(by, reason))
    this.stepLog.keepReason(by, cancelReason(by, reason))
    this.tell(event, { detail: reason })
    return 'requested'
  }

  wait(timeoutMs: number, signal: AbortSignal | undefined): Promise<boolean> {
    return (this.waiters ??= new Waiters()).enrol(timeoutMs, signal)
  }

  applySettings(): void {
    this.job.output.trim(this.deps.settings.values.retainBytes)
    this.pump?.applyInterval()
    this.processes?.activity?.applySettings()
    this.watchdog?.setLimits(this.deps.settings.timeLimitsOf(this.job.kind))
  }

  noteOutput(isForModel: boolean): void {
    if (this.hasStream || isForModel) this.endSilence()
    else this.noteWorkInHost()
    // A listener woken by the end of a silence may have ended the job.
    if (this.job.live && this.order > 0) this.deps.announcer.change('output', this.job)
  }

  noteFileOutput(chunk: NewChunk): void {
    this.deps.writer.appendFromFile(this.job, chunk)
    if (this.job.live) this.endSilence()
  }

  pullFiles(): void {
    if (this.order > 0) this.shell?.pull()
  }

  noteStreamLost(): void {
    this.watchdog?.noteStreamLost()
  }

  noteProgress(line: string): void {
    if (line !== this.progressLine) this.noteWorkInHost()
    this.progressLine = ownCopy(line)
    if (this.order > 0) this.deps.announcer.change('progress', this.job)
  }

  noteSpawn(child: ChildProcess): void {
    const { job, deps } = this
    job.processes = this.processes ??= new ProcessWatch(child.pid!, job, this.activity, deps)
    this.processes.tree.add(child)
    job.lazyOutput?.noteSpawn?.(child)
    if (job.order > 0 && this.processes.pid === child.pid) deps.announcer.toObservers('processes', job)
  }

  noteClock(event: JobChartEvent, deadline?: string): void {
    this.tell(event, { detail: event.type === 'STOP_OVERDUE' ? stopOverdue(deadline!) : deadline })
  }

  get silenceNoticeMs(): number {
    return this.deps.announcer.silenceNoticeMs
  }

  noteSilence(): void {
    if (!this.processes?.activity?.awaitsVerdict) this.activity.passSilenceDeadline()
  }

  noteHangTold(): void {
    this.ownActivity?.noteTold()
  }

  get outputLagMs(): number {
    if (this.job.lazyOutput?.isPulledWhileLive) return Infinity
    return this.pump ? this.deps.settings.values.pumpPollMs : 0
  }

  pullOutput(): void {
    this.pullFiles()
    this.job.lazyOutput?.pullAhead()
    this.pump?.drain()
  }

  // The chart's effects

  register(): void {
    const { job, deps } = this
    job.startedAt = Date.now()
    this.watchdog = new Watchdog(deps.settings.timeLimitsOf(job.kind), this.hasStream, this)
    job.order = deps.store.add(job)
    deps.announcer.registration(job)
  }

  cancel({ event, context }: JobEffect, { detail: deadline }: EventText): void {
    const by = context.stoppedBy!
    this.stepLog.noteStep(event, this.state, deadline)
    this.stepLog.keepReason(by, deadline)
    this.deps.producers.beforeCancel?.(this.job, by)
    try {
      this.callCancel(cancelReason(by, deadline))
    } catch (error) {
      const { warning, detail } = cancelThrew(this.job.id, by, describe(error))
      this.deps.announcer.warn(warning)
      return this.tell({ type: 'CANCEL_THREW' }, { detail })
    }
    this.tell({ type: 'CANCEL_ACCEPTED' })
  }

  announceStopping({ event }: JobEffect, { detail: reason }: EventText): void {
    this.stepLog.noteStep(event, this.state, reason)
    this.deps.announcer.change('stopping', this.job)
  }

  announceProgress({ event }: JobEffect): void {
    this.stepLog.noteStep(event, this.state, undefined)
    this.deps.announcer.change('progress', this.job)
  }

  startStopClock(): void {
    this.watchdog!.startStopClock()
  }

  settle({ event }: JobEffect, outcome: EventText): void {
    const { job, deps } = this
    this.letGo()
    this.processes?.noteJobEnded()
    const { detail } = (job.record = this.recordOf(event, outcome))
    job.shell = this.shell?.reportOnEnd(viewOf(job), (bytes) => {
      job.lazyOutput?.pullAhead()
      return job.output.lastText(bytes)
    })
    deps.writer.close(job, outcome.result)
    deps.archive.admit(job)
    if (event.type === 'STOP_OVERDUE') deps.announcer.warn(`job ${job.id} forced failed: ${detail}`)
  }

  // Their parts

  /** A brief job with no process and no progress line never needs one. */
  private get activity(): LiveActivity {
    return (this.ownActivity ??= new LiveActivity(this.job, this, this.deps))
  }

  private endSilence(): void {
    this.hasStream = true
    this.processes?.activity?.reset()
    this.ownActivity?.noteOutput()
    this.watchdog?.noteOutput()
  }

  /** The producer has shown, by a new progress line or its log, that the work goes on. */
  private noteWorkInHost(): void {
    this.activity.noteWorkInHost()
    this.processes?.activity?.noteWork()
  }

  /** Returns the producer's `done`. */
  private launch(spec: JobSpec): Promise<unknown> {
    const { job } = this
    const { producers, store, writer } = this.deps
    if (spec.output?.length) {
      this.hasStream = spec.output.some(isForModel)
      this.pump = writer.pumpFor(job, spec.output)
    }
    const name = (issueId: IssueId): JobHandle => {
      job.id = issueId(job.kind, store)
      return writer.handleFor(job)
    }
    if (SHELL_KINDS.includes(job.kind)) this.watchShell()
    const run = (): Work => producers.launch(spec, name, job)
    if (!IN_HOST_KINDS.includes(job.kind)) this.spawns = new Spawns(this)
    const { cancel, done, lazyOutput } = this.spawns?.follow(run) ?? run()
    this.cancelWork = cancel
    job.lazyOutput = lazyOutput
    this.hasStream ||= lazyOutput?.isPulledWhileLive ?? false
    return done
  }

  private watchShell(): void {
    const { job } = this
    const { report, call } = (this.shell = this.deps.watchShell?.(job, this)) ?? {}
    ;[job.shell, job.shellCall] = [report, call]
    if (hasFilesInLog(job)) job.output.expectFiles()
  }

  private onFulfilled(value: unknown): void {
    const outcome = parseOutcome(value, this.deps.producers.resultField)
    if (typeof outcome === 'string') this.breakOff(outcome, outcome)
    else this.finish({ type: 'DONE', status: outcome.status }, outcome)
  }

  private onRejected(error: unknown): void {
    const detail = describe(error)
    this.breakOff(`done promise rejected (producer contract violation): ${detail}`, detail)
  }

  private breakOff(fault: string, detail: string): void {
    this.deps.announcer.warn(`job ${this.job.id} producer ${fault}`)
    this.finish({ type: 'DONE_BROKEN' }, { detail })
  }

  private finish(event: JobChartEvent, outcome: EventText): void {
    this.spawns?.flush()
    // A shell job settles only once its redirected files have been read, so that its record can say whether a pipe
    // hid a failure.
    const draining = this.shell?.drain()
    if (draining) return void draining.then(() => this.finish(event, outcome))
    this.pump?.drain()
    this.tell(event, outcome)
  }

  private tell(event: JobChartEvent, text?: EventText): void {
    this.deps.dispatch(this.actor, event, text)
  }

  private callCancel(reason: string | undefined): void {
    const { announcer } = this.deps
    announcer.nesting.enter()
    try {
      catchRejection(this.cancelWork!(reason), (error) =>
        announcer.warn(`cancel of ${this.job.id} returned a promise that rejected: ${describe(error)}`),
      )
    } finally {
      announcer.nesting.leave()
    }
  }

  private recordOf(event: JobChartEvent, { detail, exitCode }: EventText): JobRecord {
    return new JobRecord(this, {
      endedBy: event.type,
      finishedAt: Math.max(Date.now(), this.job.startedAt),
      detail: detailOf(this, this.stepLog.reasons, detail, this.deps.producers.tellsKillReason),
      exitCode,
      awaited: this.waiters?.release() ?? false,
    })
  }

  private letGo(): void {
    this.pump?.stop()
    this.shell?.stop()
    this.watchdog?.stop()
    this.spawns?.close()
    this.processes?.stop()
    this.job.live = undefined
    this.deps.forget(this.actor, this.job.owner)
  }
}
