// The activity chart says when a job has stalled. This says so to its agent, once.
import { findJob } from '../catalog/find.ts'
import { lastLinesOfJob } from '../catalog/log.ts'
import { localSources } from '../catalog/sources.ts'
import { contain, ignore } from '../core/contract/foreign.ts'
import { internalsOf, type JobReport } from '../core/observe/types.ts'
import { warnOf } from '../harness/internals/attempt.ts'
import { activityNote } from '../text/activity.ts'
import { formatDuration } from '../text/duration.ts'
import { Host } from './host.ts'
import { Messenger, type Withdraw } from './messenger.ts'
import { counted, listed, nameOf, type Entry } from './wording.ts'

const LONGEST_LIST_BYTES = 4000
const MOST_LINES = 5
/** A stalled job waits this long for others of its owner that are nearly so. */
const GATHERING_MS = { shortest: 1000, shareOfLimit: 1 / 10 }

const ADVICE =
  'A job that should be at work may be stuck: fix the cause, or use job_kill. This is said only once.'

interface Stall {
  job: JobReport
  stalledMs: number
}

/** Those that are to be told now, which is none while some of them have yet to reach the limit. */
function dueAmong(stalls: Stall[], limitMs: number): Stall[] {
  const gatheringMs = Math.max(GATHERING_MS.shortest, limitMs * GATHERING_MS.shareOfLimit)
  const longestMs = Math.max(...stalls.map(({ stalledMs }) => stalledMs))
  const together = stalls.filter(({ stalledMs }) => stalledMs >= Math.min(limitMs, longestMs - gatheringMs))
  return together.every(({ stalledMs }) => stalledMs >= limitMs) ? together : []
}

/** Returns the function that sets the limit. */
export function noticeStalls(host: Host, messenger: Messenger): (limitMs: number | false) => void {
  const { monitor } = host
  const internals = internalsOf(monitor)
  /** The live jobs that have yet to be told of. */
  const untold = new Set(monitor.jobs().flatMap(({ id, finishedAt }) => (finishedAt ? [] : id)))
  /** By job, until it ends. */
  const notices = new Map<string, Withdraw>()
  const overdueOwners = new Set<string | undefined>()
  let stopListening: (() => void) | undefined

  async function entryOf({ job, stalledMs }: Stall): Promise<Entry> {
    const lines = await lastLinesOfJob(findJob(localSources(host), { id: job.id }))
    const heading = `${nameOf(job)}: for ${formatDuration(stalledMs)} no output and ${activityNote(job)}`
    return { heading, lines: lines.slice(-MOST_LINES) }
  }

  function stallsOf(owner: string | undefined): Stall[] {
    return [...untold].flatMap((id) => {
      const stalledMs = internals.stalledMsOf(id)
      const job = stalledMs === undefined ? undefined : monitor.job(id)
      return job?.status === 'running' && job.owner === owner ? { job, stalledMs: stalledMs! } : []
    })
  }

  async function report(owner: string | undefined, limitMs: number): Promise<void> {
    if (overdueOwners.has(owner)) return
    // The sample that showed it has yet to reach the owner's other jobs.
    await Promise.resolve(overdueOwners.add(owner))
    overdueOwners.delete(owner)
    const stalls = dueAmong(stallsOf(owner), limitMs)
    for (const { job } of stalls) untold.delete(job.id)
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
    untold.delete(id)
    const withdraw = notices.get(id)
    notices.delete(id)
    if (withdraw && ![...notices.values()].includes(withdraw)) contain(withdraw, ignore)
  }

  function setLimit(afterMs: number | false): void {
    const stopEarlier = stopListening
    const hear = (owner: string | undefined): void =>
      void report(owner, afterMs as number).catch((error) =>
        warnOf('an agent was not told of a stalled job', error),
      )
    stopListening = afterMs ? internals.listenToStalls({ afterMs, hear }) : undefined
    stopEarlier?.()
  }

  const unsubscribe = monitor.subscribe((event) => {
    if (event.type === 'registered') untold.add(event.job.id)
    if (event.type === 'settled') noteEnd(event.job.id)
  })
  host.ctx.effect(() => unsubscribe, 'jobs stall events')
  host.ctx.effect(() => () => setLimit(false), 'jobs stall deadline')
  return setLimit
}
