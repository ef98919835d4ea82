// Tells a job's agent when the activity chart decides that the job has stalled or been silent for too long.
import { hasEnded } from '../../catalog/find.ts'
import { lastLinesOfJob } from '../../catalog/log.ts'
import { localRegistry } from '../../catalog/sources.ts'
import type { Hang } from '../../core/contract/processes.ts'
import { internalsOf, type JobReport } from '../../core/observe/types.ts'
import type { Line } from '../../logs/lines.ts'
import { isWatchCommand } from '../../processes/watch-commands.ts'
import { activityNote } from '../../text/activity.ts'
import { counted } from '../../text/count.ts'
import { formatDuration } from '../../text/duration.ts'
import type { Host } from '../host.ts'
import type { Seen } from '../seen.ts'
import type { Sighting } from '../sighting.ts'
import { lastLinesQuote, nameOf, remarksOn } from '../wording.ts'
import { listNotice, type Topic } from './message.ts'
import type { Outboxes } from './outboxes.ts'

type Excuse = (job: JobReport, limitMs: number) => boolean

/** Returns a test for reasons for a job's silence that its processes do not show. */
function silenceExcuses({ ctx }: Host, seen: Seen): Excuse {
  /** Keyed by parent Session, because a job does not say which subagent it runs. */
  const subagentWorkedAt = new Map<string | undefined, number>()
  ctx.on('session/event', ({ header }) => {
    if (header?.origin === 'subagent') subagentWorkedAt.set(header.parentSession, performance.now())
  })

  const hasSubagentAtWork: Excuse = ({ kind, owner }, limitMs) =>
    (kind === 'subagent' || kind === 'workflow') &&
    performance.now() - (subagentWorkedAt.get(owner) ?? -Infinity) < limitMs

  return (job, limitMs) =>
    (job.owner !== undefined && seen.of(job.owner, job.id).readyAt !== undefined) ||
    hasSubagentAtWork(job, limitMs) ||
    (job.activity === undefined && isWatchCommand(job.label))
}

const MOST = { lines: 5, bytes: 4000 }
const GATHERING_MS = { shortest: 1000, longest: 30_000, shareOfLimit: 1 / 10 }

const TICKING = 'Ticking means that only timers wake it, with no I/O and next to no CPU.'
const ADVICE =
  'A job that should be at work may be stuck: fix the cause, or use job_kill. This is said only once.'

interface Limits {
  stallNoticeMs: number | false
  silenceNoticeMs: number | false
}

interface Stall {
  id: string
  /** The offset of the job's output when the stall was detected. */
  end: number
  lines: Line[]
}

type Hung = Stall & Hang & { job: JobReport }

function headingOf({ job, silenceMs, stalledMs }: Hung): string {
  const [silence, seen] = [formatDuration(silenceMs), activityNote(job)]
  if (stalledMs === undefined) return `${nameOf(job)}: no output for ${silence}${seen ? `, ${seen}` : ''}`
  const stall = formatDuration(stalledMs)
  return stall === silence
    ? `${nameOf(job)}: for ${silence} no output and ${seen}`
    : `${nameOf(job)}: for ${silence} no output, and for the last ${stall} ${seen}`
}

const isTicking = ({ job }: Hung): boolean => job.activity === 'ticking'

/** Uses the weakest wording that is true of every job in the list. */
function summaryOf(hung: Hung[]): string {
  const have = counted(hung.length, 'background job has', 'background jobs have')
  if (hung.some(({ stalledMs }) => stalledMs === undefined)) return `${have} gone silent`
  return hung.some(isTicking)
    ? `${counted(hung.length, 'background job')} may have stalled`
    : `${have} stalled`
}

/** How long to delay a wake so that the owner's other jobs, if nearly at the limit, can share the notice. */
function gatheringMs(others: JobReport[], limitMs: number): number {
  const { shortest, longest, shareOfLimit } = GATHERING_MS
  const ms = Math.min(Math.max(shortest, limitMs * shareOfLimit), longest)
  return others.some(({ startedAt, silentMs = Date.now() - startedAt }) => silentMs + ms >= limitMs) ? ms : 0
}

function topicOf({ monitor }: Host, seen: Seen): Topic<Stall> {
  const internals = internalsOf(monitor)
  return {
    name: 'stalls',
    word(stalls, { agent, maxBytes }) {
      const hung = stalls.flatMap((stall): Hung[] => {
        const hang = internals.hangOf(stall.id)
        return hang ? [{ ...stall, ...hang, job: monitor.job(stall.id)! }] : []
      })
      if (hung.length === 0) return {}
      const sightings = new Map<string, Sighting>()
      const entries = hung.map((one) => ({
        heading: [headingOf(one), ...remarksOn(one.job)].join(', '),
        lines: lastLinesQuote(one.lines, one.end, (sighting) => sightings.set(one.id, sighting)),
      }))
      const advice = hung.some(isTicking) ? `${TICKING} ${ADVICE}` : ADVICE
      const notice = { summary: summaryOf(hung), advice: [advice], isUrgent: true }
      return {
        notice: listNotice(notice, entries, maxBytes, MOST.bytes),
        onRecorded() {
          for (const { id } of hung) internals.noteHangTold(id)
          for (const [id, sighting] of sightings) seen.of(agent.id, id).add(sighting)
        },
      }
    },
  }
}

/** Returns the function that sets the limits. */
export function noticeStalls(host: Host, outboxes: Outboxes, seen: Seen): (limits: Limits) => void {
  const [internals, topic] = [internalsOf(host.monitor), topicOf(host, seen)]
  const isExcused = silenceExcuses(host, seen)
  let stopListening: (() => void) | undefined

  function hear(id: string, owner: string | undefined, limitMs: number): void {
    const agent = host.agent(owner)
    const [outbox, end] = [agent && outboxes.of(agent), host.logOf(id)!.end]
    if (outbox === undefined || outbox.get(topic, id)?.end === end) return
    const stall: Stall = { id, end, lines: [] }
    const reading = lastLinesOfJob(localRegistry(host).job(id)!)
    outbox.add(
      topic,
      id,
      stall,
      reading.then((lines) => (stall.lines = lines.slice(-MOST.lines))),
    )
    const wake = (): unknown =>
      outbox.get(topic, id) === stall && (internals.hangOf(id) ? outbox.wake() : outbox.drop(topic, id))
    const others = host.monitor.jobs().filter((job) => job.owner === owner && job.id !== id && !hasEnded(job))
    setTimeout(wake, gatheringMs(others, limitMs)).unref()
  }

  host.ctx.effect(() => () => stopListening?.(), 'jobs stall deadlines')
  return ({ stallNoticeMs, silenceNoticeMs }) => {
    const stopEarlier = stopListening
    const limits = { stallNoticeMs: stallNoticeMs || Infinity, silenceNoticeMs: silenceNoticeMs || Infinity }
    stopListening = internals.listenToStalls({
      ...limits,
      hear,
      isExcused: (id) => isExcused(host.monitor.job(id)!, limits.silenceNoticeMs),
    })
    stopEarlier?.()
  }
}
