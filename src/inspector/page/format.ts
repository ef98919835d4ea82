import { leftoverList, localTime, statusWord, stoppingSince } from '../../catalog/describe.ts'
import { between } from '../../text/duration.ts'
import { printable } from '../../text/terminal.ts'
import { LEFT_RUNNING, remarksOn } from '../../catalog/listing.ts'
import type { Job } from './job.ts'

export const clockTime = (at: number): string => localTime(at).slice(-8)

/** With the date, unless that is today's. */
export const momentOf = (at: number, now: number): string =>
  localTime(at).replace(localTime(now).slice(0, -8), '')

export const count = (number: number): string => number.toLocaleString('en')

/** Like `printable`, for text that may take several lines. */
export const printableLines = (text: string): string =>
  text.replace(/\r+\n?/g, '\n').replace(/[^\n\t]+/g, printable)

export const remarkOn = (job: Job): string => printable(remarksOn(job).join(', '))

/** The class that gives a job its colour. */
export const toneOf = (job: Job): string => (job.isStalled ? 'stalled' : statusWord(job))

export const leftRunningWords = (isHeard: boolean): string => LEFT_RUNNING + (isHeard ? '' : ' (last seen)')

export const leftoversOf = ({ leftovers = [] }: Job): string => printable(leftoverList(leftovers))

/** How long a live job has been stopping or silent, once that is long enough to notice. */
export function stillnessOf(job: Job, now: number): string | undefined {
  const isStopping = job.status === 'stopping'
  const since = isStopping ? stoppingSince(job) : job.silentSince
  if (since !== undefined && now - since >= 2000)
    return `${isStopping ? 'stopping' : job.quiet ? 'quiet' : 'no output'} for ${between(since, now)}`
}
