// The columns that the live jobs and the history share.
import type { HistoryRecord } from '../core/observe/record.ts'
import { shortRun } from '../journal/describe.ts'
import type { Column } from './table.ts'

type Named = Column<Omit<HistoryRecord, 'status'>>

export const ID: Named = { head: 'ID', cell: ({ id }) => id }
export const RUN: Named = { head: 'RUN', cell: shortRun }
export const OWNER: Named = {
  head: 'OWNER',
  cell: ({ title, owner }) => title || (owner ?? '-'),
  range: [10, 48],
}
export const LABEL: Named = { head: 'LABEL', cell: ({ label }) => label, range: [16, 48] }
