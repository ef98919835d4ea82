// What the package's plugin rows share. Nothing here needs a harness package.
import { z } from 'zod'
import { faultsIn } from '../../config/faults.ts'
import type { JobMonitor } from '../../core/observe/types.ts'
import { tellBadConfig } from './edits.ts'

type Fields = Record<string, unknown>

/** YAML reads an empty `config:` or field as null. That means "not set", unless the field gives it a meaning. */
function withoutEmptyFields(config: unknown, { shape }: z.ZodObject): unknown {
  if (typeof config !== 'object' || config === null || Array.isArray(config)) return config ?? {}
  const isEmpty = (field: string, value: unknown): boolean =>
    value === null && Object.hasOwn(shape, field) && !z.safeParse(shape[field] as z.ZodType, null).success
  return Object.fromEntries(Object.entries(config).filter(([field, value]) => !isEmpty(field, value)))
}

/** Each validated config, and what it was before the defaults were filled in. */
const asWritten = new WeakMap<object, Fields>()

/** A config that no host validated has no defaults to tell apart. */
export const isWritten = (config: Fields, field: string): boolean =>
  (asWritten.get(config) ?? config)[field] !== undefined

/** A row's `Config`. It reports a fault itself, since a host may keep quiet about a row that fails. */
export function rowConfig<Schema extends z.ZodObject>(
  row: string,
  schema: Schema,
): z.ZodType<z.output<Schema>, z.input<Schema> | undefined> {
  const validate = (config: unknown): { value: unknown } | { issues: z.core.$ZodIssue[] } => {
    const written = withoutEmptyFields(config, schema)
    const { data, error } = schema.safeParse(written)
    if (error) {
      tellBadConfig(row, faultsIn(error.issues, Object.keys(schema.shape)))
      return { issues: error.issues }
    }
    asWritten.set(data, written as Fields)
    return { value: data }
  }
  const Config = z.preprocess((config) => withoutEmptyFields(config, schema), schema)
  // Cordis validates through the Standard Schema interface.
  return Object.defineProperty(Config, '~standard', { value: { ...Config['~standard'], validate } }) as never
}

/** There is none when the user has switched `ctx.jobs` back to another backend. */
export function monitorIn(ctx: object): JobMonitor | undefined {
  return (ctx as { jobs: { monitor?: JobMonitor } }).jobs.monitor
}
