// The tools' arguments, in the forms that models send them.
import { z } from 'zod'
import { faultsIn } from '../config/faults.ts'
import { amount, milliseconds, readBy, toggle, wholeFrom } from '../config/values.ts'
import { readNumber } from '../text/quantity.ts'
import { json } from '../text/quote.ts'
import { clip } from '../text/terminal.ts'

const MOST_JOBS = 30
const LONGEST_FAULTS = 1000

const whole = (min: number, max = Number.MAX_SAFE_INTEGER): z.ZodType<number> =>
  amount({
    expected: `a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : ''}`,
    accepts: wholeFrom(min, max),
    read: readNumber,
  })

/** A model that fills in every field puts 0 in those that it does not mean. */
const unlessZero = (schema: z.ZodType<number>): z.ZodType<number | undefined> =>
  z.preprocess((value) => (value === 0 || value === '0' ? undefined : value), schema.optional()).optional()

const isScalar = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number'

const ids = (most: number, expected: string): z.ZodType<string[]> =>
  readBy((value) => {
    const given = typeof value === 'string' ? value.split(/[\s,"'[\]]+/).filter(Boolean) : [value].flat()
    if (given.length === 0 || given.length > most || !given.every(isScalar))
      throw new Error(`expected ${expected}, got ${json(value)}`)
    return given.map((id) => String(id).trim())
  })

const pattern = readBy((value) => {
  const choices = [value].flat()
  if (!choices.every(isScalar)) throw new Error(`expected a regular expression as text, got ${json(value)}`)
  return choices.join('|') || undefined
}).optional()

export const waitArguments = z.strictObject({
  job_ids: ids(MOST_JOBS, `a list of 1 to ${MOST_JOBS} job ids`),
  pattern,
  port: unlessZero(whole(1, 65_535)),
  all: toggle.default(false),
  timeout_ms: unlessZero(
    amount({ ...milliseconds(), accepts: (ms) => ms > 0 && ms <= Number.MAX_SAFE_INTEGER }),
  ),
  run_in_background: toggle.default(false),
})

export const logArguments = z.strictObject({
  job_id: ids(1, 'one job id').transform(([id]) => id!),
  pattern,
  context: whole(0).optional(),
  tail: unlessZero(whole(1)),
  from_line: unlessZero(whole(1)),
})

const ID_FIELDS = ['job_ids', 'job_id', 'ids', 'id']
/** These come over from the stock tools, and ask for nothing. */
const STRAYS = ['description', 'wait']

export function readArguments<Schema extends z.ZodObject>(schema: Schema, args: unknown): z.output<Schema> {
  const fields = Object.keys(schema.shape)
  const given = Object.entries(Object(args) as object)
    .filter(([field, value]) => value !== null && value !== '' && !STRAYS.includes(field))
    .map(([field, value]): [string, unknown] => [ID_FIELDS.includes(field) ? fields[0]! : field, value])
  const { data, error } = schema.safeParse(Object.fromEntries(given))
  if (error)
    throw new Error(`invalid arguments: ${clip(faultsIn(error.issues, fields).join('; '), LONGEST_FAULTS)}`)
  return data
}
