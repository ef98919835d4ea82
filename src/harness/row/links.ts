// What the package's rows ask of each other. The key is a symbol, so that none of it becomes public.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Journal, Local } from '../../catalog/sources.ts'
import type { JobMonitor } from '../../core/observe/types.ts'
import type { Sessions } from './sessions.ts'

/**
 * On the service `jobs`. Cordis calls a service through a proxy, which `#private` cannot cross and which does a
 * costly lookup for every string key. It lets symbols straight through.
 */
export const BACKEND = Symbol('backend')

/** What the other rows may use of it. */
export interface JobsLinks {
  sessions(): Sessions
  /** The context of each `tool-jobs` plugin: one for all agents, or one for each preset that has jobs. */
  stockTools(): Context[]
  /** That of the `tool-jobs` plugin which serves this agent. */
  stockToolsConfig(agent: Agent): unknown
}

export const sessionsIn = (ctx: object): Sessions =>
  (ctx as { jobs: { [BACKEND]: JobsLinks } }).jobs[BACKEND].sessions()

export type HarnessLocal = Local & Required<Pick<Local, 'describeOwner'>>

/** The catalog's sources in a harness. The journal is looked up each time, since its row may come and go. */
export function localIn(ctx: Context, monitor: JobMonitor): HarnessLocal {
  return {
    monitor,
    get journal() {
      return ctx.get('jobJournal') as Journal | undefined
    },
    describeOwner: (owner) => sessionsIn(ctx).describe(owner),
  }
}
