// A pattern comes from a model, so it runs on RE2, whose time is the pattern's size times the text's length.
// Both are bounded here.
import type { RE2JS } from 're2js'
import { asPlainText, parsePattern } from '../text/pattern.ts'
import { json } from '../text/quote.ts'
import { pace } from './lines.ts'

const LONGEST_PATTERN = 500
const MOST_INSTRUCTIONS = 1000
/** The length times the repeat counts, which is what compiling costs. */
const MOST_EXPANDED = 30_000
/** Ignoring case walks through every character of a range. */
const MOST_WIDE_RANGES = 16
const STEPS_AT_ONCE = 300_000
/** A longer match can be missed, in a line so long that it is searched in parts. */
const OVERLAP = 500

const TOO_LARGE = `the pattern is too large: keep it under ${LONGEST_PATTERN} characters, and use * or + for long repeats`

export class Pattern {
  /** As it was given. */
  readonly source: string
  private readonly expression: RE2JS
  private readonly partLength: number

  constructor(source: string, expression: RE2JS) {
    this.source = source
    this.expression = expression
    this.partLength = Math.max(2 * OVERLAP, Math.floor(STEPS_AT_ONCE / expression.programSize()))
  }

  /** All at once, however long the text. */
  readonly test = (text: string): boolean => this.expression.test(text)

  /** Where the first match begins, or -1. A text that has grown need not be searched again up to `searched`. */
  async indexIn(text: string, searched = 0, signal?: AbortSignal): Promise<number> {
    const { partLength, expression } = this
    const first = text.length > partLength ? Math.max(0, searched - OVERLAP) : 0
    for (let from = first; ; from += partLength - OVERLAP) {
      const turn = pace()
      if (turn) await turn
      signal?.throwIfAborted()
      const isLast = from + partLength >= text.length
      const part = text.slice(from, from + partLength)
      // No line has a newline in it, so one at each cut shows up a match that only ^ or $ made there.
      const holdsAtCuts = (): boolean =>
        (from === 0 && isLast) || expression.test((from > 0 ? '\n' : '') + part + (isLast ? '' : '\n'))
      const matcher = expression.test(part) && holdsAtCuts() && expression.matcher(part)
      if (matcher && matcher.find()) return from + matcher.start()
      if (isLast) return -1
    }
  }
}

function isCostlyToCompile(source: string): boolean {
  const counts = [...source.matchAll(/\{(?:\d*,)?(\d+),?\}/g)].map(([, count]) => Number(count) || 1)
  const repeats = counts.reduce((product, count) => Math.min(1000, product * count), 1)
  const wideRanges = source.match(/-(?:\P{ASCII}|\\[xu])/gu)?.length ?? 0
  return source.length * repeats > MOST_EXPANDED || wideRanges > MOST_WIDE_RANGES
}

function adviceOn(source: string): string {
  if (/\(\?<?[=!]|\\[1-9]/.test(source))
    return 'Lookahead, lookbehind and backreferences are not supported; match the words that you want'
  return `It is a regular expression; for plain text use ${json(asPlainText(source))}`
}

/** Rejects with what to do about a bad one. */
export async function compile(pattern: string | RegExp): Promise<Pattern> {
  const { source, ignoresCase } = parsePattern(pattern)
  if (source.length > LONGEST_PATTERN || isCostlyToCompile(source)) throw new Error(TOO_LARGE)
  // Not at the host's start-up.
  const { RE2JS } = await import('re2js')
  let expression: RE2JS
  try {
    expression = RE2JS.compile(RE2JS.translateRegExp(source), ignoresCase ? RE2JS.CASE_INSENSITIVE : 0)
  } catch (cause) {
    const fault = (cause as Error).message.replace(/^error parsing regexp: |: `.*/gs, '')
    throw new Error(`invalid pattern (${fault}). ${adviceOn(source)}.`, { cause })
  }
  if (expression.programSize() > MOST_INSTRUCTIONS) throw new Error(TOO_LARGE)
  return new Pattern(typeof pattern === 'string' ? pattern : source, expression)
}

/** The lines that are wanted, and those that are left out. */
export async function compileFilter(
  given: Partial<Record<'pattern' | 'exclude', string | RegExp>>,
): Promise<Record<'pattern' | 'exclude', Pattern | undefined>> {
  const blame = (cause: Error): never => {
    throw new Error(`exclude: ${cause.message}`, { cause })
  }
  return {
    pattern: given.pattern === undefined ? undefined : await compile(given.pattern),
    exclude: given.exclude === undefined ? undefined : await compile(given.exclude).catch(blame),
  }
}
