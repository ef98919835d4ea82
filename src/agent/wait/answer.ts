// The text of a wait's answer or notice. One notice may cover several waits, and describes each job once.
import { portWords } from '../../catalog/describe.ts'
import { keyLineOf } from '../../catalog/excerpt.ts'
import { hasEnded, type JobFacts } from '../../catalog/find.ts'
import { jobLine, rowLine, type RowLine } from '../../catalog/rows.ts'
import { hasFailed } from '../../core/observe/record.ts'
import type { Excerpt } from '../../logs/excerpt/digest.ts'
import { cutTo, numbered, type LogLine } from '../../logs/lines.ts'
import { formatDuration } from '../../text/duration.ts'
import { clip } from '../../text/terminal.ts'
import { byteLengthOf } from '../../text/utf8.ts'
import type { JobOutcome } from '../../wait/awaited-job.ts'
import { missingPorts } from '../../wait/listeners.ts'
import type { PlacedLine } from '../../wait/match.ts'
import { mergeLines } from '../../wait/new-output.ts'
import type { Result } from '../../wait/reaction/results.ts'
import type { WaitPlan } from '../../wait/wait.ts'
import { resultLine } from '../edits/watchers.ts'
import { resultEntry } from '../edits/wording.ts'
import type { Told } from '../seen.ts'
import { mergeSightings, sightingOf, type Sighting } from '../sighting.ts'
import {
  hintOn,
  INDENT,
  lastLinesQuote,
  listed,
  LONGEST_ANSWER_BYTES,
  nameOf,
  statusLine,
  USUAL_QUOTE_BYTES,
  within,
  type Entry,
} from '../wording.ts'
import { earlierMatchOf, verdictOf } from './verdict.ts'

const quotedLine = (line: PlacedLine): string => INDENT + numbered(line, !line.isMatch)

/** Picks as many lines as fit: the anchors in the given order, and then the lines nearest to any anchor. */
function linesAround(lines: PlacedLine[], anchors: PlacedLine[], maxBytes: number): PlacedLine[] {
  const numbers = new Set(anchors.map(({ number }) => number))
  const distanceOf = (line: PlacedLine): number =>
    Math.min(...anchors.map(({ number }) => Math.abs(number - line.number)))
  const nearestFirst = lines
    .map((line) => ({ line, distance: distanceOf(line) }))
    .filter(({ distance }) => distance > 0)
    .sort((a, b) => a.distance - b.distance)
  const wanted = [
    ...[...numbers].flatMap((wanted) => lines.find(({ number }) => number === wanted) ?? []),
    ...nearestFirst.map(({ line }) => line),
  ]
  const picked = wanted.slice(0, within(wanted.map(quotedLine), maxBytes).length)
  const [first] = wanted
  if (first === undefined || picked.length > 0) return picked.sort((a, b) => a.number - b.number)
  const length = Math.floor(maxBytes / 3) - 5
  return length > 10 ? [{ ...first, text: cutTo(first.text, length) }] : []
}

/** The room for the notes before the list of jobs, and for the notes after it. */
const NOTES_BYTES = { first: 700, last: 1300 }
/** Reserved for the line that says how many lines a quote left out. */
const EXTENT_BYTES = 80
/** A smaller limit for when there are more matches than are kept, since their count then matters most. */
const FLOOD_BYTES = 700
const LINES_OF_A_LIVE_JOB = 3
const REST_OF_LOG = 'From the rest of its log:'

export interface Report {
  plan: WaitPlan
  jobs: JobOutcome[]
  /** The awaited ports that are held by a process outside the jobs. */
  strangers?: number[]
  /** Why the wait ended unanswered. If set, every job is described. Otherwise pending jobs are only named. */
  interruption?: string
}

export interface WaitAnswer {
  /** Why the waits ended unanswered. */
  lead: string[]
  /** Each job's heading and lines. */
  quoted: string[]
  advice: string[]
  /** For the person, in the chat. */
  row: RowLine[]
  /** The jobs that the answer describes. `sightings` has what the answer shows of each, by id. */
  jobs: JobFacts[]
  sightings: Map<string, Sighting>
}

interface Finding {
  outcome: JobOutcome
  verdict: string
}

/** A callback that records what is quoted of a job. */
type Note = (sighting: Sighting) => unknown

const unique = (texts: (string | false | undefined)[]): string[] => [
  ...new Set(texts.filter(Boolean) as string[]),
]

export const timeoutOf = ({ timeoutMs, description }: WaitPlan): string =>
  `Timed out after ${formatDuration(timeoutMs!)}, waiting for ${description}.`

const missingIn = ({ plan, jobs, strangers }: Report): number[] =>
  missingPorts(plan.ports, [...jobs, { ports: strangers }])

const strangersIn = ({ strangers = [] }: Report): string | false =>
  strangers.length > 0 && `Something that is none of your jobs has ${portWords(strangers)} open.`

/** Quotes the lines around the matches, and the newest lines too unless a current match answered the wait. */
function newLinesOf(outcomes: JobOutcome[], maxBytes: number, note: Note): string[] {
  const outputs = outcomes.flatMap(({ output }) => output ?? [])
  const lines = mergeLines(outputs.map(({ lines }) => lines))
  const needsEnd = outcomes.some(({ reason, output }) => reason !== 'matched' || output?.isBeforeEdit)
  const anchors = [
    ...outputs.flatMap(({ matches }) => matches.slice(-1)),
    ...(needsEnd ? lines.slice(-1) : []),
    ...outputs.flatMap(({ matches }) => matches),
  ]
  const isFlood = outputs.every(
    ({ matches, matchCount }) => matches.length > 1 && matchCount > matches.length,
  )
  const picked = linesAround(
    lines,
    anchors,
    Math.min(maxBytes - EXTENT_BYTES, isFlood ? FLOOD_BYTES : Infinity),
  )
  note({ ends: picked.map(({ end }) => end), numbers: picked.map(({ number }) => number) })
  const { lineCount, firstNumber } = outputs.reduce((a, b) => (a.lineCount > b.lineCount ? a : b))
  const extent = `[${picked.length} of ${lineCount} new lines; job_log has them from_line ${firstNumber}]`
  return [
    ...picked.map(quotedLine),
    ...(picked.length < lineCount && maxBytes > EXTENT_BYTES ? [extent] : []),
  ]
}

/** If the excerpt leaves out a match, the matches are quoted first, as for a job with no excerpt. */
function excerptOf(outcomes: JobOutcome[], maxBytes: number, note: Note): string[] {
  const { digest, end } = outcomes.at(-1)!
  const excerptIn = (bytes: number, without?: number[]): Excerpt =>
    digest!.excerpt(Math.min(bytes, digest!.maxBytes), INDENT, without)
  let excerpt = excerptIn(maxBytes)
  let [rows, told]: [string[], Sighting] = [[], {}]
  const isQuoted = (match: LogLine): boolean => excerpt.lines.some(({ number }) => number === match.number)
  if (!outcomes.flatMap(({ output }) => output?.matches ?? []).every(isQuoted)) {
    rows = newLinesOf(outcomes, Math.min(maxBytes / 2, USUAL_QUOTE_BYTES), (sighting) => (told = sighting))
    excerpt = excerptIn(maxBytes - byteLengthOf([...rows, REST_OF_LOG]), told.numbers)
    if (excerpt.lines.length === 0) return (note(told), rows)
    rows.push(REST_OF_LOG)
  }
  note({ ends: [end], ...sightingOf(excerpt) })
  return excerpt.text ? [...rows, excerpt.text] : rows
}

function failureLinesOf(failures: Result[], { knows }: Told, maxBytes: number, note: Note): string[] {
  const entries = failures.map((result) => resultEntry('', result, knows))
  const rows = entries.flatMap((entry) => entry.lines!(Math.floor(maxBytes / entries.length)))
  note(mergeSightings(entries.map((entry) => entry.sighting())))
  return rows
}

/** Removes the lines with these numbers, except for the latest match, which is the answer. */
function withoutLines(outcome: JobOutcome, numbers: number[]): JobOutcome {
  const { output } = outcome
  if (output === undefined || numbers.length === 0) return outcome
  const lines = output.lines.filter(
    ({ number }) => number === output.matches.at(-1)?.number || !numbers.includes(number),
  )
  return {
    ...outcome,
    output: { ...output, lines, lineCount: output.lineCount - output.lines.length + lines.length },
  }
}

function entryOf(findings: Finding[], told: Told, note: Note): Entry {
  const outcomes = findings.map(({ outcome }) => withoutLines(outcome, told.besideNumbers))
  const { job, reason, lastLines, end, digest, failures } = outcomes.at(-1)!
  const verdicts = unique(findings.map(({ verdict }) => verdict))
  // Drop a verdict that a longer one includes, such as "ended" beside "printed a match and ended".
  const verdict = verdicts.filter((one) => !verdicts.some((other) => other !== one && other.endsWith(one)))
  const heading = `${nameOf(job)} ${clip(verdict.join('; '), 300)} ${statusLine(job)}`
  if (failures) return { heading, lines: (maxBytes) => failureLinesOf(failures, told, maxBytes, note) }
  if (told.isEndBeside)
    return {
      heading,
      lines: (maxBytes) =>
        within(outcomes.flatMap(({ output }) => output?.matches.slice(-1) ?? []).map(quotedLine), maxBytes),
    }
  if (digest)
    return {
      heading,
      lines: (maxBytes) => excerptOf(outcomes, maxBytes, note),
      mostBytes: digest.maxBytes + USUAL_QUOTE_BYTES,
    }
  const hasMatch = outcomes.some(({ output }) => output?.matches.length)
  const isListening = reason === 'listening' || reason === 'port-open'
  const hasSearched = outcomes.some(({ output, isCutShort }) => output && !isCutShort)
  if (hasMatch || (hasSearched && !isListening))
    return { heading, lines: (maxBytes) => newLinesOf(outcomes, maxBytes, note) }
  if (isListening) return { heading }
  return {
    heading,
    lines: lastLinesQuote(reason ? lastLines : lastLines.slice(-LINES_OF_A_LIVE_JOB), end, note),
  }
}

function rowOf(findings: Finding[]): RowLine[] {
  const { job, failures, digest, lastLines } = findings.at(-1)!.outcome
  if (failures) return failures.map((result) => resultLine(job, result))
  const matchOf = ({ reason, output }: JobOutcome): string | undefined =>
    reason || !output?.isBeforeEdit ? output?.matches.at(-1)?.text : undefined
  const matches = findings.map(({ outcome, verdict }) => matchOf(outcome) ?? (!hasEnded(job) && verdict))
  const error = hasFailed(job) && keyLineOf(digest, lastLines)
  return [jobLine(nameOf(job), job, [...matches, error])]
}

function adviceOn(report: Report): (string | false)[] {
  const { plan, jobs, interruption } = report
  const missing = missingIn(report)
  const pending = jobs.filter(({ reason }) => reason === undefined).map(({ job }) => job.id)
  const isPartlyMatched = plan.goal === 'every job' && jobs.some(({ reason }) => reason === 'matched')
  return [
    !jobs.some(({ output }) => output?.matches.length || output?.earlier) &&
      hintOn(plan.query?.pattern.source),
    missing.length > 0 && missing.length < plan.ports.length && `Not open yet: ${portWords(missing)}.`,
    interruption !== undefined &&
      missing.length > 0 &&
      jobs.length > 0 &&
      "Only a job's own processes count for a port.",
    isPartlyMatched &&
      pending.length > 0 &&
      `A match counts once, so wait again only for ${pending.join(', ')}.`,
  ]
}

export function answerOf(
  reports: Report[],
  toldOf: (id: string) => Told,
  maxBytes = LONGEST_ANSWER_BYTES,
): WaitAnswer {
  const findings = reports.flatMap((report) =>
    report.jobs
      .filter(({ reason }) => reason ?? report.interruption)
      .toSorted(
        (a, b) => Number(!a.reason) - Number(!b.reason) || Number(!!a.successor) - Number(!!b.successor),
      )
      .map((outcome) => ({
        outcome,
        plan: report.plan,
        verdict: verdictOf(outcome, report.plan, missingIn(report), toldOf(outcome.job.id).knows),
      })),
  )
  const byJob = Map.groupBy(findings, ({ outcome }) => outcome.job.id)
  const sightings = new Map<string, Sighting>()
  const entries = [...byJob].map(([id, own]) => {
    const isEnd = hasEnded(own.at(-1)!.outcome.job)
    // A match of a `repeat` wait does not show that a job is ready.
    const isReady =
      !isEnd &&
      own.some(({ outcome, plan }) => outcome.reason && !outcome.failures && plan.goal !== 'each match')
    const holders = toldOf(id).isEndBeside ? [] : own.flatMap(({ outcome }) => outcome.portHolders ?? [])
    const note: Note = (sighting) =>
      sightings.set(id, { ...sighting, isEnd, isReady, hasPortHolders: holders.length > 0 })
    note({})
    const earlierMatch = own.map(({ outcome }) => earlierMatchOf(outcome)).find(Boolean)
    const notes = unique([...holders, earlierMatch])
    return { ...entryOf(own, toldOf(id), note), note: notes.join('\n') || undefined }
  })
  const others = reports.flatMap(({ jobs }) => jobs).filter(({ job }) => !byJob.has(job.id) && !hasEnded(job))
  const stillRunning = unique(others.map(({ job }) => job.id)).join(', ')
  const lead = within(
    unique(reports.flatMap((report) => [report.interruption, strangersIn(report)])),
    NOTES_BYTES.first,
  )
  const advice = within(
    unique([stillRunning && `Still running: ${clip(stillRunning, 900)}`, ...reports.flatMap(adviceOn)]),
    NOTES_BYTES.last,
  )
  const quoted = listed(entries, maxBytes - byteLengthOf([...lead, ...advice]))
  const row = [...lead.map((line) => rowLine(line)), ...[...byJob.values()].flatMap(rowOf)]
  return {
    lead,
    quoted,
    advice,
    row,
    sightings,
    jobs: [...byJob.values()].map((own) => own.at(-1)!.outcome.job),
  }
}
