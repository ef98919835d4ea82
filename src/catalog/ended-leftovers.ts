// Carries the news that the user has ended what a job left running, from the chat, the page or the command.
import { Listeners } from '../core/contract/foreign.ts'

export interface EndedLeftovers {
  id: string
  label: string
  owner: string
  /** The processes, in words. */
  list: string
}

export const endedLeftovers = new Listeners<EndedLeftovers>()
