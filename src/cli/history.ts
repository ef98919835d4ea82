import { CAUSE_NOTES, durationOf, localTime, notesOn, statusWord, STOP_NOTES } from '../catalog/describe.ts'
import { filterJobs } from '../catalog/filter.ts'
import { historyIn, readRecords } from '../catalog/sources.ts'
import { defaultFile } from '../config/paths.ts'
import { signalOf, type HistoryRecord } from '../core/observe/record.ts'
import { printable } from '../text/terminal.ts'
import { TABLE_ROWS, type Options } from './arguments.ts'
import { ID, LABEL, OWNER, printJson, printTable, RUN, type Column } from './table.ts'

const COLUMNS: Column<HistoryRecord>[] = [
  {
    head: 'STARTED',
    cell: ({ startedAt }) => localTime(startedAt),
    brief: ({ startedAt }) => localTime(startedAt).slice('2026-'.length, -':00'.length),
    rank: 4,
  },
  { head: 'DURATION', cell: (record) => durationOf(record, Date.now()) ?? '-', rank: 1 },
  { head: 'STATUS', cell: statusWord },
  {
    head: 'EXIT',
    cell: (record) => String(record.exitCode ?? signalOf(record) ?? '-'),
  },
  { ...RUN, rank: 3 },
  ID,
  { ...OWNER, rank: 5 },
  LABEL,
  {
    head: 'DETAIL',
    cell: (record) => notesOn(record, ['detail', ...CAUSE_NOTES, ...STOP_NOTES, 'unread']).join('; '),
    brief: (record) =>
      notesOn(record, ['detailWithoutCode', ...CAUSE_NOTES, ...STOP_NOTES, 'unread']).join('; '),
    range: [12, 160],
    rank: 2,
  },
]

export function history(options: Options): void {
  const { file = defaultFile(), json, grep, status, since, limit, failed, owner, run } = options
  const filter = { search: grep, groups: status, owner, since: since === undefined ? 0 : Date.now() - since }
  const records = filterJobs(filterJobs(readRecords(file, { run }), filter), {
    groups: failed ? ['failed'] : [],
  })
  if (json) return printJson(records.slice(0, limit))
  const most = limit ?? TABLE_ROWS
  if (records.length > 0) printTable(COLUMNS, records.slice(0, most))
  else if (historyIn(file).jobs({ limit: 1 }).length > 0) console.log('No job matches.')
  else console.log(`No job history yet in ${printable(file)}`)
  if (records.length > most) console.log('There are older jobs; --limit shows more.')
}
