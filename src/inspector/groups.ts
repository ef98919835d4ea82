// What the buttons under the page's filter mean, in the browser for Live and on the server for History.
import { statusWord } from '../catalog/describe.ts'
import { hasFailed, type Outcome } from '../core/observe/record.ts'

type Member = Outcome & { quiet?: boolean; isStalled?: boolean; leftovers?: unknown }

const withStatus =
  (wanted: string) =>
  ({ status }: Member): boolean =>
    status === wanted

/** A job can be in several. */
export const GROUPS = {
  running: withStatus('running'),
  stalled: ({ isStalled = false }: Member) => isStalled,
  quiet: ({ quiet = false }: Member) => quiet,
  stopping: withStatus('stopping'),
  unknown: withStatus('unknown'),
  succeeded: (job: Member) => statusWord(job) === 'succeeded',
  failed: hasFailed,
  killed: (job: Member) => statusWord(job) === 'killed',
  interrupted: withStatus('interrupted'),
  leftovers: ({ leftovers }: Member) => leftovers !== undefined,
}

export type Group = keyof typeof GROUPS
export type Counts = Record<Group, number>

export const countsOf = (jobs: Member[]): Counts =>
  Object.fromEntries(Object.entries(GROUPS).map(([name, has]) => [name, jobs.filter(has).length])) as Counts

export const inGroup = <Job extends Member>(jobs: Job[], group: string): Job[] =>
  Object.hasOwn(GROUPS, group) ? jobs.filter(GROUPS[group as Group]) : jobs
