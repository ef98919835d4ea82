import { z } from 'zod'
import {
  amount,
  BYTES,
  COUNT,
  isOff,
  limit,
  limitOf,
  milliseconds,
  toggle,
  type Switchable,
} from '../config/values.ts'
import { LONGEST_TIMEOUT_MS } from './timer.ts'

const time = limit(milliseconds())
const timeLimits = {
  quietAfterMs: time,
  maxRuntimeMs: time,
  maxQuietMs: time,
  maxStalledMs: time,
  stopDeadlineMs: time,
}
const kinds = z.record(z.string(), z.strictObject(timeLimits).partial().nullable())

export const settingsSchema = z.strictObject({
  maxConcurrentJobsPerOwner: amount(COUNT).default(10),
  retainBytes: amount(BYTES).default(262_144),
  settledRetainBytes: amount(BYTES).default(16_384),
  pumpPollMs: amount(milliseconds(LONGEST_TIMEOUT_MS)).default(150),
  quietAfterMs: limitOf(milliseconds(), 60_000),
  maxRuntimeMs: time.default(false),
  maxQuietMs: time.default(false),
  maxStalledMs: time.default(false),
  stopDeadlineMs: time.default(false),
  kinds: z
    .preprocess((value: z.input<typeof kinds> | Switchable) => (isOff(value) ? {} : value), kinds)
    .default({}),
  maxSettledJobsPerOwner: limitOf(COUNT, 1000),
  maxRetainedBytes: limitOf(BYTES, 256 * 1024 * 1024),
  maskSecrets: toggle.default(true),
})

export type Settings = z.output<typeof settingsSchema>

/** In milliseconds, `Infinity` when off. */
export type TimeLimits = Record<keyof typeof timeLimits, number>

/** The settings that a registry runs under. They can change at any call of foreign code, so keep no copy. */
export interface CurrentSettings {
  readonly values: Settings
  timeLimitsOf(kind: string): TimeLimits
}

export function resolveSettings(settings: Settings): CurrentSettings {
  const resolve = (...overrides: (Settings['kinds'][string] | undefined)[]): TimeLimits => {
    const fields = Object.keys(timeLimits) as (keyof TimeLimits)[]
    const valueOf = (field: keyof TimeLimits): number | false =>
      overrides.find((override) => override?.[field] !== undefined)?.[field] ?? settings[field]
    return Object.fromEntries(fields.map((field) => [field, valueOf(field) || Infinity])) as TimeLimits
  }
  const general = resolve()
  const byKind = new Map(Object.entries(settings.kinds).map(([kind, own]) => [kind, resolve(own)]))
  // The shell's kind on Windows, so that one config serves every system.
  byKind.set('pwsh', resolve(settings.kinds.pwsh, settings.kinds.bash))
  return { values: settings, timeLimitsOf: (kind) => byKind.get(kind) ?? general }
}
