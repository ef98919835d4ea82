import { z } from 'zod'
import { isOff, limit, wholeNumber, type Off } from '../config/values.ts'
import { LONGEST_TIMEOUT_MS } from './timer.ts'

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
