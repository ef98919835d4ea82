import type { Journal } from '../journal/types.ts'
import { clip } from '../text/terminal.ts'
import { HISTORY_ROWS, LONGEST_TEXT, type HistoryPage } from './protocol.ts'

export function historyPage(journal: Journal | undefined, runId: string): HistoryPage {
  if (journal === undefined) throw new Error('No journal is attached, so no history is kept.')
  const records = journal.history({ limit: HISTORY_ROWS }).map((record) => ({
    ...record,
    label: clip(record.label, LONGEST_TEXT),
    detail: record.detail && clip(record.detail, LONGEST_TEXT),
  }))
  return { now: Date.now(), runId, records }
}
