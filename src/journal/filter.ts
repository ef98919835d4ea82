import { hasFailed, mentions, type HistoryRecord } from '../core/observe/record.ts'
import type { HistoryFilter } from './types.ts'

/** Text with no capital in it matches either case. Throws if it is no regular expression. */
export const grepFor = (source: string): RegExp =>
  new RegExp(source, /\p{Lu}/u.test(source.replace(/\\./g, '')) ? '' : 'i')

/** The parts of a filter that a query cannot apply. */
export function passes(record: HistoryRecord, { statuses, failed, grep }: HistoryFilter): boolean {
  if (statuses && !statuses.includes(record.status)) return false
  if (failed && !hasFailed(record)) return false
  return grep === undefined || mentions(record, grep)
}
