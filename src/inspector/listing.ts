import type { JobReport } from '../core/observe/types.ts'
import { localTime } from '../journal/describe.ts'
import type { Journal } from '../journal/types.ts'
import { between } from '../text/duration.ts'
import { clip, printable } from '../text/terminal.ts'

const MOST_FINISHED_JOBS = 20

const oneLine = (text: string): string => clip(printable(text), 120).toWellFormed()

function lineOf({
  id,
  status,
  label,
  progress,
  detail,
  startedAt,
  finishedAt = Date.now(),
}: JobReport): string {
  const note = progress || detail
  const age = between(startedAt, finishedAt)
  return `${oneLine(id)} [${status}, ${age}${note ? `, ${oneLine(note)}` : ''}] ${oneLine(label)}`
}

/** What `/jobs` answers. */
export function listingOf(jobs: JobReport[]): string {
  const live = jobs.filter((job) => job.finishedAt === undefined)
  const finished = jobs.filter((job) => job.finishedAt !== undefined)
  const older = finished.length - MOST_FINISHED_JOBS
  return [
    jobs.length === 0
      ? 'No background jobs.'
      : `Background jobs: ${live.length} live, ${finished.length} finished.`,
    ...[...live, ...finished.slice(-MOST_FINISHED_JOBS).reverse()].map(lineOf),
    ...(older > 0 ? [`…and ${older} older. /jobs inspect shows them.`] : []),
  ].join('\n')
}

/** The lines that `/jobs` adds for a Session's jobs that died with an earlier harness. */
export function interruptedOf(journal: Journal | undefined, owner: string): string[] {
  try {
    const records = journal?.history({ owner, statuses: ['interrupted'], limit: MOST_FINISHED_JOBS }) ?? []
    const lines = records.map(
      ({ id, label, startedAt }) =>
        `${oneLine(id)} [interrupted, started ${localTime(startedAt)}] ${oneLine(label)}`,
    )
    return lines.length > 0 ? ['Interrupted when an earlier harness ended, and not resumed:', ...lines] : []
  } catch (error) {
    return [printable((error as Error).message)]
  }
}
