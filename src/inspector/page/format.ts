import { activityNote } from '../../text/activity.ts'
import { between } from '../../text/duration.ts'
import { printable } from '../../text/terminal.ts'
import type { Job } from './registry.ts'

export const clockTime = (at: number): string => new Date(at).toLocaleTimeString('en-GB')

export const ownerName = (id: string | undefined): string => (id === undefined ? 'No owner' : printable(id))

/** Like `printable`, for text that may take several lines. A carriage return starts a new one. */
export const printableLines = (text: string): string =>
  text.replace(/\r+\n?/g, '\n').replace(/[^\n\t]+/g, printable)

const QUIET_NOTE =
  /(^|, )(no output|running|stopping) for \d[^,]*(, (working|listening|sleeping|no activity).*)?$/

/** The progress line and activity, or the detail. The registry's quiet note goes: it is only sent each minute. */
export function remarkOn(job: Job): string {
  const { quiet, progress, detail } = job
  const remark = (quiet ? progress?.replace(QUIET_NOTE, '') : progress) ?? detail
  return printable([remark, activityNote(job)].filter(Boolean).join(', '))
}

/** How long a live job has been stopping or silent, once that is long enough to notice. */
export function stillnessOf({ state, steps, silentSince }: Job, now: number): string | undefined {
  const isStopping = state === 'stopping'
  const since = isStopping ? steps.find(({ to }) => to === state)?.at : silentSince
  if (since !== undefined && now - since >= 2000)
    return `${isStopping ? 'stopping' : 'quiet'} for ${between(since, now)}`
}
