// What the browser half uses of the harness's web client. The names of its packages differ by version, so
// nothing is imported from them.
import type { ReactNode } from 'react'

export interface Slots {
  inject(slot: string, register: () => () => void): unknown
  register<Props>(entry: SlotEntry, view: (props: Props) => ReactNode): () => void
}

/** A keyed slot takes a `key`, and a list takes an `id` and an `order`. */
export type SlotEntry = { name: string } & ({ key: string } | { id: string; order: number })

/** Turns a Session's events into the chat's rows. */
export interface RowDefinitions {
  register(definition: object): () => void
}

export interface Connection {
  rpc: {
    call(
      channel: string,
      endpoint: string,
      payload: unknown,
      signal: AbortSignal,
    ): Promise<{ ok: boolean; value?: unknown }>
  }
}

/** By Session id. */
export type StockJobs = Record<string, readonly { id: string; status: string }[] | undefined>

/** The stock job list's store on newer harnesses, which has only the Sessions that someone watches. */
export interface JobStore {
  state: { getSnapshot(): { rows: StockJobs }; subscribe(listener: () => void): () => void }
  watchRows(session: string): () => void
}

export interface SessionList {
  byId: Record<string, { id: string; parentId?: string; origin?: string; running: boolean } | undefined>
  /** Only on 0.1.0-rc.8. */
  jobsBySession?: StockJobs
}

export interface Client {
  slots: Slots
  /** 0.1.0-rc.8 has the first of these two, and 0.2.2 the second. */
  conversationEvents: RowDefinitions
  uiConversation: { events: RowDefinitions }
  get(service: 'connection'): Connection | undefined
  get(service: 'conversationEvents'): RowDefinitions | undefined
  get(service: 'jobs'): JobStore | undefined
  inject(services: string[], use: (client: Client) => void): unknown
  effect(begin: () => () => void): unknown
  on(event: 'connection/reset', listener: () => void): () => void
}

/** What each of our views gets: the harness's props for any slot in a Session, and the client. */
export interface ViewProps {
  client: Client
  sessionId: string
  useSessions: <Value>(select: (sessions: SessionList) => Value) => Value
}
