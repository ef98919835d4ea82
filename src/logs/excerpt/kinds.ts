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

/** As compilers and other programs print them in some other languages. */
const FOREIGN = {
  error: 'Fehler|erreur|errore|erro|fout|fel|błąd|chyba|hiba|hata|virhe|ошибка|помилка|エラー|오류|错误|錯誤',
  warning:
    'Warnung|attention|avertissement|aviso|advertencia|avviso|attenzione|waarschuwing|varning|ostrzeżenie|предупреждение|警告|경고',
  note: 'Anmerkung|Hinweis|nota|замечание|附注|備考|주의',
}

const SURE_WORDS =
  // eslint-disable-next-line no-control-regex -- in raw output a colour may end the word
  /rror[:[ \x1b]|ERR|FAIL|Exception|[Ff]atal|panic|not ok|undefined ref|Segmentation|Fehler|"level": ?[56]0|[错✗✘✕✖×❌●]/

/** A line with none of `any` is no error. Most errors have one of `sure`, which is found several times faster. */
export const ERROR_WORDS = {
  sure: SURE_WORDS,
  any: anyOf(
    'i',
    /err|fail|excep|panic|fatal|assert|abort|fault|sigbus|sigill|sigfpe|sigsegv|sigabrt|not |n't|no such|unable/,
    /undefined|multiple def|unresolved|denied|refused|timed out|killed|dumped|illegal|memory|conflict|problem/,
    /sanitizer|terminate|died|caused by|unhandled|uncaught|critical|severe|data race|[错失✗✘✕✖×❌●]|\*\*\* /,
    /traceback|\be:? |\d\) |_ |:\d{1,6}:\d{1,6}: |want|got\b| stdout -|": ?[4-6]\d|(?:\d"|\.\d|status\W?) ?5\d\d\b/,
    new RegExp(FOREIGN.error),
  ),
}

const PASS = anyOf(
  'u',
  /(?:^|\s)(?:[✓✔√✅↓○﹣▶]|PASS\b|=== (?:RUN|CONT|PAUSE|NAME)|\[ {1,9}(?:OK|RUN) {1,9}\]|# Subtest:|--- SKIP)/u,
  /^\s*ok\s|(?:^|\s)(?:PASSED|SKIPPED|XFAIL|UP-TO-DATE|FROM-CACHE|NO-SOURCE)(?:$|\s)/,
  /\.\. ?(?:ok|skipped|ignored|expected|Passed)\b|\. {2,5}Passed\b| s = \.$/,
  /(?<=^|^\S{1,200} )[.s]+ +\[ *\d+%\]$|\[no test files\]$/,
)

/** What follows such a line, up to the next, is printed by the test that the line names. */
const TEST_START = /^\s*(?:=== (?:RUN|CONT|NAME)|\[ {1,9}RUN {1,9}\]|Start {1,9}\d{1,6}:) +(\S.*)/

const WARNING = anyOf(
  '',
  /(?:^|[\s[:])(?:WARN(?:ING)?|[Ww]arn(?:ing)?)[\]:[ ]|Warning:|"(?:level|severity)": ?"(?:warn|WARN)/,
  new RegExp(`[: ](?:${FOREIGN.warning})(?: ?[:：]| [A-Z]{1,9}\\d)`),
)
/** In any language, a compiler names the option that has turned a warning on. */
const WARNING_OPTION = /\[-W(?!error)[\w=+-]{1,60}\]$/
const LOW_LEVEL = anyOf(
  '',
  /(?:^|[\s[:=|])(?:DEBUG|TRACE|INFO|(?<![a-z] )(?:debug|info|note|help)|npm (?:info|notice))[\]:[ ]/,
  new RegExp(`: (?:${FOREIGN.note}) ?[:：]`),
)

/** A JSON record's level decides, wherever it stands. Pino's and Bunyan's 40 is a warning, and Python's an error. */
const JSON_LEVEL = {
  high: /"(?:level|severity|lvl)": ?"?(?:[56]0|[4-6][05]0)\b|"levelno": ?[45]0\b/,
  low: /"(?:level(?:no|name)?|severity|lvl)": ?(?:[1-3]0\b|"(?:trace|debug|info|warn))/i,
}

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
  /^-{4} (?=\S.{0,300} stdout -{4}$)/,
)

const ASSERTION = /Assertion(?:Failed)?Error|^E {2}(?= *\S)|panicked at|[Aa]ssertion (?:.{1,200} )?failed/

/** A test's message with no word for an error, such as `Vat(7) = 379, want 380`. */
const MISMATCH = /(?<=[,;:] )(?:but )?want(?:ed)?:? (?=\S)|\b[Ee]xpected:? \S.{0,200}(?:[,;]| but) got\b/

const DIAGNOSTIC = anyOf(
  '',
  new RegExp(`(?<=[:(,]\\d{1,6}\\)?:? {1,9})(?:\\S{1,20} )?(?:${FOREIGN.error})(?= ?[:：]| [A-Z]{1,9}\\d)`),
  /(?<=[:(,]\d{1,6}\)?:? {1,9}(?:- )?)(?:[Ff]atal )?[Ee]rror(?=[:：[]| [A-Z]{1,9}\d| {2}| -)/,
  /(?<=^\s{0,4})(?:error|fatal)(?=(?:\[[\w/-]{1,60}\]| [A-Z]{1,9}\d{1,9})?:)|\[ERROR\](?= \S+:\[?\d)|^ERROR in |^e: |(?<=^\w{1,20} )Error(?= at \S+:\d)/,
  /(?<=^\S{1,200}\.\w{1,5}:\d{1,6}:\d{1,6}): (?!(?:fatal )?error|warning|note|info|remark|[Ii]n |at | )/,
  /undefined (?:reference|symbol)|multiple definition|unresolved external|Sanitizer:|DATA RACE|^(?:panic|CONFLICT)\b/,
  /Segmentation fault|SIG(?:SEGV|ABRT|BUS|ILL|FPE)|core dumped|Bus error|Illegal instruction|[Oo]ut of memory/,
  /FATAL|[Ff]atal error|(?<=^|\d )(?:Aborted|Killed)(?=$| {2})|command not found|(?<=\d: \S{1,99}): not found$|terminate called/,
)

const EXCEPTION = anyOf(
  '',
  /(?:Error|Exception)(?=[:)\]]| \[|$)|Exception in |Caused by|Unhandled|Uncaught|\bERR(?:ORS?\b|!|_)/,
  /(?:HTTP\/[\d.]{1,3}"?|\bstatus[=:]?) ?5\d\d\b/,
  /CRITICAL|SEVERE|\*\*\*(?= \S)|(?<=^|: |\] ?|level[=":]{1,4})(?:[Ee]rror|[Ff]atal)(?=[:"]| \S)/,
)

const COMPLAINT = anyOf(
  'i',
  /(?<![\w/.:-]|\b(?:0|no) )(?:failed|failure|errors?|aborted|died)(?![\w/-]|\.\w|::|[:=] ?0)/,
  /\b(?:cannot|can't|could not|couldn't|unable to|not found|no such|denied|refused|timed out)\b|错误|失败/,
)

const FOREIGN_EXCEPTION = new RegExp(`(?<=^|: |\\] ?|\\d )(?:${FOREIGN.error})(?= ?[:：]|\\])`, 'i')

const RULES: [ErrorKind, RegExp][] = [
  ['summary', SUMMARY],
  ['failure', FAILURE],
  ['assertion', ASSERTION],
  ['diagnostic', DIAGNOSTIC],
  ['exception', EXCEPTION],
  ['exception', FOREIGN_EXCEPTION],
  ['assertion', MISMATCH],
  ['complaint', COMPLAINT],
]

const beginsBy = (rule: RegExp, text: string, at: number): boolean =>
  (rule.exec(text)?.index ?? Infinity) < at

/** A test that passed, a warning and a log line of a low level have none, whatever words they have. */
export function markerOf(text: string): Marker | undefined {
  if (!ERROR_WORDS.any.test(text) || NUMBERED_SOURCE.test(text)) return undefined
  const level = JSON_LEVEL.high.exec(text)
  if (level) return { kind: 'exception', at: level.index, words: level[0] }
  if (JSON_LEVEL.low.test(text) || WARNING_OPTION.test(text)) return undefined
  for (const [kind, rule] of RULES) {
    const match = rule.exec(text)
    if (match === null) continue
    const { 0: words, index: at } = match
    // A test's name may have any word before its verdict, and so may an error's message after its own.
    const mayBeName =
      (kind === 'exception' || kind === 'complaint' || rule === MISMATCH) && !/^\w+: /.test(text.slice(at))
    const isMinor =
      kind !== 'summary' &&
      words !== 'DATA RACE' &&
      [WARNING, LOW_LEVEL].some((rule) => beginsBy(rule, text, at + (words === ': ' ? 2 : 0)))
    return isMinor || beginsBy(PASS, text, mayBeName ? Infinity : at) ? undefined : { kind, at, words }
  }
}

export const isPass = ({ text, marker }: { text: string; marker?: Marker }): boolean =>
  marker === undefined && PASS.test(text) && !NUMBERED_SOURCE.test(text)

export const isWarning = (text: string): boolean => WARNING.test(text) || WARNING_OPTION.test(text)

/** The name of the test whose start the line announces. */
export const testStartedBy = (text: string): string | undefined => TEST_START.exec(text)?.[1]

const CLOSING = anyOf(
  '',
  /^FAIL(?:ED)?(?:$|\t| \()|^g?make(?:\[\d+\])?: \*\*\* |not remade because of errors|^ninja: build stopped|^exit status [1-9]|^Node\.js v\d/,
  /^error: (?:could not compile|(?:doc)?test failed|\d+ targets? failed|aborting due to)|^collect2: /,
  /^npm (?:ERR!|error) (?:code|Lifecycle|command|path|Test failed)|ELIFECYCLE|^error Command failed/,
)

/** A line with which a tool ends a run that has failed. It has no cause. */
export const isClosing = (text: string): boolean => CLOSING.test(text)

/** A rule across the screen, with or without a title, or a line that introduces the next. */
export const isHeader = (text: string): boolean =>
  /^\s*([=_*#⎯─━═~-])\1{2}(?:.*\1{3}|\1*)$|\S[:：]$/.test(text)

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
