// The form of each row that builds on `jobs-xstate`. Nothing here needs a harness package.
import type { Context } from '@deepseek-ai/cordis'
import type { z } from 'zod'
import type { JobMonitor } from '../../core/observe/types.ts'
import { leavingExpressions } from '../internals/expressions.ts'
import {
  ownConfig,
  uncheckedByHost,
  type ConfigSchema,
  type RowConfig,
  type RowDefinition,
} from './config.ts'

export interface RowPlugin<Schema extends z.ZodObject> {
  name: string
  inject: string[]
  Config: ConfigSchema<Schema>
  apply(ctx: Context, config: z.input<Schema> | undefined): void
}

export function rowPlugin<Schema extends z.ZodObject>(
  row: RowDefinition<Schema>,
  start: (ctx: Context, config: RowConfig<Schema>) => void,
): RowPlugin<Schema> {
  const apply = (ctx: Context, written: unknown): void => start(ctx, ownConfig(ctx, row, written))
  return {
    name: row.name,
    inject: ['jobs'],
    Config: uncheckedByHost(row.schema),
    apply: leavingExpressions(apply),
  }
}

/** There is none when the user has switched `ctx.jobs` back to another backend. */
export function monitorIn(ctx: object): JobMonitor | undefined {
  return (ctx as { jobs: { monitor?: JobMonitor } }).jobs.monitor
}
