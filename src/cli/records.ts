// How `list` and `history` print records.
import { leftoverList, shortRun } from '../catalog/describe.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { printable } from '../text/terminal.ts'
import { tableOf, terminalWidth, within, type Column } from './table.ts'

type Listed = Omit<HistoryRecord, 'status'>

export const ID: Column<Listed> = { head: 'ID', cell: ({ id }) => id }
export const RUN: Column<Listed> = { head: 'RUN', cell: shortRun }
export const OWNER: Column<Listed> = {
  head: 'OWNER',
  cell: ({ chatTitle, title, owner }) => [chatTitle, title || (owner ?? '-')].filter(Boolean).join(' › '),
  range: [10, 48],
}
export const LABEL: Column<Listed> = { head: 'LABEL', cell: ({ label }) => label, range: [16, 48] }

/** A table, with what a job left running under its row. */
export function printTable<Row extends Listed>(columns: Column<Row>[], records: Row[]): void {
  const room = terminalWidth()
  const [head, ...rows] = tableOf(columns, records, room)
  const linesUnder = ({ id, runId, leftovers }: Row): string[] =>
    leftovers
      ? [`  left running: ${leftoverList(leftovers)}`, `  to end it: stop ${id} --run ${shortRun({ runId })}`]
      : []
  const lines = rows.flatMap((row, index) => [
    row,
    ...linesUnder(records[index]!).map((line) => within(printable(line), room)),
  ])
  console.log([head, ...lines].join('\n'))
}

/** JSON itself leaves DEL, the C1 controls and the direction marks raw. */
export function printJson(records: object[]): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  console.log(JSON.stringify(records, null, 2).replace(/[\x7f-\x9f\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escape))
}
