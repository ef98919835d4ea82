// How a job's output reaches its log, which is no part of the core.
import type { OutputChannel, OutputChunk, Spilled } from './types.ts'

export interface NewChunk {
  /** Text, or UTF-8 in whole characters that must not be changed. `String(data)` reads either. */
  data: string | Buffer
  channel?: OutputChannel
  /** Some output just before this was lost. */
  gapBefore?: boolean
  /** How many bytes follow this chunk in the same batch. */
  bytesAfter?: number
}

export interface MonitorOutput extends NewChunk {
  id: string
  /** With `gapBefore`: where the lost output can still be found, together with this. */
  spilled?: Spilled
  /** What the job returned, as opposed to what it wrote. */
  isResult?: true
}

/** What a job's log may ask of the job, even once the registry has removed that. */
export interface LogSource {
  readonly masksSecrets: boolean
  isLive(): boolean
  /** Takes in any output that the producer gives only when it is asked. */
  pull(): void
  /** What the registry still keeps: the output since the last loss, and the result. */
  held(): { chunks: OutputChunk[]; result: string }
}

/** Hears all of one job's output, and lasts as long as the job's record. */
export interface OutputLog {
  /** Someone is waiting for the rest of the output. */
  readonly isFollowed: boolean
  add(output: MonitorOutput): void
}
