// Looks on demand, for observers. They tell the charts nothing, so the model's notes stay as they were.
import { setTimeout as sleep } from 'node:timers/promises'
import { canLook, look } from '../../processes/lookout.ts'
import { hasWorked, signsOf } from '../../processes/signs.ts'
import type { ProcessSample } from '../../processes/types.ts'
import type { Job } from '../job.ts'
import { activityFrom } from './activity.ts'
import { reportOf } from './report.ts'
import type { JobReport } from './types.ts'

const BETWEEN_LOOKS_MS = 250
const LONGEST_MS = 2000
/** So short a look can fall between two lines of a job that prints steadily. */
const FRESH_OUTPUT_MS = 2000

type Looks = Map<Job, Record<'before' | 'after', ProcessSample[]> & { elapsedMs: number }>

async function lookTwice(jobs: Job[]): Promise<Looks> {
  if (!canLook || jobs.length === 0) return new Map()
  const families = jobs.map((job) => job.processes!.family)
  const { families: before } = await look(families)
  const began = performance.now()
  await sleep(BETWEEN_LOOKS_MS)
  const { families: after } = await look(families)
  const elapsedMs = performance.now() - began
  return new Map(jobs.map((job, index) => [job, { before: before[index]!, after: after[index]!, elapsedMs }]))
}

function reportWith(job: Job, looks: Looks): JobReport {
  const report = reportOf(job)
  const { before = [], after = [], elapsedMs = 0 } = looks.get(job) ?? {}
  if (after.length === 0) return report
  // The job's own chart has watched for longer, and knows of work that comes in bursts.
  const worked = report.activity === 'working' || hasWorked(before, after, elapsedMs)
  delete report.waitsOn
  delete report.activity
  delete report.activityState
  const seen = activityFrom(signsOf(after, worked))
  const isPrinting = report.output.total > 0 && (report.silentMs ?? Infinity) < FRESH_OUTPUT_MS
  if (isPrinting && seen.activity === 'no activity')
    return { ...report, activity: 'working', activityState: 'working', ports: [] }
  return { ...report, ...seen }
}

/** Where the system cannot be looked at, or not in time, the reports are the usual ones. */
export async function survey(liveJobs: () => Job[]): Promise<JobReport[]> {
  const none: Looks = new Map()
  const looks = await Promise.race([
    lookTwice(liveJobs().filter((job) => job.processes)).catch(() => none),
    sleep(LONGEST_MS, none, { ref: false }),
  ])
  return liveJobs().map((job) => reportWith(job, looks))
}

/** One look, whose findings show only in `processesOf` and `leftovers`. If it fails, they stay as they were. */
export async function findProcesses(jobs: Job[]): Promise<void> {
  const watches = jobs.flatMap((job) => job.processes ?? [])
  const families = watches.map(({ family }) => family)
  if (!canLook || families.length === 0) return
  const findings = await look(
    families.map(({ living, exited, known, sighted }) => ({ living, exited, known: [...known, ...sighted] })),
  ).catch(() => undefined)
  findings?.families.forEach((members, index) => {
    families[index]!.sighted = members.map(({ pid, start }) => ({ pid, start }))
    watches[index]!.takeSighting?.(members)
  })
}
