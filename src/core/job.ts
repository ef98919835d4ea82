import { isTeardown, type JobChartEvent, type JobState, type Stopper } from '../../machines/job.ts'
import type { JobActor, OwnerActor } from './lifecycle/dispatcher.ts'
import type { CapturedHooks } from './contract/producer.ts'
import type { Pump } from './output/pump.ts'
import { OutputRing } from './output/ring.ts'
import type { JobCause, JobSpec, JobStatus, JobView, ToolCall } from './contract/types.ts'
import type { TextStream } from './text-stream.ts'
import { withStep, type TrailStep } from './lifecycle/trail.ts'
import { LOSS_MARK } from './lifecycle/wording.ts'
import type { Watchdog } from './lifecycle/watchdog.ts'
import type { Waiters } from './lifecycle/waiters.ts'

/** One allowance of live jobs. Two owners may share an id: access follows the id, capacity the owner. */
export interface Owner {
  readonly id: string | undefined
  readonly actor: OwnerActor
  /** Resolves when the owner's chart is closed. */
  readonly closed: Promise<void>
  /** Whatever the face knows this owner as. */
  readonly principal: unknown
}

/** What a job needs only until it ends. */
export interface LiveParts {
  readonly actor: JobActor
  cancel?: CapturedHooks['cancel']
  pump?: Pump
  /** It has, or has written, output that the model can read. */
  hasStream?: boolean
  waiters?: Waiters
  progress?: string
  killReason?: string
  watchdog?: Watchdog
  /** Which limit asked for the stop, and after how long. */
  limitNote?: string
  stoppedByUser?: true
}

/** A job's record. While the job is live its chart holds the state; afterwards this is all that stays. */
export class Job {
  id = ''
  readonly kind: string
  readonly label: string
  readonly owner: Owner
  readonly outputLimitBytes: number | undefined
  readonly toolCall: ToolCall | undefined
  /** Position in registration order; 0 until the job is registered. */
  order = 0
  live: LiveParts | undefined
  finalState: JobState | undefined
  startedAt = 0
  finishedAt: number | undefined
  finalStopper: Stopper | null = null
  endedBy: JobChartEvent['type'] | undefined
  trail: TrailStep[] | undefined
  detail: string | undefined
  result: string | undefined
  resultBytes = 0
  /** The start of the result was dropped to keep within `maxRetainedBytes`. */
  resultCut = false
  exitCode: number | undefined
  /** Someone was waiting at settlement. */
  awaited = false
  /** The owner needs no completion notice: it asked for the end, saw it, or is going away. */
  reported = false
  /** It has been read since it ended. */
  collected = false
  /**
   * A ring host runs a foreground command as a job, waits for it and removes it. True once a wait has
   * returned the job's end; false for good once a caller has left it running, and on any other host.
   */
  private foreground: boolean | undefined
  readonly ring = new OutputRing()
  /** How far the model has read. */
  cursor = 0
  stream: TextStream | undefined
  /** By source index. */
  spillPaths: (string | undefined)[] | undefined

  constructor(spec: JobSpec, owner: Owner) {
    this.kind = spec.kind
    this.label = spec.label
    this.owner = owner
    this.outputLimitBytes = spec.outputLimitBytes
    this.toolCall = spec.toolCall && { callId: spec.toolCall.callId, rootCallId: spec.toolCall.rootCallId }
  }

  get state(): JobState {
    return this.finalState ?? this.live!.actor.getSnapshot().value
  }

  get status(): JobStatus {
    const { state } = this
    return state === 'settled' ? 'completed' : (state as JobStatus)
  }

  get stoppedBy(): Stopper | null {
    return this.live ? this.live.actor.getSnapshot().context.stoppedBy : this.finalStopper
  }

  get mayBeForeground(): boolean {
    return this.foreground ?? (this.live !== undefined || this.awaited)
  }

  get producerReported(): boolean {
    return this.endedBy === 'DONE'
  }

  get markedResult(): string | undefined {
    return this.resultCut ? LOSS_MARK + this.result : this.result
  }

  get cause(): JobCause {
    if (this.stoppedBy === null) return 'producer'
    return isTeardown(this.stoppedBy) ? 'teardown' : 'kill'
  }

  get isQuiet(): boolean {
    return this.live?.actor.getSnapshot().context.quiet ?? false
  }

  /** The producer's progress line, and beside it how long a quiet job has been so. */
  get progress(): string | undefined {
    if (!this.isQuiet) return this.live?.progress
    const { progress, watchdog } = this.live!
    return progress ? `${progress}, ${watchdog!.quietNote}` : watchdog!.quietNote
  }

  noteStep(event: JobChartEvent, note: string | undefined): void {
    const by = 'by' in event ? event.by : undefined
    this.trail = withStep(this.trail, { at: Date.now(), event: event.type, to: this.state, by, note })
  }

  noteWaitReturned(): void {
    this.foreground = this.foreground !== false && this.live === undefined
  }

  ruleOutForeground(): void {
    this.foreground = false
  }

  keepResult(result: string | undefined, cut = false): void {
    this.result = result
    this.resultBytes = result === undefined ? 0 : Buffer.byteLength(result)
    this.resultCut = cut
  }
}

export const byRegistration = (a: Job, b: Job): number => a.order - b.order

export function viewOf(job: Job): JobView {
  const { id, kind, label, status, startedAt, ring } = job
  const view: JobView = {
    id,
    kind,
    label,
    status,
    startedAt,
    output: { total: ring.total, earliest: ring.earliest },
  }
  if (job.owner.id !== undefined) view.owner = job.owner.id
  if (job.outputLimitBytes !== undefined) view.outputLimitBytes = job.outputLimitBytes
  const { progress } = job
  if (progress !== undefined) view.progress = progress
  if (job.detail !== undefined) view.detail = job.detail
  if (job.exitCode !== undefined) view.exitCode = job.exitCode
  if (job.finishedAt !== undefined) view.finishedAt = job.finishedAt
  const spillPaths = job.spillPaths?.filter((path) => path !== undefined)
  if (spillPaths?.length) view.output.spillPaths = [...new Set(spillPaths)]
  return view
}
