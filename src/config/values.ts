import { z } from 'zod'
import { json } from '../text/quote.ts'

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

export type Off = false | 'off' | null
export const isOff = (value: unknown): value is Off => value === false || value === 'off' || value === null

/** A number, or `false` when it is switched off. YAML gives a bare `off` as text and no value as null. */
export const limit: z.ZodType<number | false, number | Off> = z
  .custom<number | Off>((value) => isOff(value) || isWhole(value, Number.MAX_SAFE_INTEGER), {
    error: expecting('a whole number above 0, or false to switch it off'),
  })
  .transform((value) => (isOff(value) ? false : value))
