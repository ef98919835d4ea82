// The shapes that producers and callers exchange with a registry. An optional field with no value
// is left out, never set to `undefined`.

type TerminalStatus = 'completed' | 'killed' | 'failed'
export type JobStatus = 'running' | 'stopping' | TerminalStatus

/** What came before a settlement: nothing, a successful kill, or a teardown. */
export type JobCause = 'producer' | 'kill' | 'teardown'

export type OutputChannel = 'stdout' | 'stderr' | 'log'

export interface OutputChunk {
  /** UTF-8 bytes that the job wrote before this chunk. */
  at: number
  text: string
  channel?: OutputChannel
  /** Some output just before this chunk was lost. */
  gapBefore?: true
}

export interface SourceRead {
  text: string
  nextOffset: number
  lossy: boolean
  spillPath?: string
}

/** A byte range of the file in which a source keeps its whole stream. */
export interface Spilled {
  path: string
  from: number
  to: number
}

/** Output that the registry polls for, as an alternative to `JobHandle.append`. */
export interface OutputSource {
  channel?: OutputChannel
  read(fromByte: number): SourceRead
}

export interface AppendOptions {
  channel?: OutputChannel
  gapBefore?: boolean
}

export interface JobHandle {
  readonly id: string
  readonly append: (text: string, options?: AppendOptions) => void
  readonly updateProgress: (line: string) => void
}

export interface JobOutcome {
  status: TerminalStatus
  detail?: string
  result?: string
  exitCode?: number
}

export interface JobHooks {
  /** Asks the work to stop. The job ends only when `done` settles. */
  cancel(reason?: string): unknown
  done: PromiseLike<JobOutcome>
}

export interface ToolCall {
  callId: string
  rootCallId: string
}

export interface JobSpec {
  kind: string
  label: string
  owner?: string
  /** Carried to the view for the caller's use; it has no effect on retention. */
  outputLimitBytes?: number
  output?: readonly OutputSource[]
  toolCall?: ToolCall
  run(handle: JobHandle): JobHooks
}

export interface JobView {
  id: string
  kind: string
  label: string
  owner?: string
  outputLimitBytes?: number
  status: JobStatus
  progress?: string
  detail?: string
  exitCode?: number
  startedAt: number
  finishedAt?: number
  output: { total: number; earliest: number; spillPaths?: string[] }
}

export interface JobRead {
  chunks: OutputChunk[]
  /** Output that this reader had not seen was dropped. */
  lossy: boolean
  result?: string
  job: JobView
}

export interface OutputPage {
  chunks: OutputChunk[]
  next: number
  lossy: boolean
}

export type KillAnswer = 'requested' | 'already-finished'

export type JobEvent =
  | { type: 'registered' | 'progress' | 'stopping' | 'removed'; job: JobView }
  | { type: 'output'; id: string; owner?: string; total: number }
  | { type: 'settled'; job: JobView; cause: JobCause; awaited: boolean }

export type JobListener = (event: JobEvent) => unknown

/** One owner's jobs together with the unowned ones, or every job. */
export type JobFilter = { owner: string | undefined } | { owners: 'all' }
