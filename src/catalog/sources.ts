// Where jobs are found: in registries that are running, and in histories.
import type { KillAnswer } from '../core/contract/types.ts'
import { recordOf, type DescribeOwner, type HistoryRecord, type JobKey } from '../core/observe/record.ts'
import { internalsOf, type JobMonitor, type JobReport } from '../core/observe/types.ts'
import { journalInternalsOf, type AgentStateChange, type History, type Journal } from '../journal/types.ts'
import type { Log } from '../logs/log.ts'
import { logOf, type JobLog } from '../logs/write/job-log.ts'
import type { ProcessId } from '../processes/types.ts'

export { flushHistory, historyIn, readRecords } from '../journal/read.ts'
export type { AgentState, HistoryQuery, Journal } from '../journal/types.ts'

/** The longest that a stop waits for a last sample of the job's processes. */
const SAMPLE_BEFORE_STOP_MS = 2000

type Answer<Value> = Value | undefined | Promise<Value | undefined>

/** This process's, or another's through its socket. It gives nothing for a job that it does not hold. */
export interface Registry {
  job(id: string): Answer<Pick<FoundJob, 'record' | 'processes'>>
  /** Only of another process's. A job of this one has its `log`. */
  log?(id: string, from: number): Answer<Log>
  /** As the agent of the Session `caller`, or else as the user. */
  stop(id: string, caller?: string): Promise<KillAnswer>
}

/** A job, live or past. */
export interface FoundJob {
  record: HistoryRecord
  processes: ProcessId[]
  /** The registry that still holds it. */
  registry?: Registry
  /** These two only if that is this process's. */
  report?: JobReport
  log?: JobLog
  history?: History
  /** Its place in that history, which no clock can upset. */
  seq?: number
}

/** What the history says of a job that the registry does not hold. */
export type PastJob = Pick<
  HistoryRecord,
  'id' | 'runId' | 'label' | 'owner' | 'detail' | 'exitCode' | 'finishedAt' | 'leftovers' | 'cause' | 'shell'
> & { status: string }

export interface Sources {
  /** The jobs with that id that registries hold. */
  held(id: string): FoundJob[]
  histories: History[]
  /** Hears of a history that cannot be read, which must not hide the other jobs. */
  onTrouble?: (error: Error) => unknown
}

/** What this process has. */
export interface Local {
  readonly monitor: JobMonitor
  readonly journal?: Journal | undefined
  readonly describeOwner?: DescribeOwner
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

/** Its `job` answers at once. */
export function localRegistry(local: Local): { job(id: string): FoundJob | undefined } & Registry {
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
        history: journalInternalsOf(local.journal),
        log: logOf(monitor, id),
      }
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

export function localSources(local: Local): Sources {
  const registry = localRegistry(local)
  const history = journalInternalsOf(local.journal)
  return { held: (id) => [registry.job(id) ?? []].flat(), histories: history ? [history] : [] }
}

/** For the history's `unread`. The registry's own cursor stays as it is. */
export const markRead = ({ journal }: Local, jobs: JobKey[]): void =>
  journalInternalsOf(journal)?.markRead(jobs)

/** A live job's change, or an ending that is owed, is committed at once, since a crash may come next. */
export function changeAgentState({ journal }: Local, job: HistoryRecord, change: AgentStateChange): void {
  const isUrgent = job.status === 'running' || change.untold === 'ending'
  journalInternalsOf(journal)?.changeAgentState(job, change, isUrgent)
}
