export { attachJournal, type JournalOptions } from './attach.ts'
export { default } from './plugin.ts'
export { readHistory } from './read.ts'
export type { HistoryFilter, HistoryRecord, Journal } from './types.ts'
