// A stock completion notice sends the model to `job_output`. This topic saves that call by adding the
// relevant lines to the same request, or to the next if the log is still being read. It also reports any
// job's end that nothing else has reported.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { hasEnded } from '../../catalog/find.ts'
import { jobLine, type RowLine } from '../../catalog/rows.ts'
import { changeAgentState, localRegistry, localSources, type FoundJob } from '../../catalog/sources.ts'
import { DISCARDED, hasFilesInLog } from '../../core/contract/shell.ts'
import { hasFailed } from '../../core/observe/record.ts'
import { saysPortIsTaken } from '../../text/ports.ts'
import { byteLengthOf } from '../../text/utf8.ts'
import { unlessTooSlow, type Excerpts } from '../excerpts.ts'
import { isKilledByAgent, type Host, type ToolCall, type ToolResult } from '../host.ts'
import type { Seen } from '../seen.ts'
import { EVERYTHING, type Sighting } from '../sighting.ts'
import { bodiesOf, listed, nameOf, remarksOn, statusLine } from '../wording.ts'
import { Ending, type Lines } from './ending.ts'
import { hasOutput, jobEndedIn, queuedFor } from './inbox.ts'
import { roomToQuote, type Notice, type Request, type Topic, type Wording } from './message.ts'
import type { Outboxes } from './outboxes.ts'

/** What one request says of an ending. */
interface Telling {
  ending: Ending
  /** The job's name and status, where no stock notice or wait gives them. */
  heading?: string
  /** What the stock notice or tool left out about the job, and who holds the port that the job needed. */
  remarks: string[]
  lines?: Lines
  isSilent?: boolean
  /** What a wait or the stock notice shows of the job in the same request. */
  beside?: Sighting
}

const idsOf = (tellings: Telling[]): string => tellings.map(({ ending }) => ending.id).join(', ')

/** The least room worth giving to a job's lines. If there is not enough for all, later jobs get no lines. */
const FEWEST_BYTES = 120

/** The longest that a result of `job_output` is held back while this topic reads the job's log. */
const LONGEST_HOLD_MS = 2000

const noCauseIn = (ids: string): string =>
  `The cause may not be among these lines${ids && ` of ${ids}`}; job_log searches the rest.`

const adviceOn = (ids: string, tool = 'job_output'): string =>
  `${tool} is not needed${ids && ` for ${ids}`} unless you want more than this.`

/** `told` is what the same message shows of the job. Our status line already includes the remarks. */
function remarksFor({ id, job, seen, isSilent, portHolders = [] }: Ending, told: Sighting = {}): string[] {
  const facts = job.report ?? job.record
  const isDiscarded = isSilent && facts.shell?.outputFiles?.some(({ name }) => name === DISCARDED)
  const remarks = [...remarksOn(facts), ...(isDiscarded ? [`output sent to ${DISCARDED}`] : [])]
  const isNews = remarks.length > 0 && !seen.knowsRemarks && !told.isEnd
  return [
    ...(isNews ? [`${id}${hasFailed(facts) ? ' failed' : ''}: ${remarks.join('; ')}.`] : []),
    ...(seen.knowsPortHolders || told.hasPortHolders ? [] : portHolders),
  ]
}

/** Returns undefined while a stock notice or a wait has yet to report the job's end. */
function tellingOf(ending: Ending, { agent, messages, sightings }: Request): Telling | undefined {
  const { id, job, seen, waits } = ending
  const stock = messages.find((message) => jobEndedIn(message) === id)
  const beside: Sighting | undefined =
    stock && hasOutput(stock) && !hasFilesInLog(job.record) ? EVERYTHING : sightings.get(id)
  const isNews = !seen.knowsEnd && !sightings.get(id)?.isEnd
  const isComing =
    queuedFor(agent).some((one) => jobEndedIn(one) === id) || [...waits].some((end) => !end.aborted)
  if (!stock && isComing && !sightings.get(id)?.isEnd) return undefined
  const facts = job.report ?? job.record
  const heading = isNews && !stock ? `${nameOf(facts)} ended ${statusLine(facts)}` : undefined
  const remarks = remarksFor(ending, heading ? { isEnd: true } : sightings.get(id))
  if (ending.hasSeenAll || beside?.stretch === EVERYTHING.stretch)
    return { ending, heading, remarks, beside: beside?.numbers ? beside : EVERYTHING }
  const isWithLastLines = (stock ?? heading) !== undefined && ending.digest === undefined && !beside
  const lines = isWithLastLines ? ending.lastLines() : ending.excerpt(beside)
  const isSilent = ending.isSilent && (stock ?? heading) !== undefined && !facts.shell?.outputFiles
  return { ending, heading, remarks, lines, beside, isSilent }
}

function rowOf({ ending: { job, digest, keyLine } }: Telling): RowLine {
  const facts = job.report ?? job.record
  return jobLine(nameOf(facts), facts, [keyLine], digest !== undefined)
}

/**
 * `covered` lists the jobs whose output the model need not read. `excerptBytes` limits everything except the
 * jobs' status lines and remarks.
 */
function noticeOf(
  tellings: Telling[],
  maxBytes: number,
  excerptBytes: number,
): Notice & { covered: Telling[] } {
  const silent = tellings.filter(({ isSilent }) => isSilent)
  const silence = silent.length > 0 && `${idsOf(silent)} printed nothing.`
  const headings = tellings.flatMap(({ heading, remarks }) => [heading ?? [], remarks].flat())
  const room = Math.min(
    roomToQuote(maxBytes, silence, adviceOn(idsOf(tellings)), tellings.length > 1 && noCauseIn('')),
    Math.max(0, roomToQuote(excerptBytes, silence, adviceOn(tellings.length > 1 ? idsOf(tellings) : ''))) +
      byteLengthOf(headings),
  )
  const withLines = tellings
    .flatMap(({ lines }) => lines ?? [])
    .slice(0, Math.max(0, (room - byteLengthOf(headings)) / FEWEST_BYTES))
  const entries = tellings.flatMap(({ heading, remarks, lines }) => [
    ...[heading ?? [], remarks].flat().map((heading) => ({ heading })),
    ...withLines.filter((one) => one === lines),
  ])
  const bodies = bodiesOf(entries, room)
  const covered = tellings.filter(
    ({ lines, isSilent }) => isSilent || (lines && bodies?.has(lines) && lines.isEnough(bodies.get(lines)!)),
  )
  const { doubtful = [], sure = [] } = Object.groupBy(covered, ({ lines }) =>
    lines?.lacksCause ? 'doubtful' : 'sure',
  )
  const idsAmong = (some: Telling[]): string => (some.length < tellings.length ? idsOf(some) : '')
  return {
    row: tellings.map(rowOf),
    quoted: listed(entries, room, bodies),
    advice: [
      silence,
      sure.length > 0 && adviceOn(idsAmong(sure), sure[0]!.ending.readingTool),
      doubtful.length > 0 && noCauseIn(idsAmong(doubtful)),
    ],
    isUrgent: tellings.some(({ heading }) => heading),
    covered,
  }
}

export class Endings implements Topic<Ending> {
  readonly name = 'endings'
  private readonly host: Host
  private readonly outboxes: Outboxes
  private readonly seen: Seen
  private readonly excerpts: Excerpts

  constructor(host: Host, outboxes: Outboxes, seen: Seen, excerpts: Excerpts) {
    this.host = host
    this.outboxes = outboxes
    this.seen = seen
    this.excerpts = excerpts
    outboxes.onMessage((agent, message) => {
      const id = jobEndedIn(message)
      // A stock notice can survive a restart, after which its id may belong to another job.
      for (const job of id === undefined ? [] : localSources(host).held(id))
        if (job.record.owner === agent.id && hasEnded(job.record) && !isKilledByAgent(job.record))
          this.add(agent, job)
    })
    host.beforeToolResult((call, result) =>
      call.name === 'job_output' ? this.addToRead(call, result) : undefined,
    )
    seen.onChange((agent, id, hasOtherLines) => {
      const ending = this.of(agent, id)
      if (ending === undefined) return
      // A tool's answer has reported the end, so clear the history's flag even if no request follows.
      if (ending.seen.knowsEnd) changeAgentState(host, ending.job.record, { untold: null })
      if (!hasOtherLines) return
      ending.prepare()
      outboxes.of(agent).add(this, id, ending, ending.prepared)
    })
  }

  of(agent: Agent, id: string): Ending | undefined {
    return this.outboxes.of(agent).get(this, id)
  }

  /** Returns the existing ending if the outbox already has one for the job. */
  add(agent: Agent, job: FoundJob, seen = this.seen.of(agent.id, job.record.id)): Ending {
    const known = this.of(agent, job.record.id)
    if (known) return known
    const ending = new Ending(job, seen, this.host, this.excerpts)
    this.outboxes.of(agent).add(this, ending.id, ending, ending.prepared)
    changeAgentState(this.host, job.record, { untold: seen.knowsEnd ? 'excerpt' : 'ending' })
    return ending
  }

  release(ending: Ending, isOwed: boolean): void {
    ending.reading.abort()
    if (!isOwed) changeAgentState(this.host, ending.job.record, { untold: null })
  }

  word(endings: Ending[], request: Request): Wording<Ending> {
    const tellings = endings.flatMap((ending) => tellingOf(ending, request) ?? [])
    const spoken = tellings.filter(
      ({ heading, remarks, lines, isSilent }) => heading ?? remarks[0] ?? lines ?? isSilent,
    )
    const notice =
      spoken.length > 0 ? noticeOf(spoken, request.maxBytes, this.excerpts.maxBytes || 0) : undefined
    const covered = notice?.covered ?? []
    const isCovered = (telling: Telling): boolean =>
      telling.beside?.stretch === EVERYTHING.stretch || covered.includes(telling)
    const done = tellings.filter(
      (telling) => telling.ending.portHolders && (!telling.ending.awaitsExcerpt || isCovered(telling)),
    )
    const onRecorded = (): void => {
      for (const telling of tellings) {
        const { ending, lines, beside } = telling
        const quoted = lines?.sighting ?? beside
        const sighting = isCovered(telling)
          ? { numbers: quoted?.numbers, ...EVERYTHING }
          : (lines?.sighting ?? {})
        const hasPortHolders = telling.remarks.some((one) => ending.portHolders?.includes(one))
        ending.seen.add({ ...sighting, isEnd: true, hasPortHolders })
        ending.told.push(beside ?? sighting)
        if (!done.includes(telling)) changeAgentState(this.host, ending.job.record, { untold: 'excerpt' })
      }
      this.host.markRead(covered.map(({ ending: { job } }) => job.report ?? job.record))
    }
    return {
      notice,
      kept: endings.filter((ending) => !done.some((one) => one.ending === ending)),
      onRecorded,
    }
  }

  /**
   * A job that ends while `job_output` waits for it gets no stock notice, and the tool's answer may hide a
   * failure or a taken port. So the ending is added to the outbox here.
   */
  private addToRead(
    { agent, arguments: args, signal }: ToolCall,
    { content }: ToolResult,
  ): Promise<unknown> | undefined {
    const job = localRegistry(this.host).job(String(args?.job_id))
    if (job?.record.owner !== agent.id || !hasEnded(job.record) || isKilledByAgent(job.record))
      return undefined
    const hasMore = remarksOn(job.record).length > 0 || content.some(({ text = '' }) => saysPortIsTaken(text))
    if (!hasMore || this.seen.of(agent.id, job.record.id).knowsRemarks) return undefined
    const { prepared } = this.add(agent, job)
    return unlessTooSlow(() => prepared, signal, LONGEST_HOLD_MS)
  }
}
