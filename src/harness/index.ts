import type { Context, Service } from '@deepseek-ai/cordis'
import type { Settings } from '../core/settings.ts'
import CallbackJobs from './callback-plugin.ts'
import { speaksRingContract } from './detect.ts'
import RingJobs from './ring-plugin.ts'
import type { JobsService } from './service.ts'

interface JobsPlugin {
  new (ctx: Context, config: Settings): Service
  readonly Config: typeof JobsService.Config
}

/** The Cordis plugin that provides `ctx.jobs`, in the generation of the contract that its host speaks. */
const plugin: JobsPlugin = speaksRingContract() ? RingJobs : CallbackJobs

export default plugin
