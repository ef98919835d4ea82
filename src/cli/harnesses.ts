// The harnesses that are running, and with their histories the catalog's sources.
import { shortRun } from '../catalog/describe.ts'
import { findJobs } from '../catalog/find.ts'
import { historyIn, type FoundJob, type Sources } from '../catalog/sources.ts'
import { defaultFile, harnessHome } from '../config/paths.ts'
import { readAddresses, withdraw, type Address } from '../control/address.ts'
import { ask, Gone, heldIn, remoteRegistry } from '../control/client.ts'
import type { Answers } from '../control/routes.ts'
import { tellUser } from '../text/terminal.ts'
import type { Options } from './arguments.ts'

export interface Poll<Answer> {
  replies: { address: Address; answer: Answer }[]
  /** They are there, and gave no answer. */
  failures: Address[]
}

export const noHarness = (run: string | undefined): string =>
  run === undefined ? `no harness is running in ${harnessHome()}` : `no running harness has the run ${run}`

function forget(stale: Address[]): void {
  if (stale.length === 0) return
  stale.forEach(withdraw)
  const which = stale.length > 1 ? `${stale.length} harnesses` : `the harness with pid ${stale[0]!.pid}`
  tellUser(`${which} ended without shutting down; history shows what was interrupted or left running`)
}

/** Asks all at once, so that the slowest sets the wait. Tells the user of each that does not answer. */
export async function askEveryHarness<Answer>(
  run: string | undefined,
  question: (address: Address) => Promise<Answer>,
): Promise<Poll<Answer>> {
  const addresses = (await readAddresses()).filter(({ runId }) => runId.startsWith(run ?? ''))
  const outcomes = await Promise.allSettled(addresses.map(question))
  const poll: Poll<Answer> = { replies: [], failures: [] }
  const stale: Address[] = []
  for (const [index, outcome] of outcomes.entries()) {
    const address = addresses[index]!
    if (outcome.status === 'fulfilled') poll.replies.push({ address, answer: outcome.value })
    else if (outcome.reason instanceof Gone) stale.push(address)
    else {
      poll.failures.push(address)
      tellUser((outcome.reason as Error).message)
    }
  }
  forget(stale)
  return poll
}

/** With a `file`, there are only the jobs that it has. */
export function sourcesFrom(replies: Poll<Answers['job']>['replies'], file?: string): Sources {
  const files = file ? [file] : [defaultFile(), ...replies.flatMap(({ answer }) => answer.historyFile ?? [])]
  const held = replies.flatMap(({ address, answer }) => {
    const job = heldIn(answer)
    return job ? { ...job, registry: remoteRegistry(address) } : []
  })
  return {
    held: () => held,
    histories: [...new Set(files)].map(historyIn),
    onTrouble: ({ message }) => tellUser(message),
  }
}

export const runsOf = (jobs: FoundJob[]): string => jobs.map(({ record }) => shortRun(record)).join(', ')

/** The likeliest first. With a `caller`, only those that its agent can reach. Throws if there is none. */
export async function jobsNamed(
  id: string,
  { run, file }: Options,
  caller?: string,
): Promise<[FoundJob, ...FoundJob[]]> {
  const { replies } = await askEveryHarness(run, (address) => ask(address, 'job', { id }))
  const query = { id, run, fence: caller === undefined ? undefined : { caller } }
  const jobs = findJobs(sourcesFrom(replies, file), query).filter(({ history }) => history ?? !file)
  if (jobs.length === 0 && caller !== undefined)
    throw new Error(
      `nothing was stopped: this is an agent's shell, and its Session has no job ${id}${run ? ` in the run ${run}` : ''}. Only the user can stop another Session's job`,
    )
  if (jobs.length === 0)
    throw new Error(`there is no job ${id}${run ? ` in the run ${run}` : ''}; list and history show the ids`)
  if (run && jobs.length > 1) throw new Error(`--run ${run} could be any of ${runsOf(jobs)}; give more of it`)
  return jobs as [FoundJob, ...FoundJob[]]
}
