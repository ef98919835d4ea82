// The form of each row that builds on `jobs-xstate`. Nothing here needs a harness package.
import type { Context } from '@deepseek-ai/cordis'
import type { z } from 'zod'
import type { JobMonitor } from '../../core/observe/types.ts'
import { evaluated, leavingExpressions } from '../internals/expressions.ts'
import {
  reportStrayFields,
  RowConfig,
  uncheckedByHost,
  type ConfigSchema,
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
  const apply = (ctx: Context, written: unknown): void => {
    reportStrayFields(ctx, row)
    start(ctx, new RowConfig(ctx, row, evaluated(ctx, written)))
  }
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
