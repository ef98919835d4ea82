import type { HistoryFilter, HistoryRecord } from './types.ts'

function hasFailed({ status, exitCode = 0, cause, detail = '' }: HistoryRecord): boolean {
  const hasCrashed = status === 'killed' && cause === 'producer' && detail.startsWith('signal: ')
  return status === 'failed' || exitCode !== 0 || hasCrashed
}

const textsOf = ({ id, runId, label, owner, title, folder, detail, reason }: HistoryRecord): string[] =>
  [id, runId, label, owner, title, folder, detail, reason].filter((text) => text !== undefined)

/** The parts of a filter that a query cannot apply. */
export function passes(record: HistoryRecord, { statuses, failed, grep }: HistoryFilter): boolean {
  if (statuses && !statuses.includes(record.status)) return false
  if (failed && !hasFailed(record)) return false
  return grep === undefined || textsOf(record).some((text) => text.search(grep) >= 0)
}
