// The excerpt of a command that has failed before: what is new comes first, and what is known is counted.
import { byteLengthOf } from '../../text/utf8.ts'
import { cutTo, numbered, type LogLine } from '../lines.ts'
import { quoteOf, type Quote } from './choice.ts'
import { isClosing, isLibraryFrame, isPass } from './kinds.ts'
import { steadyPartOf } from './likeness.ts'
import { fingerprintOf, type Notes } from './notes.ts'
import { rankingOf, scoresOfFailures, type Scores } from './scores.ts'
import type { Failure, Line } from './types.ts'

const LINE_LENGTH = 110
/** Of the room that is left, the most that each part takes. */
const MOST_BYTES = { summary: 300, known: 400, gone: 400, otherLines: 800 }
/** For a line that the earlier run did not print, such as one that was added to debug a test. */
const OTHER_LINE_SCORE = 0.35

/** A runner's lines of progress and of timing differ in each run. */
const PROGRESS = /\d%\]$|^[.FEsx]+$|^\W*(?:Time|Duration|Start at)\b/

export interface RunFailure {
  name: string
  cause: string
  /** A reader who has had this line knows the cause of the failure. */
  causeLine: LogLine & { end: number }
  /** Of the forms in which a runner reports a failure, only one is counted. */
  isCounted: boolean
}

/** What is remembered of a run, to compare the next one with. */
export interface RunRecord {
  /** By a key that is the same in each run. */
  failures: Map<string, RunFailure>
  /** Of its lines. */
  fingerprints: ReadonlySet<number>
  /** If not, only errors have a fingerprint for sure. */
  hasEveryLine: boolean
}

export interface EarlierRun extends RunRecord {
  /** Such as a job's id. */
  name: string
  /** The keys of the failures whose cause the reader has had. */
  explained: ReadonlySet<string>
}

export const isTest = ({ passage }: Failure): boolean => passage.error.marker!.kind === 'failure'

export const causeOf = ({ causes }: Failure): string =>
  causes.map(({ text }) => steadyPartOf(text.replace(/^\s*\d+ ?[| ]/, ''))).join('\n')

/** Two failures with one name are the same, reported twice. */
function areOne(a: Failure, b: Failure): boolean {
  if (!isTest(a)) return a.passage.error.text === b.passage.error.text
  return a.part === b.part && (a.causes.length === 0 || b.causes.length === 0 || causeOf(a) === causeOf(b))
}

/** Of a failure that is reported twice, the report with its cause stands for both. */
export function byKey(all: Failure[]): Map<string, Failure> {
  const failures = new Map<string, Failure>()
  for (const failure of all) {
    let key = isTest(failure) ? failure.name : `${failure.name} ${causeOf(failure)}`
    while (!areOne(failures.get(key) ?? failure, failure)) key += '+'
    if (!failures.get(key)?.causes.length) failures.set(key, failure)
  }
  return failures
}

/** The compile errors, and the tests in the form that has the most. A suite has no cause beside its tests'. */
function countedAmong(failures: Failure[]): Set<Failure> {
  const withCauses = (own: Failure[]): Failure[] => own.filter(({ causes }) => causes.length > 0)
  const [tests = []] = [...Map.groupBy(failures.filter(isTest), ({ form }) => form).values()]
    .reverse()
    .map((own) => (withCauses(own).length * 2 >= own.length ? withCauses(own) : own))
    .sort((a, b) => b.length - a.length || withCauses(b).length - withCauses(a).length)
  return new Set([...tests, ...failures.filter((failure) => !isTest(failure))])
}

/**
 * Nothing for a log with too many failures to compare, or that lists only some, as behind `tail`. Where a runner
 * gives no count, as `go test` does not, a cut list goes unnoticed, and a failure that was cut from one run looks
 * new in the next.
 */
export function recordOf({
  failures: { all, isPartial, summarised },
  fingerprints,
  hasEveryLine,
}: Notes): RunRecord | undefined {
  if (isPartial) return undefined
  const keyed = byKey(all)
  const counted = countedAmong([...keyed.values()])
  if (counted.size < summarised) return undefined
  const failures = new Map<string, RunFailure>()
  for (const [key, failure] of keyed) {
    const { number, text, end } = (isTest(failure) && failure.causes[0]) || failure.passage.error
    // The copy keeps no block of the log alive.
    const own = { name: failure.name, cause: causeOf(failure), causeLine: { number, text, end } }
    failures.set(structuredClone(key), { ...structuredClone(own), isCounted: counted.has(failure) })
  }
  return { failures, fingerprints, hasEveryLine }
}

export interface Comparison {
  /** The failures that are new, or have another cause, with their lines' scores. */
  news: { failures: Failure[]; scores: Scores }
  /** Nothing is new, and the reader has had a cause that still holds. */
  isExplained: boolean
  quote(isWanted: (line: LogLine) => boolean, maxBytes: number, indent: string): Quote
}

type Part = [heading: string, quote: (maxBytes: number) => Quote]

/** As many as fit, and then a count of the rest. */
function listOf(items: [row: string, line?: LogLine][], maxBytes: number, indent: string): Quote {
  let room = maxBytes - byteLengthOf([`${indent}and 1000 more`])
  const fitting = items.filter(([row]) => (room -= byteLengthOf([indent + row])) >= 0)
  const rest =
    fitting.length > 0 && fitting.length < items.length ? [`and ${items.length - fitting.length} more`] : []
  return { lines: fitting.flatMap(([, line]) => line ?? []), rows: [...fitting.map(([row]) => row), ...rest] }
}

/** Nothing unless both runs list failures. `scores` are those of the usual excerpt. */
export function compare(
  notes: Notes,
  scores: Scores,
  record: RunRecord,
  earlier: EarlierRun,
): Comparison | undefined {
  if (record.failures.size === 0 || earlier.failures.size === 0) return undefined
  const {
    added = [],
    changed = [],
    known = [],
  } = Object.groupBy(byKey(notes.failures.all), ([key]) => {
    const before = earlier.failures.get(key)
    return before === undefined
      ? 'added'
      : before.cause === record.failures.get(key)!.cause
        ? 'known'
        : 'changed'
  })
  const counted = known.filter(([key]) => record.failures.get(key)!.isCounted)
  const gone = [...earlier.failures].filter(([key, { isCounted }]) => isCounted && !record.failures.has(key))
  const [addedScores, changedScores] = [added, changed].map((own) =>
    scoresOfFailures(own.map(([, one]) => one)),
  )
  const news = {
    failures: [...added, ...changed].map(([, one]) => one),
    scores: new Map([...addedScores!, ...changedScores!]),
  }
  const isSummary = ({ marker, text }: Line): boolean => marker?.kind === 'summary' && !isClosing(text)
  const isOther = (line: Line): boolean =>
    (earlier.hasEveryLine || line.marker !== undefined) &&
    !earlier.fingerprints.has(fingerprintOf(line)) &&
    !(
      news.scores.has(line) ||
      isPass(line) ||
      isLibraryFrame(line.text) ||
      isSummary(line) ||
      (line.marker?.kind === 'failure' && !isClosing(line.text)) ||
      PROGRESS.test(line.text)
    )
  const nearby = [
    ...scores.keys(),
    ...notes.rarities.lines,
    ...known.flatMap(([, { passage }]) => passage.after),
  ]
  const otherScores: Scores = new Map(
    nearby.filter(isOther).map((line) => [line, Math.max(OTHER_LINE_SCORE, scores.get(line) ?? 0)]),
  )
  const isExplained = news.failures.length === 0 && known.some(([key]) => earlier.explained.has(key))
  // With no cause in hand, a reader would have to ask for one.
  const needsCauses = news.failures.length === 0 && !isExplained

  function quote(isWanted: (line: LogLine) => boolean, maxBytes: number, indent: string): Quote {
    const all: Quote = { lines: [], rows: [] }
    const linesOf =
      (own: Scores, mostBytes = Infinity) =>
      (room: number): Quote => {
        const isLeft = (line: Line): boolean =>
          isWanted(line) && !all.lines.some(({ number }) => number === line.number)
        return quoteOf(
          rankingOf(own).filter(([line]) => isLeft(line)),
          Math.min(room, mostBytes),
          indent,
        )
      }
    const briefly = (failure: Failure): [string, LogLine] => {
      const { number, text } = failure.passage.error
      const line = { number, text: cutTo(isTest(failure) ? failure.name : text.trim(), LINE_LENGTH) }
      return [numbered(line), line]
    }
    const knownPart: Part[1] = needsCauses
      ? linesOf(scoresOfFailures(known.map(([, one]) => one)))
      : (room) =>
          listOf(
            counted.map(([, one]) => briefly(one)),
            Math.min(room, MOST_BYTES.known),
            indent,
          )
    const goneNames = gone.map(([, { name }]): [string] => [cutTo(name, LINE_LENGTH)])
    const parts: (Part | false)[] = [
      [`New since ${earlier.name}:`, linesOf(addedScores!)],
      [`Failing differently than in ${earlier.name}:`, linesOf(changedScores!)],
      [`Other lines that ${earlier.name} did not print:`, linesOf(otherScores, MOST_BYTES.otherLines)],
      counted.length > 0 && [`${counted.length} failing as in ${earlier.name}:`, knownPart],
      gone.length > 0 && [
        `${gone.length} no longer listed:`,
        (room) => listOf(goneNames, Math.min(room, MOST_BYTES.gone), indent),
      ],
      ['Summary:', linesOf(new Map([...scores].filter(([line]) => isSummary(line))), MOST_BYTES.summary)],
    ]
    const present = parts.filter((part) => part !== false)
    let room = maxBytes - byteLengthOf(present.map(([heading]) => heading))
    for (const [index, [heading, quoteIn]] of present.entries()) {
      const { lines, rows } = quoteIn(
        room - Math.min(room / 4, (present.length - index - 1) * MOST_BYTES.summary),
      )
      const indented = rows.map((row) => indent + row)
      room -= byteLengthOf(indented)
      if (rows.length > 0 || /^\d/.test(heading))
        all.rows.push(rows.length > 0 ? heading : heading.replace(/:$/, '.'), ...indented)
      all.lines.push(...lines)
    }
    return all
  }

  return { news, isExplained, quote }
}
