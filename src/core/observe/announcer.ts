import { ownCopy } from '../../text/copy.ts'
import { maskText } from '../../text/secrets.ts'
import type { ApiAdapter, Change } from '../adapter.ts'
import { contain, ignore, Listeners } from '../contract/foreign.ts'
import type { MonitorOutput, OutputLog } from '../contract/log.ts'
import type { Job } from '../job.ts'
import { Nesting } from './nesting.ts'
import { reportOf } from './report.ts'
import type { JobChange, MonitorEvent, Read, StallListener, Warning } from './types.ts'

const WARNINGS_KEPT = 100

interface Registry {
  readonly settings: { maskSecrets: boolean }
  isTransient(job: Job): boolean
  pull(job: Job): void
}

/** Everything that the core tells the outside goes through here. */
export class Announcer {
  readonly nesting = new Nesting()
  /** The monitor's listeners. */
  readonly observers = {
    events: new Listeners<MonitorEvent>(),
    output: new Listeners<MonitorOutput>(),
    reads: new Listeners<Read>(),
  }
  /** Kept for those who come late. */
  readonly warnings: Warning[] = []
  stallListener: StallListener | undefined
  private readonly adapter: ApiAdapter
  private readonly registry: Registry
  /** Jobs whose settlement is being delivered, and whether a listener has removed them since. */
  private readonly settling = new Map<Job, boolean>()
  private tellingWarning = false

  constructor(adapter: ApiAdapter, registry: Registry) {
    this.adapter = adapter
    this.registry = registry
  }

  get stallNoticeMs(): number {
    return this.stallListener?.stallNoticeMs ?? Infinity
  }

  get silenceNoticeMs(): number {
    return this.stallListener?.silenceNoticeMs ?? Infinity
  }

  warn(text: string): void {
    const message = this.registry.settings.maskSecrets ? maskText(text) : text
    contain(() => this.adapter.warn(`jobs: ${message}`), ignore)
    const warning = { at: Date.now(), message: ownCopy(message) }
    if (this.warnings.push(warning) > WARNINGS_KEPT) this.warnings.shift()
    // Neither a failure on a warning nor a warning caused by one is told, or that would never end.
    if (this.tellingWarning) return
    this.tellingWarning = true
    this.observers.events.tell({ type: 'warning', warning: { ...warning } })
    this.tellingWarning = false
  }

  change(change: Change, job: Job): void {
    this.nesting.enter()
    if (change !== 'output') this.toObservers(change, job)
    this.adapter.announce(change, job)
    this.nesting.leave()
  }

  /** Only observers can see a job's processes, and that it was collected. */
  toObservers(type: JobChange['type'], job: Job, transient = this.registry.isTransient(job)): void {
    const { events } = this.observers
    if (!events.isEmpty)
      events.tell({ type, job: reportOf(job), ...(transient && { transient }) }, this.failureOn(type))
  }

  read(read: Read): void {
    this.observers.reads.tell(read, this.failureOn('read'))
  }

  stall(job: Job, limitMs: number): void {
    contain(() => this.stallListener?.hear(job.id, job.owner.id, limitMs), ignore)
  }

  /** The text itself is for the log and for observers. Listeners hear only that there is more. */
  text(job: Job, output: MonitorOutput): void {
    this.nesting.enter()
    contain(
      () => this.logOf(job).add(output),
      (_how, error) => this.warn(`the log of ${job.id} has missed some output: ${error}`),
    )
    this.observers.output.tell(output, this.failureOn('output'))
    this.nesting.leave()
  }

  logOf(job: Job): OutputLog {
    return (job.output.log ??= this.adapter.createLog({
      masksSecrets: job.masksSecrets,
      isLive: () => job.record === undefined,
      pull: () => this.registry.pull(job),
      held: () => job.output.forLog,
    }))
  }

  registration(job: Job): void {
    this.adapter.record?.(job)
    this.change('registered', job)
  }

  /** A removal from inside a listener is held back, so that it is the last event for every listener. */
  settlement(job: Job): void {
    this.settling.set(job, false)
    this.adapter.record?.(job)
    this.change('settled', job)
    if (!this.settling.get(job)) this.change('output', job)
    const removed = this.settling.get(job)
    this.settling.delete(job)
    if (removed) this.removal([job])
  }

  isSettling(job: Job): boolean {
    return this.settling.has(job)
  }

  removal(jobs: readonly Job[]): void {
    const now: Job[] = []
    for (const job of jobs) {
      if (this.settling.has(job)) this.settling.set(job, true)
      else now.push(job)
    }
    for (const job of now) this.toObservers('removed', job)
    this.adapter.announceRemoval(now)
  }

  private failureOn(type: string): (how: string, error: string) => void {
    return (how, error) => this.warn(`monitor listener ${how} on ${type}: ${error}`)
  }
}
