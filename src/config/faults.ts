// Saying what is wrong with a row's config, or with a program's options.
import { z } from 'zod'

/** An unknown key is followed by the ones that there are. */
export function faultsIn(issues: readonly z.core.$ZodIssue[], fields: string[]): string[] {
  return issues.map(({ code, path, message }) => {
    if (path.length > 0) return `${path.join('.')}: ${message}`
    if (code !== 'unrecognized_keys') return message
    return `${message} (${fields.length > 0 ? `the fields are ${fields.join(', ')}` : 'it has no fields'})`
  })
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
