// Reading a row's config field by field, so that a slip in one costs no other.
import { z } from 'zod'
import { faultsIn } from './faults.ts'

export type Fields = Record<string, unknown>

export interface Reading<Value> {
  /** With defaults, which also stand in for the faulty fields. */
  value: Value
  /** The sound fields that were set. */
  written: Fields
  /** The path of each faulty field, with dots. */
  faulty: string[]
  faults: string[]
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** YAML reads an empty `config:` or field as null. That means "not set", unless the field gives it a meaning. */
export function withoutEmptyFields(config: unknown, { shape }: z.ZodObject): unknown {
  if (!isFields(config)) return config ?? {}
  const isEmpty = (field: string, value: unknown): boolean =>
    value === null && Object.hasOwn(shape, field) && !z.safeParse(shape[field] as z.ZodType, null).success
  return Object.fromEntries(Object.entries(config).filter(([field, value]) => !isEmpty(field, value)))
}

function without(config: unknown, [field, ...inner]: PropertyKey[]): Fields {
  if (field === undefined) return {}
  const { [field as string]: value, ...others } = config as Fields
  return inner.length > 0 ? { ...others, [field]: without(value, inner) } : others
}

const pathsOf = (issue: z.core.$ZodIssue): PropertyKey[][] =>
  issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path]

export function readFields<Schema extends z.ZodObject>(
  schema: Schema,
  config: unknown,
): Reading<z.output<Schema>> {
  const given = withoutEmptyFields(config, schema)
  const issues = schema.safeParse(given).error?.issues ?? []
  const paths = issues.flatMap(pathsOf)
  const written = paths.reduce(without, given as Fields)
  return {
    value: schema.parse(written),
    written,
    faulty: paths.map((path) => path.join('.')),
    faults: faultsIn(issues, Object.keys(schema.shape)),
  }
}
