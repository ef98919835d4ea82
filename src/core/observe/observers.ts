import { ownCopy } from '../../text/copy.ts'
import { contain } from '../contract/foreign.ts'
import type { Job } from '../job.ts'
import { reportOf } from './report.ts'
import type { MonitorEvent, Warning } from './types.ts'

const WARNINGS_KEPT = 100

/** The monitor's listeners, and the warnings kept for those who come late. */
export class Observers {
  private readonly kept: Warning[] = []
  private readonly subscriptions = new Set<{ listener: (event: MonitorEvent) => unknown }>()
  private readonly warn: (message: string) => void
  private tellingWarning = false

  constructor(warn: (message: string) => void) {
    this.warn = warn
  }

  get warnings(): Warning[] {
    return this.kept.map((warning) => ({ ...warning }))
  }

  subscribe(listener: (event: MonitorEvent) => unknown): () => void {
    const subscription = { listener }
    this.subscriptions.add(subscription)
    return () => void this.subscriptions.delete(subscription)
  }

  tell(type: Exclude<MonitorEvent['type'], 'warning'>, job: Job, transient: boolean): void {
    if (this.subscriptions.size > 0)
      this.deliver({ type, job: reportOf(job), ...(transient && { transient }) })
  }

  tellWarning(message: string): void {
    const warning = { at: Date.now(), message: ownCopy(message) }
    if (this.kept.push(warning) > WARNINGS_KEPT) this.kept.shift()
    // Neither a failure on a warning nor a warning caused by one is told, or that would never end.
    if (this.tellingWarning) return
    this.tellingWarning = true
    this.deliver({ type: 'warning', warning: { ...warning } })
    this.tellingWarning = false
  }

  private deliver(event: MonitorEvent): void {
    const { type } = event
    for (const { listener } of this.subscriptions) {
      contain(
        () => listener(event),
        (how, error) => type !== 'warning' && this.warn(`monitor listener ${how} on ${type}: ${error}`),
      )
    }
  }
}
