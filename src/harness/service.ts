import type { Context, Service } from '@deepseek-ai/cordis'
import { JobRegistry } from '@deepseek-ai/dsh-jobs'
import type { JobMonitor } from '../core/observe/types.ts'
import { settingsSchema } from '../core/settings.ts'
import type { Backend } from './backend.ts'
import { configSchema } from './row/config.ts'
import { BACKEND } from './row/links.ts'

// The base's abstract methods differ between the two APIs, so none is inherited as a type.
const HostRegistry = JobRegistry as unknown as new (ctx: Context) => Service

/** What `ctx.jobs` has on both APIs. In a method, `this.ctx` is the caller's context. */
export abstract class JobsService extends HostRegistry {
  static readonly Config = configSchema(settingsSchema)

  abstract readonly [BACKEND]: Backend

  get monitor(): JobMonitor {
    return this[BACKEND].engine.monitor
  }

  attachController(name: string): () => void {
    return this[BACKEND].controllers.add(this.ctx, { name, caller: this.ctx })
  }
}
