import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { parseOptions } from '../config/faults.ts'
import { ignore } from '../core/contract/foreign.ts'
import type { JobMonitor, JobReport } from '../core/observe/types.ts'
import { setLongTimeout } from '../core/timer.ts'
import type { LogLine } from '../logs/lines.ts'
import { Matcher, OutputStream } from '../logs/match.ts'
import { compile, type Pattern } from '../logs/pattern.ts'
import { factsOf, findJob, hasEnded, type JobFacts } from './find.ts'
import { lastLinesOfJob, openLog } from './log.ts'
import { listenersOn } from './port.ts'
import { accessFields, patternField, type Access } from './search.ts'
import { localSources, type FoundJob } from './sources.ts'

/** The longest that a timeout waits for a search, and a job's end for one that is behind or stuck. */
const GRACE_MS = 2000

export interface WaitedJob {
  job: JobFacts
  /**
   * Left out for a job that was still being waited for. `port-open`: the port accepts connections, and the
   * system does not tell whose it is.
   */
  reason?: 'matched' | 'listening' | 'port-open' | 'ended'
  /** The first line that matched. A job that has `ended` may have one too. */
  line?: LogLine
  /** Up to ten that are not blank. */
  lastLines: string[]
  /** Some of its output was no longer there to be searched. */
  hasGaps?: true
  /** The wait ended before all of its output had been searched. */
  isCutShort?: true
}

interface WaitContext {
  monitor: JobMonitor
  pattern: Pattern | undefined
  /** The wait is over. */
  over: AbortSignal
  noteMet(): void
}

/** One job of a wait. */
class Awaited {
  readonly id: string
  /** What it wrote before the wait began has been searched. Never rejects. */
  readonly caughtUp: Promise<unknown>
  private readonly wait: WaitContext
  private isCatchingUp = false
  private found: FoundJob
  private reason: WaitedJob['reason']
  private line: LogLine | undefined
  private lastLines: Promise<string[]> | undefined
  private matcher: Matcher | undefined
  private stream: OutputStream | undefined
  private searching: Promise<unknown> | undefined

  constructor(job: FoundJob, wait: WaitContext) {
    this.id = job.record.id
    this.found = job
    this.wait = wait
    this.caughtUp = wait.pattern ? this.search(wait.pattern) : Promise.resolve()
    if (!this.isLive) this.noteEnd(job.report)
  }

  get isLive(): boolean {
    return !hasEnded(this.facts)
  }

  get isMet(): boolean {
    return this.reason !== undefined
  }

  /** It has ended badly, without having done what was waited for. */
  get hasDied(): boolean {
    const { status, exitCode = 0 } = this.facts
    return this.reason === 'ended' && (status !== 'completed' || exitCode !== 0)
  }

  meet(reason: NonNullable<WaitedJob['reason']>): void {
    this.reason ??= reason
    this.stream?.close()
    this.wait.noteMet()
  }

  noteEnd(report: JobReport | undefined): void {
    this.found = { ...this.found, report }
    this.lastLines = this.takeLastLines()
    this.stream?.close()
    void Promise.race([this.searching, this.grace().catch(ignore)]).then(() => this.meet('ended'))
  }

  /** `surveyed` is a live job's report with its activity. */
  async result(surveyed: JobReport | undefined): Promise<WaitedJob> {
    const live = this.isLive ? (surveyed ?? this.wait.monitor.job(this.id)) : undefined
    const { line, matcher } = this
    const doubts = {
      ...(matcher?.hasMissed && { hasGaps: true as const }),
      ...((this.isCatchingUp || matcher?.isBusy) && { isCutShort: true as const }),
    }
    const reason = this.isLive ? this.reason : 'ended'
    const [job, lastLines] = await Promise.all([
      live ?? factsOf(this.found),
      this.lastLines ?? this.takeLastLines(),
    ])
    return { job, ...(reason && { reason }), ...(line ? { line } : doubts), lastLines }
  }

  close(): void {
    this.stream?.close()
  }

  private get facts(): JobFacts {
    return this.found.report ?? this.found.record
  }

  private takeLastLines(): Promise<string[]> {
    return lastLinesOfJob(this.found).catch(() => [])
  }

  /** What came before the wait is of a bounded size, so a search of that is given the time that it needs. */
  private async grace(): Promise<void> {
    do await sleep(GRACE_MS, undefined, { signal: this.wait.over })
    while (this.isCatchingUp && performance.now() - this.matcher!.workedAt < GRACE_MS)
  }

  private search(pattern: Pattern): Promise<unknown> {
    const { monitor, over } = this.wait
    const matcher = (this.matcher = new Matcher(pattern, over))
    const log = openLog(this.found)
    const stream = (this.stream = this.isLive ? new OutputStream(monitor, this.id) : undefined)
    this.isCatchingUp = true
    // A log that cannot be read must not hide what the job goes on to write.
    const earlier = log
      .then(({ pieces }) => matcher.read(pieces))
      .catch(() => (over.aborted ? Promise.reject(over.reason as Error) : matcher.read([{}])))
    this.searching = earlier
      .then((line) => {
        this.isCatchingUp = false
        return line ?? (stream && matcher.read(stream))
      })
      .then((line) => {
        this.line = line
        if (line) this.meet('matched')
      }, ignore)
    return earlier.then((line) => line && this.searching, ignore)
  }
}

export interface WaitOptions extends Access {
  pattern?: string | RegExp
  port?: number
  /** Wait for each of the jobs, and not only for the first. With `pattern` or `port`, a death still ends it. */
  all?: boolean
  /** With none, there is no limit. */
  timeoutMs?: number
}

export interface WaitResult {
  timedOut: boolean
  /** In the order that they were given. */
  jobs: WaitedJob[]
}

const optionsSchema = z.strictObject({
  ...accessFields,
  pattern: patternField,
  port: z.int().min(1).max(65_535).optional(),
  all: z.boolean().default(false),
  timeoutMs: z.number().min(0).default(Number.MAX_SAFE_INTEGER),
})

type Query = Omit<z.output<typeof optionsSchema>, 'pattern'> & { pattern?: Pattern }

const idsSchema = z.array(z.string()).min(1)

/** Resolves after the first sample. */
function watchPort(port: number, monitor: JobMonitor, jobs: Awaited[], over: AbortSignal): Promise<void> {
  const pending = (): string[] => jobs.filter((job) => job.isLive && !job.isMet).map(({ id }) => id)
  const looked = Promise.withResolvers<void>()
  async function watch(): Promise<void> {
    for await (const { ids, isSure } of listenersOn(port, monitor, pending, over)) {
      for (const job of jobs) if (ids.includes(job.id)) job.meet(isSure ? 'listening' : 'port-open')
      looked.resolve()
    }
  }
  watch().catch(ignore)
  return looked.promise
}

async function run(
  monitor: JobMonitor,
  found: FoundJob[],
  query: Query,
  over: AbortController,
): Promise<WaitResult> {
  const { pattern, port, all, timeoutMs, signal } = query
  const { promise: done, resolve: finish } = Promise.withResolvers<'met' | 'timeout' | 'released'>()
  function noteMet(): void {
    // Once one of them has died, they will not all be ready.
    const isInVain = (pattern ?? port) !== undefined && jobs.some(({ hasDied }) => hasDied)
    if (!all || isInVain || jobs.every(({ isMet }) => isMet)) finish('met')
  }
  const jobs = found.map((job) => new Awaited(job, { monitor, pattern, over: over.signal, noteMet }))
  const unsubscribe = monitor.subscribe((event) => {
    if (event.type === 'settled')
      jobs.find(({ id, isLive }) => isLive && id === event.job.id)?.noteEnd(event.job)
  })
  // However short the time, what was there before the call counts.
  const caughtUp = Promise.all([
    ...jobs.map((job) => job.caughtUp),
    port && watchPort(port, monitor, jobs, over.signal),
  ])
  const timers = [
    setLongTimeout(() => void caughtUp.then(() => finish('timeout')), timeoutMs),
    setLongTimeout(() => finish('timeout'), timeoutMs + GRACE_MS),
  ]
  signal?.addEventListener('abort', () => finish('released'), { signal: over.signal })
  if (signal?.aborted) finish('released')

  const timedOut = (await done) === 'timeout'
  over.abort()
  for (const clear of timers) clear()
  for (const job of jobs) job.close()
  const surveyed = timedOut ? await monitor.survey() : []
  unsubscribe()
  const results = jobs.map((job) => job.result(surveyed.find(({ id }) => id === job.id)))
  return { timedOut, jobs: await Promise.all(results) }
}

interface BegunWait {
  found: FoundJob[]
  /** Aborts as the wait ends. Every job that has ended by then is `ended` in the result. */
  over: AbortSignal
  result: Promise<WaitResult>
}

/** Rejects, or else resolves once the wait is under way. Its `signal` ends it early, with things as they stand. */
export async function beginWait(
  monitor: JobMonitor,
  ids: string[],
  options: WaitOptions,
): Promise<BegunWait> {
  const query = parseOptions(optionsSchema, options, 'wait options')
  const pattern = query.pattern === undefined ? undefined : await compile(query.pattern)
  const [sources, fence] = [localSources({ monitor, journal: query.journal }), { caller: query.caller }]
  const found = [...new Set(parseOptions(idsSchema, ids, 'job ids'))].map((id) =>
    findJob(sources, { id, fence }),
  )
  const elsewhere = found.find(({ report, record }) => !report && !hasEnded(record))
  if (elsewhere)
    throw new Error(`job ${elsewhere.record.id} runs in another process, so only its log can be read here`)
  const over = new AbortController()
  setMaxListeners(0, over.signal)
  return { found, over: over.signal, result: run(monitor, found, { ...query, pattern }, over) }
}

/** Waits until a job writes a matching line, listens on the port or ends. Takes nothing from `read`. */
export async function waitForJobs(
  { monitor }: { monitor: JobMonitor },
  ids: string[],
  options: WaitOptions = {},
): Promise<WaitResult> {
  const result = await (await beginWait(monitor, ids, options)).result
  options.signal?.throwIfAborted()
  return result
}
