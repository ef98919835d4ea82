// The model assumes that a stopped job is gone. So it is told of any process that survives the stop, and when
// the user ends such a process.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { leftoverList, leftRunningFirst } from '../../catalog/describe.ts'
import { endedLeftovers, type EndedLeftovers } from '../../catalog/ended-leftovers.ts'
import { stillLeftBy } from '../../catalog/find.ts'
import { localRegistry, type FoundJob } from '../../catalog/sources.ts'
import { recordsAfterStop } from '../../catalog/stop.ts'
import { keyOf, type HistoryRecord } from '../../core/observe/record.ts'
import { counted } from '../../text/count.ts'
import type { Host } from '../host.ts'
import { howToEnd, nameOf } from '../wording.ts'
import { listNotice, type Topic } from './message.ts'
import type { Outboxes } from './outboxes.ts'

interface Stopped {
  /** The job's record with its leftover processes. Undefined until the search for them has finished. */
  record?: HistoryRecord
}

const LEFTOVERS: Topic<Stopped> = {
  name: 'leftovers',
  word(stopped, { maxBytes }) {
    const kept = stopped.filter(({ record }) => record === undefined)
    const jobs = stopped
      .flatMap(({ record }) => (record ? stillLeftBy(record) : []))
      .filter(({ leftovers }) => leftovers)
      .sort(leftRunningFirst)
    if (jobs.length === 0) return { kept }
    const summary = `${counted(jobs.length, 'stopped background job has', 'stopped background jobs have')} left something running`
    const advice = `job_kill does not reach that. To end it, ${howToEnd(jobs)}`
    const entries = jobs.map((job) => ({ heading: `- ${nameOf(job)}: ${leftoverList(job.leftovers!)}` }))
    return { notice: listNotice({ summary, advice: [advice] }, entries, maxBytes), kept }
  },
}

/** Searches for the job's surviving processes, and reports any in the first request after the search. */
export function addLeftovers(outboxes: Outboxes, agent: Agent, job: FoundJob): void {
  const stopped: Stopped = {}
  const looking = recordsAfterStop([job]).then(([record]) => (stopped.record = record))
  outboxes.of(agent).add(LEFTOVERS, keyOf(job.record), stopped, looking)
}

export function noticeLeftovers(host: Host, outboxes: Outboxes): void {
  host.onJobEvent(({ type, job: { id, owner, pid, cause } }) => {
    const agent = type === 'settled' && pid && cause === 'kill' && host.agent(owner)
    if (agent) addLeftovers(outboxes, agent, localRegistry(host).job(id)!)
  })
}

const ENDED: Topic<EndedLeftovers> = {
  name: 'ended leftovers',
  word(news, { maxBytes }) {
    const summary = `The user has ended what ${counted(news.length, 'background job')} had left running`
    const entries = news.map((job) => ({ heading: `- ${nameOf(job)}: ${job.list}` }))
    return { notice: listNotice({ summary }, entries, maxBytes) }
  },
}

/** Covers `/jobs stop`, the strip, the command and the inspector. A process ended with a plain `kill` is not reported. */
export function noticeEndedLeftovers(host: Host, outboxes: Outboxes): void {
  /** News that waits for its agent. After a restart, the user may end a process before the agent exists. */
  const waiting = new Set<EndedLeftovers>()
  function passOn(agent: Agent | undefined): void {
    for (const news of waiting)
      if (news.owner === agent?.id && waiting.delete(news)) outboxes.of(agent).add(ENDED, news.list, news)
  }
  const hear = (news: EndedLeftovers): void => (waiting.add(news), passOn(host.agent(news.owner)))
  host.ctx.effect(() => endedLeftovers.subscribe(hear), 'jobs ended leftovers')
  outboxes.onMessage(passOn)
}
