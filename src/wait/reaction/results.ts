// The latest result of each tool in a job, and which of the result's problems the agent's edits caused.
import type { Outcome } from '../../../machines/reaction.ts'
import { isSameProblem, type Problem } from '../../logs/excerpt/problems.ts'
import type { Line } from '../../logs/lines.ts'
import type { Covers } from './coverage.ts'
import type { Tool } from './result-lines.ts'

let lastId = 0

/** Makes an id for a result, problem or port loss, by which to record that an agent has been told of it. */
export const newId = (): number => ++lastId

export interface RunProblem extends Problem {
  /** Kept from run to run while the problem stays the same. */
  id: number
  /** The problem first appeared after one of the agent's edits in this turn. */
  isOwn: boolean
}

export interface PortLoss {
  id: number
  ports: number[]
}

export interface Result {
  id: number
  /** A task runner's prefix for the tool, such as `[api]`. Empty if there is none. */
  source: string
  /** `other` is for output that ended with no result. */
  tool: Tool | 'other'
  outcome: Outcome
  /** The run's summary line, or else its last line. */
  line: Line | undefined
  /** `from` is the offset at which the tool's previous run ended, and `end` is where this run ended. */
  from: number
  end: number
  problems: RunProblem[]
  loss?: PortLoss
  /** The tool has run since, but perhaps not on the files that had these problems. */
  isUnconfirmed?: true
  /** The run followed one of the agent's edits. */
  isOwn: boolean
}

export type NewResult = Omit<Result, 'id' | 'from' | 'problems'> & { problems: Problem[] }

export const isBad = ({ outcome }: Pick<Result, 'outcome'>): boolean =>
  outcome === 'failed' || outcome === 'crashed'

/**
 * A job has few tools with prefixes. More results than this mean that a program's own log tags were taken for
 * prefixes.
 */
const MOST_RESULTS = 24

const keyOf = ({ source, tool, isUnconfirmed }: Pick<Result, 'source' | 'tool' | 'isUnconfirmed'>): string =>
  `${source} ${tool}${isUnconfirmed ? ' unconfirmed' : ''}`

/** Returns a function that finds and removes an equal problem, so that two with one message count as two. */
function takerFrom<Known extends Problem>(problems: Known[] = []): (problem: Problem) => Known | undefined {
  const left = [...problems]
  return (problem) => {
    const index = left.findIndex((known) => isSameProblem(known, problem))
    return index < 0 ? undefined : left.splice(index, 1)[0]
  }
}

export class Results {
  private readonly latest = new Map<string, Result>()
  /**
   * By tool, the problems that the agent did not cause. They are kept until the tool passes, because a syntax
   * error can hide them for a run.
   */
  private readonly inherited = new Map<string, Problem[]>()

  /** The oldest first. */
  get all(): Result[] {
    return [...this.latest.values()]
  }

  get outcome(): Outcome {
    const outcomes = this.all.map(({ outcome }) => outcome)
    return (['crashed', 'failed', 'passed'] as const).find((one) => outcomes.includes(one)) ?? 'unjudged'
  }

  of(source: string, tool: Result['tool']): Result | undefined {
    return this.latest.get(keyOf({ source, tool }))
  }

  /** With `covers`, the run replaces only those of the tool's earlier problems that it has rechecked. */
  add(run: NewResult, covers?: Covers): void {
    const key = keyOf(run)
    const previous = this.latest.get(key)
    const replaced = [this.latest.get(keyOf({ ...run, isUnconfirmed: true })), previous].flatMap(
      (one) => one ?? [],
    )
    const takeEarlier = takerFrom(replaced.flatMap(({ problems }) => problems))
    const takeInherited = takerFrom(this.inherited.get(key))
    const repeated = new Set<RunProblem | undefined>()
    const problems = run.problems.map((problem): RunProblem => {
      const [earlier, inherited] = [takeEarlier(problem), takeInherited(problem)]
      const isUnchanged = earlier !== undefined && (problem.cause === '' || problem.cause === earlier.cause)
      repeated.add(earlier)
      return {
        ...problem,
        ...(isUnchanged ? { id: earlier.id, cause: earlier.cause } : { id: newId() }),
        isOwn: earlier?.isOwn ?? (run.isOwn && inherited === undefined),
      }
    })
    for (const result of replaced) this.latest.delete(keyOf(result))
    if (covers)
      this.keepUncovered(
        replaced.filter(isBad),
        (problem, end) => repeated.has(problem) || covers(problem, end),
      )
    const result = { ...run, id: newId(), from: previous?.end ?? -Infinity, problems }
    if (!run.isOwn || !isBad(run)) this.inherit(result)
    this.latest.set(key, result)
    if (this.latest.size > MOST_RESULTS) this.remove(this.all[0]!)
  }

  remove(result: Result): void {
    this.latest.delete(keyOf(result))
    this.inherited.delete(keyOf(result))
  }

  /** Called at the end of a turn in which the agent saw the result. Later turns treat its problems as old. */
  excuse(result: Result): void {
    for (const problem of result.problems) problem.isOwn = false
    if (result.isUnconfirmed) this.remove(result)
    else this.inherit(result)
  }

  private keepUncovered(failures: Result[], isReplaced: (problem: RunProblem, end: number) => boolean): void {
    const problems = failures.flatMap(({ problems, end }) => problems.filter((one) => !isReplaced(one, end)))
    const result = problems.length > 0 && ({ ...failures.at(-1)!, problems, isUnconfirmed: true } as const)
    if (result) this.latest.set(keyOf(result), result)
  }

  private inherit(result: Result): void {
    this.inherited.set(
      keyOf(result),
      result.problems.filter(({ isOwn }) => !isOwn),
    )
  }
}
