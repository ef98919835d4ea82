import { contain, ignore } from '../core/contract/foreign.ts'
import { endOfOutput, lastLinesOf } from '../core/follow/last-lines.ts'
import { warnOf } from '../harness/internals/attempt.ts'
import { activityNote } from '../text/activity.ts'
import { formatDuration } from '../text/duration.ts'
import type { Host } from './host.ts'
import type { Messenger, Withdraw } from './messenger.ts'
import { StallWatch, type Stall } from './stall-watch.ts'
import { counted, listed, nameOf, type Entry } from './wording.ts'

const LONGEST_LIST_BYTES = 4000
const MOST_LINES = 5

const ADVICE =
  'A job that should be at work may be stuck: fix the cause, or use job_kill. This is said only once.'

/** Tells agents of their stalled jobs. Returns the function that sets the limit. */
export function noticeStalls(host: Host, messenger: Messenger): (limitMs: number | false) => void {
  const { monitor } = host
  /** By job, until it ends. */
  const notices = new Map<string, Withdraw>()

  async function entryOf({ job, stillMs, ...seen }: Stall): Promise<Entry> {
    const lines = await lastLinesOf(endOfOutput(monitor, job, {}))
    const heading = `${nameOf(job)}: for ${formatDuration(stillMs)} no output and ${activityNote(seen)}`
    return { heading, lines: lines.slice(-MOST_LINES) }
  }

  async function report(owner: string, stalls: Stall[]): Promise<void> {
    const entries = await Promise.all(stalls.map(entryOf))
    const agent = host.agent(owner)
    const ids = stalls.map(({ job }) => job.id).filter((id) => monitor.job(id)?.status === 'running')
    if (agent === undefined || ids.length === 0) return
    const summary = `${counted(stalls.length, 'background job has', 'background jobs have')} stalled`
    const text = [`${summary}:`, ...listed(entries, LONGEST_LIST_BYTES), ADVICE].join('\n')
    const withdraw = messenger.wake(agent, { summary: `${summary}: ${ids.join(', ')}`, text })
    if (withdraw) for (const id of ids) notices.set(id, withdraw)
  }

  /** A notice that has yet to be seen is no news once all its jobs have ended. */
  function noteEnd(id: string): void {
    watch.delete(id)
    const withdraw = notices.get(id)
    notices.delete(id)
    if (withdraw && ![...notices.values()].includes(withdraw)) contain(withdraw, ignore)
  }

  const watch = new StallWatch(monitor, (owner, stalls) => {
    report(owner, stalls).catch((error) => warnOf('an agent was not told of a stalled job', error))
  })
  const unsubscribe = monitor.subscribe((event) => {
    if (event.type === 'registered') watch.add(event.job.id)
    if (event.type === 'settled') noteEnd(event.job.id)
  })
  for (const { id } of monitor.jobs()) watch.add(id)
  host.ctx.effect(() => unsubscribe, 'jobs stall events')
  host.ctx.effect(() => () => watch.configure(false), 'jobs stall watch')
  return (limitMs) => watch.configure(limitMs)
}
