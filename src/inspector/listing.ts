// What `/jobs` answers.
import type { HistoryRecord } from '../core/observe/record.ts'
import type { JobReport } from '../core/observe/types.ts'
import { leftoverList, localTime, shortRun } from '../journal/describe.ts'
import type { Leftover } from '../processes/types.ts'
import { between } from '../text/duration.ts'
import { clip, printable } from '../text/terminal.ts'
import { endNotes, liveNotes } from './notes.ts'

export const MOST_FINISHED_JOBS = 20

export const oneLine = (text: string): string => clip(printable(text), 120).toWellFormed()

function leftoverLines(leftovers: Leftover[] | undefined, job: string): string[] {
  if (leftovers === undefined) return []
  return [printable(`  left running: ${leftoverList(leftovers)}; /jobs stop ${job} ends it`)]
}

function linesOf(job: JobReport): string[] {
  const { id, status, label, startedAt, finishedAt, leftovers } = job
  const notes = finishedAt === undefined ? liveNotes(job) : endNotes(job)
  const facts = [status, between(startedAt, finishedAt ?? Date.now()), ...notes.map(oneLine)]
  return [`${oneLine(id)} [${facts.join(', ')}] ${oneLine(label)}`, ...leftoverLines(leftovers, id)]
}

/** A job that left something running is shown however old it is. */
export function listingOf(jobs: JobReport[]): string {
  const live = jobs.filter((job) => job.finishedAt === undefined)
  const finished = jobs.filter((job) => job.finishedAt !== undefined).reverse()
  const shown = finished.filter((job, index) => index < MOST_FINISHED_JOBS || job.leftovers)
  const older = finished.length - shown.length
  return [
    jobs.length === 0
      ? 'No background jobs.'
      : `Background jobs: ${live.length} live, ${finished.length} finished.`,
    ...[...live, ...shown].flatMap(linesOf),
    ...(older > 0 ? [`…and ${older} older. /jobs inspect shows them.`] : []),
  ].join('\n')
}

function section(heading: string, records: HistoryRecord[]): string[] {
  const lines = records.flatMap((record) => [
    `${oneLine(record.id)} [${record.status}, started ${localTime(record.startedAt)}] ${oneLine(record.label)}`,
    ...leftoverLines(record.leftovers, `${record.id} ${shortRun(record)}`),
  ])
  return lines.length > 0 ? [heading, ...lines] : []
}

/** A Session's jobs that this harness does not hold. */
export const earlierLines = (records: HistoryRecord[]): string[] => [
  ...section(
    'Interrupted when an earlier harness ended, and not resumed:',
    records.filter(({ finishedAt }) => !finishedAt),
  ),
  ...section(
    'Ended earlier:',
    records.filter(({ finishedAt, leftRunning }) => finishedAt && leftRunning),
  ),
]
