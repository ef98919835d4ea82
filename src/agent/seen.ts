// The single record of what each agent has seen of each job.
//
// Lines count as seen once they are in the conversation: in a tool's result, or in a notice that the Session
// has recorded. Lines stop counting when a compaction may have removed them.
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
/** When `job_output` truncates output from a single stream, it keeps at least this much of the end. */
const SURELY_READ_BYTES = 16_000
/** Older sightings are forgotten, so their lines may be sent again. */
const MOST_SIGHTINGS = 100

/** What the model already knows of a job, and an answer need not repeat. */
export interface Told {
  /** Whether the model was told of the watcher's result, problem or port loss with this id. */
  knows(this: void, id: number): boolean
  /** The numbers of the lines quoted in the answers to other tool calls of the same reply. */
  besideNumbers: number[]
  /** The answer to another tool call of the same reply says that the job has ended. */
  isEndBeside: boolean
}

export class SeenJob {
  /**
   * No wait matches a line up to this offset again. A compaction does not reset the offset, because a
   * watcher's old result would be a wrong answer.
   */
  passed = -Infinity
  knowsEnd = false
  /** This plugin reported the job's end, with the remarks that the stock tools leave out. */
  knowsRemarks = false
  knowsPortHolders = false
  /** When the agent was first told that a line or port that it waited for had appeared. */
  readyAt: number | undefined
  /** The offset up to which `job_output` has read. */
  readTo = 0
  /** The latest read of the job's output, kept until a tool result shows which call made the read. */
  read: Sighting | undefined
  private sightings: Sighting[] = []

  /** The offset at which the last line shown to the model ends. */
  get reach(): number {
    return Math.max(0, ...this.sightings.flatMap(({ ends = [], stretch }) => [...ends, stretch?.to ?? 0]))
  }

  /** Records a sighting for waits only, as when its lines reached a Code Mode program but not the model. */
  pass({ ends = [], isReady = false }: Sighting): void {
    this.passed = Math.max(this.passed, ...ends)
    if (isReady) this.readyAt ??= Date.now()
  }

  /** Records a sighting whose lines are in the conversation. */
  add(sighting: Sighting): void {
    this.pass(sighting)
    this.knowsEnd ||= sighting.isEnd === true
    this.knowsRemarks ||= sighting.isEnd === true && !sighting.isStock
    this.knowsPortHolders ||= sighting.hasPortHolders === true
    this.sightings = [...this.sightings, sighting].slice(-MOST_SIGHTINGS)
  }

  /** Returns whether there were any sightings to forget. */
  forgetLines(): boolean {
    return this.sightings.splice(0).length > 0
  }

  /**
   * Whether the line that ends at this offset was itself shown, as opposed to skipped over. Lines that
   * `job_log` returned do not count.
   */
  hasLine(end: number): boolean {
    return this.sightings.some(
      ({ ends, stretch }) =>
        ends && (ends.includes(end) || (stretch && end > stretch.from && end <= stretch.to)),
    )
  }

  /** Whether the model was shown this exact line. An excerpt that leaves the line out does not count. */
  hasQuoted({ number, end }: Pick<Line, 'number' | 'end'>): boolean {
    return this.sightings.some(({ numbers, stretch }) =>
      numbers ? numbers.includes(number) : stretch && end > stretch.from && end <= stretch.to,
    )
  }

  /** Whether the model was told of the watcher's result, problem or port loss with this id. */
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

/** A sighting that does not count yet, because its tool call or Code Mode program has no result yet. */
interface Answered {
  callId: string
  id: string
  sighting: Sighting
  /** The answer's text. Set only for a call by a Code Mode program, which may discard the text. */
  text?: string
}

function textIn({ value }: ToolResult): string {
  const { text, output } = Object(value) as { text?: unknown; output?: unknown }
  return [value, text, output].find((candidate) => typeof candidate === 'string')?.trim() ?? ''
}

/** A Code Mode program's result may contain the text verbatim or escaped as JSON. */
const hasText = ({ content }: ToolResult, wanted: string): boolean =>
  content.some(({ text }) => text?.includes(wanted) || text?.includes(JSON.stringify(wanted).slice(1, -1)))

/** `hasOtherLines` is false if the lines shown have not changed, and only the job's end was reported. */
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

  /** If the registry does not hold the job, returns a blank record that is not stored. */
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

  /** The sightings of a job in answers to other calls of the same reply, which have no results yet. */
  answersOn(agent: Agent, id: string): Sighting[] {
    const answers = (this.answered.get(agent) ?? []).filter((one) => one.id === id && one.text === undefined)
    return answers.map(({ sighting }) => sighting)
  }

  /** Calls the listener when a tool result or a compaction changes which lines an agent has seen. */
  onChange(listener: Listener): void {
    this.listeners.push(listener)
  }

  private noteRead({ id, caller, isByNotice }: Read): void {
    // A stock notice either carries all the output that it read, or leaves it for the next `job_output`.
    if (caller === undefined || isByNotice) return
    const [seen, job, log] = [this.of(caller, id), this.host.monitor.job(id)!, this.host.logOf(id)!]
    const [from, to, limit] = [seen.readTo, log.end, job.outputLimitBytes ?? Infinity]
    const sureBytes = log.streams.since <= from ? Math.min(SURELY_READ_BYTES, limit / 2) : 0
    const isCut = to - from > Math.min(WHOLLY_READ_BYTES, limit)
    seen.readTo = to
    // The stock tools do not return output that a job redirected to files.
    const lines = !hasFilesInLog(job) && { ends: [to], stretch: { from: isCut ? to - sureBytes : from, to } }
    seen.read = { ...lines, isEnd: hasEnded(job), isStock: true }
  }

  /** A job's output is read by `job_output`, and by a shell call whose command is moved to the background. */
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
