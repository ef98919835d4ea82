// What the package's rows ask of each other. The keys are symbols, so that none of it becomes public.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Sessions } from './sessions.ts'

export const HIGHEST_COUNTS = Symbol('highest counts')

/** On the service `jobJournal`. */
export interface IdHistory {
  [HIGHEST_COUNTS](owners: string[]): [kind: string, count: number][]
}

export const STOCK_TOOLS_CONFIG = Symbol('config of the stock tools')
export const SESSIONS = Symbol('sessions')

/** On the service `jobs`. */
export interface JobsLinks {
  [SESSIONS](): Sessions
  /** That of the `tool-jobs` plugin which serves this agent. */
  [STOCK_TOOLS_CONFIG](agent: Agent): unknown
}

export const sessionsIn = (ctx: object): Sessions => (ctx as { jobs: JobsLinks }).jobs[SESSIONS]()
