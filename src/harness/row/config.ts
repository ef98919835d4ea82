// A row's config, from start-up through each edit. No slip in it fails the row: with no `jobs` service a
// newer harness starts no chat, and the oldest does not boot if any row fails.
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import { readFields, withoutEmptyFields, type Reading } from '../../config/fields.ts'
import { attempt } from '../internals/attempt.ts'
import { onConfigEdit, onProfileEdit } from '../internals/edits.ts'
import { evaluated, type Evaluated } from '../internals/expressions.ts'
import { rowOf } from '../internals/loader.ts'
import { reporterFor, type Report } from './faults.ts'

export type ConfigSchema<Schema extends z.ZodObject> = z.ZodType<
  z.output<Schema>,
  z.input<Schema> | undefined
>

export const configSchema = <Schema extends z.ZodObject>(schema: Schema): ConfigSchema<Schema> =>
  z.preprocess((config) => withoutEmptyFields(config, schema), schema) as never

/** A row's `Config`. It parses as strictly as any, but lets Cordis pass on whatever was written. */
export function uncheckedByHost<Schema extends z.ZodObject>(schema: Schema): ConfigSchema<Schema> {
  const Config = configSchema(schema)
  const validate = (value: unknown): object => ({ value })
  return Object.defineProperty(Config, '~standard', { value: { ...Config['~standard'], validate } })
}

export interface RowDefinition<Schema extends z.ZodObject> {
  name: string
  schema: Schema
  /** What a fault at start-up costs, if that is more than its field. */
  costOfFault?: string
}

/** A field that is indented like `config:` is a key of the row itself, and a loader says nothing of it. */
function reportStrayFields(ctx: Context, { name, schema }: RowDefinition<z.ZodObject>): void {
  const report = reporterFor(ctx)
  function check(): void {
    const keys = attempt('a field outside config is not reported', () =>
      Object.keys(rowOf(ctx)?.options ?? {}),
    )
    const stray = (keys ?? []).filter((key) => Object.hasOwn(schema.shape, key))
    report(
      stray.map((key) => `on the "${name}" row, ${key} is ignored, because it is not indented under config:`),
    )
  }
  check()
  onProfileEdit(ctx, check)
}

export class RowConfig<Schema extends z.ZodObject> {
  current: Reading<z.output<Schema>>
  private readonly ctx: Context
  private readonly row: RowDefinition<Schema>
  private readonly report: Report

  constructor(ctx: Context, row: RowDefinition<Schema>, first: Evaluated) {
    this.ctx = ctx
    this.row = row
    this.report = reporterFor(ctx)
    this.current = this.read(first)
    this.reportInForce()
  }

  /**
   * An edit that spoils another field is refused whole, since a default in that field's place could stop jobs
   * or drop output. `apply` may refuse one too, by throwing a fault that begins with the field's name.
   */
  edit(edited: Evaluated, apply: (value: z.output<Schema>) => void = () => {}): void {
    const [before, after] = [this.current, this.read(edited)]
    if (after.faulty.some((field) => !before.faulty.includes(field))) return this.refuse(after.faults)
    this.current = after
    try {
      apply(after.value)
      this.reportInForce()
    } catch (error) {
      this.current = before
      this.refuse([(error as Error).message])
    }
  }

  /** Has edits to the running row applied in place. */
  follow(apply: (value: z.output<Schema>) => void): void {
    onConfigEdit(this.ctx, (written) => this.edit(evaluated(this.ctx, written), apply))
  }

  refuse(faults: string[]): void {
    this.tell(faults, 'Its last good settings apply.')
  }

  private read({ config, faults }: Evaluated): Reading<z.output<Schema>> {
    const reading = readFields(this.row.schema, config)
    return {
      ...reading,
      faulty: [...faults.keys(), ...reading.faulty],
      faults: [...faults.values(), ...reading.faults],
    }
  }

  private reportInForce(): void {
    this.tell(
      this.current.faults,
      this.row.costOfFault ?? 'Until then that is ignored, and the rest applies.',
    )
  }

  private tell(faults: string[], cost: string): void {
    const message = `invalid config on the "${this.row.name}" row: ${faults.join('; ')}. Correct it in the profile's cordis.patch.yml. ${cost}`
    this.report(faults.length > 0 ? [message] : [])
  }
}

/** The config of the row that `ctx` belongs to, from what its loader handed over. */
export function ownConfig<Schema extends z.ZodObject>(
  ctx: Context,
  row: RowDefinition<Schema>,
  written: unknown,
): RowConfig<Schema> {
  reportStrayFields(ctx, row)
  return new RowConfig(ctx, row, evaluated(ctx, written))
}
