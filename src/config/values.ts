// The kinds of value that a row, a program's options and the command's flags take.
import { z } from 'zod'
import { Ambiguous, readDuration, readNumber, readSize } from '../text/quantity.ts'
import { json } from '../text/quote.ts'
import { switchIn } from '../text/switch.ts'

const DAY_MS = 86_400_000

export interface Quantity {
  /** Follows "expected". */
  expected: string
  accepts(amount: number): boolean
  read(text: string): number
}

/** A bare number is in the field's own unit. */
const bareOr =
  (readWithUnit: (text: string) => number) =>
  (text: string): number => {
    const bare = readNumber(text)
    return Number.isNaN(bare) ? readWithUnit(text) : bare
  }

export const wholeFrom =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (amount: number): boolean =>
    Number.isInteger(amount) && amount >= min && amount <= max

export const COUNT: Quantity = { expected: 'a whole number above 0', accepts: wholeFrom(1), read: readNumber }

export const PORT: Quantity = {
  expected: 'a whole number from 0 to 65535',
  accepts: wholeFrom(0, 65_535),
  read: readNumber,
}

export const BYTES: Quantity = {
  expected: 'a whole number of bytes above 0, or a size such as 64 MB or 256MiB',
  accepts: wholeFrom(1),
  read: bareOr(readSize),
}

export const milliseconds = (max?: number): Quantity => ({
  expected: `a whole number of milliseconds ${max ? `from 1 to ${max}` : 'above 0'}, or a duration such as 90s or 1h30m`,
  accepts: wholeFrom(1, max),
  read: bareOr(readDuration),
})

export const DAYS: Quantity = {
  expected: 'a number of days above 0, or a duration such as 36h or 2w',
  accepts: (days) => days > 0 && days <= Number.MAX_SAFE_INTEGER,
  read: bareOr((text) => readDuration(text, ['M', 'm']) / DAY_MS),
}

const refusal = (expected: string, value: unknown, why?: string): Error =>
  new Error(
    `expected ${expected}, got ${typeof value === 'number' ? value : json(value)}${why ? `: ${why}` : ''}`,
  )

/** A schema whose issue is the message of whatever `read` throws. */
export function readBy<Output, Input>(read: (value: unknown) => Output): z.ZodType<Output, Input> {
  return z.custom<Input>().transform((value, context) => {
    try {
      return read(value)
    } catch (error) {
      context.addIssue((error as Error).message)
      return z.NEVER
    }
  })
}

function readAmount(value: unknown, quantity: Quantity, expected = quantity.expected): number {
  try {
    const amount = typeof value === 'string' ? quantity.read(value) : value
    if (typeof amount === 'number' && quantity.accepts(amount)) return amount
  } catch (error) {
    if (!(error instanceof Ambiguous)) throw error
    throw refusal(expected, value, error.message)
  }
  throw refusal(expected, value)
}

export const amount = (quantity: Quantity): z.ZodType<number, number | string> =>
  readBy((value) => readAmount(value, quantity))

/** In milliseconds. Its name gives no unit, so a bare number will not do. */
export const age = amount({
  expected: 'an age such as 90s, 1h30m or 7d',
  accepts: (ms) => ms >= 0,
  // Scripts pass ages such as 1.250s, where the point has always been a decimal one.
  read: (text) => readDuration(text.replace(/\.\d{3}(?!\d)/g, '$&0')),
})

export const toggle: z.ZodType<boolean, boolean | string> = readBy((value) => {
  const isOn = switchIn(value)
  if (isOn === undefined) throw refusal('on, off, yes, no, true or false', value)
  return isOn
})

export type Switchable = boolean | string | null

/** YAML gives a field with no value as null. */
export const isOff = (value: unknown): boolean => value === null || switchIn(value) === false

/** An amount, or `false` when it is switched off. Switched on it is `usual`, if it has such a value. */
export const limit = (quantity: Quantity, usual?: number): z.ZodType<number | false, number | Switchable> =>
  readBy((value) => {
    if (isOff(value)) return false
    const expected = `${quantity.expected}, or false to switch it off`
    if (switchIn(value) === undefined) return readAmount(value, quantity, expected)
    if (usual === undefined) throw refusal(expected, value, 'it has no usual value to be switched on at')
    return usual
  })

/** A limit that is on unless it is switched off. */
export const limitOf = (quantity: Quantity, usual: number): z.ZodDefault<ReturnType<typeof limit>> =>
  limit(quantity, usual).default(usual)
