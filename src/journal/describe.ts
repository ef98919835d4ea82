// A record in words, for the command, the chat and the page alike.
import { between } from '../text/duration.ts'
import { STOPPERS } from '../text/stoppers.ts'
import type { HistoryRecord } from './types.ts'

/** Such as 2026-01-31 09:05:00. Not by `Intl`, whose first use costs tens of milliseconds. */
export function localTime(at: number): string {
  const shifted = new Date(at - new Date(at).getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, 19).replace('T', ' ')
}

/** Nobody knows when an interrupted job ended. */
export function durationOf({ status, startedAt, finishedAt }: HistoryRecord, now: number): string {
  return status === 'interrupted' ? '-' : between(startedAt, finishedAt ?? now)
}

export function remarksOn({ detail, stoppedBy, unread }: HistoryRecord): string {
  const stopper = stoppedBy && STOPPERS[stoppedBy]
  const isUnsaid = stopper && !detail?.includes(stopper)
  return [detail, isUnsaid && `stop asked by ${stopper}`, unread && 'unread'].filter(Boolean).join('; ')
}
