// What a line is, by its words and its form. The rules go by what many tools have in common. None begins with a
// run of any length, so each is linear in the line.
import { anyOf } from '../../text/pattern.ts'

/**
 * `diagnostic`: from a compiler, a linker or a linter, or of a crash. `failure`: a test or a step that failed.
 * `assertion`: what a test expected. `exception`: an error that a program may go on from. `complaint`: a mere word.
 */
export type ErrorKind = 'diagnostic' | 'failure' | 'assertion' | 'summary' | 'exception' | 'complaint'

/** The words that make a line an error. */
export interface Marker {
  kind: ErrorKind
  at: number
  words: string
}

const SURE_WORDS =
  // eslint-disable-next-line no-control-regex -- in raw output a colour may end the word
  /rror[:[ \x1b]|ERR|FAIL|Exception|[Ff]atal|panic|not ok|undefined ref|Segmentation|[错✗✘✕✖×❌●]/

/** A line with none of `any` is no error. Most errors have one of `sure`, which is found several times faster. */
export const ERROR_WORDS = {
  sure: SURE_WORDS,
  any: anyOf(
    'i',
    /err|fail|excep|panic|fatal|assert|abort|fault|sigbus|sigill|sigfpe|sigsegv|sigabrt|not |n't|no such|unable/,
    /undefined|multiple def|unresolved|denied|refused|timed out|killed|dumped|illegal|memory|conflict|problem/,
    /sanitizer|terminate|died|caused by|unhandled|uncaught|critical|severe|data race|[错失✗✘✕✖×❌●]|\*\*\* /,
    /traceback|\be:? |\d\) |_ |:\d{1,6}:\d{1,6}: /,
  ),
}

const PASS = anyOf(
  'u',
  /(?:^|\s)(?:[✓✔√✅↓○﹣▶]|PASS\b|=== (?:RUN|CONT|PAUSE)|\[ {1,9}(?:OK|RUN) {1,9}\]|# Subtest:|--- SKIP)/u,
  /^\s*ok\s|(?:^|\s)(?:PASSED|SKIPPED|XFAIL|UP-TO-DATE|FROM-CACHE|NO-SOURCE)(?:$|\s)/,
  /\.\. ?(?:ok|skipped|ignored|expected|Passed)\b|\. {2,5}Passed\b| s = \.$/,
)

const WARNING = /(?:^|[\s[:])(?:WARN(?:ING)?|[Ww]arn(?:ing)?)[\]:[ ]|Warning:/
const LOW_LEVEL =
  /(?:^|[\s[:=|])(?:DEBUG|TRACE|INFO|(?<![a-z] )(?:debug|info|note|help)|npm (?:info|notice))[\]:[ ]/

const NUMBERED_SOURCE = /^[\s>]{0,12}\d{1,6} ?[|│]/

const SUMMARY = anyOf(
  'i',
  /(?<![\w:.,/=-]|[a-z] )[1-9](?:,?\d){0,9} (?:tests? |files? |suites? )?(?:failed|failing|failures?|errors?|problems?)\b(?![:=] ?0)/,
  /\b(?:found|with) [1-9](?:,?\d){0,9} (?:errors?|problems?)\b|\b[1-9]\d{0,6} tests? failed/,
  /(?:\b(?:failed|failures|errors)(?:: {0,9}|=)|[#ℹ] fail )[1-9]\d{0,6}(?:$|[,;) ])|\bbuild fail(?:ed|ure)(?:$| in )|\bresult: fail/,
)

const FAILURE = anyOf(
  'u',
  /\bFAIL(?:ED|URE)?\b|\bnot ok\b|(?:<<<|\.\.\.) ERROR|ERROR(?= collecting| at \w+ of|: \S+ \(| \S+::)|[*.]{3}Failed/,
  /(?<=^|\s)(?:[✗✘✕✖×❌]|●(?= (?!Console)))|^ {0,8}\d{1,4}\) (?=\S)|^_+ (?=[^_\s].{0,300} _+$)/u,
  /^(?:Failure|Error):$|: Failure$|\bFailed test\b|Execution failed|Unhandled (?:Errors?|Rejection) /,
)

const ASSERTION = /Assertion(?:Failed)?Error|^E {2}(?= *\S)|panicked at|[Aa]ssertion (?:.{1,200} )?failed/

const DIAGNOSTIC = anyOf(
  '',
  /(?<=[:(,]\d{1,6}\)?:? {1,9}(?:- )?)(?:[Ff]atal )?(?:[Ee]rror|错误)(?=[:：[]| [A-Z]{1,9}\d| {2}| -)/,
  /(?<=^\s{0,4})(?:error|fatal)(?=(?:\[[\w/-]{1,60}\]| [A-Z]{1,9}\d{1,9})?:)|\[ERROR\](?= \S+:\[?\d)|^ERROR in |^e: |(?<=^\w{1,20} )Error(?= at \S+:\d)/,
  /(?<=^\S{1,200}\.\w{1,5}:\d{1,6}:\d{1,6}): (?!warning|note|info|remark|[Ii]n |at | )/,
  /undefined (?:reference|symbol)|multiple definition|unresolved external|Sanitizer:|DATA RACE|^(?:panic|CONFLICT)\b/,
  /Segmentation fault|SIG(?:SEGV|ABRT|BUS|ILL|FPE)|core dumped|Bus error|Illegal instruction|[Oo]ut of memory/,
  /FATAL|[Ff]atal error|(?<=^|\d )(?:Aborted|Killed)(?=$| {2})|command not found|(?<=\d: \S{1,99}): not found$|terminate called/,
)

const EXCEPTION = anyOf(
  '',
  /(?:Error|Exception)(?=[:)\]]| \[|$)|Exception in |Caused by|Unhandled|Uncaught|\bERR(?:ORS?\b|!|_)/,
  /CRITICAL|SEVERE|\*\*\*(?= \S)|(?<=^|: |\] ?|level[=":]{1,4})(?:[Ee]rror|[Ff]atal)(?=[:"]| \S)|错误[:：]/,
)

const COMPLAINT = anyOf(
  'i',
  /(?<![\w/.:-]|\b(?:0|no) )(?:failed|failure|errors?|aborted|died)(?![\w/-]|\.\w|::|[:=] ?0)/,
  /\b(?:cannot|can't|could not|couldn't|unable to|not found|no such|denied|refused|timed out)\b|错误|失败/,
)

const RULES = Object.entries({
  summary: SUMMARY,
  failure: FAILURE,
  assertion: ASSERTION,
  diagnostic: DIAGNOSTIC,
  exception: EXCEPTION,
  complaint: COMPLAINT,
}) as [ErrorKind, RegExp][]

const beginsBy = (rule: RegExp, text: string, at: number): boolean =>
  (rule.exec(text)?.index ?? Infinity) < at

/** A test that passed, a warning and a log line of a low level have none, whatever words they have. */
export function markerOf(text: string): Marker | undefined {
  if (!ERROR_WORDS.any.test(text) || NUMBERED_SOURCE.test(text)) return undefined
  for (const [kind, rule] of RULES) {
    const match = rule.exec(text)
    if (match === null) continue
    const { 0: words, index: at } = match
    // A test's name may have any word before its verdict, and so may an error's message after its own.
    const mayBeName = (kind === 'exception' || kind === 'complaint') && !/^\w+: /.test(text.slice(at))
    const isMinor =
      kind !== 'summary' &&
      words !== 'DATA RACE' &&
      [WARNING, LOW_LEVEL].some((rule) => beginsBy(rule, text, at))
    return isMinor || beginsBy(PASS, text, mayBeName ? Infinity : at) ? undefined : { kind, at, words }
  }
}

export const isPass = ({ text, marker }: { text: string; marker?: Marker }): boolean =>
  marker === undefined && PASS.test(text) && !NUMBERED_SOURCE.test(text)

export const isWarning = (text: string): boolean => WARNING.test(text)

const FRAME = /^[\s#]*(?:at |File |from |❯ |\d+:? |\S+ \(|\/|\.\.\. \d)/
const LIBRARY = anyOf(
  '',
  /node_modules|node:|<anonymous>\)|\(index \d|(?:site|dist)-packages|\/lib\/python|<frozen |\/rustc\/|\/gems\//,
  /\/usr\/(?:lib|include)|\/src\/(?:runtime|testing)\/|\d more$/,
  /(?:at|\d:) (?:java|jdk|sun|junit|org\.(?:junit|apache|gradle|springframework)|std|core)[.:]/,
)

/** A frame of a trace that is in a library or the runtime. */
export const isLibraryFrame = (text: string): boolean => FRAME.test(text) && LIBRARY.test(text)

const DETAIL = anyOf(
  'i',
  /\.\w{1,6}(?::\[?|\(|"?,? line )\d|^\s*(?:[-+] |[-+]\w|> {2}|> {0,3}\d)/,
  /\b(?:expect(?:ed)?|received|actual|got|want|left|right|note|help|hint|symbol|reason|cause)\b.{0,3}[:(]/,
)

/** A place in a file, a part of a diff or a comparison, or a compiler's note. */
export const isDetail = (text: string): boolean => DETAIL.test(text)

/** A line of source beside its number, or of marks under that. */
export const isQuotedSource = (text: string): boolean =>
  /^[\s>]{0,12}\d{0,6} ?[|│]|^\d{1,6} {2}|^\s+[~^]+$/.test(text)
