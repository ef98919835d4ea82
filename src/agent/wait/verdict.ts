// What a wait has found out about one job, in words that follow the job's name.
import { portWords } from '../../catalog/describe.ts'
import { hasEnded } from '../../catalog/find.ts'
import type { JobOutcome } from '../../wait/awaited-job.ts'
import type { SearchedOutput } from '../../wait/search.ts'
import type { WaitPlan } from '../../wait/wait.ts'
import type { PlacedLine } from '../../wait/match.ts'
import { cutTo } from '../../logs/lines.ts'
import { formatDuration } from '../../text/duration.ts'
import type { Result } from '../../wait/reaction/results.ts'
import { failureOf, type Knows } from '../edits/wording.ts'

const MOST_PORTS = 4
/** Lines printed within this time of each other belong to the same run. */
const BURST_MS = 500

function agoOf({ ageOf }: SearchedOutput, { end }: PlacedLine): string {
  const ageMs = ageOf(end)
  return ageMs === undefined ? 'earlier' : `${formatDuration(Math.max(1000, ageMs))} ago`
}

function hasPrintedSince({ lines, matches, ageOf, hasRunAgain }: SearchedOutput): boolean {
  const [match, last] = [matches.at(-1)!, lines.at(-1)!]
  return hasRunAgain || (ageOf(match.end) ?? Infinity) - (ageOf(last.end) ?? 0) > BURST_MS
}

function missOf({ hasGaps, isCutShort, output }: JobOutcome): string {
  const match = output?.earlier ? 'no new match' : 'no match'
  if (isCutShort) return `${match} in the part that was searched (job_log searches it all)`
  return hasGaps ? `${match} in the output that was kept` : match
}

function matchOf({ output, reason, isCutShort, hasGaps }: JobOutcome, { query }: WaitPlan): string {
  const { matches, matchCount, isBeforeEdit, hasRunAgain, hasMore } = output!
  const [first, latest] = [matches[0]!, matches.at(-1)!]
  if (query!.wanted === 'each') {
    const count = `${hasGaps ? 'at least ' : ''}${matchCount} matches, in lines ${first.number}-${latest.number}`
    return `printed ${matchCount === 1 ? 'a match' : count}`
  }
  if (reason === 'ended') return 'printed a match'
  const when = `${agoOf(output!, latest)}, before your last tool call ended`
  const isOutdated = isBeforeEdit && (reason === undefined || hasPrintedSince(output!))
  if (isOutdated) return `has no new match (line ${latest.number} matched ${when})`
  if (isBeforeEdit) return `printed a match ${when}`
  if (reason === undefined && hasRunAgain)
    return `printed a match that may be from before your last edit, as it has been at work since`
  const which = reason === undefined && isCutShort ? 'last that was reached' : 'latest'
  return matchCount > 1
    ? `printed a match (the ${which} of ${matchCount}${hasMore ? ' or more' : ''})`
    : 'printed a match'
}

function listeningOf({ reason, ports = [], successor }: JobOutcome, missing: number[]): string {
  const own = portWords(ports.slice(0, reason === 'other-port' ? MOST_PORTS : undefined))
  if (reason === 'listening')
    return `is listening on ${own}${successor ? `, as it was before ${successor} started` : ''}`
  if (reason === 'other-port') return `has come to rest on ${own}, and not on ${portWords(missing, 'or')}`
  return `may be ready: ${own} ${ports.length > 1 ? 'are' : 'is'} open, but this system does not tell whose it is`
}

/** `missing` lists the awaited ports that nothing has opened. */
export function verdictOf(outcome: JobOutcome, plan: WaitPlan, missing: number[], knows: Knows): string {
  const { job, reason, output, ports, failures } = outcome
  const verdictOn = (result: Result): string =>
    `${result.source} ${failureOf(result, knows(result.id) && result.end <= outcome.reaction!.output.editedFrom)}`.trim()
  if (failures) return failures.map(verdictOn).join('; ')
  const ended = job.status === 'interrupted' ? 'was lost in a restart' : 'ended'
  const found = ports && reason !== 'ended' ? listeningOf(outcome, missing) : undefined
  const done = found ?? (output?.matches.length ? matchOf(outcome, plan) : undefined)
  if (hasEnded(job))
    return done ? `${done} and ${ended}` : output ? `${ended} with ${missOf(outcome)}` : ended
  return done ?? (output ? `so far has ${missOf(outcome)}` : 'has not ended')
}

/** For a job with no new match, points to the latest match that no longer counts, if there is one. */
export function earlierMatchOf({ output, failures }: JobOutcome): string | undefined {
  const line = output?.matches.length === 0 && !failures ? output.earlier : undefined
  if (line === undefined) return undefined
  const { number, text } = line
  return `An earlier match, ${agoOf(output!, line)}, no longer counts; from_line: ${number} reaches back to it:\n  ${number}: ${cutTo(text, 120)}`
}
