// What observers see of a registry, on either API.
import type { InspectionEvent, Observer, Subscription } from 'xstate'
import type { JobState, Stopper } from '../../../machines/job.ts'
import type { Timing } from '../../processes/sampler.ts'
import type { ProcessId, ProcessSample } from '../../processes/types.ts'
import type { MonitorOutput, OutputLog } from '../contract/log.ts'
import type { Hang, ProcessReport } from '../contract/processes.ts'
import type { ShellCall, ShellReport } from '../contract/shell.ts'
import type { JobCause, JobView, KillAnswer, OutputPage } from '../contract/types.ts'
import type { Step } from '../job.ts'

/** One transition of a job's chart. */
export interface JobStep extends Step {
  from: JobState
}

export interface JobReport extends JobView, Partial<ProcessReport> {
  state: JobState
  /** Matches an `OwnerReport`'s `key`. Two owners can share an id. */
  ownerKey: string
  /** Its status line carries a note on how long nothing has happened. */
  quiet: boolean
  /** `progress` without that note: the producer's own line. */
  progressLine?: string
  /** Only while it is live and has a stream. */
  silentMs?: number
  stoppedBy?: Stopper
  /** Only once it has ended. */
  cause?: JobCause
  producerReported: boolean
  /** It has been read since it ended. */
  collected: boolean
  /** It started with `maskSecrets` off. */
  unmasked?: true
  steps: JobStep[]
  /** Only for a shell job of a harness, and only if there is something to say. */
  shell?: ShellReport
}

export interface OwnerReport {
  key: string
  /** Left out for the allowance that unowned jobs share. */
  id?: string
  state: 'open' | 'draining' | 'closed'
  live: number
  limit: number
}

export interface Warning {
  at: number
  message: string
}

export type MonitorEvent =
  | {
      /** `processes`: its processes, activity or leftovers changed, and its status line did not. */
      type: 'registered' | 'progress' | 'processes' | 'stopping' | 'settled' | 'collected' | 'removed'
      job: JobReport
      /** Only on a ring host: the job may be a foreground command. On `removed`, it was one. */
      transient?: true
    }
  | { type: 'warning'; warning: Warning }

export interface Read {
  id: string
  caller: string | undefined
  /** A ring host's completion notice took it, and may keep it for `job_output`. */
  isByNotice: boolean
}

/** A live job as a sample left it: its activity chart's state, and its ports. */
export type JobSample = Pick<ProcessReport, 'activity' | 'activityState' | 'waitsOn'> & { ports: number[] }

/** By id. A job whose processes cannot be seen is left out. */
export type JobSamples = Map<string, JobSample>

/** A deadline that is off is infinitely far away. */
export interface StallListener {
  stallNoticeMs: number
  silenceNoticeMs: number
  /** Called again and again for a job that has passed the deadline `limitMs`, until `noteHangTold`. */
  hear(id: string, owner: string | undefined, limitMs: number): void
  /** Something that its processes do not show explains the job's silence. */
  isExcused?(id: string): boolean
}

export type JobChange = Exclude<MonitorEvent, { type: 'warning' }>

export type InspectionObserver = Observer<InspectionEvent> | ((event: InspectionEvent) => unknown)

/** The whole registry, past the ownership fence. Nothing here but `stop` changes what a model is told. */
export interface JobMonitor {
  /** Tells this registry from every other, since job ids repeat. */
  readonly runId: string
  /** In registration order. */
  jobs(): JobReport[]
  job(id: string): JobReport | undefined
  owners(): OwnerReport[]
  /** The latest hundred. */
  warnings(): Warning[]
  /** Output from a byte offset, and the result while it is kept. The model can still read both. */
  tail(id: string, from: number): OutputPage & { result?: string }
  /** Kills a job on the user's behalf. Its owner gets a completion notice that says so. */
  stop(id: string): KillAnswer
  /** The listener hears each change before the registry's own listeners do. */
  subscribe(listener: (event: MonitorEvent) => unknown): () => void
  /** Hears all output as it comes. What `run` itself writes comes before `registered`, and the last before `settled`. */
  subscribeToOutput(listener: (output: MonitorOutput) => unknown): () => void
  /** The live jobs, with their activity and ports, silent or not. Takes a quarter of a second. */
  survey(): Promise<JobReport[]>
  /** Gives a function that samples some live jobs. A job's `activity` takes two samples. */
  looker(): (ids: string[]) => Promise<JobSamples>
  /** The job's first process, and those last seen with it. */
  processesOf(id: string): ProcessId[]
  /** Brings `processesOf` and any `leftovers` up to date. */
  findProcesses(ids: string[]): Promise<void>
  /** Attaches an XState inspection observer, which first hears of the actors that already exist. */
  inspect(observer: InspectionObserver): Subscription
}

/** What only this package asks of a monitor. */
export interface MonitorInternals {
  /** `ids` is called as the sample is taken. A job that has ended has its leftovers brought up to date. */
  sample(ids: () => string[], detail: 'ports' | 'activity', timing: Timing): Promise<JobSamples>
  /** Gives each job's processes instead, and changes no job's report. */
  sampleProcesses(...request: Parameters<MonitorInternals['sample']>): Promise<Map<string, ProcessSample[]>>
  /** The listener hears of each `read`, once that has taken all the output so far. */
  subscribeToReads(listener: (read: Read) => unknown): () => void
  /** Sets the notices' deadlines for every job, until the returned function is called. */
  listenToStalls(listener: StallListener): () => void
  /** Kills a job as that Session's agent, behind the ownership fence. */
  kill(id: string, caller: string): KillAnswer
  /** Nothing unless the job's stall clock is running. */
  stalledMsOf(id: string): number | undefined
  /** Nothing unless the job's activity chart would report it now. */
  hangOf(id: string): Hang | undefined
  noteHangTold(id: string): void
  logOf(id: string): OutputLog | undefined
  /** Nothing unless a call of a shell tool started the job. */
  shellCallOf(id: string): ShellCall | undefined
  masksSecrets(): boolean
}

/** A registered symbol, since a program may have two copies of the package. */
export const INTERNALS = Symbol.for('dsh-jobs-xstate.internals')

export const internalsOf = (monitor: JobMonitor): MonitorInternals =>
  (monitor as JobMonitor & { [INTERNALS]: MonitorInternals })[INTERNALS]
