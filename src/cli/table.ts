import { durationOf, localTime, remarksOn } from '../journal/describe.ts'
import type { HistoryRecord } from '../journal/types.ts'
import { clip, printable } from '../text/terminal.ts'

const HEAD = ['STARTED', 'DURATION', 'STATUS', 'RUN', 'ID', 'OWNER', 'LABEL', 'DETAIL']
const [LONGEST_LABEL, LONGEST_DETAIL] = [48, 160]

function cellsOf(record: HistoryRecord): string[] {
  const { startedAt, status, runId, id, owner = '-', label } = record
  return [
    localTime(startedAt),
    durationOf(record, Date.now()),
    ...[status, runId.slice(0, 8), id, owner].map(printable),
    clip(printable(label), LONGEST_LABEL),
    clip(printable(remarksOn(record)), LONGEST_DETAIL),
  ]
}

export function tableOf(records: HistoryRecord[]): string {
  const rows = [HEAD, ...records.map(cellsOf)]
  const widths = HEAD.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
  )
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

/** JSON itself leaves DEL, the C1 controls and the direction marks raw. */
export function jsonOf(records: HistoryRecord[]): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(records, null, 2).replace(/[\x7f-\x9f\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escape)
}
