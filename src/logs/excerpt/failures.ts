// A log's failed tests and compile errors, each with the lines that give its cause.
import { ownCopy } from '../../text/copy.ts'
import { isClosing, isLibraryFrame, isPass, isQuotedSource, testStartedBy } from './kinds.ts'
import { steadyPartOf, testNameOf, withoutNumbers } from './likeness.ts'
import type { Failure, Line, Passage } from './types.ts'

const MOST = {
  failures: 300,
  texts: 1000,
  causeLines: 4,
  linesToCause: 200,
  startedTests: 2000,
  printedLines: 6,
}

/** A comparison, a line of a diff, or a message after its place in a file. */
const CAUSE =
  /^[\s#]*(?:[-+] +\S|(?:expected|received|actual|got|want|left|right)\b.{0,30}[:=]|[\w./-]+\.\w{1,6}:\d{1,6}: (?!in )\S)/i

/** Such a report has the suite, or the kind of failure, on its first line, and the test below. */
const NUMBERED = /^\s*\d+\) /

const FAILED_COUNT = /\d{1,6}(?= fail(?:ed|ing))|(?<=[#ℹ] fail )\d+/

/** Without those that differ from another only in their numbers, as a test's steps do. */
const uniqueAmong = (lines: Line[]): Line[] =>
  [...Map.groupBy(lines, ({ text }) => withoutNumbers(text)).values()].flatMap((own) =>
    own.length > 1 ? [] : own,
  )

function givesCause(line: Line, { causes, passage }: Failure): boolean {
  const [{ text, marker }, previous] = [line, causes.at(-1)]
  if (isLibraryFrame(text) || isQuotedSource(text) || isClosing(text)) return false
  const isIntroduced = previous?.index === line.index - 1 && previous.text.endsWith(':')
  const isError =
    marker !== undefined && (marker.kind !== 'complaint' || line.index === passage.error.index + 1)
  return isError || isIntroduced || CAUSE.test(text)
}

export class Failures {
  readonly all: Failure[] = []
  /** There were too many to note. */
  isPartial = false
  private readonly texts = new Set<string>()
  /** How many failed tests the last summary counts. */
  summarised = 0
  private part = 0
  private current: Failure | undefined
  /** By test, for the latest that have printed anything. */
  private readonly printed = new Map<string, Line[]>()
  private running: { test: string; start: Line } | undefined

  /** The latest line is part of a failed test's report. */
  get isInReport(): boolean {
    return this.current?.passage.error.marker!.kind === 'failure'
  }

  /** Such a line would add to the list. */
  lacks(text: string): boolean {
    return !this.isPartial && !isClosing(text) && !this.texts.has(text)
  }

  skip(): void {
    this.current = this.running = undefined
  }

  /** `passageOf` is asked only for a line that reports a failure. Returns that failure. */
  add(line: Line, form: string, passageOf: () => Passage): Failure | undefined {
    const { text, marker } = line
    const test = testStartedBy(text)
    const endsBlock =
      test !== undefined || marker?.kind === 'failure' || marker?.kind === 'summary' || isPass(line)
    if (endsBlock) this.skip()
    if (marker && isClosing(text)) this.part++
    if (marker?.kind === 'summary') this.summarised = Number(FAILED_COUNT.exec(text)?.[0] ?? this.summarised)
    if (test !== undefined) this.running = { test: testNameOf(test), start: line }
    else if (this.running) this.notePrinted(line, this.running)
    if (marker?.kind === 'failure' || marker?.kind === 'diagnostic') this.noteText(text)
    const isInTest = this.running !== undefined || this.isInReport
    if (marker?.kind === 'failure' || (marker?.kind === 'diagnostic' && !isInTest))
      return (this.current = this.begin(line, form, passageOf))
    if (this.current) this.noteAfter(line, this.current)
  }

  private noteText(text: string): void {
    if (this.lacks(text)) this.isPartial = this.texts.add(ownCopy(text)).size > MOST.texts
  }

  private begin({ text, marker }: Line, form: string, passageOf: () => Passage): Failure | undefined {
    const name = marker!.kind === 'failure' ? testNameOf(text) : steadyPartOf(text)
    if (name === '' || (name.endsWith(':') && !NUMBERED.test(text)) || isClosing(text)) return undefined
    if ((this.isPartial ||= this.all.length === MOST.failures)) return undefined
    const printed = this.printed.get(name) ?? []
    const messages = printed.slice(1)
    const best = [messages.filter((line) => line.marker), uniqueAmong(messages), messages]
    const failure = {
      name,
      form,
      part: this.part,
      passage: passageOf(),
      printed,
      causes: best.find(({ length }) => length > 0) ?? [],
    }
    this.all.push(failure)
    return failure
  }

  private noteAfter(line: Line, failure: Failure): void {
    const { causes, passage } = failure
    const { error } = passage
    if (line.index - error.index > MOST.linesToCause) return
    if (error.marker!.kind === 'diagnostic') {
      // The line of source tells two errors with one message apart.
      if (causes.length === 0 && line.index - error.index <= 3 && /^\s*\d+ ?[| ] /.test(line.text))
        causes.push(line)
    } else if (NUMBERED.test(error.text) && causes.length === 0 && !line.marker && line.text.endsWith(':')) {
      if (line.index - error.index <= 4)
        [failure.name, failure.printed] = [testNameOf(line.text.slice(0, -1)), [line]]
    } else if (causes.length < MOST.causeLines && givesCause(line, failure)) causes.push(line)
  }

  /** Keeps a test's errors, the lines that are unlike its others, and its last ones. */
  private notePrinted(line: Line, { test, start }: { test: string; start: Line }): void {
    const lines = this.printed.get(test) ?? this.printed.set(test, [start]).get(test)!
    if (lines.push(line) > MOST.printedLines + 1) {
      const plain = lines.slice(1).filter(({ marker }) => !marker)
      const unique = uniqueAmong(plain)
      lines.splice(lines.indexOf(plain.find((line) => !unique.includes(line)) ?? plain[0] ?? line), 1)
    }
    if (this.printed.size > MOST.startedTests) this.printed.delete(this.printed.keys().next().value!)
  }
}
