// What the package's rows ask of each other. The keys are symbols, so that none of it becomes public.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Journal, Local } from '../../catalog/sources.ts'
import type { JobMonitor } from '../../core/observe/types.ts'
import type { Sessions } from './sessions.ts'

export const STOCK_TOOLS = Symbol('plugins of the stock tools')
export const STOCK_TOOLS_CONFIG = Symbol('config of the stock tools')
export const SESSIONS = Symbol('sessions')

/** On the service `jobs`. */
export interface JobsLinks {
  [SESSIONS](): Sessions
  /** The context of each `tool-jobs` plugin: one for all agents, or one for each preset that has jobs. */
  [STOCK_TOOLS](): Context[]
  /** That of the `tool-jobs` plugin which serves this agent. */
  [STOCK_TOOLS_CONFIG](agent: Agent): unknown
}

export const sessionsIn = (ctx: object): Sessions => (ctx as { jobs: JobsLinks }).jobs[SESSIONS]()

/** The catalog's sources in a harness. The journal is looked up each time, since its row may come and go. */
export function localIn(ctx: Context, monitor: JobMonitor): Local {
  return {
    monitor,
    get journal() {
      return ctx.get('jobJournal') as Journal | undefined
    },
    describeOwner: (owner) => sessionsIn(ctx).describe(owner),
  }
}
