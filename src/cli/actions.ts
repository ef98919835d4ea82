// The commands that act, and answer in a line.
import { shortRun } from '../catalog/describe.ts'
import type { EndedLeftovers } from '../catalog/ended-leftovers.ts'
import type { FoundJob } from '../catalog/sources.ts'
import { describeStop, requireOneToStop, stopEach, stopJob } from '../catalog/stop.ts'
import { ask } from '../control/client.ts'
import { ignore } from '../core/contract/foreign.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { printable, tellUser } from '../text/terminal.ts'
import type { Options } from './arguments.ts'
import { askEveryHarness, jobsNamed, noHarness } from './harnesses.ts'

/** The Session whose agent runs this command, if one does. The harness names it in the agent's shell. */
const caller = process.env.DSH_SESSION_ID || undefined

/** Any of them may have the job's Session. One that does not answer, or has an older release, is passed over. */
const passOn = (news: EndedLeftovers): Promise<unknown> =>
  askEveryHarness(undefined, (address) => ask(address, 'ended', { news }).catch(ignore))

const runFlag = (job: HistoryRecord): string => `--run ${shortRun(job)}`

async function stopOne(job: FoundJob): Promise<string> {
  const result = await stopJob(job, { caller })
  if (result.news) await passOn(result.news)
  return describeStop(result, `stop ${job.record.id} ${runFlag(result.record)}`)
}

/** Nothing is stopped unless every id is known, and means one job. */
export async function stop(ids: string[], options: Options): Promise<void> {
  const meant: FoundJob[] = []
  for (const id of ids) {
    const jobs = await jobsNamed(id, options, caller)
    await requireOneToStop(jobs, runFlag)
    meant.push(jobs[0])
  }
  for (const { line, isDone } of await stopEach(meant, stopOne)) {
    if (isDone) console.log(printable(line))
    else tellUser(line)
    if (!isDone) process.exitCode = 1
  }
}

export async function inspect({ run }: Options): Promise<void> {
  // The link's token can read and stop every Session's jobs, as the user.
  if (caller !== undefined)
    throw new Error(
      "an agent's shell gets no link to the inspector; the user can type /jobs inspect in the chat",
    )
  const { replies, failures } = await askEveryHarness(run, (address) => ask(address, 'inspect'))
  if (replies.length === 0) throw new Error(failures.length > 0 ? 'there is no page to open' : noHarness(run))
  for (const { address, answer } of replies) {
    const whose = replies.length > 1 ? `  (run ${shortRun(address)}, pid ${address.pid})` : ''
    console.log(printable(answer + whose))
  }
}
