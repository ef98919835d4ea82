import type { JobChartEvent } from '../../../machines/job.ts'
import type { ApiAdapter, ProducerAdapter } from '../adapter.ts'
import type { JobOutcome } from '../contract/types.ts'
import type { Owner } from '../job.ts'
import type { Announcer } from '../observe/announcer.ts'
import type { Archive } from '../retention/archive.ts'
import type { CurrentSettings } from '../settings.ts'
import type { JobStore } from '../store.ts'
import type { Dispatcher, JobActor } from './dispatcher.ts'
import type { Writer } from './writer.ts'

/** The text that goes with an event. It reaches the event's effects, and never the chart. */
export type EventText = Omit<JobOutcome, 'status'>

/** What all of a registry's live jobs share. */
export interface Dependencies {
  readonly settings: CurrentSettings
  readonly producers: ProducerAdapter
  readonly watchShell: ApiAdapter['watchShell']
  readonly dispatcher: Dispatcher
  readonly store: JobStore
  readonly announcer: Announcer
  readonly archive: Archive
  readonly writer: Writer
  /** Sends the event, and then runs the effects that it named. */
  dispatch(actor: JobActor, event: JobChartEvent, text?: EventText): void
  forget(actor: JobActor, owner: Owner): void
}
