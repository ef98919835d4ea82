// What is said of a job of any run, whether a registry still holds it or only the history does.
import type { Stopper } from '../../../machines/job.ts'
import type { Leftover, ProcessId } from '../../processes/types.ts'
import { ownCopy } from '../../text/copy.ts'
import { maskTexts } from '../../text/secrets.ts'
import { clip } from '../../text/terminal.ts'
import type { ShellReport } from '../contract/shell.ts'
import type { JobCause } from '../contract/types.ts'
import type { JobReport } from './types.ts'

const LONGEST_TEXT = 16_384

/** What a person knows an owner by. */
export interface SessionFacts {
  title?: string
  folder?: string
  /** Only for a subagent: the Session that the user sees, at the top of its parents. */
  chat?: string
  chatTitle?: string
}

/** A field with no value is left out. A job that never settled has none of those from `finishedAt` on. */
export interface HistoryRecord extends SessionFacts {
  id: string
  /** Job ids repeat from run to run; the pair is unique. */
  runId: string
  kind: string
  label: string
  owner?: string
  status: 'running' | 'completed' | 'killed' | 'failed' | 'interrupted'
  stoppedBy?: Stopper
  /** The words that came with the latest request to stop. */
  reason?: string
  /** The job's first process. */
  pid?: number
  /** Tells that process from a later one with its id. */
  processStart?: number
  /** The job has ended or was interrupted, and a process of it still lives. */
  leftRunning?: true
  /** With `leftRunning`. */
  leftovers?: Leftover[]
  /** The size of its log, if its output was kept. */
  logBytes?: number
  shell?: ShellReport
  startedAt: number
  finishedAt?: number
  detail?: string
  exitCode?: number
  cause?: JobCause
  producerReported?: boolean
  /** Nobody read the job after it ended. */
  unread?: boolean
  /** Secrets in its texts and its log are not masked, since `maskSecrets` was off. */
  unmasked?: true
}

export type JobKey = Pick<HistoryRecord, 'runId' | 'id'>

export const keyOf = ({ runId, id }: JobKey): string => `${runId} ${id}`

export type DescribeOwner = (owner: string) => SessionFacts | undefined

const kept = (text: string | undefined): string | undefined =>
  text !== undefined && text.length > LONGEST_TEXT ? ownCopy(clip(text, LONGEST_TEXT)) : text

/** Unlike a record that was read, this has its empty fields as `undefined`. */
export function recordOf(job: JobReport, runId: string, describeOwner?: DescribeOwner): HistoryRecord {
  const { id, kind, owner, stoppedBy, pid, startedAt, finishedAt, exitCode, cause } = job
  const session = owner === undefined ? undefined : describeOwner?.(owner)
  const hasEnded = finishedAt !== undefined
  return {
    id,
    runId,
    kind,
    label: kept(job.label)!,
    owner,
    title: kept(session?.title),
    folder: kept(session?.folder),
    chat: session?.chat,
    chatTitle: kept(session?.chatTitle),
    status: job.status === 'stopping' ? 'running' : job.status,
    stoppedBy,
    reason: kept(job.steps.findLast(({ by, note }) => by && note)?.note),
    pid,
    shell: job.shell,
    startedAt,
    finishedAt,
    detail: kept(job.detail),
    exitCode,
    cause,
    producerReported: hasEnded ? job.producerReported : undefined,
    unread: hasEnded ? !job.collected : undefined,
    unmasked: job.unmasked,
  }
}

/** A running job's processes are not left behind. */
export const leftBehind = (job: { record: HistoryRecord; processes: ProcessId[] }): ProcessId[] =>
  job.record.status === 'running' ? [] : job.processes

export const maskedLeftovers = (leftovers: Leftover[], job?: Pick<HistoryRecord, 'unmasked'>): Leftover[] =>
  job?.unmasked ? leftovers : leftovers.map((leftover) => maskTexts({ ...leftover }, ['command']))

export const withLeftovers = (record: HistoryRecord, leftovers: Leftover[]): HistoryRecord =>
  leftovers.length > 0
    ? { ...record, leftRunning: true, leftovers: maskedLeftovers(leftovers, record) }
    : record

export type Outcome = Pick<HistoryRecord, 'exitCode' | 'cause' | 'detail' | 'shell'> & { status: string }

/** A shell names it only in words. */
export const signalOf = ({ detail = '' }: Outcome): string | undefined =>
  /^signal: (?:SIG)?(\w+)/.exec(detail)?.[1]

/** The others, such as SIGSEGV and SIGABRT, come of what the program itself did. */
const OUTSIDE_SIGNALS = /^(?:KILL|TERM|INT|HUP|QUIT|USR[12])$/

/** A shell exits with 128 and the number of the signal that ended its last command. */
const SIGNALS_BY_EXIT_CODE: Record<number, string> = { 137: 'KILL', 143: 'TERM' }

/** The signal that ended a job which nobody had asked to stop, if something else must have sent it. */
export function outsideSignalOf(job: Outcome): string | undefined {
  const signal = signalOf(job) ?? SIGNALS_BY_EXIT_CODE[job.exitCode ?? 0] ?? ''
  return job.cause === 'producer' && OUTSIDE_SIGNALS.test(signal) ? signal : undefined
}

/** The harness calls a command that it could not start `killed`, with this detail. */
export const isUnstarted = ({ status, cause, detail = '' }: Outcome): boolean =>
  status === 'killed' && cause === 'producer' && detail.startsWith('killed before exit')

export function hasFailed(job: Outcome): boolean {
  const { status, exitCode = 0, cause, shell } = job
  const hasCrashed = status === 'killed' && cause === 'producer' && signalOf(job) !== undefined
  const isHidden = shell?.failureHiddenBy !== undefined
  return status === 'failed' || exitCode !== 0 || hasCrashed || isHidden || isUnstarted(job)
}

/** A job that was stopped on request has not ended badly, but a job that a limit stopped has. */
export const hasEndedBadly = (job: JobReport | HistoryRecord): boolean =>
  job.finishedAt !== undefined && (job.stoppedBy ? job.stoppedBy.startsWith('max') : hasFailed(job))
