// A job that was stopped reads as gone, so its agent is told of any process that lives on, and when the user ends one.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { leftoverList, leftRunningFirst } from '../catalog/describe.ts'
import { listenToEndedLeftovers, type EndedLeftovers } from '../catalog/ended-leftovers.ts'
import { localSources } from '../catalog/sources.ts'
import { recordsAfterStop } from '../catalog/stop.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { counted } from '../text/count.ts'
import { Host } from './host.ts'
import { Messenger, type Notice } from './messenger.ts'
import { howToEnd, nameOf } from './wording.ts'

const MOST_LISTED = 10

function noticeOf(jobs: HistoryRecord[]): Notice {
  const summary = `${counted(jobs.length, 'stopped background job has', 'stopped background jobs have')} left something running`
  const lines = jobs.slice(0, MOST_LISTED).map((job) => `- ${nameOf(job)}: ${leftoverList(job.leftovers!)}`)
  const advice = `job_kill does not reach that. To end it, ${howToEnd(jobs)}`
  return { summary, text: [`${summary}:`, ...lines, advice].join('\n') }
}

/** It goes with the next request, which for a user's stop is the one that has the completion notice. */
export function noticeLeftovers(host: Host, messenger: Messenger): void {
  const stopped = new WeakMap<Agent, Set<string>>()
  const unsubscribe = host.monitor.subscribe((event) => {
    if (event.type !== 'settled') return
    const { id, owner, pid, cause } = event.job
    const agent = pid && cause === 'kill' && host.agent(owner)
    if (agent) stopped.set(agent, (stopped.get(agent) ?? new Set<string>()).add(id))
  })
  host.ctx.effect(() => unsubscribe, 'jobs leftover notices')

  messenger.beforeRequests(async (agent, add) => {
    const ids = [...(stopped.get(agent) ?? [])]
    if (ids.length === 0) return
    const sources = localSources(host)
    const jobs = (await recordsAfterStop(ids.flatMap((id) => sources.held(id)))).filter(
      ({ leftovers }) => leftovers,
    )
    if (jobs.length === 0 || add(noticeOf(jobs.sort(leftRunningFirst))))
      for (const id of ids) stopped.get(agent)!.delete(id)
  })
}

function endedNoticeOf(news: EndedLeftovers[]): Notice {
  const lines = news.slice(-MOST_LISTED).map((job) => `- ${nameOf(job)}: ${job.list}`)
  const summary = `The user has ended what ${counted(news.length, 'background job')} had left running`
  return {
    summary: `${summary}: ${news.map(({ id }) => id).join(', ')}`,
    text: [`${summary}:`, ...lines].join('\n'),
  }
}

/** By Session, since after a restart the user may act before its agent is there. */
export function noticeEndedLeftovers(host: Host, messenger: Messenger): void {
  const untold = new Set<EndedLeftovers>()
  host.ctx.effect(() => listenToEndedLeftovers((news) => untold.add(news)), 'jobs ended leftovers')
  messenger.beforeRequests((agent, add) => {
    const own = [...untold].filter(({ owner }) => owner === agent.id)
    if (own.length > 0 && add(endedNoticeOf(own))) for (const news of own) untold.delete(news)
    return Promise.resolve()
  })
}
