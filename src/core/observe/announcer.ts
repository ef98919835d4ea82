import type { ApiAdapter, Change } from '../adapter.ts'
import { contain, ignore } from '../contract/foreign.ts'
import type { MonitorOutput, OutputLog } from '../contract/log.ts'
import type { Job } from '../job.ts'
import { Nesting } from './nesting.ts'
import { Observers } from './observers.ts'
import type { StallListener } from './types.ts'

/** Everything that the core tells the outside goes through here. */
export class Announcer {
  readonly nesting = new Nesting()
  readonly observers = new Observers((message) => this.warn(message))
  stallListener: StallListener | undefined
  private readonly adapter: ApiAdapter
  private readonly isTransient: (job: Job) => boolean
  private readonly pull: (job: Job) => void
  /** Jobs whose settlement is being delivered, and whether a listener has removed them since. */
  private readonly settling = new Map<Job, boolean>()

  constructor(adapter: ApiAdapter, isTransient: Announcer['isTransient'], pull: Announcer['pull']) {
    this.pull = pull
    this.adapter = adapter
    this.isTransient = isTransient
  }

  get stallNoticeMs(): number {
    return this.stallListener?.stallNoticeMs ?? Infinity
  }

  get silenceNoticeMs(): number {
    return this.stallListener?.silenceNoticeMs ?? Infinity
  }

  warn(message: string): void {
    contain(() => this.adapter.warn(`jobs: ${message}`), ignore)
    this.observers.tellWarning(message)
  }

  change(change: Change, job: Job): void {
    this.nesting.enter()
    if (change !== 'output') this.observers.tell(change, job, this.isTransient(job))
    this.adapter.announce(change, job)
    this.nesting.leave()
  }

  /** Only observers can see a job's processes. */
  processes(job: Job): void {
    this.observers.tell('processes', job, this.isTransient(job))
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
    this.observers.tellOutput(output)
    this.nesting.leave()
  }

  logOf(job: Job): OutputLog {
    return (job.output.log ??= this.adapter.createLog({
      masksSecrets: job.masksSecrets,
      isLive: () => job.record === undefined,
      pull: () => this.pull(job),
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
    for (const job of now) this.observers.tell('removed', job, this.isTransient(job))
    this.adapter.announceRemoval(now)
  }
}
