// The page's copy of the registry.
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { SessionFacts } from '../../core/observe/record.ts'
import type { JobReport, JobSample, OwnerReport, Warning } from '../../core/observe/types.ts'
import { TICK_MS, type News, type Update } from '../protocol.ts'
import { ask, Refusal, repeat, untilVisible } from './api.ts'
import { isLive, keyOf, unheard, type Job } from './job.ts'

/** A harness that is frozen, or a tunnel that is down, closes no connection. */
const LONGEST_WAIT_MS = 5000
const RETRY_MS = 1000

export interface Registry {
  connection: 'connecting' | 'live' | 'reconnecting' | 'expired'
  /** By key, in registration order. */
  jobs: Map<string, Job>
  /** The last that was heard of each job that the latest update removed. */
  removed: Job[]
  runId: string
  owners: OwnerReport[]
  sessions: Map<string | undefined, SessionFacts>
  warnings: Warning[]
  configFaults: string[]
  omitted: number
  statelyUrl: string
  /** The host's clock less the browser's. They differ when the port is forwarded. */
  skewMs: number
}

interface Heard extends Registry {
  samples: Map<string, JobSample>
}

const NOTHING: Heard = {
  connection: 'connecting',
  jobs: new Map(),
  removed: [],
  runId: '',
  owners: [],
  warnings: [],
  configFaults: [],
  omitted: 0,
  statelyUrl: '',
  skewMs: 0,
  sessions: new Map(),
  samples: new Map(),
}

function updated(before: Heard, update: Update): Heard {
  const { now, reset, owners, warnings = before.warnings } = update
  const { runId } = reset ?? before
  const jobOf = (report: JobReport): Job => ({
    ...report,
    runId,
    silentSince: report.silentMs === undefined ? undefined : now - report.silentMs,
  })
  const jobs = new Map(reset ? [] : before.jobs)
  const removed = update.removed.map(jobOf)
  for (const job of update.jobs.map(jobOf)) jobs.set(keyOf(job), job)
  for (const job of removed) jobs.delete(keyOf(job))
  const restart = reset && { ...reset, skewMs: now - Date.now() }
  return { ...before, ...restart, connection: 'live', jobs, removed, owners, warnings }
}

function told(before: Heard, { update, sessions, sightings, configFaults = [] }: News): Heard {
  const heard = update ? updated(before, update) : before
  return sessions
    ? { ...heard, sessions: new Map(sessions), samples: new Map(sightings), configFaults }
    : heard
}

/** Output resets a job's activity, so one that prints is shown as the latest sample left it. */
function completed(job: Job, { connection, sessions, samples }: Heard): Job {
  const sample = isLive(job) && !job.activity ? samples.get(job.id) : undefined
  const whole = { ...job, ...sessions.get(job.owner), ...sample }
  return connection === 'live' ? whole : unheard(whole)
}

function listen(hear: (change: (before: Heard) => Heard) => void): () => void {
  let tab = ''
  return repeat(async () => {
    await untilVisible()
    try {
      const news = await ask<News>('/news', { tab }, { signal: AbortSignal.timeout(LONGEST_WAIT_MS) })
      tab = news.tab
      hear((before) => told(before, news))
      return TICK_MS
    } catch (error) {
      // An answer may have been lost, so everything is asked for anew.
      tab = ''
      const isExpired = error instanceof Refusal && error.message.startsWith('Refused')
      hear((before) => ({ ...before, connection: isExpired ? 'expired' : 'reconnecting', owners: [] }))
      return isExpired ? undefined : RETRY_MS
    }
  })
}

export function useRegistry(): Registry {
  const [heard, hear] = useState(NOTHING)
  useEffect(() => listen(hear), [])
  return useMemo(
    () => ({ ...heard, jobs: new Map([...heard.jobs].map(([key, job]) => [key, completed(job, heard)])) }),
    [heard],
  )
}

/** The host's time. It stands still while there is no connection, as nothing is known of the jobs then. */
export function useHostClock({ connection, skewMs }: Registry): number {
  const [, setTick] = useState(0)
  const [last] = useState({ now: Date.now() })
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 500)
    return () => clearInterval(timer)
  }, [])
  if (connection === 'live') last.now = Date.now() + skewMs
  return last.now
}
