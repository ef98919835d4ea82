// Runs one wait's chart: turns what the jobs do into events, and has a method for each effect.
import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { createActor, type ActorRefFrom } from 'xstate'
import { noting } from '../../machines/effect.ts'
import { WAIT_EFFECTS, waitMachine, type Goal, type WaitEvent } from '../../machines/wait.ts'
import { ignore } from '../core/contract/foreign.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { setLongTimeout } from '../core/timer.ts'
import type { Digest } from '../logs/excerpt/digest.ts'
import type { FoundJob } from '../catalog/sources.ts'
import { ERROR_WORDS } from '../logs/excerpt/kinds.ts'
import type { LogLine } from '../logs/lines.ts'
import { AwaitedJob, type Details, type JobOutcome } from './awaited-job.ts'
import { followListeners, missingPorts } from './listeners.ts'
import { GRACE_MS, NO_MARKS, type LineQuery, type Marks } from './search.ts'
import { listWait } from './waited-for.ts'

/** The pause between reports of a `repeat` wait. Continued matches double it, up to about four minutes. */
const SHORTEST_REST_MS = 1000

export interface WaitPlan {
  found: FoundJob[]
  query: LineQuery | undefined
  ports: number[]
  goal: Goal
  timeoutMs: number | undefined
  /** What is awaited, in words, such as `port 3000`. */
  description: string
  /** The wait is for the jobs to come to rest after the agent's edits. Set only in a model's wait. */
  isAfterEdit?: boolean
  /** No job was named, so a port counts even if no job holds it. Set only in a model's wait. */
  takesAnyListener?: boolean
}

/** The extra options of a model's wait, which a program's call to `waitForJobs` does not have. */
export interface Reader {
  /** How many more waits the agent may have. At 0, this wait is refused. */
  room: number
  /** After a match, how long a silence shows that the related lines are complete, and the longest delay. */
  gathering: { quietMs: number; quietAfterFaultMs: number; longestMs: number }
  marksOf(job: FoundJob): Marks
  digestOf?: (job: FoundJob) => Promise<Digest | undefined>
  /** Returns sentences on who holds the ports that `lines` report as in use. */
  portHoldersOf: (job: FoundJob, lines: LogLine[]) => Promise<string[]>
  /** Called when the wait has something to deliver. Setting this makes the wait a background wait. */
  onNews?: () => void
}

export interface Outcome {
  how: 'answered' | 'timedOut' | 'delivered' | 'released' | 'stopped'
  /** In the order of the given ids. */
  jobs: JobOutcome[]
  strangers: number[]
}

export class Wait implements Record<(typeof WAIT_EFFECTS)[number], () => void> {
  readonly plan: WaitPlan
  jobs: AwaitedJob[] = []
  /** The awaited ports that are held by a process outside the jobs. */
  strangers: number[] = []
  private readonly monitor: JobMonitor
  private readonly reader: Reader | undefined
  private readonly actor: ActorRefFrom<typeof waitMachine>
  private readonly named: (typeof WAIT_EFFECTS)[number][] = []
  private readonly ending = new AbortController()
  private readonly result = Promise.withResolvers<Outcome>()
  /** Aborts as the wait ends. Every job that has ended by then is `ended` in the outcome. */
  readonly over: AbortSignal = this.ending.signal
  readonly outcome: Promise<Outcome> = this.result.promise
  private phase = new AbortController()
  private sentProgress = ''
  private unsubscribe: () => void = ignore

  constructor(monitor: JobMonitor, plan: WaitPlan, reader?: Reader) {
    this.monitor = monitor
    this.plan = plan
    this.reader = reader
    setMaxListeners(0, this.over)
    // A background wait's outcome is usually never awaited, so a rejection would go unhandled.
    this.outcome.catch(ignore)
    const hasCondition = plan.query !== undefined || plan.ports.length > 0
    const input = {
      goal: plan.goal,
      hasCondition,
      isInBackground: reader?.onNews !== undefined,
      room: reader?.room ?? 1,
    }
    const actions = noting(WAIT_EFFECTS, (name) => this.named.push(name))
    this.actor = createActor(waitMachine.provide({ actions }), { input }).start()
    this.runEffects()
  }

  get isRefused(): boolean {
    return this.actor.getSnapshot().matches('refused')
  }

  /** Whether this is a background wait that will be over once its answer is delivered. */
  get isDue(): boolean {
    return this.actor.getSnapshot().can({ type: 'DELIVERED' })
  }

  /** Whether this is a background wait that is due because its time has run out. */
  get hasTimedOut(): boolean {
    const isIn = (goal: 'queued' | 'gathering'): boolean =>
      this.actor.getSnapshot().matches({ active: { goal } })
    return this.isDue && !isIn('queued') && (this.repeats || !isIn('gathering'))
  }

  get repeats(): boolean {
    return this.plan.goal === 'each match'
  }

  /** The jobs that have not been dropped from the wait. */
  get keptJobs(): AwaitedJob[] {
    return this.jobs.filter(({ standing }) => standing !== 'dropped')
  }

  /** With `survey`, the details include live jobs' activity, which takes a quarter of a second to measure. */
  async detailsOfJobs(survey: boolean): Promise<Map<AwaitedJob, Details>> {
    const surveyed = survey ? await this.monitor.survey() : []
    const detailsOf = async (job: AwaitedJob): Promise<[AwaitedJob, Details]> => [
      job,
      await job.details(surveyed.find(({ id }) => id === job.id)),
    ]
    return new Map(await Promise.all(this.keptJobs.map(detailsOf)))
  }

  // Commands to the wait

  /** Updates a background wait for what the model has been shown, or has edited, in the meantime. */
  review(): void {
    // If every job must match, a match is kept even once seen, so that no job is waited for twice.
    if (this.plan.goal === 'first' || this.repeats)
      for (const job of this.jobs) if (job.isLive && job.search?.hasBeenSeen) job.clear()
    this.noteProgress()
  }

  noteDelivered(): void {
    this.tell({ type: 'DELIVERED' })
  }

  /** Ends the wait with the results so far, either now or when `signal` aborts. */
  release(signal?: AbortSignal): void {
    if (signal === undefined || signal.aborted) this.tell({ type: 'RELEASE' })
    else signal.addEventListener('abort', () => this.release(), { signal: this.over })
  }

  /** Leaves the job out of the wait and its outcome. The wait continues for the other jobs. */
  drop(id: string): void {
    this.jobs.find((job) => job.id === id)?.drop()
  }

  stop(): void {
    this.tell({ type: 'STOP' })
  }

  // The chart's effects

  begin(): void {
    const { monitor, plan, reader, over: signal } = this
    const marksOf = (job: FoundJob): Marks => reader?.marksOf(job) ?? NO_MARKS
    const { query, ports, isAfterEdit = false } = plan
    const context = {
      ...{ monitor, query, ports, isAfterEdit, signal, marksOf },
      isInForeground: reader?.onNews === undefined,
      onChange: () => this.noteProgress(),
    }
    this.jobs = plan.found.map(
      (job) =>
        new AwaitedJob(job, { ...context, digestOf: reader?.digestOf, portHoldersOf: reader?.portHoldersOf }),
    )
    this.unsubscribe = monitor.subscribe((event) => {
      if (event.type === 'settled')
        this.jobs.find(({ id, isLive }) => isLive && id === event.job.id)?.noteEnd(event.job)
    })
    const ids = plan.found.map(({ record }) => record.id)
    signal.addEventListener('abort', listWait(monitor, ids, plan.description))
    const looks = this.jobs.map(({ caughtUp }) => caughtUp)
    const noteStrangers = plan.takesAnyListener ? (open: number[]) => void (this.strangers = open) : undefined
    const portWait = { ...context, jobs: () => this.keptJobs, isForModel: !!reader, noteStrangers }
    if (plan.ports.length > 0) looks.push(followListeners(portWait))
    void Promise.all(looks).then(() => (this.noteProgress(), this.tell({ type: 'CAUGHT_UP' })))
    this.after(plan.timeoutMs ?? Number.MAX_SAFE_INTEGER, 'TIME_UP', signal)
  }

  startGrace(): void {
    this.after(GRACE_MS, 'GRACE_OVER', this.over)
  }

  gather(): void {
    const { quietMs = 0, quietAfterFaultMs = 0, longestMs = 0 } = this.reader?.gathering ?? {}
    const [{ signal }, began] = [this.phase, performance.now()]
    const leftMs = (): number => {
      const matched = this.jobs.filter(({ standing }) => standing === 'matched')
      // A stack trace may follow an error, and is worth a longer wait.
      const quietAt = ({ search }: AwaitedJob): number =>
        search!.workedAt + (ERROR_WORDS.any.test(search!.line!.text) ? quietAfterFaultMs : quietMs)
      return Math.min(Math.max(...matched.map(quietAt)), began + longestMs) - performance.now()
    }
    async function untilQuiet(): Promise<void> {
      for (let ms = leftMs(); ms > 0; ms = leftMs()) await sleep(ms, undefined, { signal })
    }
    void untilQuiet()
      .catch(ignore)
      .then(() => signal.aborted || this.tell({ type: 'GATHERED' }))
  }

  startRest(): void {
    this.after(SHORTEST_REST_MS * 2 ** this.actor.getSnapshot().context.floods, 'RESTED', this.phase.signal)
  }

  endPhase(): void {
    this.phase.abort()
    this.phase = new AbortController()
  }

  reportMatches(): void {
    for (const job of this.jobs) job.noteReported()
    this.noteProgress()
  }

  announce(): void {
    this.reader!.onNews!()
  }

  finish(): void {
    this.ending.abort()
    this.result.resolve(this.conclude(this.actor.getSnapshot().value as Outcome['how']))
  }

  // Helpers

  private async conclude(how: Outcome['how']): Promise<Outcome> {
    // A delivered wait's jobs have been described already.
    const details = how === 'delivered' ? [] : await this.detailsOfJobs(how === 'timedOut')
    this.unsubscribe()
    return { how, jobs: [...details].map(([job, own]) => job.outcome(own)), strangers: this.strangers }
  }

  private noteProgress(): void {
    const { goal, ports } = this.plan
    const ready = this.jobs.filter(({ standing }) => standing !== 'pending')
    const missing = missingPorts(ports, [...ready.map(({ listener }) => listener), { ports: this.strangers }])
    // A single port need not open if every job becomes ready in another way, such as by a match.
    const lacksPort = (goal === 'every port' || ports.length > 1) && missing.length > 0
    const jobs = this.jobs.map(({ standing }) => standing)
    // A listener outside the jobs is passed to the chart as one more job.
    if (this.strangers.length > 0 || jobs.length === 0)
      jobs.push(this.strangers.length > 0 ? 'listening' : 'pending')
    const progress = `${jobs.join()} ${lacksPort}`
    if (progress === this.sentProgress) return
    this.sentProgress = progress
    this.tell({ type: 'SEEN', jobs, lacksPort })
  }

  private after(ms: number, type: 'TIME_UP' | 'GRACE_OVER' | 'RESTED', signal: AbortSignal): void {
    signal.addEventListener(
      'abort',
      setLongTimeout(() => this.tell({ type }), ms),
    )
  }

  private tell(event: WaitEvent): void {
    if (this.actor.getSnapshot().status !== 'active') return
    this.actor.send(event)
    this.runEffects()
  }

  /** Effects run from a single queue, so that they stay in order when an effect sends the chart an event. */
  private runEffects(): void {
    for (let name; (name = this.named.shift());) this[name]()
  }
}
