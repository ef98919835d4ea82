// Where jobs are found: in registries that are running, and in histories.
import type { KillAnswer } from '../core/contract/types.ts'
import { recordOf, type DescribeOwner, type HistoryRecord, type JobKey } from '../core/observe/record.ts'
import { internalsOf, type JobMonitor, type JobReport } from '../core/observe/types.ts'
import {
  journalInternalsOf,
  type AgentStateChange,
  type History,
  type HistoryQuery,
  type Journal,
  type StoredJob,
} from '../journal/types.ts'
import type { LogState, Piece } from '../logs/reader.ts'
import type { ProcessId } from '../processes/types.ts'
import { LOSS_MARK } from '../text/loss.ts'

export { historyIn, readRecords } from '../journal/read.ts'
export type { AgentState, HistoryQuery, Journal } from '../journal/types.ts'

/** The longest that a stop waits for a last sample of the job's processes. */
const SAMPLE_BEFORE_STOP_MS = 2000

type Answer<Value> = Value | undefined | Promise<Value | undefined>

export interface OutputPart {
  /** An offset in memory, which need not be the log's. */
  from?: number
  /** Only about so many bytes, from the end. */
  last?: number
}

/** What a registry has of a job's output, and how far the job's log had got at that moment. */
export interface HeldOutput {
  pieces: Piece[]
  next: number
  hasEnded: boolean
  log?: LogState
}

/** This process's, or another's through its socket. It gives nothing for a job that it does not hold. */
export interface Registry {
  job(id: string): Answer<Pick<FoundJob, 'record' | 'processes'>>
  output(id: string, part: OutputPart): Answer<HeldOutput>
  /** As the agent of the Session `caller`, or else as the user. */
  stop(id: string, caller?: string): Promise<KillAnswer>
}

/** A job, live or past. */
export interface FoundJob {
  record: HistoryRecord
  processes: ProcessId[]
  /** The registry that still holds it. */
  registry?: Registry
  /** Only if that is this process's. */
  report?: JobReport
  history?: JobHistory
  /** Its place in that history, which no clock can upset. */
  seq?: number
}

/** As much of a journal as a program may pass for one. */
export interface KeptLogs {
  history(filter: { id: string; owner?: string }): PastJob[]
  readLog(job: JobKey): AsyncIterable<Piece> | undefined
}

/** What the history says of a job that the registry does not hold. */
export type PastJob = Pick<
  HistoryRecord,
  'id' | 'runId' | 'label' | 'owner' | 'detail' | 'exitCode' | 'finishedAt' | 'leftovers'
> & { status: string }

interface JobHistory extends Pick<History, 'logOf'>, Partial<Pick<KeptLogs, 'readLog'>> {
  jobs(query: HistoryQuery): (Pick<StoredJob, 'record' | 'processes'> & Partial<StoredJob>)[]
}

export interface Sources {
  /** The jobs with that id that registries hold. */
  held(id: string): FoundJob[]
  histories: JobHistory[]
  /** Hears of a history that cannot be read, which must not hide the other jobs. */
  onTrouble?: (error: Error) => unknown
}

/** What this process has. */
export interface Local<Logs = Journal> {
  readonly monitor: JobMonitor
  readonly journal?: Logs | undefined
  readonly describeOwner?: DescribeOwner
}

function historyOf(journal: KeptLogs | undefined): JobHistory | undefined {
  if (journal === undefined) return undefined
  return (
    journalInternalsOf(journal) ?? {
      jobs: ({ id = '', owner }) =>
        journal.history({ id, owner }).map((record) => ({ record: record as HistoryRecord, processes: [] })),
      logOf: () => undefined,
      readLog: (job) => journal.readLog(job),
    }
  )
}

/** The journal has warned of such a file, and what is in memory can still be had. */
export function unlessUnreadable<Value>(
  read: () => Value,
  onTrouble?: Sources['onTrouble'],
): Value | undefined {
  try {
    return read()
  } catch (error) {
    return void onTrouble?.(error as Error)
  }
}

function inMemory(monitor: JobMonitor, id: string, part: OutputPart): Omit<HeldOutput, 'log'> {
  // It pulls first, since some producers give their output only when they are asked.
  const total = monitor.tail(id, Number.MAX_SAFE_INTEGER).next
  const from = part.last === undefined ? (part.from ?? 0) : Math.max(0, total - part.last)
  const { chunks, next, lossy, result } = monitor.tail(id, from)
  const pieces: Piece[] = chunks.flatMap(({ text, gapBefore }, index) =>
    gapBefore && !(index === 0 && lossy) ? [{}, text] : text,
  )
  if (lossy) pieces.unshift({ bytes: (chunks[0]?.at ?? next) - from })
  const takenBytes = internalsOf(monitor).takenBytesOf(id)
  if ((result || takenBytes) && chunks.at(-1)?.text.endsWith('\n') === false) pieces.push('\n')
  if (result?.startsWith(LOSS_MARK)) pieces.push({}, result.slice(LOSS_MARK.length))
  else if (result || takenBytes) pieces.push(result ?? { bytes: takenBytes })
  return { pieces, next, hasEnded: monitor.job(id)?.finishedAt !== undefined }
}

/** Its `job` and `output` answer at once. */
export function localRegistry(local: Local<KeptLogs>): { job(id: string): FoundJob | undefined } & Registry {
  const { monitor } = local
  const { runId } = monitor
  const registry = {
    job(id: string): FoundJob | undefined {
      const report = monitor.job(id)
      if (report === undefined) return undefined
      const record = recordOf(report, runId, local.describeOwner)
      return {
        record,
        processes: monitor.processesOf(id),
        registry,
        report,
        history: historyOf(local.journal),
      }
    },
    output(id: string, part: OutputPart): HeldOutput | undefined {
      if (monitor.job(id) === undefined) return undefined
      const held = inMemory(monitor, id, part)
      return { ...held, log: unlessUnreadable(() => historyOf(local.journal)?.logOf({ runId, id })) }
    },
    async stop(id: string, caller?: string): Promise<KillAnswer> {
      // A process that has left the job's session can be tied to it only while its parent lives.
      if (monitor.job(id)?.pid)
        await internalsOf(monitor).sample(() => [id], 'ports', { timeoutMs: SAMPLE_BEFORE_STOP_MS })
      return caller === undefined ? monitor.stop(id) : internalsOf(monitor).kill(id, caller)
    },
  }
  return registry
}

export function localSources(local: Local<KeptLogs>): Sources {
  const registry = localRegistry(local)
  const history = historyOf(local.journal)
  return { held: (id) => [registry.job(id) ?? []].flat(), histories: history ? [history] : [] }
}

/** For the history's `unread`. The registry's own cursor stays as it is. */
export const markRead = ({ journal }: Local, jobs: JobKey[]): void =>
  journalInternalsOf(journal)?.markRead(jobs)

/** A live job's change is committed at once, since nothing else may be written before a crash. */
export const changeAgentState = ({ journal }: Local, job: HistoryRecord, change: AgentStateChange): void =>
  journalInternalsOf(journal)?.changeAgentState(job, change, job.status === 'running')

/** Before the history is read on another thread. */
export const flushHistory = (journal: Journal): void => journalInternalsOf(journal)?.flush()
