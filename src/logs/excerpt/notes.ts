// The parts of a log that an excerpt may need, noted as it goes by. What is held is bounded, however long the log.
import { crc32 } from 'node:zlib'
import { ownCopy } from '../../text/copy.ts'
import type { Line as ReadLine, LogLine } from '../lines.ts'
import { Failures } from './failures.ts'
import { isPass, markerOf, type ErrorKind, type Marker } from './kinds.ts'
import { identityOf, likenessOf, withoutNumbers } from './likeness.ts'
import { Rarities } from './rarities.ts'
import { judgedPartOf } from './text.ts'
import type { Line, Passage, Tally } from './types.ts'

/** The word after a place in a file, which in any language says how grave a compiler's message is. */
const labelOf = (text: string, { at, words }: Marker): string =>
  (words === ': ' && /^: (\p{L}{1,30}) ?[:：]/u.exec(text.slice(at, at + 40))?.[1]) || ''

/** How an error's line begins, which is the same for those of one tool, or of one part of its report. */
function formOf(text: string, marker: Marker): string {
  const { kind, at, words } = marker
  return `${kind} ${text
    .slice(0, at)
    .replace(/[^:()[\]]+/g, '')
    .slice(0, 4)}${withoutNumbers(words.replace(/(.)\1+/g, '$1').trim())}${labelOf(text, marker)}`
}

/** The same for two lines that differ only in their numbers. */
export const fingerprintOf = ({ text }: Line): number => crc32(withoutNumbers(text.trim())) >> 2

export const AROUND = { before: 40, after: 50 }
export const END_LINES = 300
/** Passages are kept for so many forms of each kind, and in each for the first errors and the last. */
const MOST = { forms: 8, first: 30, last: 2, messages: 5000, fingerprints: 5000 }
/** Tests and compilers number what is not the same, and a program's own errors differ only in their time. */
const MOST_ALIKE: Record<ErrorKind, number> = {
  diagnostic: 8,
  failure: 20,
  assertion: 8,
  summary: Infinity,
  exception: 1,
  complaint: 1,
}

export class Notes {
  /** By kind, and then by form. */
  readonly passages = new Map<ErrorKind, Map<string, Passage[]>>()
  /** The lines that have not been shown, as long as they are few. */
  whole: (LogLine & { judged?: Line })[] | undefined = []
  readonly failures = new Failures()
  readonly rarities = new Rarities()
  /** Of the lines other than passes. */
  readonly fingerprints = new Set<number>()
  /** No line was skipped, or left without a fingerprint. */
  hasEveryLine = true
  /** How many lines it has been given, and whether the reader had any of them. */
  count = 0
  hasShownLines = false
  private readonly tallies = { alike: new Map<string, Tally>(), same: new Map<string, Tally>() }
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
    this.hasEveryLine = false
    this.failures.skip()
    this.index += AROUND.after
    this.open.length = 0
  }

  /** For an error that goes by unnoted. */
  countRepeat(text: string, marker: Marker): void {
    for (const tally of [this.alikeOf(text, marker), this.tallies.same.get(identityOf(text, marker))])
      if (tally) tally.count++
  }

  /** Such an error would be among the first of its form, and not only one more like those. */
  isNews(text: string, marker: Marker): boolean {
    if ((marker.kind === 'failure' || marker.kind === 'diagnostic') && this.failures.lacks(text)) return true
    const forms = this.passages.get(marker.kind)
    const own = forms?.get(formOf(text, marker)) ?? (forms && forms.size >= MOST.forms ? forms.get('') : [])
    const alike = this.alikeOf(text, marker)
    return (
      (own?.length ?? 0) < MOST.first && alike?.text !== text && (alike?.count ?? 0) < MOST_ALIKE[marker.kind]
    )
  }

  add(written: ReadLine, isShown: boolean): void {
    this.count++
    if (isShown) this.hasShownLines = true
    else if ((this.roomForWhole -= written.text.length + 1) < 0) this.whole = undefined
    else this.whole?.push({ number: written.number, text: written.text })
    const { number, end } = written
    const { prefix, text } = judgedPartOf(written.text)
    if (text === '') return
    const isAfterBlank = this.recent.at(-1)?.number !== number - 1
    const line: Line = {
      number,
      prefix,
      text,
      index: this.index++,
      end,
      isShown,
      isAfterBlank,
      marker: markerOf(text),
    }
    for (const { after } of this.open) after.push(line)
    if (this.open[0]?.after.length === AROUND.after) this.open.shift()
    if (this.whole && !isShown) this.whole.at(-1)!.judged = line
    let passage: Passage | undefined
    const passageOf = (): Passage => (passage ??= this.openPassage(line))
    const form = line.marker ? formOf(text, line.marker) : ''
    if (line.marker) this.addError(line, line.marker, form, passageOf)
    const failure = this.failures.add(line, form, passageOf)
    if (failure) failure.passage.failure = failure
    // Tests fail with the same words for different causes, which the lines below give.
    if (this.failures.isInReport && !failure) line.same = undefined
    this.rarities.add(line)
    this.addFingerprint(line)
    if (this.recent.push(line) > 2 * END_LINES) this.recent = this.end
  }

  private alikeOf(text: string, marker: Marker): Tally | undefined {
    return this.tallies.alike.get(likenessOf(text, marker))
  }

  private addFingerprint(line: Line): void {
    const { size } = this.fingerprints
    this.hasEveryLine &&= size < MOST.fingerprints
    const isWanted = line.marker ? size < 2 * MOST.fingerprints : this.hasEveryLine && !isPass(line)
    if (isWanted) this.fingerprints.add(fingerprintOf(line))
  }

  private openPassage(error: Line): Passage {
    const passage = {
      before: this.recent.slice(-AROUND.before),
      error,
      after: [],
      repeats: error.alike!.count - 1,
    }
    this.open.push(passage)
    return passage
  }

  private tally(tallies: Map<string, Tally>, key: string, text: string): Tally {
    const tally = tallies.get(key) ?? { count: 0, text: ownCopy(text) }
    if (tally.text !== text) tally.text = undefined
    if (tally.count++ === 0 && tallies.size < MOST.messages) tallies.set(ownCopy(key), tally)
    return tally
  }

  private addError(error: Line, marker: Marker, ownForm: string, passageOf: () => Passage): void {
    const { kind } = marker
    const forms = this.passages.get(kind) ?? this.passages.set(kind, new Map()).get(kind)!
    // The block of one that was shown may not have been, but it must not take the place of a new one.
    const group = error.isShown ? 'shown ' : ''
    error.alike = this.tally(this.tallies.alike, group + likenessOf(error.text, marker), error.text)
    error.same = this.tally(this.tallies.same, group + identityOf(error.text, marker), error.text)
    if (error.alike.count > MOST_ALIKE[kind]) return
    const own = group || ownForm
    const form = group || forms.has(own) || forms.size < MOST.forms ? own : ''
    const passages = forms.get(form) ?? forms.set(form, []).get(form)!
    if (passages.push(passageOf()) > MOST.first + MOST.last) passages.splice(MOST.first, 1)
  }
}
