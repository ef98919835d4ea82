// What `job_wait` and `job_log` have in common.
import { z } from 'zod'
import { fitToRow, rowLine, type CallRow, type RowLine } from '../catalog/rows.ts'
import { faultsIn } from '../config/faults.ts'
import { amount, readBy, wholeFrom } from '../config/values.ts'
import { withoutMarkup } from '../text/markup.ts'
import { readNumber } from '../text/quantity.ts'
import { json } from '../text/quote.ts'
import { clip } from '../text/terminal.ts'
import { givenIn, isZero, listIn } from './arguments.ts'
import type { CallRows } from './call-rows.ts'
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

export const unlessZero = (schema: z.ZodType<number>): z.ZodType<number | undefined> =>
  z.preprocess((value) => (isZero(value) ? undefined : value), schema.optional()).optional()

const isScalar = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number'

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

function readArguments<Schema extends z.ZodObject>(schema: Schema, args: unknown): z.output<Schema> {
  const fields = Object.keys(schema.shape)
  const { data, error } = schema.safeParse(givenIn(args, fields[0]!))
  if (error) throw new Error(`invalid arguments: ${faultsIn(error.issues, fields).join('; ')}`)
  return data
}

export interface ToolAnswer {
  /** For the model. */
  text: string
  /** For the person, in the call's row in the chat. */
  row: RowLine[]
  /** Set if the call began a wait in the background, and aborts when that wait ends. */
  over?: AbortSignal
}

/** For an answer that a person can read as it is. */
export const plainAnswer = (text: string): ToolAnswer => ({ text, row: [rowLine(text)] })

interface Definition<Schema extends z.ZodObject> {
  name: string
  description: string
  /** The arguments, as JSON Schema. */
  properties: Record<string, object>
  required?: string[]
  /** The title of the call's card in the chat. */
  title: string
  schema: Schema
  answer(args: z.output<Schema>, call: Call): Promise<ToolAnswer>
}

/** Lists the owner's jobs for an error message, which saves the model a call to `job_list`. */
function choicesFor(owner: string, { monitor }: Host): string {
  const own = monitor.jobs().filter((job) => job.owner === owner)
  if (own.length === 0) return 'You have no jobs now; start one with run_in_background.'
  const latest = own.slice(-MOST_LISTED).map((job) => `${nameOf(job)} ${job.status}`)
  return `Use one of your ${own.length > MOST_LISTED ? 'latest ' : ''}jobs: ${latest.join(', ')}.`
}

export function toolOf<Schema extends z.ZodObject>(
  host: Host,
  callRows: CallRows,
  definition: Definition<Schema>,
): Tool {
  const { name, description, properties, required, title, schema } = definition
  /**
   * A row cannot be part of the result, which Code Mode programs use as text. So `presentationMeta` finds the row by
   * the call's arguments, which the harness passes to both functions as the same object.
   */
  const rows = new WeakMap<object, CallRow>()
  return {
    name,
    description,
    parameters: { type: 'object', properties, ...(required && { required }) },
    output: {
      schema: { type: 'string' },
      render: (_args, text) => [{ type: 'text', text }],
      presentationMeta: (args) => rows.get(args as object) ?? {},
    },
    isConcurrencySafe: () => true,
    presentCall: (args) => ({ card: 'generic', kind: 'read', title, rawInput: args }),
    async execute(args, call) {
      try {
        const { text, row: lines, over } = await definition.answer(readArguments(schema, args), call)
        const row = { lines: fitToRow(lines), ...(over && { isWaiting: !over.aborted }) }
        rows.set(Object(args) as object, row)
        if (over ?? call.parent) callRows.add(call, row, over)
        return withoutMarkup(host.withMaskNote(text)).toWellFormed()
      } catch (cause) {
        // The harness's abort reason is not an Error, and would reach the model as [object Object].
        if (call.signal.aborted) throw new DOMException(`${name} aborted`, 'AbortError')
        const { message, code } = cause as { message: string; code?: unknown }
        const advice = String(code).startsWith('JOB_') ? `. ${choicesFor(call.agent.id, host)}` : ''
        throw new Error(withoutMarkup(clip(message, LONGEST_FAULT) + advice).toWellFormed(), { cause })
      }
    },
  }
}
