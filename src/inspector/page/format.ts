import { leftoverList, localTime, remarksOn } from '../../journal/describe.ts'
import { between } from '../../text/duration.ts'
import { printable } from '../../text/terminal.ts'
import { endNotes, liveNotes } from '../notes.ts'
import { isLive, type Job } from './job.ts'

export const clockTime = (at: number): string => localTime(at).slice(-8)

/** With the date, unless that is today's. */
export const momentOf = (at: number, now: number): string =>
  localTime(at).replace(localTime(now).slice(0, -8), '')

export const count = (number: number): string => number.toLocaleString('en')

export const ownerName = ({ title, owner }: Pick<Job, 'title' | 'owner'>): string =>
  printable(title || (owner ?? 'No owner'))

/** Like `printable`, for text that may take several lines. */
export const printableLines = (text: string): string =>
  text.replace(/\r+\n?/g, '\n').replace(/[^\n\t]+/g, printable)

const QUIET_NOTE =
  /(^|, )(no output|running|stopping) for \d[^,]*(, (working|listening|sleeping|no activity).*)?$/

function notesOn(job: Job): string[] {
  if (job.status === 'unknown') return []
  if (job.status === 'interrupted') return ['its harness ended before it did']
  if (!isLive(job)) return endNotes({ ...job, detail: remarksOn(job) })
  // The registry's quiet note goes: it is only sent each minute.
  return liveNotes({ ...job, progress: job.quiet ? job.progress?.replace(QUIET_NOTE, '') : job.progress })
}

/** Its progress, activity and ports, or how it ended. */
export const remarkOn = (job: Job): string => printable(notesOn(job).join(', '))

export const leftoversOf = ({ leftovers = [] }: Job): string => printable(leftoverList(leftovers))

/** Nothing where nobody knows whether, or when, it ended. */
export function lifetimeOf(job: Job, now: number): string | undefined {
  const end = isLive(job) ? now : job.finishedAt
  return end === undefined ? undefined : between(job.startedAt, end)
}

/** How long a live job has been stopping or silent, once that is long enough to notice. */
export function stillnessOf({ status, steps, silentSince }: Job, now: number): string | undefined {
  const isStopping = status === 'stopping'
  const since = isStopping ? steps?.find(({ to }) => to === status)?.at : silentSince
  if (since !== undefined && now - since >= 2000)
    return `${isStopping ? 'stopping' : 'quiet'} for ${between(since, now)}`
}
