// Wording about jobs that the tools and notices share. It is terse, because every byte costs the user tokens.
import { CAUSE_NOTES, notesOn, OUTPUT_NOTES, type Note } from '../catalog/describe.ts'
import type { JobFacts } from '../catalog/find.ts'
import { isUnstarted } from '../core/observe/record.ts'
import { cutTo, type Line } from '../logs/lines.ts'
import { counted } from '../text/count.ts'
import { clip, printable } from '../text/terminal.ts'
import { byteLengthOf } from '../text/utf8.ts'
import type { Sighting } from './sighting.ts'

export const MASK_NOTE = '[Secrets are masked with *. job_output is exact.]'

/** Leaves room for `MASK_NOTE` within an answer's limit of 8,000 bytes. */
export const LONGEST_ANSWER_BYTES = 8000 - byteLengthOf([MASK_NOTE])

const [LONGEST_LABEL, LONGEST_DETAIL] = [60, 200]

const brief = (text: string, length: number): string => clip(printable(text.slice(0, length + 1)), length)

export const labelOf = (label: string): string => brief(label.trim(), LONGEST_LABEL)

export const nameOf = ({ id, label }: Pick<JobFacts, 'id' | 'label'>): string => `${id} (${labelOf(label)})`

/** Returns as many of the first lines as fit in `maxBytes`. */
export function within(lines: string[], maxBytes: number): string[] {
  return lines.filter((line) => (maxBytes -= byteLengthOf([line])) >= 0)
}

const REMARKS = [...CAUSE_NOTES, ...OUTPUT_NOTES]
const NOTES: Note[] = [
  'progress',
  'silence',
  'activity',
  'ports',
  'detail',
  'exitCode',
  ...REMARKS,
  'leftovers',
]

const briefNotesOn = (job: JobFacts, wanted: Note[]): string[] =>
  notesOn(job, wanted).map((note) => brief(note, LONGEST_DETAIL))

/** The notes on a job that our status line has and the stock tools' status line lacks. */
export const remarksOn = (job: JobFacts): string[] => briefNotesOn(job, REMARKS)

/** Uses the stock tools' format and status, but a command that never ran is `failed`, not `killed`. */
export const statusLine = (job: JobFacts): string =>
  `[status: ${[isUnstarted(job) ? 'failed' : job.status, ...briefNotesOn(job, NOTES)].join(', ')}]`

/**
 * On newer harnesses a sandboxed command has its own process ids, so the model's `kill` may not reach a job's
 * leftover processes.
 */
export const howToEnd = (jobs: Pick<JobFacts, 'id'>[]): string =>
  `use its pid. A sandboxed shell may not see that pid though it runs: then ask the user to type /jobs stop ${clip(jobs.map(({ id }) => id).join(' '), 500)}. You will be told when they have.`

/** A hint for a pattern that matched nothing, in case the model wrote grep's `\|` for "or". */
export const hintOn = (pattern: string | undefined): string | false =>
  pattern !== undefined && pattern.includes('\\|') && 'Here \\| matches a bar, and | means "or"'

/** Goes before each line of a job's output, so that the line cannot be mistaken for this plugin's words. */
export const INDENT = '  '

/** Indents the lines, and returns as many of the last lines as fit. If none fits, truncates the last. */
function quoted(lines: string[], maxBytes: number): string[] {
  const all = lines.map((line) => INDENT + line)
  const fitting = within(all.toReversed(), maxBytes).reverse()
  if (fitting.length > 0 || all.length === 0) return fitting
  const length = Math.floor(maxBytes / 3) - 1
  return length > 10 ? [cutTo(all.at(-1)!, length)] : []
}

/** Builds an `Entry.lines` that quotes the last lines of output up to the offset `end`. */
export const lastLinesQuote =
  (lines: Line[], end: number, note: (sighting: Sighting) => unknown) =>
  (maxBytes: number): string[] => {
    const rows = quoted(
      lines.map(({ text }) => text),
      maxBytes,
    )
    const given = lines.slice(lines.length - rows.length)
    const stretch = { from: given[0]?.at ?? end, to: end }
    note({ ends: [end], stretch, lastLines: given.map(({ number }) => number) })
    return rows
  }

/** A job's heading, and what it printed. */
export interface Entry {
  heading: string
  /** Picks the lines that fit in `maxBytes`. May be called twice, and then the second result is used. */
  lines?: (maxBytes: number) => string[]
  /** Text that follows the lines. */
  note?: string
  /** The limit for `lines` and `note` together. */
  mostBytes?: number
}

export const USUAL_QUOTE_BYTES = 1800

function bodyOf({ lines, note, mostBytes = USUAL_QUOTE_BYTES }: Entry, room: number): string[] {
  const share = Math.min(mostBytes, room)
  const notes = note === undefined ? [] : within([note], share)
  return [...(lines?.(share - byteLengthOf(notes)) ?? []), ...notes]
}

/**
 * Returns the rows under each heading, or undefined if even the headings do not fit. The entries share the
 * room that the headings leave.
 */
export function bodiesOf(entries: Entry[], maxBytes: number): Map<Entry, string[]> | undefined {
  let room = maxBytes - byteLengthOf(entries.map(({ heading }) => heading))
  if (room < 0) return undefined
  const bodies = new Map(entries.map((entry) => [entry, bodyOf(entry, room)]))
  // Shortest first, so that the room that a short entry does not use goes to the longer entries.
  const shortestFirst = [...bodies].sort(([, a], [, b]) => byteLengthOf(a) - byteLengthOf(b))
  for (const [index, [entry, body]] of shortestFirst.entries()) {
    const share = Math.floor(room / (entries.length - index))
    if (byteLengthOf(body) > share) bodies.set(entry, bodyOf(entry, share))
    room -= byteLengthOf(bodies.get(entry)!)
  }
  return bodies
}

/** If even the headings do not all fit, lists the first headings and counts the remaining jobs. */
export function listed(entries: Entry[], maxBytes: number, bodies = bodiesOf(entries, maxBytes)): string[] {
  if (bodies) return entries.flatMap((entry) => [entry.heading, ...bodies.get(entry)!])
  const shown = within(
    entries.map(({ heading }) => heading),
    maxBytes - 100,
  )
  return [...shown, `… and ${counted(entries.length - shown.length, 'more job')}.`]
}
