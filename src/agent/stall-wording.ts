// The words of a notice about jobs that have stalled, or been silent for long.
import type { JobReport } from '../core/observe/types.ts'
import { activityNote } from '../text/activity.ts'
import { counted } from '../text/count.ts'
import { formatDuration } from '../text/duration.ts'
import type { Notice } from './messenger.ts'
import { listed, nameOf, type Entry } from './wording.ts'

const LONGEST_LIST_BYTES = 4000

const TICKING = 'Ticking means that only timers wake it, with no I/O and next to no CPU.'
const ADVICE =
  'A job that should be at work may be stuck: fix the cause, or use job_kill. This is said only once.'

export interface Stall {
  job: JobReport
  silenceMs: number
  /** Left out for a job that is told of for its silence alone. */
  stalledMs?: number
}

export function headingOf({ job, silenceMs, stalledMs }: Stall): string {
  const [silence, seen] = [formatDuration(silenceMs), activityNote(job)]
  if (stalledMs === undefined) return `${nameOf(job)}: no output for ${silence}${seen ? `, ${seen}` : ''}`
  const stall = formatDuration(stalledMs)
  return stall === silence
    ? `${nameOf(job)}: for ${silence} no output and ${seen}`
    : `${nameOf(job)}: for ${silence} no output, and for the last ${stall} ${seen}`
}

const isTicking = ({ job }: Stall): boolean => job.activity === 'ticking'

/** It claims no more than is known of each of them. */
function summaryOf(stalls: Stall[]): string {
  const have = counted(stalls.length, 'background job has', 'background jobs have')
  if (stalls.some(({ stalledMs }) => stalledMs === undefined)) return `${have} gone silent`
  return stalls.some(isTicking)
    ? `${counted(stalls.length, 'background job')} may have stalled`
    : `${have} stalled`
}

export function stallNotice(stalls: Stall[], entries: Entry[]): Notice {
  const summary = summaryOf(stalls)
  const advice = stalls.some(isTicking) ? `${TICKING} ${ADVICE}` : ADVICE
  return {
    summary: `${summary}: ${stalls.map(({ job }) => job.id).join(', ')}`,
    text: [`${summary}:`, ...listed(entries, LONGEST_LIST_BYTES), advice].join('\n'),
  }
}
