// What the two tools have in common.
import type { z } from 'zod'
import { clip } from '../text/terminal.ts'
import { readArguments } from './arguments.ts'
import type { Call, Host, Tool } from './host.ts'
import { nameOf } from './wording.ts'

const MOST_LISTED = 10
const LONGEST_FAULT = 1500

interface Definition<Schema extends z.ZodObject> {
  name: string
  description: string
  /** As JSON Schema. The first is required. */
  properties: Record<string, object>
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
  const { name, description, properties, title, schema } = definition
  return {
    name,
    description,
    parameters: { type: 'object', properties, required: Object.keys(properties).slice(0, 1) },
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
