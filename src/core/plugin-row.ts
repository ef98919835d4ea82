// What the package's plugin rows share. Nothing here needs a harness package.
import { z } from 'zod'
import type { JobMonitor } from './monitor-types.ts'

/** A row may have no config at all, or an empty `config:`, which YAML reads as null. */
export function rowConfig<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodType<z.output<Schema>, z.input<Schema> | undefined> {
  return z.preprocess((config) => config ?? {}, schema) as never
}

/** There is none when the user has switched `ctx.jobs` back to another backend. */
export function monitorIn(ctx: object): JobMonitor | undefined {
  return (ctx as { jobs: { monitor?: JobMonitor } }).jobs.monitor
}
