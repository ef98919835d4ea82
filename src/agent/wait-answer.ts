import type { WaitedJob } from '../catalog/wait.ts'
import { json } from '../text/quote.ts'
import { clip } from '../text/terminal.ts'
import { hintOn, listed, LONGEST_ANSWER_BYTES, nameOf, numbered, statusLine, type Entry } from './wording.ts'

/** For the first line, and the last. */
const NOTES_BYTES = 1500
const LINES_OF_A_LIVE_JOB = 3

export interface Conditions {
  pattern?: string
  port?: number
}

/** Such as `a line matching "ready" or port 3000 or the end`. */
export const conditionsOf = ({ pattern, port }: Conditions): string =>
  [pattern !== undefined && `a line matching ${json(clip(pattern, 60))}`, port && `port ${port}`, 'the end']
    .filter(Boolean)
    .join(' or ')

function missOf({ hasGaps, isCutShort }: WaitedJob): string {
  if (isCutShort) return 'no match in the part that was searched (job_log searches it all)'
  return hasGaps ? 'no match in the output that was kept' : 'no match'
}

function verdictOf(waited: WaitedJob, { pattern, port }: Conditions): string {
  const { job, reason, line } = waited
  if (reason === 'matched') return 'printed a match'
  if (reason === 'listening') return `is listening on port ${port}`
  if (reason === 'port-open')
    return `may be ready: port ${port} is open, but this system does not tell whose it is`
  if (reason === undefined) return pattern === undefined ? 'has not ended' : `so far has ${missOf(waited)}`
  const ended = job.status === 'interrupted' ? 'was lost in a restart' : 'ended'
  if (pattern === undefined) return ended
  return line ? `printed a match and ${ended}` : `${ended} with ${missOf(waited)}`
}

function entryOf(waited: WaitedJob, conditions: Conditions): Entry {
  const { job, reason, line, lastLines } = waited
  const heading = `${nameOf(job)} ${verdictOf(waited, conditions)} ${statusLine(job)}`
  const match = line ? [numbered(line)] : []
  if (reason === undefined) return { heading, lines: lastLines.slice(-LINES_OF_A_LIVE_JOB) }
  if (reason !== 'ended') return { heading, lines: match }
  // Last lines are the first to be left out, and the match must not be.
  return {
    heading: line ? `${heading}\n  ${match[0]}\nIts last lines:` : heading,
    lines: lastLines,
  }
}

/** With an `interruption`, every job is described. Otherwise those that are still at work are only named. */
export function waitAnswer(jobs: WaitedJob[], conditions: Conditions, interruption?: string): string {
  const others = jobs.filter(({ reason }) => reason === undefined)
  const described = [...jobs.filter(({ reason }) => reason), ...(interruption ? others : [])]
  const entries = described.map((waited) => entryOf(waited, conditions))
  const ids = others.map(({ job }) => job.id).join(', ')
  return [
    interruption,
    ...listed(entries, LONGEST_ANSWER_BYTES - NOTES_BYTES),
    !interruption && ids && `Still running: ${clip(ids, 900)}`,
    !jobs.some(({ line }) => line) && hintOn(conditions.pattern),
    interruption && ids && conditions.port && `Only a job's own processes count for port ${conditions.port}.`,
  ]
    .filter(Boolean)
    .join('\n')
}
