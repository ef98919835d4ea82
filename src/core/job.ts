// A job as the rest of the core reads it. `lifecycle/live-job.ts` alone writes these fields.
//
// What stays of a job is made by classes, since V8 scatters long-lived literals over the heap, and a long list
// of those takes four times as long.
import {
  isTeardown,
  type JobChartEvent,
  type JobState,
  type Stopper,
  type Stoppers,
} from '../../machines/job.ts'
import { ProcessTree } from '../processes/tree.ts'
import type { Detail, Peer, ProcessSample } from '../processes/types.ts'
import { ownCopy } from '../text/copy.ts'
import type { Hang, ProcessReport } from './contract/processes.ts'
import type { ShellCall, ShellReport } from './contract/shell.ts'
import type { JobCause, JobSpec, JobStatus, JobView, KillAnswer, ToolCall } from './contract/types.ts'
import { JobOutput, type LazyOutput } from './output/job-output.ts'

export type Killer = Extract<JobChartEvent, { type: 'KILL' }>['by']

/** One allowance of live jobs. Two owners may share an id: access follows the id, capacity the owner. */
export interface Owner {
  readonly id: string | undefined
  /** Unique in its registry. */
  readonly key: string
  /** Whatever the adapter knows this owner as. */
  readonly principal: unknown
}

/** A step without its origin, which is where the step before it led. */
export interface Step {
  at: number
  event: JobChartEvent['type']
  to: JobState
  by?: Stopper
  /** A kill's reason, the limit that was passed, or the ending's detail. */
  note?: string
  /** How many steps just before it are no longer kept. */
  droppedBefore?: number
}

/** Where a job's chart is or ended, and how it got there. */
interface ChartState extends Readonly<Stoppers> {
  readonly state: JobState
  readonly steps: readonly Step[] | undefined
}

/** What can be asked of a job until it settles. */
export interface Live extends ChartState {
  /** The producer's progress line, and beside it how long a quiet job has been so. */
  readonly progress: string | undefined
  /** The producer's alone. */
  readonly progressLine: string | undefined
  readonly isQuiet: boolean
  /** Only for a job with a stream. */
  readonly silentMs: number | undefined
  /** Only while its stall clock runs. */
  readonly stalledMs: number | undefined
  readonly hang: Hang | undefined
  noteHangTold(): void
  /** A throw from the producer's `cancel` reaches the caller, with nothing changed. */
  kill(by: Killer, reason: string | undefined): KillAnswer
  /** Resolves `true` at settlement or when time runs out, `false` if the signal aborts first. */
  wait(timeoutMs: number, signal: AbortSignal | undefined): Promise<boolean>
  noteOutput(isForModel: boolean): void
  /** Its output can no longer be seen as it comes. */
  noteStreamLost(): void
  noteProgress(line: string): void
  /** Takes in what is new in the files to which its output is redirected. */
  pullFiles(): void
}

/** What a live job hands over when it settles. */
export class JobRecord implements ChartState {
  readonly state: JobState
  readonly stoppedBy: Stopper | null
  readonly alsoStoppedBy: readonly Stopper[] | undefined
  readonly steps: readonly Step[] | undefined
  readonly endedBy: JobChartEvent['type']
  readonly finishedAt: number
  readonly detail: string | undefined
  readonly exitCode: number | undefined
  /** Someone was waiting at settlement. */
  readonly awaited: boolean

  constructor(chart: Live, end: Omit<JobRecord, keyof Live>) {
    this.state = chart.state
    this.stoppedBy = chart.stoppedBy
    this.alsoStoppedBy = chart.alsoStoppedBy
    this.steps = chart.steps
    this.endedBy = end.endedBy
    this.finishedAt = end.finishedAt
    this.detail = end.detail
    this.exitCode = end.exitCode
    this.awaited = end.awaited
  }
}

/** What a job's own samples show, for the jobs that wait on it. */
export interface SampledActivity {
  readonly awaits: Peer[]
  /** It has printed or worked of late. */
  readonly isAtWork: boolean
  readonly isBusy: boolean
}

/** Follows a job's processes, while it is live or after its end. */
export interface JobProcesses {
  readonly tree: ProcessTree
  readonly report: ProcessReport
  /** What other jobs can wait on in it. */
  readonly offers: ReadonlySet<Peer>
  /** Only while the job is live. */
  readonly activity: SampledActivity | undefined
  /** The job's activity was sampled, which served the record of its processes too. */
  noteSample(processes: ProcessSample[]): void
  /** A sample has failed. */
  noteFailure(error: unknown): void
  /** Takes a sample that an observer asked for. */
  observe(processes: ProcessSample[], detail: Detail): void
  stop(): void
}

/** A job as its `LiveJob` holds it, which is with the right to write. */
export class Draft {
  id = ''
  readonly kind: string
  readonly label: string
  readonly owner: Owner
  /** As the setting was when the job started. */
  readonly masksSecrets: boolean
  readonly outputLimitBytes: number | undefined
  readonly toolCall: ToolCall | undefined
  /** Position in registration order; 0 until the job is registered. */
  order = 0
  startedAt = 0
  readonly output = new JobOutput()
  lazyOutput: LazyOutput | undefined
  /** Only once it has spawned something. */
  processes: JobProcesses | undefined
  /** Only a shell job has `shell` and `shellCall`. */
  shell: ShellReport | undefined
  shellCall: ShellCall | undefined
  /** A registered job has exactly one of these two. */
  live: Live | undefined
  record: JobRecord | undefined

  /** Reading a spec may throw, so this comes before the job takes a slot. */
  constructor({ kind, label, outputLimitBytes, toolCall }: JobSpec, owner: Owner, masksSecrets: boolean) {
    this.kind = kind
    this.label = ownCopy(label)
    this.owner = owner
    this.masksSecrets = masksSecrets
    this.outputLimitBytes = outputLimitBytes
    this.toolCall = toolCall && { callId: toolCall.callId, rootCallId: toolCall.rootCallId }
  }
}

export type Job = Readonly<Draft>

export const chartStateOf = (job: Job): ChartState => job.record ?? job.live!

export function statusOf(job: Job): JobStatus {
  const { state } = chartStateOf(job)
  return state === 'settled' ? 'completed' : (state as JobStatus)
}

export function causeOf({ stoppedBy }: JobRecord): JobCause {
  if (stoppedBy === null) return 'producer'
  return isTeardown(stoppedBy) ? 'teardown' : 'kill'
}

export const isProducerReported = (job: Job): boolean => job.record?.endedBy === 'DONE'

export function viewOf(job: Job): JobView {
  const { id, kind, label, startedAt, record } = job
  const view: JobView = { id, kind, label, status: statusOf(job), startedAt, output: job.output.view }
  if (job.owner.id !== undefined) view.owner = job.owner.id
  if (job.outputLimitBytes !== undefined) view.outputLimitBytes = job.outputLimitBytes
  const progress = job.live?.progress
  if (progress !== undefined) view.progress = progress
  if (record?.detail !== undefined) view.detail = record.detail
  if (record?.exitCode !== undefined) view.exitCode = record.exitCode
  if (record) view.finishedAt = record.finishedAt
  return view
}
