// Every rule accepts stars in a secret, so that it knows its own mask and finishes one that is half done.
//
// The rules are our own, because secretlint's were several times slower and do not mask a value by its name. A mask
// has its secret's length, so masking moves no offset or line number.
/* eslint-disable no-control-regex -- raw output has NULs and colour sequences in it */
import { anyOf } from './pattern.ts'

/** This many bytes before and after a place tell whether it is in a secret: a private key's length. */
export const SECRET_REACH = 16 * 1024

type Span = [start: number, end: number]
type Finder = (text: string, mayGoOn: boolean) => Span[]

function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from
  return pattern.exec(text)?.index ?? text.length
}

const NAME =
  /token|secret|pass(?:word|wd|phrase)|_pass|pwd|credentials?|(?:api|access|private|secret|signing|encryption|master)[_-]?key(?:_base)?/
/**
 * Only lines with one of these meet the rules. Each stops at a few characters and looks around from there:
 * V8 runs the four several times faster than one list of words.
 */
const HINTS = [
  new RegExp(`[=:\\x1b](?<=(?:${NAME.source}|key|_auth|authorization|cookie)[ "'\\\\\\]]{0,32}.)`, 'gi'),
  /[_-](?:(?<=gh[pousr]_|_pat_|k_live_|k_test_|whsec_|npm_|hf_|gl(?:pat|rt|dt|ptt)-|xox[a-z]-|xapp-|GOCSPX-|sk-|pypi-)|u(?<= -u)|-[\w-]{0,40}(?:[Tt]oken|[Ss]ecret|[Pp]ass|pwd|credential|[Kk]ey|user))/g,
  /[IJGB9](?<=AI(?=za)|A[KS]I(?=A)|eyJ|SG(?=\.)|B(?=earer )|ya29|PRI(?=VATE KEY))/g,
  /:\/\/(?:[^\0- /:]*:|hooks\.slack)/g,
]

/** Each is a prefix that stays, what may follow it, and how that looks when it is whole. */
const TOKENS = (
  [
    [/gh[pousr]_|github_pat_|[sr]k_(?:live|test)_|whsec_/, /[\w*]/, /.{10}/],
    [/gl(?:pat|rt|dt|ptt)-|xox[a-z]-|xapp-|GOCSPX-|ya29\.|SG\./, /[\w.*-]/, /^(?=.*[\dA-Z]).{20}|[a-z]{20}/],
    [/sk-|pypi-|AIza/, /[\w*-]/, /^(?=.*[A-Z]).{20}|[a-z\d]{20}/],
    [/npm_|hf_/, /[A-Za-z\d*]/, /.{30}/],
    [/AKIA|ASIA/, /[A-Z\d*]/, /^.{16}$/],
    [/eyJ/, /[\w.*-]/, /^[^.]{8,}\.[^.]{8}/],
    [/hooks\.slack\.com\/(?:services|workflows|triggers)\//, /[\w/*]/, /.{20}/],
    [/Bearer /, /[\w.+/=~*-]/, /^(?=.*\d).{20}/],
  ] as const
).map(([prefix, body, whole]) => ({
  pattern: new RegExp(
    `(?:${prefix.source})(?<=(?:^|[^A-Za-z\\d]|\\\\[nrt]|%\\w\\w)(?:${prefix.source}))(${body.source}+)`,
    'dg',
  ),
  whole,
}))

const URL_PASSWORD = /:\/\/[^\0- /:"'[]*:(?![$<{%][{A-Za-z_(]+[})>]?@|\$\{)(?:([^\0- /"]+)@|([^\0- /"@]+)$)/dg
const CURL_PASSWORD = / (?:-u ?|--user[ =])["']?(?!\d+:)[\w.@+-]*:(?![$<])([^\0- "']+)/dg
const COOKIE = /\bcookie\\?["']?: ?\[? ?\\?["']?[\w.-]+=(?![$<])([^\0-\x1f"'\\]+)/dgi

const ASSIGNMENT = new RegExp(
  `(?:${NAME.source}|_auth|authorization)(?<=([\\w-]{1,64}))` +
    /((?:\\?["'])?\]? {0,32}(?::=|=>|=(?![=~])|:(?!:))[ \t]{0,32}| )(\\?["']|)/.source +
    /((?<=authorization.{1,8})(?:bearer|basic|token|bot|negotiate|apikey) )?/.source,
  'gi',
)
/** The shell's directories, a switch, and a compiler's or a test's pass. */
const NO_NAME = /^(?:PWD|OLDPWD|pwd)$|^-*no-|(?<!db|smtp)_pass$/
const VALUE_ENDS: Record<string, RegExp> = {
  '': /[\0- "'`]|\\[nr"]|\):|\)\]|[;&,)}\]]{1,4}(?=[\0- "'`]|$)|[;&,](?=[\w-]{1,40}=)/g,
  '"': /(?<!\\)"|[\0\r]/g,
  "'": /['\0\r]/g,
}
const ESCAPED_QUOTE = /\\["']|[\0\r]/g
/** A variable, a placeholder, a path, or what follows when the quote in fact closed a string. */
const NO_VALUE =
  /^(?:\$[{(A-Za-z_]|\$$|[<{ ]|[[(,;)](?!(?=.*\d)[^ ]+$)|id=|%[s(\w]\w*%?$|\.\.|[.~]\/|\/(?:[a-z]+|Users)\/|[A-Z]:\\|\w+:\/\/|\W{1,2}$)/
const ORDINARY = anyOf(
  'i',
  /^(?:true|false|yes|no|on|off|[01]|null|nil|none|undefined|empty|unset|required|optional|missing|invalid)$/,
  /^(?:expired|incorrect|denied|failed|ok|include|omit|same-origin|inherit|read|write|redacted|value|text)$/,
  /^(?:str|string|any|unknown|number|bool|boolean|object|bytes\d*|\w*(?:int|float|utf|base|sha)\d+(?:array|_t)?)$/,
  /^(?:is|was|and|or|not|to|for|with|in|if|as|the|a|must|can|cannot|requires|flags?|options?|arg|argument|instead)$/,
)
const CODE = anyOf(
  '',
  /[(){}<[,;]|\$\d$|^\/\^|^[!-]\d$|^\d\*/,
  /^[!&*@]{0,2}[A-Za-z_][\w$]*(?:\??\.|::|->)[A-Za-z_#](?!.*\d[A-Za-z]+\d)/,
)
const PLACEHOLDER =
  /^-|^[A-Z_-]*(?:TOKEN|SECRET|PASS|PASSWORD|KEY|FILE|PATH|NAME)\W?$|^(?:token|key|auth\w*)\W?$/
const PARSER_ERROR = /(?:expected|invalid|unknown|illegal|bad) $/i
const RANDOM = /^(?=.*\d)(?=.*[A-Za-z])[^ ]{6,}$|^(?=.*[a-z][A-Z]{2}[a-z]+[A-Z]{2})[^ ]{16,}$/
const SAYS_SECRET = /pass|pwd|secret$|key$|(?:access|auth|api|refresh|bot)[_-]?token$/i
/** A variable that is handed on: `password=db_password`. */
const ENDS_IN_NAME =
  /(?:^|_)(?:token|secret|password|passwd|pwd|key)$|(?:Token|Secret|Password|Key|_TOKEN|_SECRET|_PASSWORD|_KEY)$/
/** So much of a value decides, which bounds the work for each name. */
const JUDGED = 200

/** The more a name and its punctuation look like source code or prose, the more its value must look secret. */
function isSecret(
  [, name = '', sign = '', quote, scheme]: string[],
  value: string,
  before: string,
  after: string,
): boolean {
  if (value.startsWith('***')) return true
  if (NO_VALUE.test(value) || ORDINARY.test(value.replace(/[.:]$/, ''))) return false
  // Help and prose put the name, or a word in capitals, where the value goes.
  if (scheme || sign === ' ' || (sign === '=' && name.startsWith('-')))
    return !PLACEHOLDER.test(value) && !name.endsWith(`-${value}`)
  if (sign === '=' && (/^_(?:auth|password)|^[^a-z]+$/.test(name) || /\?$|[^&]&$/.test(before))) return true
  if (quote ? /^#[\da-f]{6}$/i.test(value) : CODE.test(value)) return false
  if (PARSER_ERROR.test(before) && value.length < 20) return false
  if (RANDOM.test(value)) return !/^\w*(?:token|key|password)\d$|^\\|\.[a-z]{1,4}(?::\d+)+:?$/i.test(value)
  if (!SAYS_SECRET.test(name) || ENDS_IN_NAME.test(value)) return false
  if (quote) return !/pass(?:word|phrase)|required|must /i.test(value)
  if (sign === '=') return !/^[,)]/.test(after)
  // YAML and ini: the name begins its line and the value ends it.
  return /^\r?$/.test(after) && (sign.includes(':') ? /(?:^|[ \t]{2}|[|-] )$/.test(before) : before === '')
}

function findAssigned(line: string, mayGoOn: boolean): Span[] {
  const spans: Span[] = []
  ASSIGNMENT.lastIndex = 0
  for (let match; (match = ASSIGNMENT.exec(line));) {
    const [, name = '', sign = '', quote = ''] = match
    if (NO_NAME.test(name) || (sign === ' ' && !name.startsWith('--'))) continue
    const start = ASSIGNMENT.lastIndex
    const end = search(VALUE_ENDS[quote] ?? ESCAPED_QUOTE, line, start)
    const value = line.slice(start, Math.min(end, start + JUDGED))
    const nameAt = start - sign.length - quote.length - (match[4]?.length ?? 0) - name.length
    const before = line.slice(Math.max(0, nameAt - 10), nameAt)
    const isCut = mayGoOn && end === line.length && !NO_VALUE.test(`${value}xx`)
    const masks = value !== '' && (isCut || isSecret(match, value, before, line.slice(end, end + 2)))
    if (masks) spans.push([start, end])
    // An ordinary value may have another assignment in it.
    ASSIGNMENT.lastIndex = masks ? end : Math.max(start, end - JUDGED)
  }
  return spans
}

function findInLine(line: string, mayGoOn: boolean): Span[] {
  const spans = findAssigned(line, mayGoOn)
  const add = (pattern: RegExp, accepts: (value: string, isCut: boolean, group: number) => boolean): void => {
    pattern.lastIndex = 0
    for (let match; (match = pattern.exec(line));) {
      const group = match[1] ? 1 : 2
      const span = match.indices![group]!
      if (accepts(match[group]!, mayGoOn && span[1] === line.length, group)) spans.push(span)
    }
  }
  for (const { pattern, whole } of TOKENS)
    add(pattern, (body, isCut) => isCut || body.startsWith('***') || whole.test(body))
  // Until its `@` comes, a password looks like a port.
  add(URL_PASSWORD, (value, isCut, group) => group === 1 || (isCut && !/^\d{1,5}\W?$|^\$/.test(value)))
  add(COOKIE, () => true)
  if (line.includes('curl ')) add(CURL_PASSWORD, () => true)
  return spans
}

const ARMOR = /-----(BEGIN|END) ([A-Z\d ]{0,40}PRIVATE KEY)?|$/g
const BASE64 = /[A-Za-z\d+/=*]+/g
const LINE_END = /["',; +\\]{0,4}[\r\n]|["']?$|-----/y
const HEADER_END = /^(?: BLOCK)?-----["' +]{0,4}(?:\s|[\w*]*$)/
const PATH = /(?:\/[a-z]{3,20}){2}\//
const WORD = /^(?:[A-Z]?[a-z]+|[A-Z]+|[\da-f]+|[=+/]+)$/

/** Only what looks like a key's lines is masked, so prefixes, other output and a mere mention do no harm. */
function findKeys(raw: string, mayGoOn: boolean): Span[] {
  // JSON's escapes give way to as many of what they stand for, so that places stay the same.
  const text = raw.replace(/\\{1,2}[nr/]/g, (escape) =>
    (escape.endsWith('/') ? '/' : '\n').repeat(escape.length),
  )
  const spans: Span[] = []
  let from = 0
  let isBegun = false
  for (const { 0: armor, 1: side, 2: privateLabel, index: to } of text.matchAll(ARMOR)) {
    const isEnded = side === 'END' && privateLabel !== undefined
    const offset = isBegun ? from : Math.max(from, to - SECRET_REACH)
    const part =
      isBegun || isEnded ? text.slice(offset, isEnded ? to : Math.min(to, from + SECRET_REACH)) : ''
    let bodyEnd = -Infinity
    // Since the header or the last full line. A key has at most two: its last line and a checksum.
    let shortLines = isBegun && HEADER_END.test(part) ? 0 : Infinity
    for (const { 0: run, index } of part.matchAll(BASE64)) {
      const [start, end] = [offset + index, offset + index + run.length]
      const before = text.slice(Math.max(0, start - 2), start)
      LINE_END.lastIndex = end
      // A dash before it makes it a checksum (`sha512-…`), and two make it part of the armor.
      if (run.length >= 60 && /[A-Z*]/.test(run) && !PATH.test(run) && !/\w-/.test(before)) {
        spans.push([start, end])
        bodyEnd = end
        shortLines = 0
      } else if (
        before !== '--' &&
        run + before[1] !== '+ ' &&
        (LINE_END.test(text) || (isEnded && start === bodyEnd + 1 && before[1] === ' '))
      ) {
        const isEncoded =
          (run.length % 2 === 0 || run.startsWith('=') || start === 0) && !WORD.test(run) && !PATH.test(run)
        const followsBody = bodyEnd > 0 && shortLines < 2
        const isLast = isEnded && to - end < 100
        const isPartial = shortLines < 4 && (run.startsWith('***') || (mayGoOn && end === text.length))
        if (isPartial || (isEncoded ? followsBody || isLast : followsBody && isLast)) spans.push([start, end])
        shortLines++
      }
    }
    from = to + armor.length
    isBegun = side === 'BEGIN' && privateLabel !== undefined
  }
  return spans
}

/** Finds as if `noise` were not there, and leaves it out of what is found. */
function ignoring(noise: RegExp, find: Finder): Finder {
  return (text, mayGoOn) => {
    const plain = text.replace(noise, '')
    const found = find(plain, mayGoOn)
    if (found.length === 0 || plain.length === text.length) return found
    const places = new Uint32Array(plain.length)
    let [place, count] = [0, 0]
    for (const { 0: skipped, index } of text.matchAll(noise)) {
      while (place < index) places[count++] = place++
      place += skipped.length
    }
    while (place < text.length) places[count++] = place++
    const spans: Span[] = []
    for (const [start, end] of found)
      for (let at = start, first = start; at < end; at++)
        if (at + 1 === end || places[at + 1] !== places[at]! + 1) {
          spans.push([places[first]!, places[at]! + 1])
          first = at + 1
        }
    return spans
  }
}

const COLOUR = /\x1b(?:\[[\d;:?]{0,40}(?:[mKhl]|$)|\(B?|$)/g
/** What follows a move of the cursor is a new word. */
const MOVE = /\x1b(?:\[[\d;]{0,9}[A-JSTfsu]|[78c])/g
const blank = ({ length }: string): string => ' '.repeat(length)
const findInColouredLine = ignoring(COLOUR, findInLine)
const findColouredKeys = ignoring(COLOUR, findKeys)

function findInLines(text: string, mayGoOn: boolean): Span[] {
  const lines = new Map<number, number>()
  for (const pattern of HINTS)
    for (let end = 0, hint; (hint = search(pattern, text, end)) < text.length;) {
      end = text.indexOf('\n', hint)
      if (end < 0) end = text.length
      lines.set(text.lastIndexOf('\n', hint) + 1, end)
    }
  const spans: Span[] = []
  let hasKey = false
  for (const [start, end] of lines) {
    const line = text.slice(start, end)
    hasKey ||= line.includes('PRIVATE KEY')
    for (const [from, to] of findInColouredLine(line.replace(MOVE, blank), mayGoOn && end === text.length))
      spans.push([start + from, start + to])
  }
  return hasKey ? spans.concat(findColouredKeys(text, mayGoOn)) : spans
}

// UTF-16 has a NUL in every other byte. A lone one, as from `env -0`, ends a value.
const findInWideLines = ignoring(/\0(?:\0+|(?<=\0[^]\0)|(?=[^]\0))/g, findInLines)
const findSecrets: Finder = (text, mayGoOn) =>
  (text.includes('\0') ? findInWideLines : findInLines)(text, mayGoOn)

/** Overwrites each byte of a secret with a star. With `mayGoOn`, also what may be the start of one at the end. */
export function maskBytes(bytes: Buffer, mayGoOn: boolean): void {
  for (const [start, end] of findSecrets(bytes.toString('latin1'), mayGoOn)) bytes.fill('*', start, end)
}

const TEXT_HINT = anyOf('i', ...HINTS, /\0/)

/** A text that ends in `…` was clipped, perhaps in a secret. */
export function maskText(text: string): string {
  if (!TEXT_HINT.test(text)) return text
  const isClipped = text.endsWith('…')
  const bytes = Buffer.from(text)
  maskBytes(isClipped ? bytes.subarray(0, -Buffer.byteLength('…')) : bytes, isClipped)
  return bytes.toString()
}

/** Changes those of its fields, and gives it back. */
export function maskTexts<Field extends string, Texts extends Partial<Record<Field, string>>>(
  texts: Texts,
  fields: Field[],
): Texts {
  for (const field of fields) if (texts[field]) texts[field] = maskText(texts[field]) as Texts[Field]
  return texts
}

const MASKED_KEY_LINE = /(?:^|[\d:|>Z-])[ \t]{0,12}\*{64}(?:\*{6})?$/m

export function hasMask(text: string): boolean {
  if (!text.includes('*')) return false
  const isMask = (part: string, mayGoOn: boolean): boolean =>
    findSecrets(part, mayGoOn).some(([start, end]) => /^\*+(?:…|$)/.test(part.slice(start, end)))
  // The output's last line may have been masked as unfinished, and an answer goes on after it.
  const unfinished = text.split(/…|\r?\n/).filter((line) => line.endsWith('*'))
  return MASKED_KEY_LINE.test(text) || isMask(text, false) || unfinished.some((line) => isMask(line, true))
}
