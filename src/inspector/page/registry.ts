// The page's copy of the registry.
import { useEffect, useMemo, useRef, useState, type Dispatch, type StateUpdater } from 'preact/hooks'
import type { SessionFacts } from '../../core/observe/record.ts'
import type { JobReport, JobSample, OwnerReport, Warning } from '../../core/observe/types.ts'
import { TICK_MS, withSample, type News, type Update } from '../protocol.ts'
import { ask, Refusal, RETRY_MS } from './api.ts'
import { repeat } from './repeat.ts'
import { keyOf, unheard, type Job } from './job.ts'

/** A harness that is frozen, or a tunnel that is down, closes no connection. */
const LONGEST_WAIT_MS = 5000

const NOTHING = {
  connection: 'connecting' as 'connecting' | 'live' | 'lost' | 'expired',
  /** When the last answer came, once there are no more. */
  heardAt: undefined as number | undefined,
  /** By key, in registration order. */
  jobs: new Map<string, Job>(),
  /** The last that was heard of each job that the latest update removed. */
  removed: [] as Job[],
  owners: [] as OwnerReport[],
  sessions: new Map<string | undefined, SessionFacts>(),
  samples: new Map<string, JobSample>(),
  warnings: [] as Warning[],
  configFaults: [] as string[],
  /** The host's clock less the browser's. They differ when the port is forwarded. */
  skewMs: 0,
  ...({ runId: '', omitted: 0, statelyUrl: '' } satisfies Update['reset']),
}

export type Registry = typeof NOTHING

function updated(before: Registry, update: Update): Registry {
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

function told(before: Registry, { update, sessions, sightings, configFaults = [] }: News): Registry {
  const heard = update ? updated(before, update) : before
  return sessions
    ? { ...heard, sessions: new Map(sessions), samples: new Map(sightings), configFaults }
    : heard
}

function completed(job: Job, { connection, sessions, samples }: Registry): Job {
  const whole = { ...withSample(job, samples.get(job.id)), ...sessions.get(job.owner) }
  return connection === 'live' ? whole : unheard(whole)
}

function listen(chat: { current: string }, hear: Dispatch<StateUpdater<Registry>>): () => void {
  let tab = ''
  let heardAt: number | undefined
  return repeat(async () => {
    try {
      const query = { tab, owner: chat.current }
      const news = await ask<News>('/news', query, { signal: AbortSignal.timeout(LONGEST_WAIT_MS) })
      tab = news.tab
      heardAt = Date.now()
      hear((before) => told(before, news))
      return TICK_MS
    } catch (error) {
      // An answer may have been lost, so everything is asked for anew.
      tab = ''
      const isExpired = error instanceof Refusal && error.message.startsWith('Refused')
      const connection = isExpired ? 'expired' : 'lost'
      hear((before) => ({ ...before, connection, heardAt, owners: [] }))
      return isExpired ? undefined : RETRY_MS
    }
  })
}

export function useRegistry(chat: string): Registry {
  const [heard, hear] = useState(NOTHING)
  const latestChat = useRef(chat)
  latestChat.current = chat
  useEffect(() => listen(latestChat, hear), [])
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
