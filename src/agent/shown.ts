// How far each agent has been shown each job's output, and where that stood when it last may have edited a file.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FoundJob } from '../catalog/sources.ts'
import { NO_MARKS, type Marks } from '../catalog/wait/search.ts'
import { Timeline } from '../catalog/wait/timeline.ts'
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import { attempt } from '../harness/internals/attempt.ts'
import type { Host } from './host.ts'

/** The harness's tools that change no file. Any other may. */
const READING_TOOL = /^(?:job_(?:wait|log|output|list|kill)|read|read_image|grep|glob|todo_write|web_\w+)$/
/** `job_output` cuts a long text, but never this near its end. */
const SURELY_READ_BYTES = 16_000
const MOST_EDITS = 8

interface Place extends Pick<Marks, 'shown' | 'edits' | 'memo'> {
  /** Where the output stood when the call that is under way began. */
  editFrom?: number
  /** Where `job_output` last left off. */
  readTo: number
  /** The ends of the lines in the latest answer or notice. */
  quoted: number[]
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
      internalsOf(monitor).subscribeToReads(({ id, caller }) => caller && this.noteRead(caller, id)),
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
      place.quoted.includes(end) || (end <= place.readTo && end > place.readTo - SURELY_READ_BYTES)
    return { shown, edits, memo, hasSeen, end: this.endOf(id), ageOf: (end) => this.timeline.ageOf(id, end) }
  }

  /** `ends` are those of the lines that the model has been given. */
  noteShown(agent: Agent, id: string, ends: number[]): void {
    if (!this.holds(id)) return
    const place = this.placeOf(agent.id, id)
    place.shown = Math.max(place.shown, ...ends)
    place.quoted = ends
  }

  /** A place in a job that has been removed would never be freed. */
  private holds(id: string): boolean {
    return this.monitor.job(id) !== undefined
  }

  private placeOf(agentId: string, id: string): Place {
    const places = this.places.get(id) ?? this.places.set(id, new Map()).get(id)!
    if (!places.has(agentId))
      places.set(agentId, { shown: -Infinity, edits: [], readTo: -Infinity, quoted: [], memo: {} })
    return places.get(agentId)!
  }

  private noteRead(agentId: string, id: string): void {
    const place = this.placeOf(agentId, id)
    place.shown = place.readTo = this.endOf(id)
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
