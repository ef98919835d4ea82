// The parts of a log that an excerpt may need, noted as it goes by. What is held is bounded, however long the log.
import { ownCopy } from '../../text/copy.ts'
import type { LogLine } from '../lines.ts'
import { markerOf, type ErrorKind, type Marker } from './kinds.ts'
import { judgedPartOf } from './text.ts'

const COMPARED_LENGTH = 200

const withoutNumbers = (text: string): string => text.replace(/\b[\da-f-]{7,}\b|\d[\d.]*/g, '0')

/** A line without its numbers and paths, as a program prints it again and again. */
export const templateOf = (text: string): string =>
  withoutNumbers(text.trim().slice(0, COMPARED_LENGTH))
    .split(/\s+/)
    .map((word) => (/[/\\]|\w[._]\w/.test(word) ? '/' : word))
    .join(' ')

/** What an error says, wherever it is. A failure is told by its whole line, which has the test's name. */
function messageOf(text: string, { kind, at }: Marker): string {
  const from = kind === 'failure' || kind === 'summary' ? 0 : text.lastIndexOf(' ', at) + 1
  return withoutNumbers(text.slice(from, from + COMPARED_LENGTH).trim())
}

/** How an error's line begins, which is the same for those of one tool, or of one part of its report. */
const formOf = (text: string, { kind, at, words }: Marker): string =>
  `${kind} ${text
    .slice(0, at)
    .replace(/[^:()[\]]+/g, '')
    .slice(0, 4)}${withoutNumbers(words.replace(/(.)\1+/g, '$1').trim())}`

export const AROUND = { before: 40, after: 50 }
export const END_LINES = 300
/** Passages are kept for so many forms of each kind, and in each for the first errors and the last. */
const MOST = { forms: 8, first: 30, last: 2, messages: 5000 }
/** Tests and compilers number what is not the same, and a program's own errors differ only in their time. */
const MOST_ALIKE: Record<ErrorKind, number> = {
  diagnostic: 8,
  failure: 20,
  assertion: 8,
  summary: Infinity,
  exception: 1,
  complaint: 1,
}

/** One that is not blank. */
export interface Line extends LogLine {
  /** What came before `text`, such as a time. */
  prefix: string
  /** Its place among those. */
  index: number
  /** The reader has had it already. */
  isShown: boolean
  isAfterBlank: boolean
  marker: Marker | undefined
  /** Shared by the errors that say the same. */
  alike?: Alike
}

export interface Alike {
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
}

export class Notes {
  /** By kind, and then by form. */
  readonly passages = new Map<ErrorKind, Map<string, Passage[]>>()
  /** The lines that have not been shown, as long as they are few. */
  whole: LogLine[] | undefined = []
  /** How many lines it has been given, and whether the reader had any of them. */
  count = 0
  hasShownLines = false
  private readonly byMessage = new Map<string, Alike>()
  private recent: Line[] = []
  private readonly open: Passage[] = []
  private roomForWhole: number
  private index = 0

  constructor(maxBytes: number) {
    this.roomForWhole = maxBytes
  }

  get end(): Line[] {
    return this.recent.slice(-END_LINES)
  }

  /** Some lines go by unnoted. */
  skip(): void {
    this.whole = undefined
    this.index += AROUND.after
    this.open.length = 0
  }

  alikeOf(text: string, marker: Marker): Alike | undefined {
    return this.byMessage.get(messageOf(text, marker))
  }

  /** Such an error would be among the first of its form, and not only one more like those. */
  isNews(text: string, marker: Marker): boolean {
    const forms = this.passages.get(marker.kind)
    const own = forms?.get(formOf(text, marker)) ?? (forms && forms.size >= MOST.forms ? forms.get('') : [])
    const alike = this.alikeOf(text, marker)
    return (
      (own?.length ?? 0) < MOST.first && alike?.text !== text && (alike?.count ?? 0) < MOST_ALIKE[marker.kind]
    )
  }

  add(written: LogLine, isShown: boolean): void {
    this.count++
    if (isShown) this.hasShownLines = true
    else if ((this.roomForWhole -= written.text.length + 1) < 0) this.whole = undefined
    else this.whole?.push({ number: written.number, text: written.text })
    const { number } = written
    const { prefix, text } = judgedPartOf(written.text)
    if (text === '') return
    const isAfterBlank = this.recent.at(-1)?.number !== number - 1
    const line: Line = {
      number,
      prefix,
      text,
      index: this.index++,
      isShown,
      isAfterBlank,
      marker: markerOf(text),
    }
    for (const { after } of this.open) after.push(line)
    if (this.open[0]?.after.length === AROUND.after) this.open.shift()
    if (line.marker) this.addError(line, line.marker)
    if (this.recent.push(line) > 2 * END_LINES) this.recent = this.end
  }

  private addError(error: Line, marker: Marker): void {
    const { kind } = marker
    const forms = this.passages.get(kind) ?? this.passages.set(kind, new Map()).get(kind)!
    // The block of one that was shown may not have been, but it must not take the place of a new one.
    const group = error.isShown ? 'shown ' : ''
    const message = group + messageOf(error.text, marker)
    error.alike = this.byMessage.get(message) ?? { count: 0, text: ownCopy(error.text) }
    if (error.alike.text !== error.text) error.alike.text = undefined
    if (this.byMessage.size < MOST.messages) this.byMessage.set(ownCopy(message), error.alike)
    const repeats = error.alike.count++
    if (repeats >= MOST_ALIKE[kind]) return
    const own = group || formOf(error.text, marker)
    const form = group || forms.has(own) || forms.size < MOST.forms ? own : ''
    const passages = forms.get(form) ?? forms.set(form, []).get(form)!
    const passage = { before: this.recent.slice(-AROUND.before), error, after: [], repeats }
    if (passages.push(passage) > MOST.first + MOST.last) passages.splice(MOST.first, 1)
    this.open.push(passage)
  }
}
