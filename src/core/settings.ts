import { z } from 'zod'
import { json } from './contract/foreign.ts'
import { LONGEST_TIMEOUT_MS } from './timer.ts'

const isWhole = (value: unknown, max: number, min = 1): boolean =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max

const expecting =
  (wanted: string) =>
  ({ input }: { input?: unknown }): string => {
    const hint = typeof input === 'string' && /^\d+$/.test(input) ? '; write it without quotes' : ''
    return `expected ${wanted}, got ${typeof input === 'number' ? input : json(input)}${hint}`
  }

export function wholeNumber(max = Number.MAX_SAFE_INTEGER, min = 1): z.ZodType<number, number> {
  return z.custom<number>((value) => isWhole(value, max, min), {
    error: expecting(`a whole number from ${min} to ${max}`),
  })
}

type Off = false | 'off' | null
const isOff = (value: unknown): value is Off => value === false || value === 'off' || value === null

/** A number, or `false` when it is switched off. YAML gives a bare `off` as text and no value as null. */
export const limit: z.ZodType<number | false, number | Off> = z
  .custom<number | Off>((value) => isOff(value) || isWhole(value, Number.MAX_SAFE_INTEGER), {
    error: expecting('a whole number above 0, or false to switch it off'),
  })
  .transform((value) => (isOff(value) ? false : value))

const timeLimits = { quietAfterMs: limit, maxRuntimeMs: limit, maxQuietMs: limit, stopDeadlineMs: limit }
const kinds = z.record(z.string(), z.strictObject(timeLimits).partial().nullable())

export const settingsSchema = z.strictObject({
  maxConcurrentJobsPerOwner: wholeNumber().default(10),
  retainBytes: wholeNumber().default(262_144),
  settledRetainBytes: wholeNumber().default(16_384),
  pumpPollMs: wholeNumber(LONGEST_TIMEOUT_MS).default(150),
  quietAfterMs: limit.default(60_000),
  maxRuntimeMs: limit.default(false),
  maxQuietMs: limit.default(false),
  stopDeadlineMs: limit.default(false),
  kinds: z.preprocess((value: z.input<typeof kinds> | Off) => (isOff(value) ? {} : value), kinds).default({}),
  maxSettledJobsPerOwner: limit.default(1000),
  maxRetainedBytes: limit.default(256 * 1024 * 1024),
})

export type Settings = z.output<typeof settingsSchema>

/** In milliseconds, `Infinity` when off. */
export type TimeLimits = Record<keyof typeof timeLimits, number>

function timeLimitsByKind(settings: Settings): (kind: string) => TimeLimits {
  const resolve = (overrides: Settings['kinds'][string]): TimeLimits => {
    const fields = Object.keys(timeLimits) as (keyof TimeLimits)[]
    return Object.fromEntries(
      fields.map((field) => [field, (overrides?.[field] ?? settings[field]) || Infinity]),
    ) as TimeLimits
  }
  const general = resolve(null)
  const byKind = new Map(
    Object.entries(settings.kinds).map(([kind, overrides]) => [kind, resolve(overrides)]),
  )
  return (kind) => byKind.get(kind) ?? general
}

/** The settings that a registry runs under. */
export class CurrentSettings {
  readonly values: Settings
  readonly timeLimitsOf: (kind: string) => TimeLimits

  constructor(values: Settings) {
    this.values = values
    this.timeLimitsOf = timeLimitsByKind(values)
  }
}

/** Parses options, or throws an error that names where they came from and each bad field. */
export function parseOptions<Schema extends z.ZodType>(
  schema: Schema,
  options: unknown,
  origin: string,
): z.output<Schema> {
  const parsed = schema.safeParse(options)
  if (!parsed.success) throw new Error(`invalid ${origin}:\n${z.prettifyError(parsed.error)}`)
  return parsed.data
}
