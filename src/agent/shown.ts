// How far each agent has been shown each job's output, and where that stood when it last may have edited a file.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FoundJob } from '../catalog/sources.ts'
import { NO_MARKS, type Marks } from '../catalog/wait/search.ts'
import { Timeline } from '../catalog/wait/timeline.ts'
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import type { Host } from './host.ts'

/** The harness's tools that change no file. Any other may. */
const READING_TOOL = /^(?:job_(?:wait|log|output|list|kill)|read|read_image|grep|glob|todo_write|web_\w+)$/
/** `job_output` cuts a long text, but never this near its end. */
const SURELY_READ_BYTES = 16_000

interface Place extends Pick<Marks, 'shown' | 'edits' | 'memo'> {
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
    ctx.on('tools/result' as never, ((call: ToolCall) => this.noteCall(call)) as never)
  }

  endOf(id: string): number {
    return this.timeline.endOf(id)
  }

  marksOf(agent: Agent, { report }: FoundJob): Marks {
    if (report === undefined || !this.holds(report.id)) return NO_MARKS
    const { id } = report
    const { shown, edits, memo } = this.placeOf(agent.id, id)
    return { shown, edits, memo, end: this.endOf(id), ageOf: (end) => this.timeline.ageOf(id, end) }
  }

  /** `ends` are those of the lines that the model has been given. */
  noteShown(agent: Agent, id: string, ends: number[]): void {
    if (!this.holds(id)) return
    const place = this.placeOf(agent.id, id)
    place.shown = Math.max(place.shown, ...ends)
    place.quoted = ends
  }

  /** The line that ends there has lately been shown itself, and not only passed. */
  hasSeen(agent: Agent, id: string, end: number): boolean {
    const { readTo = -Infinity, quoted } = this.places.get(id)?.get(agent.id) ?? {}
    return quoted?.includes(end) || (end <= readTo && end > readTo - SURELY_READ_BYTES)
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

  /** A call that only starts something has changed nothing by the time that it returns. */
  private noteCall({ name, agent, arguments: args }: ToolCall): void {
    if (agent === undefined || READING_TOOL.test(name) || args?.run_in_background === true) return
    for (const [id, owner = agent.id] of this.live) {
      if (owner !== agent.id) continue
      const edit = { position: this.timeline.pulledEndOf(id), at: performance.now() }
      const place = this.placeOf(agent.id, id)
      place.edits = [...place.edits.slice(-1), edit]
    }
  }
}
