// The tools' arguments in the forms that models send them. The chat's bundle has this file.

const ID_FIELDS = ['job_ids', 'job_id', 'ids', 'id']
/** These come over from the stock tools, and ask for nothing. */
const IGNORED = ['description', 'wait']

/** A list may come as one value, or written out as text. */
export const listIn = (value: unknown): unknown[] =>
  typeof value === 'string' ? value.split(/[\s,"'[\]]+/).filter(Boolean) : [value].flat()

/** A model that fills in every field puts 0 in those that it does not mean. */
export const isZero = (value: unknown): boolean => value === 0 || value === '0'

/** Those that ask for something, with any name for the ids put right. */
export const givenIn = (args: unknown, idField: string): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(Object(args) as object)
      .filter(([field, value]) => value !== null && value !== '' && !IGNORED.includes(field))
      .map(([field, value]) => [ID_FIELDS.includes(field) ? idField : field, value]),
  )
