// A stock completion notice sends the model to `job_output`. What the model would look for there goes in the same
// request, or in the next if the log is still being read. An ending that nothing else has told is told here.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { hasEnded } from '../../catalog/find.ts'
import { changeAgentState, localSources, type FoundJob } from '../../catalog/sources.ts'
import { byteLengthOf } from '../../text/utf8.ts'
import type { Excerpts } from '../excerpts.ts'
import { isKilledByAgent, type Host } from '../host.ts'
import type { Seen } from '../seen.ts'
import { EVERYTHING, type Sighting } from '../sighting.ts'
import { bodiesOf, listed, nameOf, statusLine } from '../wording.ts'
import { Ending, type Lines } from './ending.ts'
import { hasOutput, jobEndedIn, queuedFor } from './inbox.ts'
import { roomToQuote, type Notice, type Request, type Topic, type Wording } from './message.ts'
import type { Outboxes } from './outboxes.ts'

/** What one request says of an ending. */
interface Telling {
  ending: Ending
  /** The job's name and status, where no stock notice or wait gives them. */
  heading?: string
  lines?: Lines
  isSilent?: boolean
  /** What a wait or the stock notice has of the job in this request. */
  beside?: Sighting
}

const idsOf = (tellings: Telling[]): string => tellings.map(({ ending }) => ending.id).join(', ')

/** With less room than this for each, later jobs get no lines. */
const FEWEST_BYTES = 120

const adviceOn = (ids: string, tool = 'job_output'): string =>
  `${tool} is not needed${ids && ` for ${ids}`} unless you want more than this.`

/** Nothing while a stock notice or a wait has yet to tell that the job has ended. */
function tellingOf(ending: Ending, { agent, messages, sightings }: Request): Telling | undefined {
  const { id, job, seen, waits } = ending
  const stock = messages.find((message) => jobEndedIn(message) === id)
  const beside = stock && hasOutput(stock) ? EVERYTHING : sightings.get(id)
  const isNews = !seen.knowsEnd && !sightings.get(id)?.isEnd
  const isComing =
    queuedFor(agent).some((one) => jobEndedIn(one) === id) || [...waits].some((end) => !end.aborted)
  if (!stock && isComing && !sightings.get(id)?.isEnd) return undefined
  const facts = job.report ?? job.record
  const heading = isNews && !stock ? `${nameOf(facts)} ended ${statusLine(facts)}` : undefined
  if (ending.hasSeenAll || beside?.stretch === EVERYTHING.stretch)
    return { ending, heading, beside: EVERYTHING }
  const isWithLastLines = (stock ?? heading) !== undefined && ending.digest === undefined && !beside
  const lines = isWithLastLines ? ending.lastLines() : ending.excerpt(beside)
  return { ending, heading, lines, beside, isSilent: ending.isSilent && (stock ?? heading) !== undefined }
}

function summaryOf(tellings: Telling[]): string {
  const [announced, failed] = [
    tellings.filter(({ heading }) => heading),
    tellings.filter(({ lines }) => lines?.isExcerpt),
  ]
  if (announced.length > 0) return `${idsOf(announced)} ended`
  return failed.length > 0 ? `What went wrong in ${idsOf(failed)}` : `The last lines of ${idsOf(tellings)}`
}

/** `covered` has the jobs that need no further reading. `excerptBytes` limits all but the headings of endings. */
function noticeOf(
  tellings: Telling[],
  maxBytes: number,
  excerptBytes: number,
): Notice & { covered: Telling[] } {
  const silent = tellings.filter(({ isSilent }) => isSilent)
  const silence = silent.length > 0 && `${idsOf(silent)} printed nothing.`
  const headings = tellings.flatMap(({ heading }) => heading ?? [])
  const room = Math.min(
    roomToQuote(maxBytes, silence, adviceOn(idsOf(tellings))),
    Math.max(0, roomToQuote(excerptBytes, silence, adviceOn(tellings.length > 1 ? idsOf(tellings) : ''))) +
      byteLengthOf(headings),
  )
  const withLines = tellings
    .flatMap(({ lines }) => lines ?? [])
    .slice(0, Math.max(0, (room - byteLengthOf(headings)) / FEWEST_BYTES))
  const entries = tellings.flatMap(({ heading, lines }) => [
    ...(heading ? [{ heading }] : []),
    ...withLines.filter((one) => one === lines),
  ])
  const bodies = bodiesOf(entries, room)
  const covered = tellings.filter(
    ({ lines, isSilent }) => isSilent || (lines && bodies?.has(lines) && lines.isEnough(bodies.get(lines)!)),
  )
  return {
    summary: summaryOf(tellings),
    quoted: listed(entries, room, bodies),
    advice: [
      silence,
      covered.length > 0 &&
        adviceOn(covered.length < tellings.length ? idsOf(covered) : '', covered[0]!.ending.readingTool),
    ],
    isUrgent: headings.length > 0,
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
      // A notice can outlast its run, whose id may by now be another job's.
      for (const job of id === undefined ? [] : localSources(host).held(id))
        if (job.record.owner === agent.id && hasEnded(job.record) && !isKilledByAgent(job.record))
          this.add(agent, job)
    })
    seen.onChange((agent, id) => {
      const ending = this.of(agent, id)
      if (ending === undefined) return
      // A tool's answer has told the model, whether or not a request follows.
      if (ending.seen.knowsEnd) changeAgentState(host, ending.job.record, { untold: null })
      ending.prepare()
      outboxes.of(agent).add(this, id, ending, ending.prepared)
    })
  }

  of(agent: Agent, id: string): Ending | undefined {
    return this.outboxes.of(agent).get(this, id)
  }

  /** Gives the fact that is there already, if there is one. */
  add(agent: Agent, job: FoundJob, seen = this.seen.of(agent.id, job.record.id)): Ending {
    const known = this.of(agent, job.record.id)
    if (known) return known
    const ending = new Ending(job, seen, this.excerpts)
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
    const spoken = tellings.filter(({ heading, lines, isSilent }) => heading ?? lines ?? isSilent)
    const notice =
      spoken.length > 0 ? noticeOf(spoken, request.maxBytes, this.excerpts.maxBytes || 0) : undefined
    const covered = notice?.covered ?? []
    const done = tellings.filter(
      (telling) =>
        !telling.ending.awaitsExcerpt || telling.beside === EVERYTHING || covered.includes(telling),
    )
    const onRecorded = (): void => {
      for (const telling of tellings) {
        const { ending, lines, beside } = telling
        const isAll = beside === EVERYTHING || covered.includes(telling)
        const sighting = isAll ? EVERYTHING : (lines?.sighting ?? {})
        ending.seen.add({ ...sighting, isEnd: true })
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
}
