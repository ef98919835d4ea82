// Checks one job's output and processes for its reaction chart. Each check is called a look. Looks are
// frequent during a run. At rest, processes are sampled only on a sign of trouble, or now and then for a
// server.
import type { Look } from '../../../machines/reaction.ts'
import { ignore } from '../../core/contract/foreign.ts'
import type { JobMonitor, JobReport } from '../../core/observe/types.ts'
import { pace } from '../../logs/pace.ts'
import type { JobLog } from '../../logs/write/job-log.ts'
import { isWatchCommand } from '../../processes/watch-commands.ts'
import { sampleActivity } from '../loads.ts'
import { awaitedIn, type Rebuild } from './awaited.ts'
import { NewLines } from './new-lines.ts'
import { ProcessView } from './process-view.ts'
import { delayIn } from './result-lines.ts'
import { RunOutput } from './run-output.ts'

/** How long a job gets to start reacting to an edit. Most polling watchers poll once a second. */
const MOMENT_MS = { notified: 700, polling: 1200 }
/** The time between samples. In a run it grows with the silence, but more slowly if the job is awaited. */
const INTERVAL_MS = { awaited: 100, unawaited: 400, longest: 5000, atRest: 10_000 }
/** The delay from a line of output to the next look. Even the shortest lets the rest of a report arrive. */
const OUTPUT_DELAY_MS = { awaited: 20, ofWatcher: 100, otherwise: 1000 }
/** The least time between samples that output triggers, because a server may log one error after another. */
const RESAMPLE_MS = { afterVerdict: 100, afterError: 3000 }
/** Jobs that request a sample within `inMs` of each other share it. */
const SAMPLE = { inMs: 8, isPaced: true }
/**
 * For this long after a run or edit begins, new lines show that the run continues. Later lines count as
 * ordinary logging, unless a result is sure to come.
 */
const LONGEST_PREAMBLE_MS = 3000
const LINES_PER_STEP = 200

/** The parts of the chart's state that the observer depends on, and the observer's callbacks. */
export interface Subject extends Pick<Rebuild, 'isStarting' | 'edit'> {
  isRunning: boolean
  isAtRest: boolean
  mayReact: boolean
  isAwaited: boolean
  noteLook(look: Look, beganAt: number): void
  noteFault(error: unknown): void
}

export class Observer {
  readonly output = new RunOutput()
  readonly processes = new ProcessView()
  readonly lines: NewLines
  /** When the job last began a run, printed something new and was busy, and when the latest edit ended. */
  readonly times: Record<'run' | 'news' | 'busy' | 'edit', number>
  private readonly monitor: JobMonitor
  private readonly id: string
  private readonly subject: Subject
  private readonly hasWatchCommand: boolean
  /** How far the output had been read at the latest sample. */
  private sampledTo = 0
  private wantsSample = true
  private timer: NodeJS.Timeout | undefined
  private dueAt = Infinity
  private isLooking = false
  private isClosed = false

  constructor(monitor: JobMonitor, { id, label, startedAt }: JobReport, log: JobLog, subject: Subject) {
    const began = performance.now() - (Date.now() - startedAt)
    this.monitor = monitor
    this.id = id
    this.subject = subject
    this.hasWatchCommand = isWatchCommand(label)
    this.output.delayMs = delayIn(label) ?? 0
    this.times = { run: began, news: began, busy: -Infinity, edit: -Infinity }
    this.lines = new NewLines(log, () => this.lookIn(this.outputDelayMs))
    this.lookIn(0)
  }

  get isWatcher(): boolean {
    return this.hasWatchCommand || this.processes.watchesFiles || this.output.saysItWatches
  }

  /** Looks at once, and samples the processes too. */
  refresh(): void {
    this.wantsSample = true
    this.lookIn(0)
  }

  noteEdit(): void {
    this.times.edit = performance.now()
    this.processes.noteEdit()
    this.lookIn(this.nextSampleMs)
  }

  close(): void {
    this.isClosed = true
    this.lines.close()
    clearTimeout(this.timer)
  }

  private get isOfInterest(): boolean {
    return this.isWatcher || this.output.isServer
  }

  private get outputDelayMs(): number {
    const { awaited, ofWatcher, otherwise } = OUTPUT_DELAY_MS
    return Math.max(
      this.subject.isAwaited ? awaited : this.isOfInterest ? ofWatcher : otherwise,
      this.lines.restMs,
    )
  }

  private get nextSampleMs(): number {
    const [{ awaited, unawaited, longest }, { run, edit, news }] = [INTERVAL_MS, this.times]
    const [{ isAwaited }, now] = [this.subject, performance.now()]
    const grownMs = (now - Math.max(run, edit, news)) / (isAwaited ? 40 : 4)
    return (
      this.processes.sampledAt + Math.min(Math.max(isAwaited ? awaited : unawaited, grownMs), longest) - now
    )
  }

  private get momentLeftMs(): number {
    const momentMs = MOMENT_MS[this.processes.isNotifiedOfEdits ? 'notified' : 'polling']
    return this.times.edit + momentMs + this.output.delayMs - performance.now()
  }

  /** A server is always sampled again, because it can lose its port without printing anything. */
  private get nextLookMs(): number {
    const { isRunning, mayReact, isAtRest } = this.subject
    if (mayReact) return Math.min(this.nextSampleMs, this.momentLeftMs)
    if (isRunning) return this.nextSampleMs
    if (!this.output.isServer) return Infinity
    return isAtRest ? this.processes.sampledAt + INTERVAL_MS.atRest - performance.now() : this.nextSampleMs
  }

  private get needsSample(): boolean {
    const [{ hasVerdict, hasError }, sinceMs] = [
      this.output.news,
      performance.now() - this.processes.sampledAt,
    ]
    return (
      this.wantsSample ||
      this.nextLookMs <= SAMPLE.inMs ||
      (hasVerdict && sinceMs >= RESAMPLE_MS.afterVerdict) ||
      (hasError && this.output.isServer && sinceMs >= RESAMPLE_MS.afterError)
    )
  }

  private lookIn(ms: number): void {
    const at = performance.now() + ms
    if (at >= this.dueAt || this.isClosed) return
    this.dueAt = at
    if (this.isLooking) return
    clearTimeout(this.timer)
    const look = (): void => void this.look().catch((error) => this.subject.noteFault(error))
    this.timer = setTimeout(look, Math.max(0, Math.ceil(ms))).unref()
  }

  private async look(): Promise<void> {
    const beganAt = performance.now()
    ;[this.isLooking, this.dueAt] = [true, Infinity]
    await this.read()
    if (this.needsSample) await this.sample()
    if (this.isClosed) return
    this.subject.noteLook(this.summary(), beganAt)
    const askedMs = this.dueAt - performance.now()
    ;[this.isLooking, this.dueAt] = [false, Infinity]
    this.lookIn(Math.min(askedMs, this.nextLookMs))
  }

  private async read(): Promise<void> {
    // If the log cannot be read, the job is treated as silent.
    const lines = (await this.lines.take(this.isOfInterest).catch(ignore)) ?? []
    const readAt = performance.now()
    for (const [index, line] of lines.entries()) {
      if (index % LINES_PER_STEP === LINES_PER_STEP - 1) await pace()
      this.output.add(line, readAt)
    }
  }

  private async sample(): Promise<void> {
    const { output, processes, id } = this
    this.wantsSample = false
    const trees = await sampleActivity(this.monitor, [id], SAMPLE)
    if (this.isClosed) return
    // Read again, because output printed during the sample may explain what the sample shows.
    await this.read()
    processes.see(trees.get(id) ?? [], output.routineTo > this.sampledTo)
    this.sampledTo = this.lines.readTo
    output.isServer = processes.ports.length + processes.expectedPorts.length > 0
    if (processes.isBusy) this.times.busy = processes.sampledAt
  }

  private summary(): Look {
    const { output, processes, times, isWatcher, momentLeftMs } = this
    const { isStarting, edit } = this.subject
    const awaits = awaitedIn({ output, processes, isStarting, edit })
    const [{ hasNews, hasVerdict }, now] = [output.takeNews(), performance.now()]
    const isPreamble = now - Math.max(times.run, times.edit) < LONGEST_PREAMBLE_MS
    const isResultSure = awaits === 'result' || awaits === 'unseen result'
    if (hasVerdict || (hasNews && (isPreamble || isResultSure))) times.news = now
    return {
      ...{ hasNews, isWatcher, awaits, momentLeftMs },
      hasVerdict: hasVerdict || processes.hasOtherPorts,
      hasResults: output.results.all.length > 0,
      isBusy: processes.isBusy,
      silentMs: now - times.news,
      idleMs: processes.sampledAt - times.busy,
      runMs: now - times.run,
    }
  }
}
