import { z } from 'zod'
import { keyLineOf } from '../catalog/excerpt.ts'
import { factsOf, findJob, hasEnded, isPast, type JobFacts } from '../catalog/find.ts'
import { jobLine } from '../catalog/rows.ts'
import { searchLog, type SearchResult } from '../catalog/search.ts'
import { localSources } from '../catalog/sources.ts'
import { BREAK, numbered } from '../logs/lines.ts'
import { counted } from '../text/count.ts'
import type { CallRows } from './call-rows.ts'
import type { Excerpts } from './excerpts.ts'
import type { Call, Host, Tool } from './host.ts'
import { portHoldersOf } from './port-holders.ts'
import type { Seen } from './seen.ts'
import { sightingOf, type Sighting } from './sighting.ts'
import { jobIds, patternText, toolOf, unlessZero, wholeNumber } from './tool.ts'
import { hintOn, LONGEST_ANSWER_BYTES, nameOf, statusLine } from './wording.ts'

const USUAL_TAIL = 40
/** The room for log lines. The remaining bytes are always enough for the notes and the status line. */
const ROOM_BYTES = LONGEST_ANSWER_BYTES - 1700

const logArguments = z.strictObject({
  job_id: jobIds(1, 1, 'one job id').transform(([id]) => id!),
  pattern: patternText,
  exclude: patternText,
  context: wholeNumber(0).optional(),
  tail: unlessZero(wholeNumber(1)),
  from_line: unlessZero(wholeNumber(1)),
})

type Asked = z.output<typeof logArguments>

interface LogAnswer {
  job: JobFacts
  text: string
  /** What the chat's row says after the job's name and status. */
  finding: (string | undefined)[]
  sighting: Sighting
}

function bodyOf({ lines }: SearchResult, { pattern }: Asked): string[] {
  if (pattern === undefined) return lines.map((line) => numbered(line))
  return lines.flatMap((line, index) => {
    const text = numbered(line, !line.isMatch)
    return index > 0 && lines[index - 1]!.number < line.number - 1 ? [BREAK, text] : text
  })
}

function extentOfMatches({ lines, found, nextLine, totalLines }: SearchResult, { from_line }: Asked): string {
  const among = `in ${counted(totalLines, 'line')}${from_line ? `, from line ${from_line} on` : ''}`
  const shown = lines.filter(({ isMatch }) => isMatch).length
  if (found === 0) return `No match ${among}`
  if (shown === found) return `${counted(found, 'match', 'matches')} ${among}`
  if (nextLine)
    return `The first ${shown} of ${found} matches ${among}; from_line: ${nextLine} gives the next`
  return `The last ${shown} of ${found} matches ${among}; without tail they come from the first`
}

function extentOfLines({ lines, nextLine, totalLines, gaps, excluded, job }: SearchResult): string {
  const lostAtStart = gaps[0]?.afterLine === 0 ? (gaps[0].lines ?? 0) : undefined
  if (lines.length === 0 && totalLines <= (lostAtStart ?? -1)) return 'None of its output is left'
  if (totalLines === 0) return job.shell?.outputFiles ? 'This log is empty' : 'No output'
  if (lines.length === 0) return `${excluded ? 'No line is left. ' : ''}The log ends at line ${totalLines}`
  const extent = `Lines ${lines[0]!.number}-${lines.at(-1)!.number} of ${totalLines}`
  if (nextLine) return `${extent}; from_line: ${nextLine} gives the next`
  return lines[0]!.number > (lostAtStart ?? 0) + 1
    ? `${extent}; from_line or pattern gives earlier ones`
    : extent
}

function lossesOf({ gaps, isOnDisk, job }: SearchResult): (string | false)[] {
  const [first] = gaps
  const bytes = gaps.every((gap) => gap.bytes) && gaps.reduce((sum, gap) => sum + gap.bytes!, 0)
  const isUncounted = gaps.some(({ bytes, lines }) => !bytes || lines === undefined)
  const place = first?.afterLine ? `after line ${first.afterLine}` : 'at the start'
  const spillPath = isPast(job) ? undefined : job.output.spillPaths?.find((path) => path.length < 150)
  return [
    !isOnDisk && 'This job has no log on disk, so this is only what is still in memory',
    first !== undefined &&
      `${bytes ? `${bytes} bytes of output were` : 'Some output was'} not kept, ${place}${gaps.length > 1 ? ' and later' : ''}${isUncounted ? ', and lines are numbered without it' : ''}${spillPath ? `; ${spillPath} may have it` : ''}`,
  ]
}

function answerOf(result: SearchResult, asked: Asked): string {
  const { job, isOnDisk, lines } = result
  if (isPast(job) && !isOnDisk)
    return `[${job.id} is no longer in memory, and has no log on disk]\n${statusLine(job)}`
  const notes = [
    asked.pattern === undefined ? extentOfLines(result) : extentOfMatches(result, asked),
    result.excluded && `exclude left out ${counted(result.excluded, 'line')}`,
    lines.some(({ fullLength }) => fullLength) &&
      'Long lines are cut at …; from_line shows more of that line, and pattern the part around a match',
    result.found === 0 && hintOn(asked.pattern),
    ...lossesOf(result),
  ]
  return [...bodyOf(result, asked), `[${notes.filter(Boolean).join('. ')}]`, statusLine(job)].join('\n')
}

function findingOf({ lines, found }: SearchResult, { pattern, tail }: Asked): (string | undefined)[] {
  if (pattern === undefined) return [lines.findLast(({ text }) => text.trim())?.text]
  const matches = lines.filter(({ isMatch }) => isMatch)
  return [found === 0 ? 'no match' : counted(found, 'match', 'matches'), matches.at(tail ? -1 : 0)?.text]
}

async function excerptFor(
  host: Host,
  excerpts: Excerpts,
  id: string,
  { agent, signal }: Call,
): Promise<LogAnswer | undefined> {
  const found = findJob(localSources(host), { id, fence: { caller: agent.id } })
  const digest = await excerpts.digestOf(found, undefined, signal)
  signal.throwIfAborted()
  const excerpt = digest?.excerpt(Math.min(digest.maxBytes, ROOM_BYTES))
  if (!excerpt?.lines.length) return undefined
  const job = await factsOf(found)
  const holders = await portHoldersOf(host, found, excerpt.lines)
  const advice = excerpt.lines.length < excerpt.totalLines && '[from_line, tail or pattern gives the rest]'
  return {
    job,
    finding: [keyLineOf(digest, excerpt.lines)],
    sighting: { ...sightingOf(excerpt), hasPortHolders: holders.length > 0 },
    text: [excerpt.text, ...holders, advice, statusLine(job)].filter(Boolean).join('\n'),
  }
}

async function linesFor(host: Host, asked: Asked, { agent, signal }: Call): Promise<LogAnswer> {
  const { job_id, pattern, exclude, context, from_line: fromLine } = asked
  const tail = asked.tail ?? (pattern === undefined && fromLine === undefined ? USUAL_TAIL : undefined)
  const options = { ...host.accessOf(agent), signal, pattern, exclude, context, tail, fromLine }
  const end = host.logOf(job_id)?.end ?? 0
  const result = await searchLog(host, job_id, { ...options, maxBytes: ROOM_BYTES })
  const { job, lines, totalLines } = result
  // A live job's last line may still grow, so that line's number is not recorded as shown.
  const numbers = lines.flatMap(({ number }) => (number < totalLines || hasEnded(job) ? number : []))
  const stretch = lines.at(-1)?.number === totalLines ? { from: end - 1, to: end } : undefined
  return {
    job,
    finding: findingOf(result, asked),
    sighting: { numbers, stretch },
    text: answerOf(result, asked),
  }
}

export const logTool = (host: Host, callRows: CallRows, seen: Seen, excerpts: Excerpts): Tool =>
  toolOf(host, callRows, {
    name: 'job_log',
    description:
      "Search or page a job's whole log, live, finished or already read. With only job_id: a failed job's errors, or else the last lines.",
    properties: {
      job_id: { type: 'string' },
      pattern: { type: 'string', description: 'Regex.' },
      exclude: { type: 'string', description: 'Regex.' },
      context: { type: 'integer', description: 'Lines around a match (2).' },
      tail: { type: 'integer', description: 'The last N lines or matches.' },
      from_line: { type: 'integer' },
    },
    required: ['job_id'],
    title: "Search a background job's log",
    schema: logArguments,
    async answer(asked, call) {
      const { job_id, pattern, exclude, tail, from_line } = asked
      const hasOnlyId = (pattern ?? exclude ?? tail ?? from_line) === undefined
      const excerpt = hasOnlyId ? await excerptFor(host, excerpts, job_id, call) : undefined
      const { job, text, finding, sighting } = excerpt ?? (await linesFor(host, asked, call))
      if (!isPast(job)) seen.noteAnswer(call, job.id, { ...sighting, isEnd: hasEnded(job) })
      host.markRead([job])
      return { text, row: [jobLine(nameOf(job), job, finding)] }
    },
  })
