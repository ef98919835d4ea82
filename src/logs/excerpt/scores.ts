// How much each line tells of a failure, from 0 to 1. An error passes its score on to the lines around it, for as
// long as they look like its block. So does the log's end.
import { pace } from '../pace.ts'
import {
  isClosing,
  isDetail,
  isHeader,
  isLibraryFrame,
  isPass,
  isQuotedSource,
  isWarning,
  type ErrorKind,
} from './kinds.ts'
import { hasMessage, isSameTest, templateOf } from './likeness.ts'
import type { Notes } from './notes.ts'
import { passingRunsIn } from './pruning.ts'
import type { Failure, Line, Passage } from './types.ts'

/** For the first of each kind. Beside a sure error, a program's own are often those that its tests provoke. */
const SCORES: Record<ErrorKind, { alone: number; besideSure?: number }> = {
  diagnostic: { alone: 1 },
  failure: { alone: 1 },
  assertion: { alone: 0.95 },
  summary: { alone: 0.85 },
  exception: { alone: 0.85, besideSure: 0.45 },
  complaint: { alone: 0.45, besideSure: 0.16 },
}
const SURE: ErrorKind[] = ['diagnostic', 'failure', 'assertion']
/** What each step takes from a score: to a later form, error, repeat or block, and back from the log's end. */
const FADING = {
  form: 0.06,
  error: 0.07,
  repeat: 0.45,
  block: 0.15,
  explainedBlock: 0.6,
  end: 0.16,
  endAfterException: 0.07,
  endWithNoError: 0.04,
}
/** The last of a form may be what ended the job. */
const LAST_ERROR = 0.6
const END = 0.9
const RARE = { alone: 0.6, besideSure: 0.4, fading: 0.3 }
/** Room is left unused rather than given to a line below this. */
const LOWEST_SCORE = 0.17
const FILLER = { count: 50, share: 0.3 }
/** An error that is printed more often than this did not end the program. */
export const MOST_SURVIVED = 4
const MOST_SCORED_FAILURES = 40
/** What a line passes on of the score that has reached it. */
const PASSED_ON = { inBlock: 0.97, outside: 0.7, apart: 0.5, backwards: 0.7 }
/** The share of its block's score that a line gets. */
const WEIGHTS = { error: 1, detail: 0.95, text: 0.8, marks: 0.5, routine: 0.15 }
/** So near to an error, even a library's frame is wanted. */
const NEAREST_LINES = 3

export type Scores = Map<Line, number>

const indentOf = ({ text }: Line): number => text.search(/\S/)

/** A program's own error that it prints all the time is no part of another's block. */
const isCommon = ({ marker, alike }: Line): boolean =>
  marker?.kind === 'complaint' && (alike?.count ?? 0) > MOST_SURVIVED

const faded = (score: number, rate: number, steps: number): number => score / (1 + rate * steps)

/** Passes, warnings and libraries' frames, and what is indented under the last two. */
function routineAmong(lines: Line[]): Set<Line> {
  const routine = new Set<Line>()
  let owner: Line | undefined
  for (const line of lines) {
    const { text, marker } = line
    const isOwned = owner && (indentOf(line) > indentOf(owner) || isQuotedSource(text))
    if (marker && marker.kind !== 'complaint' && !isLibraryFrame(text)) owner = undefined
    else if (!isOwned) owner = isWarning(text) || isLibraryFrame(text) ? line : undefined
    if (owner || isPass(line)) routine.add(line)
  }
  return routine
}

function weightOf({ text, marker }: Line): number {
  if (marker) return WEIGHTS.error
  if (isDetail(text)) return WEIGHTS.detail
  return /\p{L}|\p{N}/u.test(text) ? WEIGHTS.text : WEIGHTS.marks
}

/** Gives a function that says how often a line like this one has been given to it before. */
function repeatCounter(): (line: Line) => number {
  const counts = new Map<string, number>()
  return ({ text }) => {
    const template = templateOf(text)
    return counts.set(template, (counts.get(template) ?? -1) + 1).get(template)!
  }
}

class Scorer {
  readonly scores: Scores = new Map()
  private readonly lineCount: number

  constructor(lineCount = Infinity) {
    this.lineCount = lineCount
  }

  /** Gives whether a block of lines follows the error. */
  addPassage({ before, error, after, failure }: Passage, score: number, blockScore: number): boolean {
    const routine = routineAmong([...before, error, ...after])
    const earlier = before.toReversed()
    // A trace may come before its error, as Python's does.
    const endsBlock = earlier[0] && !error.isAfterBlank && indentOf(earlier[0]) > indentOf(error)
    this.raise(error, score)
    const { printed = [], causes = [] } = failure ?? {}
    for (const line of printed) this.raise(line, (line === printed[0] ? score : blockScore) * WEIGHTS.text)
    // A test's name is of little use without its cause, so the two fade together.
    for (const [index, line] of causes.entries())
      this.raise(line, faded(score * WEIGHTS.detail, FADING.error, index))
    this.spread(error, earlier, blockScore * (endsBlock ? 1 : PASSED_ON.backwards), routine)
    // The last test that was named before a crash may be the one that crashed.
    const named = earlier.slice(0, NEAREST_LINES).find(isPass)
    if (named && error.marker!.kind === 'diagnostic') this.raise(named, blockScore * PASSED_ON.apart)
    const test =
      error.marker!.kind === 'assertion' && earlier.find(({ marker }) => marker?.kind === 'failure')
    if (test) this.raise(test, score * PASSED_ON.inBlock)
    this.addHeading(error, earlier, score * WEIGHTS.text)
    return this.spread(error, after, blockScore, routine) > 1
  }

  /** What a program prints again and again is passed over, so that a table hides nothing above it. */
  addEnd(lines: Line[], rate: number): void {
    const [routine, passes, countOf] = [routineAmong(lines), passingRunsIn(lines), repeatCounter()]
    let distance = 0
    for (const line of lines.toReversed()) {
      const repeats = distance < 2 ? 0 : countOf(line)
      const weight =
        routine.has(line) || this.isFiller(line, repeats)
          ? WEIGHTS.routine
          : Math.min(1, weightOf(line) / WEIGHTS.text)
      const share = distance < 2 ? 1 : faded(weight, 1, repeats)
      if (!passes.has(line) || (line === lines.at(-1) && rate < FADING.end))
        this.raise(line, faded(END * share, rate, distance))
      distance += Math.max(share, 0.2)
    }
  }

  raise(line: Line, score: number): void {
    if (score > (this.scores.get(line) ?? 0)) this.scores.set(line, score)
  }

  /** A large part of the log is lines like this one. The nearest of them says what the program was doing. */
  private isFiller({ template, marker, text }: Line, repeats: number): boolean {
    const { count = 0 } = template ?? {}
    return (
      repeats > 0 &&
      count >= FILLER.count &&
      count >= this.lineCount * FILLER.share &&
      !marker &&
      !isDetail(text)
    )
  }

  /** The file or the suite that an error is listed under. */
  private addHeading(error: Line, earlier: Line[], score: number): void {
    const index = earlier.findIndex((line) => line.isAfterBlank || indentOf(line) < indentOf(error))
    const heading = error.isAfterBlank ? undefined : earlier[index]
    if (heading && indentOf(heading) + 1 < indentOf(error) && !isPass(heading)) this.raise(heading, score)
  }

  /** `lines` lead away from the error. Gives how many of them are in its block. */
  private spread(error: Line, lines: Line[], score: number, routine: Set<Line>): number {
    const countOf = repeatCounter()
    let [previous, inBlock] = [error, 0]
    for (const [distance, line] of lines.entries()) {
      const { text, marker } = line
      const isIndented = indentOf(line) > indentOf(error)
      // The next of its kind has a score of its own.
      if (isPass(line) || (marker?.kind === error.marker!.kind && !isIndented)) break
      const repeats = Math.max(countOf(line), isCommon(line) ? MOST_SURVIVED : 0)
      const isApart = (line.index > error.index ? line : previous).isAfterBlank
      const isRoutine =
        this.isFiller(line, repeats) ||
        (routine.has(line) && !(distance < NEAREST_LINES && !isApart && !isWarning(text)))
      const isInBlock =
        isIndented || isDetail(text) || isQuotedSource(text) || (marker && marker.kind !== 'complaint')
      if (isWarning(text) && !marker) score *= PASSED_ON.apart
      else if (isInBlock) [score, inBlock] = [score * (isRoutine ? 1 : PASSED_ON.inBlock), inBlock + 1]
      else if (distance > 0 || isApart) score *= isApart ? PASSED_ON.apart : PASSED_ON.outside
      this.raise(line, faded(score * (isRoutine ? WEIGHTS.routine : weightOf(line)), FADING.repeat, repeats))
      previous = line
    }
    return inBlock
  }
}

/** An error that a program has gone on from many times did not end it, though a flood of one may be the cause. */
function repeatsOf({ error, repeats }: Passage): number {
  const { kind } = error.marker!
  const mayBeSurvived = SCORES[kind].besideSure !== undefined || error.text.startsWith('error: ')
  if (mayBeSurvived) return Math.min((error.alike!.count - 1) / 2, MOST_SURVIVED) + repeats
  if (kind === 'summary') return error.alike!.count - 1 - repeats
  // Tests that differ only in a number are still different tests.
  return kind === 'failure' ? repeats / 4 : repeats
}

async function scoreForm(scorer: Scorer, passages: Passage[], best: number): Promise<void> {
  let [errors, blocks] = [0, 0]
  const texts = new Set<string>()
  for (const passage of passages) {
    await pace()
    const text = [passage.error, ...passage.after.slice(0, NEAREST_LINES)].map(({ text }) => text).join()
    if (texts.has(text)) continue
    texts.add(text)
    const isRepeat = passage.repeats > 0
    const own = faded(best, FADING.repeat, repeatsOf(passage))
    const score = Math.max(
      passage === passages.at(-1) ? own * LAST_ERROR : 0,
      faded(own, FADING.error, errors),
    )
    const blockScore =
      passage.error.marker!.kind === 'summary'
        ? score * PASSED_ON.apart
        : faded(
            score,
            FADING[passage.failure?.causes.length ? 'explainedBlock' : 'block'] +
              (isRepeat ? FADING.repeat : 0),
            blocks,
          )
    if (scorer.addPassage(passage, score, blockScore)) blocks++
    errors += isRepeat ? 0.2 : 1
  }
}

/** A runner lists a failed test, and reports it again with its cause. A line of the list then adds only a message. */
function withBestReports(forms: Map<string, Passage[]>, all: Failure[]): Passage[][] {
  const explained = all.filter(
    ({ causes, passage }) => causes.length > 0 && passage.error.marker!.kind === 'failure',
  )
  const isNeedless = ({ failure, error }: Passage): boolean =>
    failure?.causes.length === 0 &&
    !hasMessage(error.text) &&
    explained.some(({ name }) => isSameTest(name, failure.name))
  return [...forms].map(([form, passages]) => {
    const others = explained.flatMap((one) =>
      one.form === form && !one.passage.error.isShown && one.passage.repeats < MOST_SURVIVED
        ? one.passage
        : [],
    )
    const own = [...new Set([...passages, ...others])].filter((passage) => !isNeedless(passage))
    return own
      .sort((a, b) => a.error.index - b.error.index)
      .toSpliced(MOST_SCORED_FAILURES, Math.max(0, own.length - MOST_SCORED_FAILURES - 2))
  })
}

export async function scoresOf({ passages, end, rarities, count, failures }: Notes): Promise<Scores> {
  const scorer = new Scorer(count)
  const isSure = SURE.some((kind) => passages.has(kind))
  for (const [kind, forms] of passages) {
    const { alone, besideSure = alone } = SCORES[kind]
    // Of summaries the last ones count.
    const inOrder = <Item>(items: Item[]): Item[] => (kind === 'summary' ? items.toReversed() : items)
    const lists = kind === 'failure' ? withBestReports(forms, failures.all) : [...forms.values()]
    for (const [index, own] of inOrder(lists.filter(({ length }) => length > 0)).entries())
      await scoreForm(scorer, inOrder(own), faded(isSure ? besideSure : alone, FADING.form, index))
  }
  scorer.addEnd(
    end,
    FADING[isSure ? 'end' : passages.has('exception') ? 'endAfterException' : 'endWithNoError'],
  )
  const rare = rarities.lines
  for (const line of rare)
    scorer.raise(line, faded(isSure ? RARE.besideSure : RARE.alone, RARE.fading, rare.length - 1))
  return scorer.scores
}

export const endsReport = ({ text, marker, isAfterBlank }: Line): boolean =>
  marker?.kind === 'summary' ||
  marker?.kind === 'failure' ||
  isClosing(text) ||
  (isAfterBlank && /^\S/.test(text) && isHeader(text))

/** For the lines of these failures alone. */
export function scoresOfFailures(failures: Failure[]): Scores {
  const scorer = new Scorer()
  let blocks = 0
  for (const [index, { passage, causes }] of failures.slice(0, MOST_SCORED_FAILURES).entries()) {
    const score = faded(1, FADING.error, index)
    const end = passage.after.findIndex(endsReport)
    const hasBlock = causes.length > 0 || passage.error.marker!.kind !== 'failure'
    // What comes before a failure's line may be another failure's.
    const own = {
      ...passage,
      before: [],
      after: passage.after.slice(0, end < 0 ? undefined : end).slice(0, hasBlock ? undefined : NEAREST_LINES),
    }
    if (scorer.addPassage(own, score, faded(score, FADING.block, blocks))) blocks++
  }
  return scorer.scores
}

/** The highest first. */
export const rankingOf = (scores: Scores, lowest = LOWEST_SCORE): [Line, number][] =>
  [...scores]
    .filter(([, score]) => score >= lowest)
    .sort(([a, first], [b, second]) => second - first || a.index - b.index)
