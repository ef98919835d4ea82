// The one filter for lists of jobs: the page's Live and History views, and the `history` command.
import { asPlainText, nativePattern } from '../text/pattern.ts'
import { shortRun, statusWord } from './describe.ts'
import { ownerPath, wordsOf, type Listed } from './listing.ts'

const withWord =
  (wanted: string) =>
  (job: Listed): boolean =>
    statusWord(job) === wanted

/** The page has a button for each group. A job can be in several. */
export const GROUPS = {
  running: withWord('running'),
  stalled: ({ isStalled = false }: Listed) => isStalled,
  quiet: ({ quiet = false }: Listed) => quiet,
  stopping: withWord('stopping'),
  unknown: withWord('unknown'),
  succeeded: withWord('succeeded'),
  failed: withWord('failed'),
  killed: withWord('killed'),
  interrupted: withWord('interrupted'),
  leftovers: ({ leftovers }: Listed) => leftovers !== undefined,
}

export type Group = keyof typeof GROUPS
export type Counts = Record<Group, number>

export const countsOf = (jobs: Listed[]): Counts =>
  Object.fromEntries(Object.entries(GROUPS).map(([name, has]) => [name, jobs.filter(has).length])) as Counts

export interface Search {
  source: string
  test(this: void, text: string): boolean
}

/** An invalid regular expression is taken as plain text, since a pattern is often incomplete while it is typed. */
export function searchFor(typed: string): Search | undefined {
  const source = typed.trim()
  if (source === '') return undefined
  let pattern: RegExp
  try {
    pattern = nativePattern(source)
  } catch {
    pattern = nativePattern(asPlainText(source))
  }
  return { source, test: (text) => pattern.test(text) }
}

export interface JobFilter {
  search?: Search
  /** Keeps the jobs in any of these groups. Another name is compared with the harness's own status. */
  groups?: string[]
  /** A Session's id, or part of its title. The jobs of its subagents are kept too. */
  owner?: string
  /** Keeps the jobs that ran at any time between these two, in epoch milliseconds. */
  since?: number
  until?: number
}

/** An interrupted job has no end time, but its run lasted at least until the run's last start or end. */
function ranBetween<Job extends Listed>(jobs: Job[], { since = 0, until = Infinity }: JobFilter): Job[] {
  const runEnds = new Map<string, number>()
  for (const { runId, startedAt, finishedAt = startedAt } of jobs)
    runEnds.set(runId, Math.max(finishedAt, runEnds.get(runId) ?? 0))
  const endOf = ({ runId, status, finishedAt }: Job): number =>
    finishedAt ?? (status === 'interrupted' ? runEnds.get(runId)! : Infinity)
  return jobs.filter((job) => job.startedAt <= until && endOf(job) >= since)
}

const isOfSession = ({ owner, chat }: Pick<Listed, 'owner' | 'chat'>, session: string): boolean =>
  owner === session || chat === session

/** A chat has its subagents' jobs, and a job with no owner is in every chat. */
export const isInChat = (job: Pick<Listed, 'owner' | 'chat'>, session: string): boolean =>
  job.owner === undefined || isOfSession(job, session)

/** A table cuts a long name with "…", and the user may copy the name as it is shown. */
function ownerTest(jobs: Listed[], owner: string): (job: Listed) => boolean {
  if (jobs.some((job) => isOfSession(job, owner))) return (job) => isOfSession(job, owner)
  const part = owner.trim().replace(/…$/, '').toLowerCase()
  const hasName = (job: Listed): boolean => Boolean(job.title ?? job.chatTitle) || owner.endsWith('…')
  return (job) => hasName(job) && ownerPath(job).toLowerCase().includes(part)
}

/** An id that lists do not show must be given whole, or a port would match its digits by chance. */
const isFound = (job: Listed, { source, test }: Search): boolean =>
  wordsOf(job).some(test) || [job.runId, shortRun(job), job.owner, job.chat].includes(source)

const isIn = (job: Listed, group: string): boolean =>
  Object.hasOwn(GROUPS, group) ? GROUPS[group as Group](job) : job.status === group

export function filterJobs<Job extends Listed>(jobs: Job[], filter: JobFilter): Job[] {
  const { search, groups = [], owner } = filter
  const isOwned = owner ? ownerTest(jobs, owner) : () => true
  return ranBetween(jobs, filter).filter(
    (job) =>
      isOwned(job) &&
      (groups.length === 0 || groups.some((group) => isIn(job, group))) &&
      (search === undefined || isFound(job, search)),
  )
}
