// Which job an id means.
import { leftBehind, withLeftovers, type HistoryRecord } from '../core/observe/record.ts'
import type { JobReport } from '../core/observe/types.ts'
import type { HistoryQuery, StoredJob } from '../journal/types.ts'
import { exists } from '../processes/identity.ts'
import { findLeftovers } from '../processes/leftovers.ts'
import { isInChat } from './filter.ts'
import {
  localSources,
  unlessUnreadable,
  type FoundJob,
  type Local,
  type PastJob,
  type Sources,
} from './sources.ts'

interface JobQuery {
  id: string
  /** The start of a run's id. */
  run?: string
  /** The ownership fence: only this caller's jobs, and unowned ones that a registry holds. */
  fence?: { caller: string | undefined }
}

export function pastJobs(
  { histories, onTrouble }: Sources,
  query: HistoryQuery,
): (FoundJob & Partial<StoredJob>)[] {
  return histories.flatMap(
    (history) =>
      unlessUnreadable(() => history.jobs(query), onTrouble)?.map((job) => ({ ...job, history })) ?? [],
  )
}

/** How far back a chat's history is read, since reading holds up the harness's thread. */
const MOST_READ = { latest: 200, interrupted: 20 }

/**
 * A Session's jobs, the newest first: those that the registry holds, with unowned ones, and then those of the history.
 * With `chat` in place of `owner`, its subagents' jobs too. `isAll` is false if the history has more.
 */
export function jobsOfChat(
  local: Local,
  whose: Pick<HistoryQuery, 'owner' | 'chat'>,
  onTrouble?: Sources['onTrouble'],
): { jobs: FoundJob[]; isAll: boolean } {
  const [{ monitor, describeOwner }, sources] = [local, { ...localSources(local), onTrouble }]
  const isWanted = ({ owner }: JobReport): boolean =>
    isInChat(
      { owner, chat: whose.chat && owner && describeOwner?.(owner)?.chat },
      (whose.chat ?? whose.owner)!,
    )
  const held = monitor.jobs().flatMap((job) => (isWanted(job) ? sources.held(job.id) : []))
  const latest = pastJobs(sources, { ...whose, limit: MOST_READ.latest })
  const interrupted = pastJobs(sources, { ...whose, statuses: ['interrupted'], limit: MOST_READ.interrupted })
  const past = [...new Map([...latest, ...interrupted].map((job) => [job.seq, job])).values()].filter(
    ({ record }) => record.runId !== monitor.runId || !monitor.job(record.id),
  )
  return { jobs: [...held.reverse(), ...past], isAll: latest.length < MOST_READ.latest }
}

/**
 * Ids are counted afresh in each run. The caller's own job comes before an unowned one, then the job that
 * this process holds, and then the newest.
 */
function candidates(sources: Sources, { id, run = '', fence }: JobQuery, isFirstEnough: boolean): FoundJob[] {
  const isOwn = ({ record }: FoundJob): boolean => fence === undefined || record.owner === fence.caller
  const rankOf = (job: FoundJob): number => (isOwn(job) ? 0 : 2) + (job.report ? 0 : 1)
  const held = sources
    .held(id)
    .filter((job) => job.record.runId.startsWith(run) && (isOwn(job) || job.record.owner === undefined))
  if (isFirstEnough && held.some((job) => rankOf(job) === 0)) return held
  const past = pastJobs(sources, { id, run, owner: fence?.caller }).filter(isOwn)
  const byRun = new Map<string, FoundJob>(past.map((job) => [job.record.runId, job]))
  for (const job of held) {
    const stored = byRun.get(job.record.runId)
    byRun.set(job.record.runId, {
      ...stored,
      ...job,
      processes: [...job.processes, ...(stored?.processes ?? [])],
    })
  }
  const ageOf = (a: FoundJob, b: FoundJob): number =>
    a.seq && b.seq && a.history === b.history ? b.seq - a.seq : b.record.startedAt - a.record.startedAt
  return [...byRun.values()].sort((a, b) => rankOf(a) - rankOf(b) || ageOf(a, b))
}

/** Every job that it could mean, the likeliest first. */
export const findJobs = (sources: Sources, query: JobQuery): FoundJob[] => candidates(sources, query, false)

/** Throws as the registry does. */
export function findJob(sources: Sources, query: JobQuery): FoundJob {
  const [job] = candidates(sources, query, true)
  if (job) return job
  const { id, fence } = query
  const [message, code] =
    fence && sources.held(id).length > 0
      ? [`job ${id} belongs to another session`, 'JOB_FOREIGN_SESSION']
      : [`unknown job ${id}`, 'JOB_NOT_FOUND']
  throw Object.assign(new Error(message), { code })
}

/** The job as it is now. Nothing if neither its registry nor its history has it any more. */
export async function refresh(job: FoundJob): Promise<FoundJob | undefined> {
  const { id, runId: run } = job.record
  const latest = (await job.registry?.job(id)) ?? unlessUnreadable(() => job.history?.jobs({ id, run })[0])
  return (
    latest && { ...job, ...latest, processes: latest.processes.length > 0 ? latest.processes : job.processes }
  )
}

/** The jobs' records, with what each has left running now. Nothing if no sample was taken. */
export async function sampledRecordsOf(
  jobs: Pick<FoundJob, 'record' | 'processes'>[],
): Promise<HistoryRecord[] | undefined> {
  const leftovers = await findLeftovers(jobs.map(leftBehind))
  return leftovers && jobs.map(({ record }, index) => withLeftovers(record, leftovers[index]!))
}

/** The same, and without a sample the records as they are. */
export const recordsOf = async (jobs: FoundJob[]): Promise<HistoryRecord[]> =>
  (await sampledRecordsOf(jobs)) ?? jobs.map(({ record }) => record)

/** Without the leftovers that have ended since they were found. This takes no sample. */
export function stillLeftBy(record: HistoryRecord): HistoryRecord {
  const leftovers = record.leftovers?.filter(({ pid }) => exists(pid)) ?? []
  return withLeftovers({ ...record, leftRunning: undefined, leftovers: undefined }, leftovers)
}

/** A job as `searchLog` and `waitForJobs` give it. */
export type JobFacts = JobReport | PastJob

export const isPast = (job: JobFacts): job is PastJob => 'runId' in job

export const hasEnded = ({ finishedAt, status }: Pick<JobFacts, 'finishedAt' | 'status'>): boolean =>
  finishedAt !== undefined || status === 'interrupted'

export const factsOf = async (job: FoundJob): Promise<JobFacts> => job.report ?? (await recordsOf([job]))[0]!
