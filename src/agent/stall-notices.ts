// The activity chart says when a job has stalled, or been silent for too long. This says so to its agent, once.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { findJob } from '../catalog/find.ts'
import { lastLinesOfJob } from '../catalog/log.ts'
import { localSources } from '../catalog/sources.ts'
import { internalsOf, type JobReport } from '../core/observe/types.ts'
import { warnOf } from '../harness/internals/attempt.ts'
import { Host } from './host.ts'
import { Messenger, type Notice } from './messenger.ts'
import { lastLinesQuote, type Quoted, type Shown } from './shown.ts'
import type { Excuse } from './silence-excuses.ts'
import { headingOf, stallNotice, type Stall } from './stall-wording.ts'
import type { Entry } from './wording.ts'

const MOST_LINES = 5
/** A job that is due waits this long for others of its owner that are nearly so. */
const GATHERING_MS = { shortest: 1000, longest: 30_000, shareOfLimit: 1 / 10 }

interface Limits<Off> {
  stallNoticeMs: number | Off
  silenceNoticeMs: number | Off
}

/** A job on its way to a notice. */
interface Candidate extends Stall {
  limitMs: number
  /** Below 0 once it has passed the limit. */
  leftMs: number
}

const isDue = ({ leftMs }: Candidate): boolean => leftMs <= 0

/** Those that are to be told now, which is none while some of them have yet to reach their limit. */
function dueAmong(candidates: Candidate[]): Candidate[] {
  const { shortest, longest, shareOfLimit } = GATHERING_MS
  const patienceOf = ({ limitMs, leftMs }: Candidate): number =>
    leftMs + Math.min(Math.max(shortest, limitMs * shareOfLimit), longest)
  const withinMs = Math.max(0, Math.min(...candidates.map(patienceOf)))
  const together = candidates.filter(({ leftMs }) => leftMs <= withinMs)
  return together.every(isDue) ? together : []
}

/** Returns the function that sets the limits. */
export function noticeStalls(
  host: Host,
  messenger: Messenger,
  shown: Shown,
  isExcused: Excuse,
): (limits: Limits<false>) => void {
  const { monitor } = host
  const internals = internalsOf(monitor)
  /** The live jobs that have yet to be told of. */
  const untold = new Set(monitor.jobs().flatMap(({ id, finishedAt }) => (finishedAt ? [] : id)))
  /** Those whose notice waits for their agent's next request. */
  const due = new Set<string>()
  const overdueOwners = new Set<string | undefined>()
  let limits: Limits<never>
  let stopListening: (() => void) | undefined

  /** `told` gets what it has of the job's output. */
  async function entryOf(stall: Stall, told: Map<string, Quoted>): Promise<Entry> {
    const { id } = stall.job
    const end = shown.endOf(id)
    const lines = await lastLinesOfJob(findJob(localSources(host), { id }))
    return {
      heading: headingOf(stall),
      lines: lastLinesQuote(lines.slice(-MOST_LINES), end, (quoted) => told.set(id, quoted)),
    }
  }

  const noticeOf = async (stalls: Stall[], told = new Map<string, Quoted>()): Promise<Notice> =>
    stallNotice(stalls, await Promise.all(stalls.map((stall) => entryOf(stall, told))))

  /** By the limit that it will reach first. Of two that it has passed, the stall says more. */
  function candidateOf(job: JobReport): Candidate | undefined {
    const { silenceMs, stalledMs, isUnexplained } = internals.silenceOf(job.id)!
    const by = (limitMs: number, elapsedMs: number): Candidate => ({
      job,
      silenceMs,
      limitMs,
      leftMs: limitMs - elapsedMs,
    })
    const stalled =
      stalledMs === undefined ? undefined : { ...by(limits.stallNoticeMs, stalledMs), stalledMs }
    const silent =
      isUnexplained && !isExcused(job, limits.silenceNoticeMs)
        ? by(limits.silenceNoticeMs, silenceMs)
        : undefined
    return stalled && stalled.leftMs <= Math.max(0, silent?.leftMs ?? Infinity) ? stalled : silent
  }

  const candidatesAmong = (ids: Set<string>, owner: string | undefined): Candidate[] =>
    [...ids].flatMap((id) => {
      const job = monitor.job(id)
      return (job?.status === 'running' && job.owner === owner && candidateOf(job)) || []
    })

  async function report(id: string, owner: string | undefined): Promise<void> {
    // Most that are heard of have been told of, or are spared, and each is heard of again and again.
    if (overdueOwners.has(owner) || !untold.has(id) || !candidatesAmong(new Set([id]), owner).some(isDue))
      return
    // The sample that showed it has yet to reach the owner's other jobs.
    await Promise.resolve(overdueOwners.add(owner))
    overdueOwners.delete(owner)
    const stalls = dueAmong(candidatesAmong(untold, owner))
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
    const stalls = candidatesAmong(due, agent.id).filter(isDue)
    const told = new Map<string, Quoted>()
    if (stalls.length > 0 && !add(await noticeOf(stalls, told))) return
    for (const [id, quoted] of told) shown.noteShown(agent, id, quoted)
    for (const id of ids) if (due.delete(id) && !stalls.some(({ job }) => job.id === id)) untold.add(id)
  }

  function hear(id: string, owner: string | undefined): void {
    report(id, owner).catch((error) => warnOf('an agent was not told of a stalled job', error))
  }

  function setLimits({ stallNoticeMs, silenceNoticeMs }: Limits<false>): void {
    const stopEarlier = stopListening
    limits = { stallNoticeMs: stallNoticeMs || Infinity, silenceNoticeMs: silenceNoticeMs || Infinity }
    stopListening = internals.listenToStalls({ ...limits, hear })
    stopEarlier?.()
  }

  const unsubscribe = monitor.subscribe((event) => {
    if (event.type === 'registered') untold.add(event.job.id)
    if (event.type === 'settled') for (const ids of [untold, due]) ids.delete(event.job.id)
  })
  messenger.beforeRequests(deliver)
  host.ctx.effect(() => unsubscribe, 'jobs stall events')
  host.ctx.effect(() => () => stopListening?.(), 'jobs stall deadlines')
  return setLimits
}
