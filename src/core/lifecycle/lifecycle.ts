// The shell around the charts: it turns what happened into events, and carries out the effects
// that the transitions name. It decides nothing.
//
// Re-entrancy: producers and listeners may call back in from any effect. Each dispatch runs its own
// effects, depth first, and every effect commits its changes before it calls foreign code.
import { isTeardown, type JobChartEvent, type Stopper } from '../../../machines/job.ts'
import type { Announcer } from '../observe/announcer.ts'
import type { Archive } from '../retention/archive.ts'
import type { Effect, JobEffect } from './dispatcher.ts'
import { catchRejection, describe } from '../contract/foreign.ts'
import type { Host } from '../host.ts'
import { countedIds, randomIds, type IssueId } from '../contract/ids.ts'
import { Job, type LiveParts, type Owner } from '../job.ts'
import { captureHooks, parseOutcome } from '../contract/producer.ts'
import { timeLimitsByKind, type Settings, type TimeLimits } from '../settings.ts'
import type { JobStore } from '../store.ts'
import { Tree } from './tree.ts'
import type { JobOutcome, JobSpec, KillAnswer } from '../contract/types.ts'
import { samplingMs, Watchdog } from './watchdog.ts'
import { cancelReason, cancelThrew, finalDetail, STOPPED_BY_USER, stopOverdue } from './wording.ts'
import { Writer } from './writer.ts'

export type Killer = Extract<JobChartEvent, { type: 'KILL' }>['by']

type Ending = Omit<JobOutcome, 'status'>

export class Lifecycle {
  readonly tree: Tree
  private readonly settings: Settings
  private readonly host: Host
  private readonly store: JobStore
  private readonly announcer: Announcer
  private readonly archive: Archive
  private readonly timeLimitsOf: (kind: string) => TimeLimits
  private readonly writer: Writer
  private readonly issueId: IssueId
  private readonly jobOf = new Map<Effect['actor'], Job>()

  constructor(settings: Settings, host: Host, store: JobStore, announcer: Announcer, archive: Archive) {
    this.archive = archive
    this.timeLimitsOf = timeLimitsByKind(settings)
    this.settings = settings
    this.host = host
    this.store = store
    this.announcer = announcer
    this.tree = new Tree(settings.maxConcurrentJobsPerOwner, host)
    this.writer = new Writer(announcer, settings.retainBytes)
    this.issueId =
      host.dialect.ids === 'random' ? randomIds((id) => store.get(id) !== undefined) : countedIds()
  }

  start(spec: JobSpec, owner: Owner): string {
    this.announcer.nesting.check()
    const job = new Job(spec, owner)
    const live: LiveParts = (job.live = { actor: this.tree.admitJob(owner) })
    this.jobOf.set(live.actor, job)

    const { ids, hasReadOutput, isRingHost } = this.host.dialect
    if (!isRingHost) job.ruleOutForeground()
    try {
      if (ids !== 'counted-after-run') job.id = this.issueId(job.kind)
      if (spec.output?.length) live.pump = this.writer.pumpFor(job, spec.output)
      const { cancel, done, readOutput } = captureHooks(spec.run(this.writer.handleFor(job)))
      live.cancel = cancel
      if (hasReadOutput && readOutput) job.stream = this.writer.streamFor(job, readOutput)
      done.then(
        (value) => this.onFulfilled(job, value),
        (error) => this.onRejected(job, error),
      )
    } catch (error) {
      this.tell(job, { type: 'START_FAILED' })
      this.dropLiveParts(job)
      throw error
    }
    job.id ||= this.issueId(job.kind)
    this.tell(job, { type: 'STARTED', id: job.id })
    live.pump?.poll(this.settings.pumpPollMs)
    return job.id
  }

  /** A throw from `cancel` reaches the caller with nothing sent. */
  kill(job: Job, by: Killer, reason: string | undefined): KillAnswer {
    return this.askToStop(job, by, reason)
  }

  /** Unlike a kill's reason, this is named in the detail on every generation and however the job ends. */
  stopForUser(job: Job): KillAnswer {
    return this.askToStop(job, 'user', STOPPED_BY_USER, true)
  }

  closeOwner(owner: Owner): void {
    this.tearDown(this.tree.dispatcher.send(owner.actor, { type: 'CLOSE', by: 'owner-teardown' }))
  }

  close(): void {
    this.tearDown(this.tree.dispatcher.send(this.tree.root, { type: 'CLOSE' }))
  }

  private askToStop(job: Job, by: Killer, reason: string | undefined, isOurOwn = false): KillAnswer {
    const event = { type: 'KILL', by } as const
    const { live } = job
    const isHeeded = live?.actor.getSnapshot().can(event)
    if (isHeeded) {
      this.announcer.nesting.check()
      this.callCancel(job, reason)
    }
    job.reported ||= by === 'caller'
    if (!isHeeded) return 'already-finished'
    if (isOurOwn) live!.stoppedByUser = true
    else live!.killReason = reason ?? live!.killReason
    this.tell(job, event, { detail: isOurOwn ? undefined : reason })
    return 'requested'
  }

  private onFulfilled(job: Job, value: unknown): void {
    const outcome = parseOutcome(value, this.host.dialect.resultField)
    if (typeof outcome === 'string') {
      this.announcer.warn(`job ${job.id} producer ${outcome}`)
      this.finish(job, { type: 'DONE_BROKEN' }, { detail: outcome })
    } else {
      this.finish(job, { type: 'DONE', status: outcome.status }, outcome)
    }
  }

  private onRejected(job: Job, error: unknown): void {
    const detail = describe(error)
    this.announcer.warn(
      `job ${job.id} producer done promise rejected (producer contract violation): ${detail}`,
    )
    this.finish(job, { type: 'DONE_BROKEN' }, { detail })
  }

  private finish(job: Job, event: JobChartEvent, ending: Ending): void {
    job.live?.pump?.drain()
    this.tell(job, event, ending)
  }

  private tell(job: Job, event: JobChartEvent, ending?: Ending): void {
    if (job.live) this.run(this.tree.dispatcher.send(job.live.actor, event), ending)
  }

  /** The tree names effects owner by owner; the contract wants them in registration order. */
  private tearDown(effects: Effect[]): void {
    const orderOf = (effect: Effect): number => this.jobOf.get(effect.actor)?.order ?? 0
    this.run(effects.sort((a, b) => orderOf(a) - orderOf(b)))
  }

  private run(effects: Effect[], ending: Ending = {}): void {
    for (const effect of effects) {
      if (effect.name === 'finishTeardown') this.tree.finishTeardown(effect.actor)
      // Foreign code called by an earlier effect may have ended this job.
      const job = this.jobOf.get(effect.actor)
      if (job) this.runJobEffect(job, effect as JobEffect, ending)
    }
  }

  private runJobEffect(job: Job, effect: JobEffect, ending: Ending): void {
    switch (effect.name) {
      case 'register':
        job.startedAt = Date.now()
        job.live!.watchdog = this.watch(job)
        this.store.add(job)
        return this.announcer.registration(job)
      case 'cancel':
        job.noteStep(effect.event, ending.detail)
        return this.cancel(job, effect.context.stoppedBy!, ending.detail)
      case 'announceStopping':
        job.noteStep(effect.event, ending.detail)
        return this.announcer.change('stopping', job)
      case 'announceProgress':
        job.noteStep(effect.event, undefined)
        return this.announcer.change('progress', job)
      case 'startStopClock':
        return job.live!.watchdog!.startStopClock()
      case 'settle':
        return this.settle(job, effect.event, ending)
    }
  }

  private watch(job: Job): Watchdog {
    const { stream, live } = job
    const { pump, hasStream = false } = live!
    const limits = this.timeLimitsOf(job.kind)
    const pollsTooSeldom = this.settings.pumpPollMs > samplingMs(limits)
    return new Watchdog(limits, hasStream, {
      tell: (event, note) =>
        this.tell(job, event, { detail: event.type === 'STOP_OVERDUE' ? stopOverdue(note!) : note }),
      pull: () => (stream ? stream.pullAhead() : pump?.drain()),
      needsSampling: Boolean(stream ?? (pump && pollsTooSeldom)),
    })
  }

  private callCancel(job: Job, reason: string | undefined): void {
    this.announcer.nesting.enter()
    try {
      catchRejection(job.live!.cancel!(reason), (error) =>
        this.announcer.warn(`cancel of ${job.id} returned a promise that rejected: ${describe(error)}`),
      )
    } finally {
      this.announcer.nesting.leave()
    }
  }

  private cancel(job: Job, by: Stopper, limitNote: string | undefined): void {
    job.reported ||= isTeardown(by)
    job.live!.limitNote ??= limitNote
    try {
      this.callCancel(job, cancelReason(by, limitNote))
    } catch (error) {
      const { warning, detail } = cancelThrew(job.id, by, describe(error))
      this.announcer.warn(warning)
      return this.tell(job, { type: 'CANCEL_THREW' }, { detail })
    }
    this.tell(job, { type: 'CANCEL_ACCEPTED' })
  }

  private settle(job: Job, event: JobChartEvent, ending: Ending): void {
    const live = job.live!
    this.dropLiveParts(job)
    job.endedBy = event.type
    job.detail = finalDetail(job, live, ending.detail, this.host.dialect.killReasonInDetail)
    job.keepResult(job.stream ? undefined : ending.result)
    job.exitCode = ending.exitCode
    job.finishedAt = Math.max(Date.now(), job.startedAt)
    job.awaited = live.waiters?.release() ?? false
    job.reported ||= job.awaited
    this.archive.admit(job)
    if (event.type === 'STOP_OVERDUE') this.announcer.warn(`job ${job.id} forced failed: ${job.detail}`)
  }

  private dropLiveParts(job: Job): void {
    const { actor, pump, watchdog } = job.live!
    pump?.stop()
    watchdog?.stop()
    job.finalState = job.state
    job.finalStopper = job.stoppedBy
    job.live = undefined
    this.jobOf.delete(actor)
  }
}
