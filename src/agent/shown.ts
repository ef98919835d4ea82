// How far each agent has been shown each job's output, and where that stood when it last may have edited a file.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FoundJob } from '../catalog/sources.ts'
import { NO_MARKS, type Marks } from '../catalog/wait/search.ts'
import { Timeline } from '../catalog/wait/timeline.ts'
import { internalsOf, type JobMonitor, type Read } from '../core/observe/types.ts'
import { attempt } from '../harness/internals/attempt.ts'
import { NOTHING_SHOWN, type ShownOutput, type Stretch } from '../logs/excerpt/shown.ts'
import { byteLengthOf } from '../text/utf8.ts'
import type { Host } from './host.ts'
import { ShownParts } from './shown-parts.ts'
import { INDENT, quoted } from './wording.ts'

/** The harness's tools that change no file. Any other may, and so may a Code Mode program by itself. */
const READING_TOOL =
  /^(?:job_(?:wait|log|output|list|kill)|read|read_(?:image|mcp_resource)|grep|glob|lsp|skill|todo_write|get_goal|web_\w+|list_(?:agents|subagent_models|mcp_resources)|terminal_(?:list|read)|cordis_inspect)$/
/** `job_output` cuts a long text, but never this near its end. That is the log's end only if it has one stream. */
const SURELY_READ_BYTES = 16_000
/** It cuts none up to this. */
const WHOLLY_READ_BYTES = 49_000
const MOST_EDITS = 8

interface Place extends Pick<Marks, 'shown' | 'edits' | 'memo'> {
  /** Where the output stood when the call that is under way began. */
  editFrom?: number
  /** Where `job_output` last left off. */
  readTo: number
  /** Up to there from here, it has cut nothing. */
  readFrom: number
  /** The ends of the lines in the latest answer or notice. */
  quoted: number[]
  parts: ShownParts
}

/** What an answer or a notice has of a job's output. */
export interface Quoted {
  /** The positions at which its lines end. They move the agent's place. */
  ends?: number[]
  numbers?: number[]
  /** For lines that have no numbers. */
  stretch?: Stretch
}

/** An excerpt of a job that has ended stands for all of its output. */
export const EVERYTHING: Quoted = { stretch: { from: 0, to: Infinity } }

/** An entry's `lines`, for those that end at `end`. Their stretch falls short by the colours that they have lost. */
export const lastLinesQuote =
  (lines: string[], end: number, note: (quoted: Quoted) => unknown) =>
  (maxBytes: number): string[] => {
    const rows = quoted(lines, maxBytes)
    note({ ends: [end], stretch: { from: end - byteLengthOf(rows) + rows.length * INDENT.length, to: end } })
    return rows
  }

interface ToolCall {
  name: string
  agent?: Agent
  arguments?: { run_in_background?: unknown } | null
}

export class Shown {
  private readonly monitor: JobMonitor
  private readonly timeline: Timeline
  /** By job, and then by agent. */
  private readonly places = new Map<string, Map<string, Place>>()
  private readonly live = new Map<string, string | undefined>()

  constructor({ ctx, monitor }: Host) {
    this.monitor = monitor
    this.timeline = new Timeline(monitor)
    for (const { id, owner, finishedAt } of monitor.jobs()) if (!finishedAt) this.live.set(id, owner)
    const subscriptions = [
      this.timeline.close,
      internalsOf(monitor).subscribeToReads((read) => this.noteRead(read)),
      monitor.subscribe((event) => {
        if (event.type === 'registered') this.live.set(event.job.id, event.job.owner)
        if (event.type === 'settled') this.live.delete(event.job.id)
        if (event.type === 'removed') this.places.delete(event.job.id)
      }),
    ]
    ctx.effect(() => () => subscriptions.forEach((unsubscribe) => unsubscribe()), 'jobs shown output')
    // No tool call may fail for this.
    const beforeCall = (call: ToolCall, next: () => unknown): unknown => {
      attempt('job_wait may take an earlier edit for the latest', () => this.noteCallBegun(call))
      return next()
    }
    ctx.on('tools/pre-execute' as never, beforeCall as never)
    ctx.on('tools/result' as never, ((call: ToolCall) => this.noteCallEnded(call)) as never)
  }

  endOf(id: string): number {
    return this.timeline.endOf(id)
  }

  marksOf(agent: Agent, { report }: FoundJob): Marks {
    if (report === undefined || !this.holds(report.id)) return NO_MARKS
    const { id } = report
    const place = this.placeOf(agent.id, id)
    const { shown, edits, memo } = place
    const hasSeen = (end: number): boolean =>
      place.quoted.includes(end) || (end <= place.readTo && end > place.readFrom)
    return { shown, edits, memo, hasSeen, end: this.endOf(id), ageOf: (end) => this.timeline.ageOf(id, end) }
  }

  /** Call it in the tick in which the log is opened. */
  outputOf(agent: Agent, { report }: FoundJob): ShownOutput {
    if (report === undefined || !this.holds(report.id)) return NOTHING_SHOWN
    return this.placeOf(agent.id, report.id).parts.upTo(this.timeline.pulledEndOf(report.id))
  }

  /** How much output follows all that the agent has been shown. */
  newBytesOf(agent: Agent, id: string): number {
    const { parts, quoted } = this.places.get(id)?.get(agent.id) ?? { quoted: [] }
    return Math.max(0, this.timeline.pulledEndOf(id) - Math.max(parts?.reach ?? 0, ...quoted))
  }

  hasHadAll(agent: Agent, id: string): boolean {
    return this.places.get(id)?.get(agent.id)?.parts.cover(this.timeline.pulledEndOf(id)) ?? false
  }

  noteShown(agent: Agent, id: string, { ends = [], numbers = [], stretch }: Quoted): void {
    if (!this.holds(id)) return
    const place = this.placeOf(agent.id, id)
    place.shown = Math.max(place.shown, ...ends)
    if (ends.length > 0) place.quoted = ends
    place.parts.addNumbers(numbers)
    if (stretch) place.parts.addStretch(stretch.from, stretch.to)
  }

  /** A place in a job that has been removed would never be freed. */
  private holds(id: string): boolean {
    return this.monitor.job(id) !== undefined
  }

  private placeOf(agentId: string, id: string): Place {
    const places = this.places.get(id) ?? this.places.set(id, new Map()).get(id)!
    if (!places.has(agentId))
      places.set(agentId, {
        shown: -Infinity,
        edits: [],
        readTo: -Infinity,
        readFrom: -Infinity,
        quoted: [],
        memo: {},
        parts: new ShownParts(),
      })
    return places.get(agentId)!
  }

  private noteRead({ id, caller, isByNotice }: Read): void {
    if (caller === undefined) return
    const place = this.placeOf(caller, id)
    const [from, to] = [Math.max(0, place.readTo), this.endOf(id)]
    const limit = this.monitor.job(id)?.outputLimitBytes ?? Infinity
    const sureBytes = this.timeline.isOneStreamFrom(id, from) ? Math.min(SURELY_READ_BYTES, limit / 2) : 0
    if (to - from > Math.min(WHOLLY_READ_BYTES, limit)) place.readFrom = to - sureBytes
    place.shown = place.readTo = to
    if (!isByNotice) place.parts.addStretch(Math.max(from, place.readFrom), to)
  }

  private noteCallBegun(call: ToolCall): void {
    for (const [place, end] of this.placesEditedBy(call)) place.editFrom ??= end
  }

  private noteCallEnded(call: ToolCall): void {
    for (const [place, to] of this.placesEditedBy(call)) {
      const edit = { from: place.editFrom ?? to, to, endedAt: performance.now() }
      if (place.edits.push(edit) > MOST_EDITS) place.edits.shift()
      place.editFrom = undefined
    }
  }

  /** Each with where its output stands. A call that only starts something has changed nothing when it returns. */
  private placesEditedBy({ name, agent, arguments: args }: ToolCall): [Place, number][] {
    if (agent === undefined || READING_TOOL.test(name) || args?.run_in_background === true) return []
    return [...this.live]
      .filter(([, owner = agent.id]) => owner === agent.id)
      .map(([id]) => [this.placeOf(agent.id, id), this.timeline.pulledEndOf(id)])
  }
}
