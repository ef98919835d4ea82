import type { Context, Service } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { JobRegistry } from '@deepseek-ai/dsh-jobs'
import type { JobMonitor } from '../core/observe/types.ts'
import { settingsSchema } from '../core/settings.ts'
import type { Backend } from './backend.ts'
import { configOf, STOCK_TOOLS_PLUGIN } from './internals/features.ts'
import { configSchema } from './row/config.ts'
import { SESSIONS, STOCK_TOOLS, STOCK_TOOLS_CONFIG, type JobsLinks } from './row/links.ts'
import type { Sessions } from './row/sessions.ts'

/**
 * Cordis calls a service through a proxy, which `#private` cannot cross and which does a costly
 * lookup for every string key. It lets symbols straight through.
 */
export const BACKEND = Symbol('backend')

// The base's abstract methods differ between the two APIs, so none is inherited as a type.
const HostRegistry = JobRegistry as unknown as new (ctx: Context) => Service

/** What `ctx.jobs` has on both APIs. In a method, `this.ctx` is the caller's context. */
export abstract class JobsService extends HostRegistry implements JobsLinks {
  static readonly Config = configSchema(settingsSchema)

  abstract readonly [BACKEND]: Backend

  get monitor(): JobMonitor {
    return this[BACKEND].engine.monitor
  }

  attachController(name: string): () => void {
    return this[BACKEND].controllers.add(this.ctx, { name, caller: this.ctx })
  }

  [SESSIONS](): Sessions {
    return this[BACKEND].sessions()
  }

  [STOCK_TOOLS](): Context[] {
    return [...this[BACKEND].controllers.all].flatMap(({ name, caller }) =>
      name === STOCK_TOOLS_PLUGIN ? caller : [],
    )
  }

  [STOCK_TOOLS_CONFIG](agent: Agent): unknown {
    let nearest: Context | undefined
    this[BACKEND].controllers.forEachAlong(agent, ({ name, caller }) => {
      if (name === STOCK_TOOLS_PLUGIN) nearest = caller
    })
    return nearest && configOf(nearest)
  }
}
