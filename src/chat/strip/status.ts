// What the strip says of a job, and which jobs get a place on the closed strip's line.
import type { WatcherResult } from '../../catalog/agent-link.ts'
import type { StripJob } from '../../inspector/strip/protocol.ts'
import type { Words } from './words.ts'

/** The most urgent first. */
const TONES = ['failed', 'warning', 'passed', 'running', 'unknown'] as const

export type Tone = (typeof TONES)[number]

export interface Status {
  tone: Tone
  /** The first goes beside the job's label. */
  lines: string[]
}

const joined = (parts: (string | false | undefined)[], joint: string): string =>
  parts.filter(Boolean).join(joint)

const isBad = ({ outcome }: WatcherResult): boolean => outcome !== 'passed'

export const isLive = ({ state }: StripJob): boolean =>
  state === 'running' || state === 'hung' || state === 'stopping'

function liveStatusOf(job: StripJob, words: Words): Status {
  const { state, duration = '', line, results = [], isRebuilding } = job
  if (state === 'stopping') return { tone: 'warning', lines: [words.stopping] }
  const lines = results
    .toSorted((a, b) => Number(isBad(b)) - Number(isBad(a)))
    .map(({ source, outcome, text }) => joined([source, outcome !== 'passed' && words[outcome], text], ' · '))
  if (state === 'hung') return { tone: 'warning', lines: [words.hung(duration), ...lines] }
  if (isRebuilding)
    return { tone: 'running', lines: [joined([words.rebuilding, lines[0]], ' · '), ...lines.slice(1)] }
  if (lines.length > 0) return { tone: results.some(isBad) ? 'failed' : 'passed', lines }
  return { tone: 'running', lines: [line ?? words.running(duration)] }
}

/** With `isBrief`, a failure is given by its first error alone. */
export function statusOf(job: StripJob, words: Words, { isLost = false, isBrief = false } = {}): Status {
  if (isLive(job)) return isLost ? { tone: 'unknown', lines: [words.unknown] } : liveStatusOf(job, words)
  const { state, exitCode, signal, line, leftovers } = job
  const left = leftovers ? [`${words.leftovers}: ${leftovers}`] : []
  if (state === 'ended' || state === 'interrupted') {
    const interrupted = state === 'interrupted' && !(isBrief && leftovers) && words.interrupted
    return { tone: 'warning', lines: [joined([interrupted, ...left], ' · ')] }
  }
  const cause = exitCode ? words.exitCode(exitCode) : signal && words.signal(signal)
  const ending = joined([state === 'overdue' ? words.overdue : words.failed, cause], ', ')
  return {
    tone: 'failed',
    lines: [isBrief && line && state === 'failed' ? line : joined([ending, line], ' · '), ...left],
  }
}

export interface Line {
  /** Given with their labels and statuses. */
  described: StripJob[]
  /** Servers that are given by their links alone. */
  linked: StripJob[]
  /** All other jobs are only counted. */
  counted: [tone: Tone, count: number][]
}

/**
 * The newest job in the worst state gets the line's room, so that its error can be read, beside one server's link.
 * If all is well, two jobs and two links share the line. With `isRoomTaken`, a warning has the room.
 */
export function lineOf(jobs: StripJob[], words: Words, isRoomTaken: boolean): Line {
  const toneOf = (job: StripJob): Tone => statusOf(job, words).tone
  const isCalm = (job: StripJob): boolean => toneOf(job) === 'passed' || toneOf(job) === 'running'
  const ranked = jobs.toReversed().sort((a, b) => TONES.indexOf(toneOf(a)) - TONES.indexOf(toneOf(b)))
  const places = isRoomTaken || !jobs.every(isCalm) ? 1 : 2
  const isLinkEnough = (job: StripJob): boolean => isCalm(job) && job.addresses.length > 0 && jobs.length > 1
  const described = isRoomTaken ? [] : ranked.filter((job) => !isLinkEnough(job)).slice(0, places)
  const servers = jobs.filter((job) => job.addresses.length > 0 && !described.includes(job))
  const linked = servers.sort((a, b) => Number(isLive(b)) - Number(isLive(a))).slice(0, places)
  const others = ranked.filter((job) => !described.includes(job) && !linked.includes(job))
  return {
    described,
    linked,
    counted: [...Map.groupBy(others, toneOf)].map(([tone, own]) => [tone, own.length]),
  }
}
