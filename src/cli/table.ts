import { leftoverList, shortRun } from '../catalog/describe.ts'
import { ownerPath } from '../catalog/listing.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { oneLine, printable } from '../text/terminal.ts'

import truncate from 'cli-truncate'
import stringWidth from 'string-width'

export interface Column<Row> {
  head: string
  cell(row: Row): string
  /** A shorter form, for a table that does not fit. */
  brief?(row: Row): string
  /** Only a column with a range is cut. Its end applies where there is no terminal to fit. */
  range?: [least: number, most: number]
  /** Columns with a rank are left out where there is no room, the lowest first. */
  rank?: number
}

interface Laid {
  cells: string[]
  wanted: number
  width: number
  rank: number | undefined
}

const GAP = '  '
/** More than any terminal shows, so that a huge label is not measured whole. */
const LONGEST_CELL = 1000

/** Behind a pipe there is no limit, unless `COLUMNS` gives one. */
const terminalWidth = (): number =>
  process.stdout.columns || Math.max(0, Math.floor(Number(process.env.COLUMNS))) || Infinity

const totalOf = (columns: Laid[], size: 'wanted' | 'width'): number =>
  columns.reduce((sum, column) => sum + column[size] + GAP.length, -GAP.length)

function measure<Row>(column: Column<Row>, rows: Row[], room: number, isBrief: boolean): Laid {
  const { head, range: [least, most] = [Infinity, Infinity], rank } = column
  const textOf = (row: Row): string => (isBrief ? column.brief?.(row) : undefined) ?? column.cell(row)
  const cells = [head, ...rows.map((row) => oneLine(textOf(row), LONGEST_CELL))]
  const widest = cells.reduce((widest, cell) => Math.max(widest, stringWidth(cell)), 0)
  const wanted = room === Infinity ? Math.min(widest, most) : widest
  return { cells, wanted, width: Math.min(wanted, least), rank }
}

function fit(all: Laid[], room: number): Laid[] {
  let kept = all
  for (const column of all.filter(({ rank }) => rank).sort((a, b) => a.rank! - b.rank!)) {
    if (totalOf(kept, 'width') > room) kept = kept.filter((other) => other !== column)
  }
  for (let hasGrown = true; hasGrown;) {
    hasGrown = false
    for (const column of kept) {
      if (column.width === column.wanted || totalOf(kept, 'width') >= room) continue
      column.width++
      hasGrown = true
    }
  }
  return kept
}

function within(text: string, width: number): string {
  return stringWidth(text) > width ? truncate(text, width) : text
}

function padded(cell: string, width: number): string {
  const text = within(cell, width)
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)))
}

/** The head, and then a line for each row. */
export function tableOf<Row>(columns: Column<Row>[], rows: Row[], room: number): string[] {
  const measured = (isBrief: boolean): Laid[] => columns.map((column) => measure(column, rows, room, isBrief))
  const full = measured(false)
  const laid = fit(totalOf(full, 'wanted') > room ? measured(true) : full, room)
  return Array.from({ length: rows.length + 1 }, (_, line) => {
    const cells = laid.map(({ cells, width }) => padded(cells[line]!, width))
    return within(cells.join(GAP).trimEnd(), room)
  })
}

type Listed = Omit<HistoryRecord, 'status'>

export const ID: Column<Listed> = { head: 'ID', cell: ({ id }) => id }
export const RUN: Column<Listed> = { head: 'RUN', cell: shortRun }
export const OWNER: Column<Listed> = { head: 'OWNER', cell: ownerPath, range: [10, 48] }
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
