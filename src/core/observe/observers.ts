import { ownCopy } from '../../text/copy.ts'
import { contain } from '../contract/foreign.ts'
import type { MonitorOutput } from '../contract/log.ts'
import type { Job } from '../job.ts'
import { reportOf } from './report.ts'
import type { MonitorEvent, Read, Warning } from './types.ts'

const WARNINGS_KEPT = 100

type Subscriptions<News> = Set<{ listener: (news: News) => unknown }>

function enrol<News>(subscriptions: Subscriptions<News>, listener: (news: News) => unknown): () => void {
  const subscription = { listener }
  subscriptions.add(subscription)
  return () => void subscriptions.delete(subscription)
}

/** The monitor's listeners, and the warnings kept for those who come late. */
export class Observers {
  private readonly kept: Warning[] = []
  private readonly subscriptions: Subscriptions<MonitorEvent> = new Set()
  private readonly outputSubscriptions: Subscriptions<MonitorOutput> = new Set()
  private readonly readSubscriptions: Subscriptions<Read> = new Set()
  private readonly warn: (message: string) => void
  private tellingWarning = false

  constructor(warn: (message: string) => void) {
    this.warn = warn
  }

  get warnings(): Warning[] {
    return this.kept.map((warning) => ({ ...warning }))
  }

  subscribe(listener: (event: MonitorEvent) => unknown): () => void {
    return enrol(this.subscriptions, listener)
  }

  subscribeToOutput(listener: (output: MonitorOutput) => unknown): () => void {
    return enrol(this.outputSubscriptions, listener)
  }

  subscribeToReads(listener: (read: Read) => unknown): () => void {
    return enrol(this.readSubscriptions, listener)
  }

  get wantsOutput(): boolean {
    return this.outputSubscriptions.size > 0
  }

  tellOutput(output: MonitorOutput): void {
    this.deliver(this.outputSubscriptions, 'output', output)
  }

  tellRead(read: Read): void {
    this.deliver(this.readSubscriptions, 'read', read)
  }

  tell(type: Exclude<MonitorEvent['type'], 'warning'>, job: Job, transient: boolean): void {
    if (this.subscriptions.size > 0)
      this.deliver(this.subscriptions, type, { type, job: reportOf(job), ...(transient && { transient }) })
  }

  tellWarning(message: string): void {
    const warning = { at: Date.now(), message: ownCopy(message) }
    if (this.kept.push(warning) > WARNINGS_KEPT) this.kept.shift()
    // Neither a failure on a warning nor a warning caused by one is told, or that would never end.
    if (this.tellingWarning) return
    this.tellingWarning = true
    this.deliver(this.subscriptions, 'warning', { type: 'warning', warning: { ...warning } })
    this.tellingWarning = false
  }

  private deliver<News>(subscriptions: Subscriptions<News>, type: string, news: News): void {
    for (const { listener } of subscriptions) {
      contain(
        () => listener(news),
        (how, error) => type !== 'warning' && this.warn(`monitor listener ${how} on ${type}: ${error}`),
      )
    }
  }
}
