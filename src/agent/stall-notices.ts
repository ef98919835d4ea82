// The activity chart says when a job has stalled. This says so to its agent, once.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { findJob } from '../catalog/find.ts'
import { lastLinesOfJob } from '../catalog/log.ts'
import { localSources } from '../catalog/sources.ts'
import { internalsOf, type JobReport } from '../core/observe/types.ts'
import { warnOf } from '../harness/internals/attempt.ts'
import { activityNote } from '../text/activity.ts'
import { formatDuration } from '../text/duration.ts'
import { counted } from '../text/count.ts'
import { Host } from './host.ts'
import { Messenger, type Notice } from './messenger.ts'
import { lastLinesQuote, type Quoted, type Shown } from './shown.ts'
import { listed, nameOf, type Entry } from './wording.ts'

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
export function noticeStalls(
  host: Host,
  messenger: Messenger,
  shown: Shown,
): (limitMs: number | false) => void {
  const { monitor } = host
  const internals = internalsOf(monitor)
  /** The live jobs that have yet to be told of. */
  const untold = new Set(monitor.jobs().flatMap(({ id, finishedAt }) => (finishedAt ? [] : id)))
  /** Those whose notice waits for their agent's next request. */
  const due = new Set<string>()
  const overdueOwners = new Set<string | undefined>()
  let stopListening: (() => void) | undefined

  /** `told` gets what it has of the job's output. */
  async function entryOf({ job, stalledMs }: Stall, told: Map<string, Quoted>): Promise<Entry> {
    const end = shown.endOf(job.id)
    const lines = await lastLinesOfJob(findJob(localSources(host), { id: job.id }))
    const heading = `${nameOf(job)}: for ${formatDuration(stalledMs)} no output and ${activityNote(job)}`
    return {
      heading,
      lines: lastLinesQuote(lines.slice(-MOST_LINES), end, (quoted) => told.set(job.id, quoted)),
    }
  }

  async function noticeOf(stalls: Stall[], told = new Map<string, Quoted>()): Promise<Notice> {
    const summary = `${counted(stalls.length, 'background job has', 'background jobs have')} stalled`
    const entries = await Promise.all(stalls.map((stall) => entryOf(stall, told)))
    return {
      summary: `${summary}: ${stalls.map(({ job }) => job.id).join(', ')}`,
      text: [`${summary}:`, ...listed(entries, LONGEST_LIST_BYTES), ADVICE].join('\n'),
    }
  }

  function stallsAmong(ids: Set<string>, owner: string | undefined): Stall[] {
    return [...ids].flatMap((id) => {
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
    const stalls = dueAmong(stallsAmong(untold, owner), limitMs)
    for (const { job } of stalls) untold.delete(job.id)
    const agent = host.agent(owner)
    if (agent === undefined || stalls.length === 0) return
    const draft = await noticeOf(stalls)
    for (const { job } of stalls) if (monitor.job(job.id)?.status === 'running') due.add(job.id)
    messenger.wake(agent, draft)
  }

  /** A job that has ended or gone back to work meanwhile is no news, and may be reported if it stalls again. */
  async function deliver(agent: Agent, add: (notice: Notice) => boolean): Promise<void> {
    const ids = [...due].filter((id) => monitor.job(id)?.owner === agent.id)
    const stalls = stallsAmong(due, agent.id)
    const told = new Map<string, Quoted>()
    if (stalls.length > 0 && !add(await noticeOf(stalls, told))) return
    for (const [id, quoted] of told) shown.noteShown(agent, id, quoted)
    for (const id of ids) if (due.delete(id) && !stalls.some(({ job }) => job.id === id)) untold.add(id)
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
    if (event.type === 'settled') for (const ids of [untold, due]) ids.delete(event.job.id)
  })
  messenger.beforeRequests(deliver)
  host.ctx.effect(() => unsubscribe, 'jobs stall events')
  host.ctx.effect(() => () => setLimit(false), 'jobs stall deadline')
  return setLimit
}
