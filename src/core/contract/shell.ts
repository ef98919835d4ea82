// What is known of a shell job from its command. Reading commands and files is no part of the core.
import type { NewChunk } from './log.ts'
import type { JobView } from './types.ts'

/** The name of the file for output that is thrown away, in any shell. */
export const DISCARDED = '/dev/null'

export interface OutputFile {
  /** As the command has it. */
  name: string
  /** What the job wrote there is in the job's log. */
  isRead: boolean
}

export interface ShellReport {
  /** Where the command redirects its output. */
  outputFiles?: OutputFile[]
  /** Only while the job is live: the program in its pipe that holds output back, such as `tail`. */
  heldBackBy?: string
  /** The job's output reports a failure, and its exit code 0 is this program's. */
  failureHiddenBy?: string
  /** The job died of SIGKILL just as the system killed a process for memory. */
  outOfMemory?: true
}

/** The job's log has output that the stock tools lack. */
export const hasFilesInLog = ({ shell }: { shell?: ShellReport }): boolean =>
  shell?.outputFiles?.some(({ isRead }) => isRead) ?? false

/** The tool call that started a command. */
export interface ShellCall {
  folder: string
  isForeground: boolean
}

export interface WatchedShell {
  readonly pid: number | undefined
  /** Takes what the job has written to a file. */
  noteFileOutput(chunk: NewChunk): void
}

/** Follows one live shell job. No method throws. */
export interface ShellWatch {
  readonly call: ShellCall | undefined
  readonly report: ShellReport | undefined
  /** Takes in what is new in the job's files. */
  pull(): void
  /** The same for a job whose work is done. Returns a promise if that takes more than this call. */
  drain(): Promise<void> | undefined
  stop(): void
  /** Follows `stop`. `lastOutput` gives so many of the log's last bytes. */
  reportOnEnd(job: JobView, lastOutput: (bytes: number) => string): ShellReport | undefined
}
