// Runs one job's reaction chart, which tells waits and notices how the job reacted to the agent's edits.
import { createActor, type ActorRefFrom, type StateValueFrom } from 'xstate'
import { noting } from '../../../machines/effect.ts'
import {
  REACTION_EFFECTS,
  reactionMachine,
  type Look,
  type ReactionEvent,
} from '../../../machines/reaction.ts'
import type { JobMonitor, JobReport } from '../../core/observe/types.ts'
import type { Line } from '../../logs/lines.ts'
import type { JobLog } from '../../logs/write/job-log.ts'
import { describe } from '../../text/quote.ts'
import { reportTrouble } from '../../text/troubles.ts'
import { Observer, type Subject } from './observer.ts'
import { splitTag } from './pending-lines.ts'
import type { ProcessView } from './process-view.ts'
import { isBad, type Result } from './results.ts'
import type { RunOutput } from './run-output.ts'

const MOST_EDITS = 8

type Effect = (typeof REACTION_EFFECTS)[number]

export class Reaction implements Record<Effect, () => void>, Subject {
  readonly id: string
  readonly output: RunOutput
  readonly processes: ProcessView
  /** The offset of the job's output at the end of each of the latest edits. */
  readonly editEnds: number[] = []
  /** When the job first came to rest, and the offset of its output then. */
  firstRest: { at: number; end: number } | undefined
  private readonly log: JobLog
  private readonly observer: Observer
  private readonly actor: ActorRefFrom<typeof reactionMachine>
  private readonly named: Effect[] = []
  private readonly onLook: () => void
  private readonly waiters = new Set<{ since: number; listener(this: void): void }>()
  private isFileEdit = false

  constructor(monitor: JobMonitor, job: JobReport, log: JobLog, onLook: () => void) {
    this.id = job.id
    this.log = log
    this.onLook = onLook
    const actions = noting(REACTION_EFFECTS, (name) => this.named.push(name))
    this.actor = createActor(reactionMachine.provide({ actions })).start()
    this.observer = new Observer(monitor, job, log, this)
    this.output = this.observer.output
    this.processes = this.observer.processes
  }

  // The chart's state

  /** The job may still start reacting to the latest edit. */
  get mayReact(): boolean {
    return this.isIn({ edit: 'recent' })
  }

  /** What the job does now is attributed to the agent's edits. */
  get followsEdit(): boolean {
    return this.mayReact || this.isIn({ edit: 'open' })
  }

  get isStarting(): boolean {
    return this.isIn({ run: 'starting' })
  }

  get isRunning(): boolean {
    return this.isStarting || this.isIn({ run: 'rebuilding' })
  }

  get isAtRest(): boolean {
    return this.isIn({ run: 'atRest' })
  }

  /** The outcome of the agent's edits is not known yet. A build that began before the edits is ignored. */
  get isPending(): boolean {
    return this.mayReact || (this.isRunning && (this.isWatcher || !(this.isStarting && this.followsEdit)))
  }

  /** A watcher, or a server that may reload, has yet to show how it reacts to the agent's edits. */
  get mayFailByEdit(): boolean {
    const mayReload = this.output.isServer && this.processes.hasSupervisor
    return this.followsEdit && this.isPending && (this.isWatcher || mayReload)
  }

  /** The failed results. Empty while a run is under way or may be about to start. */
  get failures(): Result[] {
    const isBroken = this.isIn({ run: { atRest: 'failed' } }) || this.isIn({ run: { atRest: 'crashed' } })
    return isBroken && !this.mayReact ? this.results.filter(isBad) : []
  }

  /** Whether a line that ends at this offset may be from a run that began before the latest edit. */
  mayPredateEdit(end: number): boolean {
    return end <= this.editedTo || (this.isWatcher && this.actor.getSnapshot().context.isOvertaken)
  }

  // What is known of the job

  get results(): Result[] {
    return this.output.results.all
  }

  get isWatcher(): boolean {
    return this.observer.isWatcher
  }

  get isAwaited(): boolean {
    return this.waiters.size > 0
  }

  get edit(): Subject['edit'] {
    return this.followsEdit ? (this.isFileEdit ? 'file' : 'command') : undefined
  }

  get editedAt(): number {
    return this.observer.times.edit
  }

  get editedTo(): number {
    return this.editEnds.at(-1) ?? -Infinity
  }

  /** Whether the job once had one of these ports, and has come to rest without it. */
  hasClosed(ports: number[]): boolean {
    return this.isAtRest && ports.some((port) => this.processes.closedPorts.includes(port))
  }

  /** For the tool that printed this line, the offset up to which its output is from runs since replaced. */
  replacedTo({ text }: Pick<Line, 'text'>): number {
    if (!this.isWatcher || this.editEnds.length === 0) return -Infinity
    const source = this.output.pending.sourceOf(splitTag(text))
    const own = this.results.filter((result) => result.source === source && result.tool !== 'other')
    // If several tools share the source, the line may be from any of them, so take the lowest offset.
    return own.length > 0 ? Math.min(...own.map(({ from }) => from)) : -Infinity
  }

  // Called on edits and looks, and by waits

  /** `text` contains the names of any files that the call edits. Returns the offset of the job's output. */
  noteEditBegan(text: string): number {
    const { output, processes } = this
    output.editedFrom = this.log.pull()
    output.coverage.noteEdit(output.editedFrom, text)
    if (this.isAtRest && !this.followsEdit) output.pending.restedTo = output.editedFrom
    if (this.isStarting && this.hasResultOf('program')) processes.expectPorts(processes.ports)
    this.tell({ type: 'EDIT_BEGAN' })
    return output.editedFrom
  }

  /** `isFileEdit` means that the call is known to have written a file, whereas a command only may have. */
  noteEditEnded(isFileEdit: boolean): void {
    const to = this.log.pull()
    this.editEnds.splice(0, this.editEnds.push(to) - MOST_EDITS)
    this.isFileEdit = isFileEdit || (this.isFileEdit && this.isPending)
    this.tell({ type: 'EDIT_ENDED', hasPrinted: to > this.output.editedFrom })
    this.observer.noteEdit()
  }

  /** Replaces `noteEditEnded` for a call that turned out not to be an edit. */
  noteNoEdit(): void {
    this.tell({ type: 'EDIT_DROPPED' })
  }

  noteLook(look: Look, beganAt: number): void {
    this.tell({ type: 'LOOKED', ...look })
    for (const { since, listener } of [...this.waiters]) if (since <= beganAt) listener()
    this.onLook()
  }

  noteFault(error: unknown): void {
    reportTrouble(`what ${this.id} makes of edits is no longer followed: ${describe(error)}`)
    this.stop()
  }

  /** Until `signal` aborts, calls the listener after each look that begins from now on, and on `stop`. */
  follow(listener: () => void, signal: AbortSignal): void {
    if (signal.aborted) return
    if (!this.isOpen) return queueMicrotask(listener)
    const waiter = { since: performance.now(), listener }
    this.waiters.add(waiter)
    signal.addEventListener('abort', () => this.waiters.delete(waiter))
    this.observer.refresh()
  }

  stop(): void {
    this.actor.stop()
    this.observer.close()
    // Deferred, so that a wait learns of its job's end before its listener runs.
    for (const { listener } of this.waiters) queueMicrotask(listener)
  }

  // The chart's effects

  claimOutput(): void {
    this.output.ownFrom = this.output.editedFrom
  }

  releaseOutput(): void {
    this.output.ownFrom = Infinity
  }

  beginRun(): void {
    this.observer.times.run = this.observer.times.news = performance.now()
  }

  judge(): void {
    const [{ output, processes }, end] = [this, this.observer.lines.readTo]
    const reopened = processes.reopenedPorts
    processes.noteRest(this.hasResultOf('program') || (this.isWatcher && !this.hasResultOf('tests')))
    output.settle({ loss: processes.loss, reopened }, end)
    this.firstRest ??= { at: performance.now(), end }
    const tools = this.results.filter(({ tool }) => tool !== 'other')
    const hasAnswered =
      tools.length > 0 && !output.coverage.hasCopies && tools.every(({ end }) => end > this.editedTo)
    this.tell({ type: 'JUDGED', outcome: output.results.outcome, hasAnswered })
  }

  // Helpers

  private get isOpen(): boolean {
    return this.actor.getSnapshot().status === 'active'
  }

  private isIn(state: StateValueFrom<typeof reactionMachine>): boolean {
    return this.isOpen && this.actor.getSnapshot().matches(state)
  }

  private hasResultOf(wanted: Result['tool']): boolean {
    return this.results.some(({ tool }) => tool === wanted)
  }

  private tell(event: ReactionEvent): void {
    if (this.isOpen) this.actor.send(event)
    for (let name; (name = this.named.shift());) this[name]()
  }
}
