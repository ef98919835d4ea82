// A job in the words that the tools and notices share. Every byte costs the user tokens.
import { CAUSE_NOTES, notesOn, OUTPUT_NOTES, type Note } from '../catalog/describe.ts'
import type { JobFacts } from '../catalog/find.ts'
import { isUnstarted } from '../core/observe/record.ts'
import { cutTo, type Line } from '../logs/lines.ts'
import { counted } from '../text/count.ts'
import { clip, printable } from '../text/terminal.ts'
import { byteLengthOf } from '../text/utf8.ts'
import type { Sighting } from './sighting.ts'

export const MASK_NOTE = '[Secrets are masked with *. job_output is exact.]'

/** With that note, an answer has at most 8,000. */
export const LONGEST_ANSWER_BYTES = 8000 - byteLengthOf([MASK_NOTE])

const [LONGEST_LABEL, LONGEST_DETAIL] = [60, 200]

const brief = (text: string, length: number): string => clip(printable(text.slice(0, length + 1)), length)

export const labelOf = (label: string): string => brief(label.trim(), LONGEST_LABEL)

export const nameOf = ({ id, label }: Pick<JobFacts, 'id' | 'label'>): string => `${id} (${labelOf(label)})`

/** As many of the first lines as fit. */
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

/** What our status line has of a job, and the stock tools' lacks. */
export const remarksOn = (job: JobFacts): string[] => briefNotesOn(job, REMARKS)

/** In the stock tools' form, and with their word for the status, unless that says a command was killed which never ran. */
export const statusLine = (job: JobFacts): string =>
  `[status: ${[isUnstarted(job) ? 'failed' : job.status, ...briefNotesOn(job, NOTES)].join(', ')}]`

/** On newer harnesses a sandboxed command has process ids of its own, so the model's `kill` may not reach these. */
export const howToEnd = (jobs: Pick<JobFacts, 'id'>[]): string =>
  `use its pid. A sandboxed shell may not see that pid though it runs: then ask the user to type /jobs stop ${clip(jobs.map(({ id }) => id).join(' '), 500)}. You will be told when they have.`

/** For a pattern that has matched nothing. */
export const hintOn = (pattern: string | undefined): string | false =>
  pattern !== undefined && pattern.includes('\\|') && 'Here \\| matches a bar, and | means "or"'

/** Before each line of output, so that none reads as our own words. */
export const INDENT = '  '

/** As many of the last ones as fit. */
function quoted(lines: string[], maxBytes: number): string[] {
  const all = lines.map((line) => INDENT + line)
  const fitting = within(all.toReversed(), maxBytes).reverse()
  if (fitting.length > 0 || all.length === 0) return fitting
  const length = Math.floor(maxBytes / 3) - 1
  return length > 10 ? [cutTo(all.at(-1)!, length)] : []
}

/** An entry's `lines`, for the last of an output that ends at `end`. */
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
  /** Picks the lines for the room that there is. It may be asked twice, and its last answer is the one used. */
  lines?: (maxBytes: number) => string[]
  /** Follows the lines. */
  note?: string
  /** For those two together. */
  mostBytes?: number
}

export const USUAL_QUOTE_BYTES = 1800

function bodyOf({ lines, note, mostBytes = USUAL_QUOTE_BYTES }: Entry, room: number): string[] {
  const share = Math.min(mostBytes, room)
  const notes = note === undefined ? [] : within([note], share)
  return [...(lines?.(share - byteLengthOf(notes)) ?? []), ...notes]
}

/** The rows under each heading. The jobs share what room the headings leave. */
export function bodiesOf(entries: Entry[], maxBytes: number): Map<Entry, string[]> | undefined {
  let room = maxBytes - byteLengthOf(entries.map(({ heading }) => heading))
  if (room < 0) return undefined
  const bodies = new Map(entries.map((entry) => [entry, bodyOf(entry, room)]))
  // What a short one leaves of its share goes to the longer ones.
  const shortestFirst = [...bodies].sort(([, a], [, b]) => byteLengthOf(a) - byteLengthOf(b))
  for (const [index, [entry, body]] of shortestFirst.entries()) {
    const share = Math.floor(room / (entries.length - index))
    if (byteLengthOf(body) > share) bodies.set(entry, bodyOf(entry, share))
    room -= byteLengthOf(bodies.get(entry)!)
  }
  return bodies
}

/** Where not even the headings fit, the jobs that get none are counted. */
export function listed(entries: Entry[], maxBytes: number, bodies = bodiesOf(entries, maxBytes)): string[] {
  if (bodies) return entries.flatMap((entry) => [entry.heading, ...bodies.get(entry)!])
  const shown = within(
    entries.map(({ heading }) => heading),
    maxBytes - 100,
  )
  return [...shown, `… and ${counted(entries.length - shown.length, 'more job')}.`]
}
