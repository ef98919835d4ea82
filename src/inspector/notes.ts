// What stands beside a job's status, in the chat and on the page.
import type { JobReport } from '../core/observe/types.ts'
import { activityNote } from '../text/activity.ts'

/** A quiet job's progress line names its activity already. */
export function liveNotes(job: Pick<JobReport, 'progress' | 'activity' | 'ports' | 'waitsOn'>): string[] {
  const { progress = '', ports = [] } = job
  const seen = new Set([
    activityNote(job),
    ports.length > 0 && activityNote({ activity: 'listening', ports }),
  ])
  return [progress, ...[...seen].map((note) => (note && !progress.includes(note) ? note : ''))].filter(
    Boolean,
  )
}

export function endNotes({ detail = '', exitCode }: Pick<JobReport, 'detail' | 'exitCode'>): string[] {
  const isUnsaid = exitCode !== undefined && !detail.includes(`exit code: ${exitCode}`)
  return [isUnsaid ? `exit code: ${exitCode}` : '', detail].filter(Boolean)
}
