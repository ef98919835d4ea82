// A job as the strip shows it. The browser adds only the words around these facts, in the user's language.
import type { WatcherState } from '../../catalog/agent-link.ts'
import { leftoverList } from '../../catalog/describe.ts'
import { signalOf, type HistoryRecord } from '../../core/observe/record.ts'
import type { JobReport } from '../../core/observe/types.ts'
import { between, formatDuration } from '../../text/duration.ts'
import { oneLine } from '../../text/terminal.ts'
import type { Failure } from './failures.ts'
import type { StripJob } from './protocol.ts'

const LONGEST_TEXT = 400

export const shown = (text: string): string => oneLine(text.trim(), LONGEST_TEXT)

function baseOf({
  id,
  runId,
  label,
  chat,
  title,
}: HistoryRecord): Pick<StripJob, 'id' | 'runId' | 'label' | 'subagent'> {
  return {
    id,
    runId,
    label: shown(label.trim().replace(/\r?\n/g, ' ⏎ ')),
    subagent: chat && shown(title?.replace(/^Subagent /, '') ?? ''),
  }
}

export interface LiveJob {
  record: HistoryRecord
  report: JobReport
  isStalled: boolean
  addresses: string[]
  watcher: WatcherState | undefined
}

export function liveJobOf({ record, report, isStalled, addresses, watcher }: LiveJob): StripJob {
  const { status, startedAt, silentMs = 0, progressLine } = report
  const state = status === 'stopping' ? status : isStalled ? 'hung' : 'running'
  return {
    ...baseOf(record),
    state,
    addresses,
    duration:
      state === 'hung'
        ? formatDuration(silentMs)
        : between(startedAt, Math.max(Date.now(), startedAt + 1000)),
    line: progressLine && shown(progressLine),
    results: watcher?.results.map((result) => ({
      ...result,
      source: shown(result.source),
      text: shown(result.text),
    })),
    isRebuilding: watcher?.isRebuilding,
  }
}

/** `failure` is left out for a job that is listed only because of what it left running. */
export function endedJobOf(record: HistoryRecord, addresses: string[], failure?: Failure): StripJob {
  const { status, stoppedBy, exitCode, detail, leftovers } = record
  const line =
    failure && (failure.firstError ?? (exitCode === undefined && !signalOf(record) ? detail : undefined))
  return {
    ...baseOf(record),
    state: status === 'interrupted' ? status : failure ? (stoppedBy ? 'overdue' : 'failed') : 'ended',
    addresses,
    canDismiss: failure !== undefined,
    ...(failure && !stoppedBy && { exitCode: exitCode || undefined, signal: signalOf(record) }),
    line: line && shown(line),
    leftovers: leftovers && shown(leftoverList(leftovers)),
  }
}
