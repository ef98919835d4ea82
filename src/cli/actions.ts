// The commands that act, and answer in a line.
import { shortRun } from '../catalog/describe.ts'
import type { EndedLeftovers } from '../catalog/ended-leftovers.ts'
import { describeStop, requireOneToStop, stopJob } from '../catalog/stop.ts'
import { ask } from '../control/client.ts'
import { ignore } from '../core/contract/foreign.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { printable } from '../text/terminal.ts'
import type { Options } from './arguments.ts'
import { askEveryHarness, jobsNamed, noHarness } from './harnesses.ts'

/** Any of them may have the job's Session. One that does not answer, or has an older release, is passed over. */
const passOn = (news: EndedLeftovers): Promise<unknown> =>
  askEveryHarness(undefined, (address) => ask(address, 'ended', { news }).catch(ignore))

export async function stop(id: string, options: Options): Promise<void> {
  const jobs = await jobsNamed(id, options)
  const runFlag = (job: HistoryRecord): string => `--run ${shortRun(job)}`
  await requireOneToStop(jobs, runFlag)
  const result = await stopJob(jobs[0])
  if (result.news) await passOn(result.news)
  console.log(printable(describeStop(result, `stop ${id} ${runFlag(result.record)}`)))
}

export async function inspect({ run }: Options): Promise<void> {
  const { replies, failures } = await askEveryHarness(run, (address) => ask(address, 'inspect'))
  if (replies.length === 0) throw new Error(failures.length > 0 ? 'there is no page to open' : noHarness(run))
  for (const { address, answer } of replies) {
    const whose = replies.length > 1 ? `  (run ${shortRun(address)}, pid ${address.pid})` : ''
    console.log(printable(answer + whose))
  }
}
