import { defaultFile } from '../config/paths.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { durationOf, leftoverList, localTime, remarksOn, shortRun } from '../journal/describe.ts'
import { readHistory } from '../journal/read.ts'
import { printable } from '../text/terminal.ts'
import type { Request } from './arguments.ts'
import { ID, LABEL, OWNER, RUN } from './columns.ts'
import { TABLE_ROWS } from './help.ts'
import { jsonOf } from './json.ts'
import { tableOf, terminalWidth, within, type Column } from './table.ts'

const COLUMNS: Column<HistoryRecord>[] = [
  {
    head: 'STARTED',
    cell: ({ startedAt }) => localTime(startedAt),
    brief: ({ startedAt }) => localTime(startedAt).slice('2026-'.length, -':00'.length),
    rank: 4,
  },
  { head: 'DURATION', cell: (record) => durationOf(record, Date.now()), rank: 1 },
  { head: 'STATUS', cell: ({ status }) => status },
  {
    head: 'EXIT',
    cell: ({ exitCode, detail = '' }) => String(exitCode ?? /^signal: SIG(\w+)/.exec(detail)?.[1] ?? '-'),
  },
  { ...RUN, rank: 3 },
  ID,
  { ...OWNER, rank: 5 },
  LABEL,
  {
    head: 'DETAIL',
    cell: remarksOn,
    brief: (record) =>
      remarksOn(record).replace(/^exit code: -?\d+(; |$)/, record.exitCode === undefined ? '$&' : ''),
    range: [12, 160],
    rank: 2,
  },
]

function leftoverLines(record: HistoryRecord): string[] {
  if (record.leftovers === undefined) return []
  return [
    `  left running: ${leftoverList(record.leftovers)}`,
    `  to end it: stop ${record.id} --run ${shortRun(record)}`,
  ]
}

function linesOf(records: HistoryRecord[]): string[] {
  const room = terminalWidth()
  const [head, ...rows] = tableOf(COLUMNS, records, room)
  const notesOn = (record: HistoryRecord): string[] =>
    leftoverLines(record).map((line) => within(printable(line), room))
  return [head!, ...rows.flatMap((row, index) => [row, ...notesOn(records[index]!)])]
}

function answerTo({ filter, file = defaultFile(), json }: Request): string {
  if (json) return jsonOf(readHistory({ ...filter, file }))
  const { limit = TABLE_ROWS } = filter
  const records = readHistory({ ...filter, file, limit: limit + 1 })
  const more = records.length > limit ? ['There are older jobs; --limit shows more.'] : []
  if (records.length > 0) return [...linesOf(records.slice(0, limit)), ...more].join('\n')
  return readHistory({ file, limit: 1 }).length > 0
    ? 'No job matches.'
    : `No job history yet in ${printable(file)}`
}

export const history = (request: Request): void => console.log(answerTo(request))
