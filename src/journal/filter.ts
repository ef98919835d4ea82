import type { HistoryFilter, HistoryRecord } from './types.ts'

export type Outcome = Pick<HistoryRecord, 'exitCode' | 'cause' | 'detail'> & { status: string }

export function hasFailed({ status, exitCode = 0, cause, detail = '' }: Outcome): boolean {
  const hasCrashed = status === 'killed' && cause === 'producer' && detail.startsWith('signal: ')
  return status === 'failed' || exitCode !== 0 || hasCrashed
}

/** Text with no capital in it matches either case. Throws if it is no regular expression. */
export const grepFor = (source: string): RegExp =>
  new RegExp(source, /\p{Lu}/u.test(source.replace(/\\./g, '')) ? '' : 'i')

export const mentions = (record: Partial<Omit<HistoryRecord, 'status'>>, grep: RegExp): boolean =>
  (['id', 'runId', 'label', 'owner', 'title', 'folder', 'detail', 'reason'] as const).some(
    (field) => (record[field]?.search(grep) ?? -1) >= 0,
  )

/** The parts of a filter that a query cannot apply. */
export function passes(record: HistoryRecord, { statuses, failed, grep }: HistoryFilter): boolean {
  if (statuses && !statuses.includes(record.status)) return false
  if (failed && !hasFailed(record)) return false
  return grep === undefined || mentions(record, grep)
}
