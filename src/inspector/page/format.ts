import {
  leftoverList,
  localTime,
  notesOn,
  STATUS_NOTES,
  STOP_NOTES,
  stoppingSince,
} from '../../catalog/describe.ts'
import { between } from '../../text/duration.ts'
import { printable } from '../../text/terminal.ts'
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

/** Its progress, activity and ports, or how it ended. The page has a clock of its own for its silence. */
export function remarkOn(job: Job): string {
  if (job.status === 'interrupted') return 'its harness ended before it did'
  return printable(
    notesOn(job, isLive(job) ? STATUS_NOTES : [...STATUS_NOTES, ...STOP_NOTES, 'unread']).join(', '),
  )
}

export const leftoversOf = ({ leftovers = [] }: Job): string => printable(leftoverList(leftovers))

/** How long a live job has been stopping or silent, once that is long enough to notice. */
export function stillnessOf(job: Job, now: number): string | undefined {
  const isStopping = job.status === 'stopping'
  const since = isStopping ? stoppingSince(job) : job.silentSince
  if (since !== undefined && now - since >= 2000)
    return `${isStopping ? 'stopping' : 'quiet'} for ${between(since, now)}`
}
