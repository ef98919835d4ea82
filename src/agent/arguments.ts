// Reads the tools' arguments in the forms that models send. This file is also bundled into the web chat.

const ID_FIELDS = ['job_ids', 'job_id', 'ids', 'id']
/** Models copy these arguments from the stock tools. They mean nothing to our tools. */
const IGNORED = ['description', 'wait']

/** A model may send a list as a single value, or written out as text. */
export const listIn = (value: unknown): unknown[] =>
  typeof value === 'string' ? value.split(/[\s,"'[\]]+/).filter(Boolean) : [value].flat()

/** A model that fills in every field sends 0 for the numbers that it means to leave out. */
export const isZero = (value: unknown): boolean => value === 0 || value === '0'

/** Drops empty and ignored arguments, and renames any of `ID_FIELDS` to `idField`. */
export const givenIn = (args: unknown, idField: string): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(Object(args) as object)
      .filter(([field, value]) => value !== null && value !== '' && !IGNORED.includes(field))
      .map(([field, value]) => [ID_FIELDS.includes(field) ? idField : field, value]),
  )
