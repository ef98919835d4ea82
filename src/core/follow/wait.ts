import { setMaxListeners } from 'node:events'
import { z } from 'zod'
import { parseOptions } from '../../config/faults.ts'
import { ignore } from '../contract/foreign.ts'
import type { JobMonitor } from '../observe/types.ts'
import { setLongTimeout } from '../timer.ts'
import { Awaited, GRACE_MS, type WaitedJob } from './awaited.ts'
import { accessFields, patternField } from './options.ts'
import { compile, type Pattern } from './pattern.ts'
import { listenersOn } from './port.ts'
import { findJob, hasEnded, isPast } from './subject.ts'
import type { Access, FoundJob } from './types.ts'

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

/** Resolves after the first look. */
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
  const { pattern, port, all, timeoutMs, ...access } = query
  const { promise: done, resolve: finish } = Promise.withResolvers<'met' | 'timeout' | 'released'>()
  function noteMet(): void {
    // Once one of them has died, they will not all be ready.
    const isInVain = (pattern ?? port) !== undefined && jobs.some(({ hasDied }) => hasDied)
    if (!all || isInVain || jobs.every(({ isMet }) => isMet)) finish('met')
  }
  const jobs = found.map((job) => new Awaited(job, { monitor, access, pattern, over: over.signal, noteMet }))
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
  access.signal?.addEventListener('abort', () => finish('released'), { signal: over.signal })
  if (access.signal?.aborted) finish('released')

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
  const found = [...new Set(parseOptions(idsSchema, ids, 'job ids'))].map((id) => findJob(monitor, id, query))
  const elsewhere = found.find((job) => isPast(job) && !hasEnded(job))
  if (elsewhere)
    throw new Error(`job ${elsewhere.id} runs in another process, so only its log can be read here`)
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
