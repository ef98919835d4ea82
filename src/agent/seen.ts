// The one record of what each agent has seen of each job.
//
// Lines count once they are in the conversation: in a tool's result, or in a notice that the Session has recorded.
// They stop counting when a compaction may have taken them out.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { hasEnded } from '../catalog/find.ts'
import { hasFilesInLog } from '../core/contract/shell.ts'
import { internalsOf, type Read } from '../core/observe/types.ts'
import type { ShownOutput, Stretch } from '../logs/excerpt/digest.ts'
import type { Line } from '../logs/lines.ts'
import type { Call, Host, ToolCall, ToolResult } from './host.ts'
import type { Sighting } from './sighting.ts'

/** `job_output` never truncates output shorter than this. */
const WHOLLY_READ_BYTES = 49_000
/** Of longer output from one stream, it always keeps this much of the end. */
const SURELY_READ_BYTES = 16_000
/** Beyond this the oldest are forgotten, and so may be sent again. */
const MOST_SIGHTINGS = 100

/** What an answer need not say again of a job. */
export interface Told {
  /** For the id of a watcher's result, problem or loss of ports. */
  knows(this: void, id: number): boolean
  /** The numbers of the lines that another answer in the same reply has. */
  besideNumbers: number[]
  /** Such an answer has told the job's end. */
  isEndBeside: boolean
}

export class SeenJob {
  /** No wait matches a line up to here again, even once the model has lost it: an old result is a wrong one. */
  passed = -Infinity
  knowsEnd = false
  /** The end was told in our own words, which say more than the stock tools'. */
  knowsRemarks = false
  knowsPortHolders = false
  /** When the agent was first told that a line or a port which it waited for had come. */
  readyAt: number | undefined
  /** Where `job_output` left off. */
  readTo = 0
  /** The latest read, until the result of a tool call shows who made it. */
  read: Sighting | undefined
  private sightings: Sighting[] = []

  /** Where the last line that the model has ends. */
  get reach(): number {
    return Math.max(0, ...this.sightings.flatMap(({ ends = [], stretch }) => [...ends, stretch?.to ?? 0]))
  }

  /** For a sighting that the agent has had, if only in a Code Mode program. */
  pass({ ends = [], isReady = false }: Sighting): void {
    this.passed = Math.max(this.passed, ...ends)
    if (isReady) this.readyAt ??= Date.now()
  }

  /** For a sighting that is in the conversation. */
  add(sighting: Sighting): void {
    this.pass(sighting)
    this.knowsEnd ||= sighting.isEnd === true
    this.knowsRemarks ||= sighting.isEnd === true && !sighting.isStock
    this.knowsPortHolders ||= sighting.hasPortHolders === true
    this.sightings = [...this.sightings, sighting].slice(-MOST_SIGHTINGS)
  }

  /** Returns whether the model had been shown any. */
  forgetLines(): boolean {
    return this.sightings.splice(0).length > 0
  }

  /** The line that ends there has been shown itself, and not only passed. What a search found does not count. */
  hasLine(end: number): boolean {
    return this.sightings.some(
      ({ ends, stretch }) =>
        ends && (ends.includes(end) || (stretch && end > stretch.from && end <= stretch.to)),
    )
  }

  /** The model has had that very line, and not only an excerpt that stands for it. */
  hasQuoted({ number, end }: Pick<Line, 'number' | 'end'>): boolean {
    return this.sightings.some(({ numbers, stretch }) =>
      numbers ? numbers.includes(number) : stretch && end > stretch.from && end <= stretch.to,
    )
  }

  /** For the id of a watcher's result, problem or loss of ports. */
  wasTold(id: number): boolean {
    return this.sightings.some(({ told }) => told?.includes(id))
  }

  told(beside: Sighting[] = []): Told {
    return {
      knows: (id) => this.wasTold(id) || beside.some(({ told }) => told?.includes(id)),
      besideNumbers: beside.flatMap(({ numbers = [] }) => numbers),
      isEndBeside: beside.some(({ isEnd }) => isEnd),
    }
  }

  hasAllUpTo(end: number): boolean {
    return this.shown.stretches.some(({ from, to }) => from <= 0 && to >= end)
  }

  get shown(): ShownOutput {
    const stretches: Stretch[] = []
    const all = this.sightings.flatMap(({ stretch }) => stretch ?? [])
    for (const { from, to } of all.sort((a, b) => a.from - b.from)) {
      const last = stretches.at(-1)
      if (last && from <= last.to) last.to = Math.max(last.to, to)
      else stretches.push({ from, to })
    }
    return { stretches, numbers: new Set(this.sightings.flatMap(({ numbers = [] }) => numbers)) }
  }
}

/** A sighting in the answer to a call whose result, or whose program's result, has yet to come. */
interface Answered {
  callId: string
  id: string
  sighting: Sighting
  /** Only for a call by a program, which may discard this text. */
  text?: string
}

function textIn({ value }: ToolResult): string {
  const { text, output } = Object(value) as { text?: unknown; output?: unknown }
  return [value, text, output].find((candidate) => typeof candidate === 'string')?.trim() ?? ''
}

/** A program's result may have a text as it is, or within JSON. */
const hasText = ({ content }: ToolResult, wanted: string): boolean =>
  content.some(({ text }) => text?.includes(wanted) || text?.includes(JSON.stringify(wanted).slice(1, -1)))

/** `hasOtherLines` is false where only the job's end has been told. */
type Listener = (agent: Agent, id: string, hasOtherLines: boolean) => void

export class Seen {
  private readonly host: Host
  /** By job, and then by Session. */
  private readonly jobs = new Map<string, Map<string, SeenJob>>()
  private readonly answered = new WeakMap<Agent, Answered[]>()
  private readonly listeners: Listener[] = []

  constructor(host: Host) {
    const { ctx, monitor } = (this.host = host)
    for (const job of monitor.jobs())
      if (job.owner && hasEnded(job)) this.of(job.owner, job.id).knowsEnd = true
    ctx.effect(() => internalsOf(monitor).subscribeToReads((read) => this.noteRead(read)), 'jobs reads')
    host.onJobEvent(({ type, job }) => type === 'removed' && this.jobs.delete(job.id))
    host.onToolResult((call, result) => this.noteResult(call, result))
    host.onSessionEvent(['compaction/summary', 'compaction/prune'], (agent) => this.forgetLines(agent))
  }

  /** For a job that the registry does not hold, a blank record that is not kept. */
  of(session: string, id: string): SeenJob {
    const known = this.jobs.get(id)?.get(session)
    if (known) return known
    const seen = new SeenJob()
    const job = this.host.monitor.job(id)
    if (job && (job.owner ?? session) === session)
      this.jobs.set(id, (this.jobs.get(id) ?? new Map<string, SeenJob>()).set(session, seen))
    return seen
  }

  /** The sighting counts once the call has its result, which a Stop can still replace with an error. */
  noteAnswer({ agent, callId }: Call, id: string, sighting: Sighting): void {
    this.answered.set(agent, [...(this.answered.get(agent) ?? []), { callId, id, sighting }])
  }

  /** What the answers to other calls of the same reply have of a job, whose results are yet to come. */
  answersOn(agent: Agent, id: string): Sighting[] {
    const answers = (this.answered.get(agent) ?? []).filter((one) => one.id === id && one.text === undefined)
    return answers.map(({ sighting }) => sighting)
  }

  /** Hears when a tool's result or a compaction changes which of a job's lines an agent has. */
  onChange(listener: Listener): void {
    this.listeners.push(listener)
  }

  private noteRead({ id, caller, isByNotice }: Read): void {
    // A stock notice either carries all that it read, or keeps that for the next `job_output`.
    if (caller === undefined || isByNotice) return
    const [seen, job, log] = [this.of(caller, id), this.host.monitor.job(id)!, this.host.logOf(id)!]
    const [from, to, limit] = [seen.readTo, log.end, job.outputLimitBytes ?? Infinity]
    const sureBytes = log.streams.since <= from ? Math.min(SURELY_READ_BYTES, limit / 2) : 0
    const isCut = to - from > Math.min(WHOLLY_READ_BYTES, limit)
    seen.readTo = to
    // The stock tools do not give what a job has written to its files.
    const lines = !hasFilesInLog(job) && { ends: [to], stretch: { from: isCut ? to - sureBytes : from, to } }
    seen.read = { ...lines, isEnd: hasEnded(job), isStock: true }
  }

  /** `job_output` reads a job, and so does a shell call whose command is moved to the background. */
  private takeRead({ agent, name, callId, arguments: args }: ToolCall, { value }: ToolResult): Answered[] {
    const id = String(name === 'job_output' ? args?.job_id : value?.jobId)
    const seen = this.jobs.get(id)?.get(agent.id)
    if (seen?.read === undefined) return []
    const sighting = seen.read
    seen.read = undefined
    return [{ callId, id, sighting }]
  }

  private noteResult(call: ToolCall, result: ToolResult): void {
    const { agent, callId, rootCallId, parent } = call
    const all = [...(this.answered.get(agent) ?? []), ...this.takeRead(call, result)]
    const own = result.isError ? [] : all.filter((answered) => answered.callId === callId)
    const forProgram = parent ? own.map((one) => ({ text: textIn(result), ...one, callId: rootCallId })) : []
    const others = all.filter((answered) => answered.callId !== callId)
    this.answered.set(agent, [...others, ...forProgram].slice(-MOST_SIGHTINGS))
    for (const { id, sighting, text } of own) {
      const seen = this.of(agent.id, id)
      if (parent) seen.pass(sighting)
      else if (text !== undefined && !hasText(result, text)) seen.knowsEnd ||= sighting.isEnd === true
      else {
        seen.add(sighting)
        const hasLines = (sighting.numbers ?? sighting.stretch) !== undefined
        for (const listener of this.listeners) listener(agent, id, hasLines)
      }
    }
  }

  private forgetLines(agent: Agent): void {
    for (const [id, bySession] of this.jobs)
      if (bySession.get(agent.id)?.forgetLines())
        for (const listener of this.listeners) listener(agent, id, true)
  }
}
