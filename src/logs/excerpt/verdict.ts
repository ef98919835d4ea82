// Whether a run says that it has failed, for when its exit code is another program's.
import { anyOf } from '../../text/pattern.ts'
import { plainLineOf } from '../read/block.ts'
import { isClosing, markerOf } from './kinds.ts'
import { judgedPartOf } from './text.ts'

/** A summary is near the end, though traces may follow it. */
export const VERDICT_BYTES = 32 * 1024

const PASSING =
  /\b[1-9]\d{0,9} (?:tests? )?pass(?:ed|ing)\b|[#ℹ] fail 0$|^OK\b|^PASS$|^ok\s.*\ds$|BUILD SUCCESS|result: ok/
/** Lines that only look like failing summaries: a linter's of warnings alone, and a program's own prose and log lines. */
const HARMLESS = anyOf(
  '',
  /\(0 errors|(?<!\d |, )\b(?:expect|ignor|retr[iy]|recover|handled|simulat)/,
  /\b(?:INFO|DEBUG|WARN)\w*\b(?!\] (?:BUILD|\d))|^\s*[{"]/,
  /\b(?:failed|failing|failures?|errors?|problems?) (?!in |generated|found|detected|out of|and |tests?\b)[a-z]/,
)
const RUNNER_FORM =
  /^(?:ℹ|[^\p{L}\d])*(?:\[\w+\] )?(?:\d|fail|build|found|errors |(?:test|spec|suite|file|result|summary|ran|executed|finished|assertions)\w*\b)|compil/iu
/** A runner's own verdict on a test, which is all that `head` or `grep` may leave. Other failures may be mere prose. */
const FAILED_TEST =
  /^\s*(?:--- FAIL: |FAIL +\S+\.(?:test|spec)\.\w|FAILED \S+::|[^\s:]+::\S+ FAILED\b|test \S+ \.\.\. FAILED$)/
const IN_SOURCE_FILE = /^\S+\.\w{1,5}[:(]\d/

/** `previous` is the line above, if that is not blank. */
export function saysFailure(text: string, previous = ''): boolean {
  const { kind, words = '' } = markerOf(text) ?? {}
  if (isClosing(text)) return !text.endsWith('(ignored)')
  if (kind === 'failure') return FAILED_TEST.test(text)
  if (kind === 'summary') return RUNNER_FORM.test(text) && !HARMLESS.test(text)
  // Some compilers print no summary. Go's has no word for an error either, and names the package above it.
  const isError = /\p{L}/u.test(words) || /^# \S+$/.test(previous)
  return kind === 'diagnostic' && IN_SOURCE_FILE.test(text) && isError
}

export const isPassingSummary = (text: string): boolean => PASSING.test(text)

/** Python ends with an uncaught exception, below its trace. */
const endsWithTraceback = (lines: string[]): boolean =>
  /^ {4}\S|^ {2}File "/.test(lines.at(-2) ?? '') && /^[\w.]+(?:Error|Exception)\b/.test(lines.at(-1)!)

/** Unless there are several runs, one that ends with a passing summary has only mentioned a failure. */
export function hasFailure(lines: string[], hasSeveralRuns: boolean): boolean {
  const last = lines.findLastIndex((text, index) => saysFailure(text, lines[index - 1]))
  if (last < 0 || hasSeveralRuns) return last >= 0
  // A summary can have a line for the files, and then one for the tests.
  const isOfFiles = /^\W*test (?:suites|files)/i.test(lines[last]!)
  return !lines.slice(last + 1 + Number(isOfFiles)).some(isPassingSummary)
}

export function reportsFailure(lastOutput: string, hasSeveralRuns: boolean): boolean {
  const lines = lastOutput
    .split(/\r?\n/)
    .map((line) => judgedPartOf(plainLineOf(line)).text)
    .filter(Boolean)
  return endsWithTraceback(lines) || hasFailure(lines, hasSeveralRuns)
}
