// When two lines say the same, within a log or from one run to the next.
import { anyOf } from '../../text/pattern.ts'
import { isDetail, type Marker } from './kinds.ts'

const COMPARED_LENGTH = 200

export const withoutNumbers = (text: string): string => text.replace(/\b(?:0x)?[\da-f-]{7,}\b|\d[\d.]*/g, '0')

/** A line without its numbers, ids and paths, as a program prints it again and again. */
export function templateOf(text: string): string {
  // In a trace, a function's name tells one frame from the next.
  const varying = isDetail(text) ? /[\d/\\]|\w\.\w/ : /[\d/\\]|\w[._]\w/
  return text
    .trim()
    .slice(0, COMPARED_LENGTH)
    .replace(/[\w./\\-]+/g, (word) => (varying.test(word) ? '0' : word))
    .replace(/\s+/g, ' ')
}

const CHANGING = anyOf(
  'g',
  /(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?|\b0x[\da-f]{5,}|\b[\da-f-]{20,}\b|\(\d{1,9}\)(?= panicked)/,
  /\(\d[\d.]{0,12} ?[mµn]?s\)|(?<= )\d[\d.]{0,12} ?(?:[mµn]?s|sec)(?=$| <<<)|\[ {0,2}\d{1,3}%\]|\[gw\d{1,3}\]/,
  /(?<=\.\w{1,6})(?::\[?\d{1,6}(?:[:,]\d{1,6})?|\(\d{1,6},\d{1,6}\)|"?,? line \d{1,6})|\/tmp\/\S*/,
)

/** Without what differs from run to run: times, durations, addresses and places within a file. */
export const steadyPartOf = (text: string): string => text.replace(CHANGING, '').replace(/\s+/g, ' ').trim()

/** A line of a list of failed tests that has the test's message too, after a dash. */
const WITH_MESSAGE = /^((?:FAILED|ERROR) \S+\.\w+(?:::.*?)?) - .*/

export const hasMessage = (text: string): boolean => WITH_MESSAGE.test(text)

/** The name of the test on a failure's line, the same in each part of a runner's report as far as that allows. */
export const testNameOf = (text: string): string =>
  steadyPartOf(text)
    .replace(WITH_MESSAGE, '$1')
    .replace(/^(?:not ok \d+(?: -)?|\d+\)|\d+\/\d+ Test #\d+:|test(?= \S+ \.\.\.)) | stdout(?= -+$)/g, '')
    .replace(/\b(?:FAIL(?:ED|URE)?|ERROR)\b|\*{3}Failed/g, '')
    .replace(/^(?:[-=*:[\]\s✗✘✕✖×❌●]|\.(?!\/))+|^_+ | _+$|(?<=\s)[-=*.<!\s]+$/gu, '')
    .trim()

/** One report has a test's name with its file or its suite, and another without. */
export function isSameTest(a: string, b: string): boolean {
  const [shorter, longer] = [a, b]
    .map((name) => ` ${name.replace(/::| [›>] |\./g, ' ')}`)
    .sort((a, b) => a.length - b.length)
  return longer!.endsWith(shorter!)
}

const messageIn = (text: string, { at }: Marker): string => text.slice(text.lastIndexOf(' ', at) + 1)

/** The same for errors that differ only in their place or their numbers. They compete for an excerpt's room. */
export function likenessOf(text: string, marker: Marker): string {
  const isWholeLine = marker.kind === 'failure' || marker.kind === 'summary'
  return withoutNumbers((isWholeLine ? text : messageIn(text, marker)).slice(0, COMPARED_LENGTH).trim())
}

/** A number after one of these tells one error from another. Any other in a program's own error is an id or a time. */
const CODE = /(?<=(?:status|code|errno|http|exit|signal|error|with|returned)\W{1,3}|\b[A-Z]{1,9}-?)\d+/g

/** The same only for the same error, which is then quoted once and counted. */
export function identityOf(text: string, marker: Marker): string {
  const { kind } = marker
  if (kind === 'failure') return text
  if (kind === 'diagnostic') return steadyPartOf(text.slice(marker.at))
  if (kind !== 'exception' && kind !== 'complaint') return steadyPartOf(text)
  const codes = text.replace(/HTTP\/[\d.]+/, 'HTTP').match(CODE) ?? []
  return withoutNumbers(steadyPartOf(text)) + codes.join()
}
