import { json } from '../../text/quote.ts'
import { contain } from '../contract/foreign.ts'
import type { JobEvent, JobFilter, JobListener } from '../contract/types.ts'
import { causeOf, viewOf, type Job } from '../job.ts'

function eventOf(type: JobEvent['type'], job: Job): JobEvent {
  if (type === 'settled')
    return { type, job: viewOf(job), cause: causeOf(job.record!), awaited: job.record!.awaited }
  if (type !== 'output') return { type, job: viewOf(job) }
  const { id, owner, output } = job
  return owner.id === undefined
    ? { type, id, total: output.total }
    : { type, id, owner: owner.id, total: output.total }
}

function ownerTestOf(filter: JobFilter): (owner: string | undefined) => boolean {
  const { owner: wanted, owners } = (filter ?? {}) as { owner?: string; owners?: string }
  if (owners === 'all') return () => true
  if ('owner' in Object(filter)) return (owner) => owner === undefined || owner === wanted
  throw new Error(`invalid job event filter: expected { owner } or { owners }, got ${json(filter)}`)
}

/** Visits the listeners that hear a job's events after the stream's own subscribers. */
type LaterListeners = (job: Job, visit: (listener: JobListener) => void) => void

/** The ring API's events. Delivery walks the live table and contains each listener. */
export class EventStream {
  private readonly subscribers = new Set<{
    hears: (owner: string | undefined) => boolean
    listener: JobListener
  }>()
  private readonly warn: (message: string) => void
  private readonly forEachLater: LaterListeners | undefined

  constructor(warn: (message: string) => void, forEachLater?: LaterListeners) {
    this.warn = warn
    this.forEachLater = forEachLater
  }

  subscribe(filter: JobFilter, listener: JobListener): () => void {
    const subscriber = { hears: ownerTestOf(filter), listener }
    this.subscribers.add(subscriber)
    return () => void this.subscribers.delete(subscriber)
  }

  readonly announce = (type: JobEvent['type'], job: Job): void => {
    let event: JobEvent | undefined
    const tell = (listener: JobListener): void =>
      contain(
        () => listener((event ??= eventOf(type, job))),
        (how, error) => this.warn(`event listener ${how} on ${type}: ${error}`),
      )
    for (const { hears, listener } of this.subscribers) if (hears(job.owner.id)) tell(listener)
    this.forEachLater?.(job, tell)
  }

  readonly announceRemoval = (jobs: readonly Job[]): void => {
    for (const job of jobs) this.announce('removed', job)
  }
}
