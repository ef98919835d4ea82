// The shell around one job's reaction chart: it looks at the job's output and processes, often while a run is
// under way and only on a sign of trouble at rest.
import { createActor, type ActorRefFrom, type StateValueFrom } from 'xstate'
import { noting } from '../../../machines/effect.ts'
import {
  MOMENT_MS,
  REACTION_EFFECTS,
  reactionMachine,
  type Look,
  type ReactionEvent,
} from '../../../machines/reaction.ts'
import { ignore } from '../../core/contract/foreign.ts'
import { internalsOf, type JobMonitor, type JobReport } from '../../core/observe/types.ts'
import type { Line } from '../../logs/lines.ts'
import type { JobLog } from '../../logs/write/job-log.ts'
import type { ActivitySample } from '../../processes/types.ts'
import { isWatchCommand } from '../../processes/watch-commands.ts'
import { awaitedIn } from './awaited.ts'
import { NewLines } from './new-lines.ts'
import { ProcessView } from './process-view.ts'
import { isBad, type Result } from './results.ts'
import { RunOutput } from './run-output.ts'

/** Between two looks at a run. With nobody waiting, the time grows with the run's own. */
const INTERVAL_MS = { awaited: 150, unawaited: 400, longest: 5000 }
/** From a line to the look at it. The rest of a report follows within the first. */
const OUTPUT_DELAY_MS = { awaited: 20, ofWatcher: 100, otherwise: 1000 }
/** A server that logs one error after another is sampled this often. */
const AFTER_ERROR_MS = 3000
/** Jobs that ask within `inMs` share a sample. A loaded machine takes seconds to start the sampler's thread. */
const SAMPLE = { inMs: 8, timeoutMs: 15_000 }
/** Lines count as the sign of a run for this long, unless a result is to come. After that they are a log. */
const LONGEST_PREAMBLE_MS = 3000
const MOST_EDITS = 8

type State = StateValueFrom<typeof reactionMachine>

export class Reaction implements Record<(typeof REACTION_EFFECTS)[number], () => void> {
  readonly id: string
  /** Where the output stood as each of the latest edits ended. */
  readonly editEnds: number[] = []
  readonly output = new RunOutput()
  readonly processes = new ProcessView()
  /** When the job first came to rest. */
  restedAt: number | undefined
  /** Where the output stood then. */
  firstRunTo = -Infinity
  private readonly monitor: JobMonitor
  private readonly log: JobLog
  private readonly lines: NewLines
  private readonly actor: ActorRefFrom<typeof reactionMachine>
  private readonly named: (typeof REACTION_EFFECTS)[number][] = []
  private readonly hasWatchCommand: boolean
  private readonly onLook: () => void
  private readonly waiters = new Set<{ since: number; listener(): void }>()
  private readonly times: Record<'run' | 'news' | 'busy' | 'edit' | 'due', number>
  private isFileEdit = false
  private wantsSample = true
  private isLooking = false
  private timer: NodeJS.Timeout | undefined

  /** `onLook` hears each look, and must not throw. */
  constructor(monitor: JobMonitor, { id, label, startedAt }: JobReport, log: JobLog, onLook: () => void) {
    this.id = id
    this.monitor = monitor
    this.log = log
    this.onLook = onLook
    this.hasWatchCommand = isWatchCommand(label)
    const began = performance.now() - (Date.now() - startedAt)
    this.times = { run: began, news: began, busy: -Infinity, edit: -Infinity, due: Infinity }
    this.lines = new NewLines(log, () => this.lookIn(this.outputDelayMs))
    const actions = noting(REACTION_EFFECTS, (name) => this.named.push(name))
    this.actor = createActor(reactionMachine.provide({ actions })).start()
    this.lookIn(0)
  }

  get results(): Result[] {
    return this.output.results.all
  }

  get isWatcher(): boolean {
    return this.hasWatchCommand || this.processes.watchesFiles || this.output.saysItWatches
  }

  /** The job has had no time yet to react to the latest edit. */
  get mayReact(): boolean {
    return this.isIn({ edit: 'recent' })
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

  /** What the job does now is put down to the agent's edits. */
  get followsEdit(): boolean {
    return !this.isIn({ edit: 'none' })
  }

  /** The outcome of the agent's edits is not known yet. A build that began before them has no part in that. */
  get isPending(): boolean {
    return this.mayReact || (this.isRunning && (this.isWatcher || !(this.isStarting && this.followsEdit)))
  }

  /** A watcher, or a server that may reload, has yet to show what it makes of the agent's edits. */
  get mayFailByEdit(): boolean {
    return this.followsEdit && this.isPending && (this.isWatcher || this.output.isServer)
  }

  /** The results that have failed, once nothing is about to replace them. */
  get failures(): Result[] {
    const isBroken = this.isIn({ run: { atRest: 'failed' } }) || this.isIn({ run: { atRest: 'crashed' } })
    return isBroken && !this.mayReact ? this.results.filter(isBad) : []
  }

  get editedAt(): number {
    return this.times.edit
  }

  /** The job had one of these ports, and has come to rest without it. */
  hasClosed(ports: number[]): boolean {
    return this.isAtRest && ports.some((port) => this.processes.closedPorts.includes(port))
  }

  get editedTo(): number {
    return this.editEnds.at(-1) ?? -Infinity
  }

  /** A line that ends at this offset may be from a run that did not have the latest edit. */
  mayPredateEdit(end: number): boolean {
    return end <= this.editedTo || (this.isWatcher && this.actor.getSnapshot().context.isOvertaken)
  }

  /** Up to this offset, the output of the tool that printed this line is from runs that it has since replaced. */
  replacedTo(line: Pick<Line, 'text'>): number {
    const source = this.output.sourceOf(line)
    const reruns = this.results.filter((one) => one.source === source && one.tool !== 'other')
    if (!this.isWatcher || this.editEnds.length === 0) return -Infinity
    return Math.max(...reruns.map(({ from }) => from))
  }

  /** Returns where the output stands. */
  noteEditBegan(): number {
    const from = (this.output.editedFrom = this.log.pull())
    if (this.isAtRest && !this.followsEdit) this.output.restedTo = from
    if (this.isStarting && this.results.some(({ tool }) => tool === 'program'))
      this.processes.expectPorts(this.processes.ports)
    this.tell({ type: 'EDIT_BEGAN' })
    return from
  }

  /** `isFileEdit`: the call is known to have written a file, where a command only may have. */
  noteEditEnded(isFileEdit: boolean): void {
    const to = this.log.pull()
    this.editEnds.splice(0, this.editEnds.push(to) - MOST_EDITS)
    this.isFileEdit = isFileEdit || (this.isFileEdit && this.isPending)
    this.times.edit = performance.now()
    this.processes.noteEdit()
    this.tell({ type: 'EDIT_ENDED', hasPrinted: to > this.output.editedFrom })
    this.lookIn(this.processes.sampledAt + this.intervalMs - performance.now())
  }

  /** For a call that has turned out to change no file. */
  noteNoEdit(): void {
    this.tell({ type: 'EDIT_DROPPED' })
  }

  /** For a sign that a process of the job has come or gone. */
  refresh(): void {
    this.wantsSample = true
    this.lookIn(0)
  }

  /** The listener hears each look that begins from now on, until the signal aborts. */
  follow(listener: () => void, signal: AbortSignal): void {
    if (signal.aborted) return
    const waiter = { since: performance.now(), listener }
    this.waiters.add(waiter)
    signal.addEventListener('abort', () => this.waiters.delete(waiter))
    this.refresh()
  }

  stop(): void {
    this.actor.stop()
    this.lines.close()
    clearTimeout(this.timer)
    for (const { listener } of this.waiters) listener()
  }

  // The chart's effects

  claimOutput(): void {
    this.output.ownFrom = this.output.editedFrom
  }

  releaseOutput(): void {
    this.output.ownFrom = Infinity
  }

  beginRun(): void {
    this.times.run = this.times.news = performance.now()
  }

  judge(): void {
    const { output, processes } = this
    const has = (wanted: Result['tool']): boolean => this.results.some(({ tool }) => tool === wanted)
    processes.noteRest(has('program') || (this.isWatcher && !has('tests')))
    output.settle(processes.loss, this.log.end)
    if (this.restedAt === undefined) this.firstRunTo = this.log.end
    this.restedAt ??= performance.now()
    output.restedTo = Math.max(output.restedTo, this.lines.readTo)
    const tools = this.results.filter(({ tool }) => tool !== 'other')
    const hasAnswered = tools.length > 0 && tools.every(({ end }) => end > this.editedTo)
    this.tell({ type: 'JUDGED', outcome: output.results.outcome, hasAnswered })
  }

  // Looking

  private get isOpen(): boolean {
    return this.actor.getSnapshot().status === 'active'
  }

  private isIn(state: State): boolean {
    return this.isOpen && this.actor.getSnapshot().matches(state)
  }

  private get outputDelayMs(): number {
    if (this.waiters.size > 0 && this.isPending)
      return Math.max(OUTPUT_DELAY_MS.awaited, this.lines.restMs / 10)
    const isOfInterest = this.isWatcher || this.output.isServer
    return Math.max(OUTPUT_DELAY_MS[isOfInterest ? 'ofWatcher' : 'otherwise'], this.lines.restMs)
  }

  private get intervalMs(): number {
    const { awaited, unawaited, longest } = INTERVAL_MS
    const runMs = performance.now() - Math.max(this.times.run, this.times.edit, this.times.news)
    return this.waiters.size > 0 && this.followsEdit
      ? Math.max(awaited, Math.min(runMs / 100, longest))
      : Math.min(Math.max(this.waiters.size > 0 ? awaited : unawaited, runMs / 4), longest)
  }

  private get momentLeftMs(): number {
    const momentMs = MOMENT_MS[this.processes.isNotifiedOfEdits ? 'notified' : 'polling']
    return this.times.edit + momentMs - performance.now()
  }

  private get awaits(): Look['awaits'] {
    const { output, processes } = this
    const edit = this.followsEdit ? (this.isFileEdit ? 'file' : 'command') : undefined
    const from = Math.max(output.editedFrom, output.restedTo)
    return awaitedIn({ output, processes, from, isFirst: this.isStarting, edit })
  }

  private lookIn(ms: number): void {
    const at = performance.now() + ms
    if (at >= this.times.due || !this.isOpen) return
    this.times.due = at
    if (this.isLooking) return
    clearTimeout(this.timer)
    this.timer = setTimeout(() => void this.look(), Math.max(0, ms)).unref()
  }

  private async look(): Promise<void> {
    ;[this.isLooking, this.times.due] = [true, Infinity]
    const began = performance.now()
    // An unreadable log or a failed sample leaves the job looking silent or unseen.
    await this.read().catch(ignore)
    if (this.needsSample) await this.sample().catch(ignore)
    this.isLooking = false
    if (!this.isOpen) return
    this.tell({ type: 'LOOKED', ...this.takeLook() })
    const dueMs = this.times.due - performance.now()
    this.times.due = Infinity
    this.lookIn(Math.min(dueMs, this.nextLookMs))
    for (const { since, listener } of [...this.waiters]) if (since <= began) listener()
    this.onLook()
  }

  /** A server that ended a long build of its own is looked at until it rests, so that its ports are known. */
  private get isUnsettled(): boolean {
    return this.isRunning || this.mayReact || (!this.isAtRest && this.output.isServer)
  }

  private get needsSample(): boolean {
    const [{ hasVerdict, hasError }, sinceMs] = [
      this.output.news,
      performance.now() - this.processes.sampledAt,
    ]
    this.wantsSample ||= hasError && this.output.isServer && this.isAtRest && sinceMs >= AFTER_ERROR_MS
    const isDue = this.isUnsettled && sinceMs >= this.intervalMs - OUTPUT_DELAY_MS.awaited
    return (
      this.wantsSample ||
      isDue ||
      (hasVerdict && sinceMs >= OUTPUT_DELAY_MS.ofWatcher) ||
      (this.mayReact && this.momentLeftMs <= 0)
    )
  }

  private get nextLookMs(): number {
    if (!this.isUnsettled) return Infinity
    const ms = this.processes.sampledAt + this.intervalMs - performance.now()
    return Math.min(ms, this.mayReact ? this.momentLeftMs : Infinity)
  }

  private async read(): Promise<void> {
    const lines = await this.lines.take(this.isWatcher || this.output.isServer || this.isStarting)
    const now = performance.now()
    for (const line of lines) this.output.add(line, now)
  }

  private async sample(): Promise<void> {
    this.wantsSample = false
    const trees = await internalsOf(this.monitor).sampleProcesses(() => [this.id], 'activity', SAMPLE)
    // What the job printed meanwhile may explain the sample.
    await this.read()
    const { output, processes } = this
    processes.see((trees.get(this.id) ?? []) as ActivitySample[], output.takeRoutine())
    output.isServer = processes.ports.length + processes.expectedPorts.length > 0
    if (processes.isBusy) this.times.busy = performance.now()
  }

  private takeLook(): Look {
    const { output, processes, times, awaits, isWatcher, momentLeftMs } = this
    const [{ hasNews, hasVerdict }, now] = [output.takeNews(), performance.now()]
    const isPreamble =
      now - Math.max(times.run, times.edit) < LONGEST_PREAMBLE_MS || awaits.endsWith('result')
    if (hasVerdict || (hasNews && isPreamble)) times.news = now
    return {
      ...{ hasNews, isWatcher, awaits, momentLeftMs },
      hasVerdict: hasVerdict || processes.hasOtherPorts,
      hasResults: this.results.length > 0,
      isBusy: processes.isBusy,
      silentMs: now - times.news,
      idleMs: processes.sampledAt - times.busy,
      runMs: now - times.run,
    }
  }

  private tell(event: ReactionEvent): void {
    if (this.isOpen) this.actor.send(event)
    for (let name; (name = this.named.shift());) this[name]()
  }
}
