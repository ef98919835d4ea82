import { Service, type Context } from '@deepseek-ai/cordis'
import { settingsSchema, type Settings } from '../core/settings.ts'
import { tellUser } from '../text/terminal.ts'
import CallbackJobs from './callback/plugin.ts'
import { claimWhenFree, handOver, isNameTaken } from './handover.ts'
import { leavingExpressions } from './internals/expressions.ts'
import { speaksRingApi } from './internals/features.ts'
import { hasLoader } from './internals/loader.ts'
import RingJobs from './ring/plugin.ts'
import { uncheckedByHost } from './row/config.ts'
import { BACKEND } from './row/links.ts'
import type { JobsService } from './service.ts'
import { ProfileSettings } from './settings.ts'

interface JobsPlugin {
  new (ctx: Context, config: Settings): Service
  readonly Config: typeof JobsService.Config
}

const Jobs: JobsPlugin = speaksRingApi() ? RingJobs : CallbackJobs

class JobsXState extends Jobs {
  static override readonly Config = uncheckedByHost(settingsSchema)

  constructor(ctx: Context, written: unknown) {
    if (isNameTaken(ctx) && hasLoader(ctx)) {
      // The base claims the name at once, so Cordis is given something to wait on in place of the service.
      return { [Service.init]: () => claimWhenFree(ctx, () => new new.target(ctx, written)) } as never
    }
    const settings = new ProfileSettings(ctx, written)
    try {
      super(ctx, settings.values)
    } catch (error) {
      tellUser(`cannot load: ${(error as Error).message}`)
      throw error
    }
    const { engine } = (this as Service as JobsService)[BACKEND]
    settings.follow((edited) => engine.configure(edited))
    ctx.effect(() => () => handOver(ctx), 'jobs handover')
  }
}

/** The Cordis plugin that provides `ctx.jobs`, in the API that its host speaks. */
const plugin: JobsPlugin = leavingExpressions(JobsXState)

export default plugin
