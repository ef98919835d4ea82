// A record in words, for the command, the chat and the page alike.
import type { HistoryRecord } from '../core/observe/record.ts'
import type { Leftover } from '../processes/types.ts'
import { between } from '../text/duration.ts'
import { STOPPERS } from '../text/stoppers.ts'

/** Such as 2026-01-31 09:05:00. Not by `Intl`, whose first use costs tens of milliseconds. */
export function localTime(at: number): string {
  const shifted = new Date(at - new Date(at).getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, 19).replace('T', ' ')
}

/** Nobody knows when an interrupted job ended. */
export function durationOf({ status, startedAt, finishedAt }: HistoryRecord, now: number): string {
  return status === 'interrupted' ? '-' : between(startedAt, finishedAt ?? now)
}

export const shortRun = ({ runId }: { runId: string }): string => runId.slice(0, 8)

export function remarksOn({ detail, stoppedBy, reason, unread }: Omit<HistoryRecord, 'status'>): string {
  const unsaid = (words: string | undefined): string | undefined =>
    words && !detail?.includes(words) ? words : undefined
  const stopper = unsaid(stoppedBy && STOPPERS[stoppedBy])
  return [detail, stopper && `stop asked by ${stopper}`, unsaid(reason), unread && 'unread']
    .filter(Boolean)
    .join('; ')
}

/** Such as `completed, exit code: 1`. */
export const endingOf = ({ status, detail }: Pick<HistoryRecord, 'status' | 'detail'>): string =>
  detail ? `${status}, ${detail}` : status

export const whyNoLog = ({ logBytes }: Pick<HistoryRecord, 'logBytes'>): string =>
  logBytes === 0
    ? 'it was deleted to keep within maxTotalLogBytes, or the disk could not take it'
    : 'keepOutput was off, or an older release ran it'

const MOST_LEFTOVERS = 4

/** Those with a port come first: they are what is in the way. */
export function leftoverList(leftovers: Leftover[]): string {
  const named = leftovers
    .toSorted((a, b) => b.ports.length - a.ports.length)
    .slice(0, MOST_LEFTOVERS)
    .map(
      ({ name, pid, ports }) => `${name} (pid ${pid}${ports.length > 0 ? `, port ${ports.join(' ')}` : ''})`,
    )
  const more = leftovers.length - named.length
  return named.join(', ') + (more > 0 ? ` and ${more} more` : '')
}
