// The page's copy of the registry.
import { useEffect, useState } from 'preact/hooks'
import type { JobReport, OwnerReport, Warning } from '../../core/observe/types.ts'
import type { Update } from '../protocol.ts'
import { urlOf } from './api.ts'

export interface Job extends JobReport {
  /** Only while it is live and has a stream. */
  silentSince?: number
  removed?: true
}

export interface Registry {
  connection: 'connecting' | 'live' | 'reconnecting' | 'expired'
  /** In registration order. */
  jobs: Map<string, Job>
  /** The last that was heard of each job that the latest update removed. */
  removed: Job[]
  runId: string
  owners: OwnerReport[]
  warnings: Warning[]
  omitted: number
  statelyUrl: string
  /** The host's clock less the browser's. They differ when the port is forwarded. */
  skewMs: number
}

const EMPTY: Registry = {
  connection: 'connecting',
  jobs: new Map(),
  removed: [],
  runId: '',
  owners: [],
  warnings: [],
  omitted: 0,
  statelyUrl: '',
  skewMs: 0,
}

function updated(
  before: Registry,
  { now, reset, jobs: changed, removed, owners, warnings = before.warnings }: Update,
): Registry {
  const jobs = new Map(reset ? [] : before.jobs)
  for (const job of changed)
    jobs.set(job.id, job.silentMs === undefined ? job : { ...job, silentSince: now - job.silentMs })
  for (const { id } of removed) jobs.delete(id)
  return {
    ...before,
    ...(reset && { ...reset, skewMs: now - Date.now() }),
    connection: 'live',
    jobs,
    removed,
    owners,
    warnings,
  }
}

export function useRegistry(): Registry {
  const [registry, setRegistry] = useState(EMPTY)
  useEffect(() => {
    const source = new EventSource(urlOf('/events'))
    source.onmessage = ({ data }) =>
      setRegistry((before) => updated(before, JSON.parse(data as string) as Update))
    // The browser retries by itself, unless a server has answered and refused the token.
    source.onerror = () => {
      const connection = source.readyState === EventSource.CLOSED ? 'expired' : 'reconnecting'
      setRegistry((before) => ({ ...before, connection }))
    }
    return () => source.close()
  }, [])
  return registry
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

export const isLive = (job: Job): boolean => job.finishedAt === undefined
