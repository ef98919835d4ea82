// What the two tools have in common, such as arguments in the forms that models send them.
import { z } from 'zod'
import { faultsIn } from '../config/faults.ts'
import { amount, readBy, wholeFrom } from '../config/values.ts'
import { readNumber } from '../text/quantity.ts'
import { json } from '../text/quote.ts'
import { clip } from '../text/terminal.ts'
import type { Call, Host, Tool } from './host.ts'
import { nameOf } from './wording.ts'

const MOST_LISTED = 10
const LONGEST_FAULT = 1500

export const wholeNumber = (min: number, max = Number.MAX_SAFE_INTEGER): z.ZodType<number> =>
  amount({
    expected: `a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : ''}`,
    accepts: wholeFrom(min, max),
    read: readNumber,
  })

/** A model that fills in every field puts 0 in those that it does not mean. */
export const unlessZero = (schema: z.ZodType<number>): z.ZodType<number | undefined> =>
  z.preprocess((value) => (value === 0 || value === '0' ? undefined : value), schema.optional()).optional()

const isScalar = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number'

/** A list may come as one value, or written out as text. */
export const listIn = (value: unknown): unknown[] =>
  typeof value === 'string' ? value.split(/[\s,"'[\]]+/).filter(Boolean) : [value].flat()

export const jobIds = (fewest: number, most: number, expected: string): z.ZodType<string[]> =>
  readBy((value) => {
    const given = listIn(value)
    if (given.length < fewest || given.length > most || !given.every(isScalar))
      throw new Error(`expected ${expected}, got ${json(value)}`)
    return given.map((id) => String(id).trim())
  })

export const patternText = readBy((value) => {
  const choices = [value].flat()
  if (!choices.every(isScalar)) throw new Error(`expected a regular expression as text, got ${json(value)}`)
  return choices.join('|') || undefined
}).optional()

const ID_FIELDS = ['job_ids', 'job_id', 'ids', 'id']
/** These come over from the stock tools, and ask for nothing. */
const IGNORED = ['description', 'wait']

function readArguments<Schema extends z.ZodObject>(schema: Schema, args: unknown): z.output<Schema> {
  const fields = Object.keys(schema.shape)
  const given = Object.entries(Object(args) as object)
    .filter(([field, value]) => value !== null && value !== '' && !IGNORED.includes(field))
    .map(([field, value]): [string, unknown] => [ID_FIELDS.includes(field) ? fields[0]! : field, value])
  const { data, error } = schema.safeParse(Object.fromEntries(given))
  if (error) throw new Error(`invalid arguments: ${faultsIn(error.issues, fields).join('; ')}`)
  return data
}

interface Definition<Schema extends z.ZodObject> {
  name: string
  description: string
  /** As JSON Schema. */
  properties: Record<string, object>
  required?: string[]
  /** For the chat's card. */
  title: string
  schema: Schema
  answer(args: z.output<Schema>, call: Call): Promise<string>
}

/** Spares the model a call of `job_list`. */
function choicesFor(owner: string, { monitor }: Host): string {
  const own = monitor.jobs().filter((job) => job.owner === owner)
  if (own.length === 0) return 'You have no jobs now; start one with run_in_background.'
  const latest = own.slice(-MOST_LISTED).map((job) => `${nameOf(job)} ${job.status}`)
  return `Use one of your ${own.length > MOST_LISTED ? 'latest ' : ''}jobs: ${latest.join(', ')}.`
}

export function toolOf<Schema extends z.ZodObject>(host: Host, definition: Definition<Schema>): Tool {
  const { name, description, properties, required, title, schema } = definition
  return {
    name,
    description,
    parameters: { type: 'object', properties, ...(required && { required }) },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    isConcurrencySafe: () => true,
    presentCall: (args) => ({ card: 'generic', kind: 'read', title, rawInput: args }),
    async execute(args, call) {
      try {
        return (await definition.answer(readArguments(schema, args), call)).toWellFormed()
      } catch (cause) {
        // The host's reason for an abort is no Error, and would reach the model as [object Object].
        if (call.signal.aborted) throw new DOMException(`${name} aborted`, 'AbortError')
        const { message, code } = cause as { message: string; code?: unknown }
        const advice = String(code).startsWith('JOB_') ? `. ${choicesFor(call.agent.id, host)}` : ''
        throw new Error((clip(message, LONGEST_FAULT) + advice).toWellFormed(), { cause })
      }
    },
  }
}
