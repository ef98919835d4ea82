// A pattern comes from a model, and JavaScript's own engine can take exponential time. So that engine runs under a
// timeout, and gives way to RE2, which is ten times slower and whose time is bounded here.
import { createContext, Script } from 'node:vm'
import type { RE2JS } from 're2js'
import { asPlainText, nativePattern, parsePattern } from '../../text/pattern.ts'
import { json } from '../../text/quote.ts'
import type { Line } from '../lines.ts'
import { pace } from '../pace.ts'
import type { Block } from './block.ts'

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

const NATIVE = { timeoutMs: 50, mostTimeouts: 3 }
/** What the two engines read differently. */
const RE2_ONLY = /\[:|\\[pPQAzC]|\\[xu]\{|\(\?[^:]|\[\^?\]|\p{Cs}|[^\0-\uffff]/u
const TESTED_AT_ONCE = 400_000
const LOOKAROUND = /\(\?<?[=!]/

let timed: { script: Script; context: { run?: () => unknown } } | undefined

/** Nothing if `run` took too long. */
function withinTimeout<Value>(run: () => Value): Value | undefined {
  const { script, context } = (timed ??= { script: new Script('run()'), context: createContext({}) })
  try {
    context.run = run
    return script.runInContext(context, { timeout: NATIVE.timeoutMs }) as Value
  } catch {
    return undefined
  } finally {
    context.run = undefined
  }
}

export class Pattern {
  /** As it was given. */
  readonly source: string
  private readonly native: RegExp | undefined
  private readonly linear: RE2JS | undefined
  private timeouts = 0
  private readonly hasMatch = new WeakMap<Block, boolean>()

  /** Without `linear`, `native` gets all the time that it takes. That needs the flag `m`. */
  constructor(source: string, native: RegExp | undefined, linear?: RE2JS) {
    this.source = source
    this.native = native
    this.linear = linear
  }

  /** All at once, however long the text. */
  readonly test = (text: string): boolean => (this.linear ?? this.native!).test(text)

  /** The block's lines that match. With `marks`, each gets the place of its first match. */
  async matchesIn(block: Block, signal?: AbortSignal, marks = false): Promise<Line[]> {
    if (!this.hasMatch.has(block)) this.testAll([block])
    if (this.hasMatch.get(block) === false) return []
    const [{ lines }, matches]: [Block, Line[]] = [block, []]
    const places = this.natively((native) => lines.map(({ text }) => text.search(native)))
    for (let index = 0; index < lines.length; index++) {
      const at = places ? places[index]! : await this.indexIn(lines[index]!.text, signal)
      if (at >= 0) matches.push(lines[index]!)
      if (at >= 0 && marks) lines[index]!.matchAt = at
    }
    return matches
  }

  /** Passes the blocks on. Several are tested under one timeout, since setting one costs as much as a test. */
  async *testingAhead(blocks: AsyncIterable<Block>): AsyncGenerator<Block> {
    const held: Block[] = []
    for await (const block of blocks) {
      held.push(block)
      if (held.reduce((sum, { text }) => sum + text.length, 0) > TESTED_AT_ONCE)
        yield* this.testAll(held.splice(0))
    }
    yield* this.testAll(held)
  }

  private testAll(blocks: Block[]): Block[] {
    const texts = blocks.map(({ text }) => text)
    const found = this.natively((native) =>
      texts.map((text) => LOOKAROUND.test(native.source) || native.test(text)),
    )
    blocks.forEach((block, index) => this.hasMatch.set(block, found?.[index] ?? true))
    return blocks
  }

  private natively<Value>(run: (native: RegExp) => Value): Value | undefined {
    const { native, linear } = this
    if (native === undefined || this.timeouts >= NATIVE.mostTimeouts) return undefined
    const value = linear ? withinTimeout(() => run(native)) : run(native)
    if (value === undefined) this.timeouts++
    return value
  }

  /** By RE2: where the first match begins, or -1. */
  private async indexIn(text: string, signal?: AbortSignal): Promise<number> {
    const expression = this.linear!
    const partLength = Math.max(2 * OVERLAP, Math.floor(STEPS_AT_ONCE / expression.programSize()))
    for (let from = 0; ; from += partLength - OVERLAP) {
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
  return new Pattern(typeof pattern === 'string' ? pattern : source, nativeOf(pattern), expression)
}

function nativeOf(pattern: string | RegExp): RegExp | undefined {
  try {
    return RE2_ONLY.test(parsePattern(pattern).source) ? undefined : nativePattern(pattern)
  } catch {
    return undefined
  }
}

/** Matches that text in either case. */
export const plainPattern = (text: string): Pattern => new Pattern(text, new RegExp(asPlainText(text), 'im'))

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
