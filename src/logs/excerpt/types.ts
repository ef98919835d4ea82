// A log's lines as an excerpt judges them.
import type { LogLine } from '../lines.ts'
import type { Marker } from './kinds.ts'

/** A line that is not blank. */
export interface Line extends LogLine {
  /** What came before `text`, such as a time. */
  prefix: string
  /** The line's place among the lines that are not blank. */
  index: number
  /** The offset of what follows the line. */
  end: number
  /** The reader has had it already. */
  isShown: boolean
  isAfterBlank: boolean
  marker: Marker | undefined
  /** Shared by the errors that differ only in their place or their numbers. */
  alike?: Tally
  /** Shared by those that are the same error. */
  same?: Tally
  /** Shared by the lines with its template. */
  template?: Tally
}

export interface Tally {
  count: number
  /** As long as they all have this very one. */
  text?: string
}

/** An error, with the lines on each side. */
export interface Passage {
  before: Line[]
  error: Line
  after: Line[]
  /** How many before it said the same. */
  repeats: number
  failure?: Failure
}

export interface Failure {
  /** A test's name, or a compile error without its place in the file. */
  name: string
  /** A runner can report one failure in several forms, such as in a list and above its details. */
  form: string
  /** How many runs, such as one for each package, had been closed before it. Two of them can have a test's name. */
  part: number
  passage: Passage
  causes: Line[]
  /** Another line that names the test, such as that of its start, and then what the test printed while it ran. */
  printed: Line[]
}
