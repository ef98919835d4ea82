import { z } from 'zod'
import type { Goal } from '../../machines/wait.ts'
import { parseOptions } from '../config/faults.ts'
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import { compileFilter } from '../logs/read/pattern.ts'
import { conditionsOf } from '../catalog/describe.ts'
import { findJob, hasEnded } from '../catalog/find.ts'
import { searchFields } from '../catalog/search.ts'
import { localSources } from '../catalog/sources.ts'
import { maskText } from '../text/secrets.ts'
import type { JobOutcome, WaitedJob } from './awaited-job.ts'
import { Wait, type WaitPlan } from './wait.ts'

export const MOST_PORTS = 20

export interface WaitResult {
  timedOut: boolean
  /** In the order of the given ids. */
  jobs: WaitedJob[]
}

const portField = z.int().min(1).max(65_535)

const optionsSchema = z.strictObject({
  ...searchFields,
  /** Of the matches already in the output, return the last instead of the first. */
  latest: z.boolean().default(false),
  /** With a list, any one open port is enough, unless `all` is set. */
  port: z.union([portField, z.array(portField).min(1).max(MOST_PORTS)]).optional(),
  /** Wait for every job, not only the first. With `pattern` or `port`, one job's death ends the wait. */
  all: z.boolean().default(false),
  /** By default there is no time limit. */
  timeoutMs: z.number().min(0).optional(),
})

export type WaitOptions = z.input<typeof optionsSchema>

const idsSchema = z.array(z.string()).min(1)

/**
 * Checks the options and compiles the patterns. The returned function finds the jobs, and must be called in
 * the same tick in which the wait begins.
 */
export async function prepareWait(
  monitor: JobMonitor,
  options: WaitOptions,
): Promise<(ids: string[], goal?: Goal) => WaitPlan> {
  const given = parseOptions(optionsSchema, options, 'wait options')
  const { fromLine, latest, all, timeoutMs, journal, caller } = given
  const { pattern, exclude } = await compileFilter(given)
  const ports = [...new Set([given.port ?? []].flat())]
  return (ids, goal = all ? 'every job' : 'first') => {
    const found = [...new Set(ids)].map((id) =>
      findJob(localSources({ monitor, journal }), { id, fence: { caller } }),
    )
    const elsewhere = found.find(({ report, record }) => !report && !hasEnded(record))
    if (elsewhere)
      throw new Error(`job ${elsewhere.record.id} runs in another process, so only its log can be read here`)
    const wanted = goal === 'each match' ? 'each' : latest ? 'latest' : 'first'
    const query = pattern && ({ pattern, exclude, fromLine, wanted } as const)
    const source = pattern && (internalsOf(monitor).masksSecrets() ? maskText : String)(pattern.source)
    return { found, query, ports, goal, timeoutMs, description: conditionsOf(source, ports, goal) }
  }
}

function waitedJobOf(outcome: JobOutcome, hasPortList: boolean): WaitedJob {
  const { job, reason, ports, output, lastLines, hasGaps, isCutShort } = outcome
  const { end, ...line } = output?.matches.at(-1) ?? {}
  return {
    job,
    ...(reason && { reason: reason as WaitedJob['reason'] }),
    ...(hasPortList && ports && { ports }),
    ...(end === undefined
      ? { ...(hasGaps && { hasGaps }), ...(isCutShort && { isCutShort }) }
      : { line: line as WaitedJob['line'] }),
    lastLines: lastLines.map(({ text }) => text),
  }
}

/** Waits until a job writes a matching line, listens on a port or ends. Consumes no output from `read`. */
export async function waitForJobs(
  { monitor }: { monitor: JobMonitor },
  ids: string[],
  options: WaitOptions = {},
): Promise<WaitResult> {
  const wait = new Wait(
    monitor,
    (await prepareWait(monitor, options))(parseOptions(idsSchema, ids, 'job ids')),
  )
  if (options.signal) wait.release(options.signal)
  const { how, jobs } = await wait.outcome
  options.signal?.throwIfAborted()
  return {
    timedOut: how === 'timedOut',
    jobs: jobs.map((job) => waitedJobOf(job, Array.isArray(options.port))),
  }
}
