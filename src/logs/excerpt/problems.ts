// One run's failed tests, compile errors or crash, each with only the lines that say what and where.
import type { Line as ReadLine, LogLine } from '../lines.ts'
import { isClosing, isDetail, isHeader, isLibraryFrame, isQuotedSource, markerOf } from './kinds.ts'
import { isSameTest, steadyPartOf } from './likeness.ts'
import { Notes } from './notes.ts'
import { byKey, causeOf, isTest } from './rerun.ts'
import { endsReport } from './scores.ts'
import type { Failure } from './types.ts'

export interface Problem {
  /** The same in each run that has the problem. */
  name: string
  /** Empty where a runner only lists a test again. */
  cause: string
  /** `unexplained`: no line is known for an error, and these are the nearest to the run's result. */
  kind: 'test' | 'error' | 'unexplained'
  /** The line that stands for the problem. */
  headline: LogLine | undefined
  /** In order. */
  lines: LogLine[]
}

const MOST_LINES = { ofCause: 5, unexplained: 3 }

const PLACE = /[\w/\\-]\.\w{1,6}(?::|", line )\d/
const LEGEND = /^\s*[-+] (?:Expected|Received|expected|actual)\b(?:\s+[-+] (?:\d+|actual))?$/
const EXCEPTION = /^(?:[\w.]*(?:Error|Exception)\b[^(]*$|[\w.]*(?:Error|Exception)(?: \[\w+\])?:|panic: )/

/** The message goes on in the next line. Webpack gives only the place on an error's own. */
const GOES_ON = /:$|^ERROR\S* in \S+/

const isRule = (text: string): boolean => isHeader(text) && !/[:：]$/.test(text)

const isOwnPlace = ({ text }: LogLine): boolean =>
  PLACE.test(text) && !isLibraryFrame(text) && !/node_modules|^node:/.test(text)

const inOrder = (lines: (LogLine | undefined)[]): LogLine[] =>
  [...new Map(lines.flatMap((line) => (line ? [[line.number, line.text] as const] : [])))]
    .map(([number, text]) => ({ number, text }))
    .sort((a, b) => a.number - b.number)

function withSequels(lines: LogLine[], index: number): LogLine[] {
  const message = lines.slice(index, index + MOST_LINES.unexplained)
  return message.slice(0, message.findIndex(({ text }) => !GOES_ON.test(text)) + 1 || undefined)
}

/** The lines below one of a list are other tests' output, and no cause. */
const isListed = ({ passage }: Failure): boolean => /^\s*[×✕]/.test(passage.error.text)

const isTelling = ({ text }: LogLine): boolean => !isQuotedSource(text) && /\p{L}/u.test(text)

function linesOf(failure: Failure): LogLine[] {
  const { error, after } = failure.passage
  const end = after.findIndex((line) => endsReport(line) || (!isTest(failure) && /^\S/.test(line.text)))
  const report = after.slice(0, end < 0 ? undefined : end).filter(({ text }) => !isQuotedSource(text))
  if (!isTest(failure))
    return inOrder([error, ...(GOES_ON.test(error.text) ? after.slice(0, 1) : report.slice(0, 2))])
  // A suite that could not be loaded has a compiler's summary for its cause.
  const hasSummaryAsCause =
    after[0]?.marker?.kind === 'summary' && !after[0].isAfterBlank && after[0].text.endsWith(':')
  if (hasSummaryAsCause) return inOrder([error, ...after.filter(isTelling).slice(1, MOST_LINES.unexplained)])
  if (isListed(failure)) return inOrder([error])
  const differences = report.filter(({ text }) => isDetail(text) && /^\s*[-+] /.test(text))
  const causes = inOrder([...failure.causes, ...differences]).filter(
    ({ text }) => !LEGEND.test(text) && !isRule(text),
  )
  const place = causes.some(isOwnPlace) ? undefined : report.find(isOwnPlace)
  return inOrder([error, ...causes.slice(0, MOST_LINES.ofCause), place])
}

/** A runner names a failed test in its list, its file and its summary as well as above its cause. */
function failuresIn(lines: ReadLine[]): Problem[] {
  const notes = new Notes(0)
  for (const line of lines) notes.add(line, false)
  const reports = notes.failures.all.map((failure) =>
    isListed(failure) ? { ...failure, causes: [] } : failure,
  )
  const all = [...byKey(reports).values()]
  const explained = all.filter((failure) => isTest(failure) && failure.causes.length > 0)
  const isRepeat = (failure: Failure): boolean =>
    isTest(failure) &&
    failure.causes.length === 0 &&
    (explained.some(({ name }) => isSameTest(name, failure.name)) ||
      (all.length > 1 && /^\S+\.\w{1,5}$|^Tests failed|^Unhandled Errors|^⎯/.test(failure.name)))
  return all
    .filter((failure) => !isRepeat(failure))
    .map((failure) => ({
      name: failure.name,
      cause: causeOf(failure),
      kind: isTest(failure) ? 'test' : 'error',
      headline: inOrder([failure.passage.error])[0],
      lines: linesOf(failure),
    }))
}

/** The last exception is the one that ended the program. Python puts the trace above it, and others below. */
function exceptionIn(lines: LogLine[]): Problem[] {
  const isError = ({ text }: LogLine): boolean => !isClosing(text) && markerOf(text)?.kind === 'exception'
  const error = lines.findLast(({ text }) => EXCEPTION.test(text)) ?? lines.findLast(isError)
  if (error === undefined) return []
  const index = lines.indexOf(error)
  const message = withSequels(lines, index)
  const [above, below] = [lines.slice(0, index), lines.slice(index + 1)]
  const place = message.some(isOwnPlace) ? undefined : (below.find(isOwnPlace) ?? above.findLast(isOwnPlace))
  const name = message.map(({ text }) => steadyPartOf(text)).join(' ')
  return [
    { name, cause: '', kind: 'error', headline: inOrder([error])[0], lines: inOrder([...message, place]) },
  ]
}

function unexplained(lines: LogLine[]): Problem[] {
  const own = inOrder(lines)
  const name = own.map(({ text }) => steadyPartOf(text)).join(' ')
  return [{ name, cause: '', kind: 'unexplained', headline: own.at(-1), lines: own }]
}

/** `lines` are not blank. There is always one problem at least. */
export function problemsIn(lines: ReadLine[], result: LogLine | undefined, isCrash: boolean): Problem[] {
  const telling = lines.filter(isTelling)
  const isHeading = result !== undefined && lines[0]?.number === result.number
  // A bundler's summary, as in "Build failed with 1 error:", comes before its errors.
  const from = isHeading ? 0 : telling.findLastIndex(({ text }) => /\d errors?:$/.test(text))
  const nearest =
    from >= 0
      ? telling.slice(from, from + MOST_LINES.unexplained)
      : telling.filter(({ number }) => number !== result?.number).slice(-MOST_LINES.unexplained)
  const [failures, exception] = [failuresIn(lines), exceptionIn(lines)]
  const choices = isCrash ? [exception, failures] : [failures, exception]
  return choices.find(({ length }) => length > 0) ?? unexplained(nearest)
}

export const isSameProblem = (a: Problem, b: Problem): boolean =>
  a.kind === 'test' && b.kind === 'test'
    ? isSameTest(a.name, b.name)
    : a.name === b.name && a.cause === b.cause
