import type { JobReport } from '../core/observe/types.ts'
import { subagentName } from '../harness/row/sessions.ts'
import { counted } from '../text/count.ts'
import type { Host } from './host.ts'
import type { Messenger, Notice } from './messenger.ts'
import { nameOf } from './wording.ts'

const MOST_LISTED = 20

/** Just now, and nobody had asked it to stop before. */
const isCancelledByOwnersEnd = ({ steps }: JobReport): boolean =>
  steps.find(({ by }) => by)?.by === 'owner-teardown' && steps.at(-1)!.from === 'running'

function noticeOf(subagent: string, jobs: JobReport[]): Notice {
  const cancelled = `${counted(jobs.length, 'background job')} that it had left running`
  const names = jobs.slice(0, MOST_LISTED).map(nameOf).join(', ')
  return {
    summary: `A subagent's end cancelled ${cancelled}`,
    text: `The end of subagent ${subagent} cancelled ${cancelled}: ${names}. If you need that work, start it again as your own job.`,
  }
}

/** This wakes nobody, since the subagent's own answer is about to. */
export function noticeSubagentEnds(host: Host, messenger: Messenger): void {
  const cancelled = new Map<string, JobReport[]>()

  function gather(subagent: string, job: JobReport): void {
    const child = host.agent(subagent)
    const header = child?.session.header
    const parent = header?.origin === 'subagent' && host.agent(header.parentSession)
    if (!child || !parent) return
    if (cancelled.has(subagent)) return void cancelled.get(subagent)!.push(job)
    const name = subagentName(host.ctx.get.bind(host.ctx), child) ?? subagent
    const jobs = [job]
    cancelled.set(subagent, jobs)
    // A teardown cancels all of an owner's jobs in one run.
    queueMicrotask(() => {
      cancelled.delete(subagent)
      messenger.tell(parent, noticeOf(name, jobs))
    })
  }

  const unsubscribe = host.monitor.subscribe((event) => {
    if (event.type !== 'stopping' && event.type !== 'settled') return
    if (isCancelledByOwnersEnd(event.job)) gather(event.job.owner!, event.job)
  })
  host.ctx.effect(() => unsubscribe, 'jobs subagent notices')
}
