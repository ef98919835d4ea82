// Searches one job's output for a wait's pattern, and decides which match is the answer.
import { setTimeout as sleep } from 'node:timers/promises'
import { hasEnded } from '../catalog/find.ts'
import { NO_LOG, openLog } from '../catalog/log.ts'
import type { FoundJob } from '../catalog/sources.ts'
import { ignore } from '../core/contract/foreign.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import type { Log } from '../logs/log.ts'
import { startOfLine, startOfLineAt } from '../logs/read/bytes.ts'
import type { Pattern } from '../logs/read/pattern.ts'
import type { JobLog } from '../logs/write/job-log.ts'
import { Matcher, type PlacedLine } from './match.ts'
import { NewOutput, type FoundOutput } from './new-output.ts'
import type { Reaction } from './reaction/reaction.ts'
import type { Result } from './reaction/results.ts'

/** How long a timeout, or a job's end, waits for a search that is behind or stuck. */
export const GRACE_MS = 2000

/** How much output before the latest match is read too, to find the matches just before it. */
const LOOK_BACK_BYTES = 256 * 1024
/** An unfinished line is tested only at this interval, so that most lines are finished first. */
const TICK_MS = 50

/** What a wait's caller has already seen of a job. Positions are offsets in the job's log. */
export interface Marks {
  /** No line up to this offset matches. */
  shown: number
  /** Set only in a model's wait, for a live job. */
  reaction?: Reaction
  /** When the model was told that the job is ready. */
  readyAt?: number
  /** Whether the model has seen this result of the job. */
  hasSeenResult?(result: Result): boolean
  /** Whether the line that ends at this offset was itself shown recently, as opposed to skipped over. */
  hasSeen(end: number): boolean
}

export const NO_MARKS: Marks = { shown: -Infinity, hasSeen: () => false }

export interface LineQuery {
  pattern: Pattern
  exclude: Pattern | undefined
  /** If set, matching starts at this line and `Marks.shown` is ignored. */
  fromLine: number | undefined
  wanted: 'first' | 'latest' | 'each'
}

export interface SearchedOutput extends FoundOutput {
  isBeforeEdit: boolean
  /** The job has run again since the latest match, or is doing so. */
  hasRunAgain: boolean
  /** The latest match among the lines that no longer count, such as those already shown. */
  earlier?: PlacedLine
  /** The search skipped some unseen output, so there may be more matches than `matchCount`. */
  hasMore: boolean
  ageOf(this: void, end: number): number | undefined
}

export interface SearchContext {
  monitor: JobMonitor
  /** Aborts when the wait is over. */
  signal: AbortSignal
  onChange(): void
}

export class LineSearch {
  /** Resolves once the output from before the wait has been searched. Never rejects. */
  readonly caughtUp: Promise<void>
  readonly marks: Marks
  private readonly query: LineQuery
  private readonly matcher: Matcher
  private readonly log: JobLog | undefined
  private readonly searched: Promise<void>
  private readonly wait: SearchContext
  private output: NewOutput
  private earlier: PlacedLine | undefined
  private isCatchingUp = true
  private hasMore = false
  /** The offset of the job's output when the wait ended. */
  private lastEnd: number | undefined
  private isEnded: boolean
  private wake: () => void = ignore

  constructor(job: FoundJob, query: LineQuery, givenMarks: Marks, wait: SearchContext) {
    const { signal } = wait
    this.query = query
    this.wait = wait
    this.log = job.log
    this.isEnded = hasEnded(job.report ?? job.record)
    this.output = new NewOutput(query.wanted === 'each')
    // Opened in the same tick as the marks were taken, so that both agree on where the output ends.
    const opening = openLog(job).catch(ignore)
    const { shown, reaction } = (this.marks = givenMarks)
    const marks = [shown, ...(reaction?.editEnds ?? [])].sort((a, b) => a - b)
    this.matcher = new Matcher({ ...query, marks, signal, take: this.take.bind(this) })
    signal.addEventListener('abort', () => (this.lastEnd = job.log?.end))
    this.caughtUp = opening.then((log = NO_LOG) => this.catchUp(log)).catch(ignore)
    this.searched = this.isEnded ? this.caughtUp : this.follow(job.log!).catch(ignore)
  }

  readonly ageOf = (end: number): number | undefined => this.log?.ageOf(end)

  /** Unless the first match is wanted, this is 0 until all output from before the wait has been read. */
  get matchCount(): number {
    return this.isCatchingUp && this.query.wanted !== 'first' ? 0 : this.output.matchCount
  }

  get line(): PlacedLine | undefined {
    return this.output.latest
  }

  /** When the search last had output to read. */
  get workedAt(): number {
    return this.matcher.workedAt
  }

  /** Whether a watcher has run again after an edit, replacing the run that printed the latest match. */
  get isReplaced(): boolean {
    const { line, marks } = this
    return line !== undefined && line.end <= (marks.reaction?.replacedTo(line) ?? -Infinity)
  }

  /** Whether the latest match came before the latest edit, even an edit made during the wait. */
  get isBeforeEdit(): boolean {
    return (this.line?.end ?? Infinity) <= (this.marks.reaction?.editedTo ?? -Infinity)
  }

  /** Whether the model has since been shown all the matches some other way, such as by `job_output`. */
  get hasBeenSeen(): boolean {
    return this.matchCount > 0 && this.output.matches.every(({ end }) => this.marks.hasSeen(end))
  }

  get limits(): { hasGaps?: true; isCutShort?: true } {
    const { missedTo } = this.matcher
    return {
      ...(missedTo !== undefined && missedTo >= this.shownTo && { hasGaps: true }),
      ...((this.isCatchingUp ||
        this.matcher.isBehind((this.lastEnd ?? this.log?.end ?? 0) - LOOK_BACK_BYTES)) && {
        isCutShort: true,
      }),
    }
  }

  get found(): SearchedOutput {
    const { isBeforeEdit, isReplaced, earlier, hasMore, ageOf, line, marks } = this
    const hasRunAgain = isReplaced || (marks.reaction?.isRunning === true && marks.reaction.isWatcher)
    const replacedTo = line && !isReplaced ? marks.reaction?.replacedTo(line) : undefined
    return { ...this.output.foundAfter(replacedTo), isBeforeEdit, hasRunAgain, earlier, hasMore, ageOf }
  }

  /** Discards the matches once they have been delivered, and keeps the latest as `earlier`. */
  clear(): void {
    this.earlier = this.line ?? this.earlier
    this.output = new NewOutput(this.query.wanted === 'each')
  }

  /**
   * Waits up to `GRACE_MS` for the search to finish. Output from before the wait is bounded in size, so its
   * search gets longer for as long as it makes progress.
   */
  async finish(): Promise<void> {
    this.isEnded = true
    this.wake()
    const grace = async (): Promise<void> => {
      do await sleep(GRACE_MS, undefined, { signal: this.wait.signal })
      while (this.isCatchingUp && performance.now() - this.workedAt < GRACE_MS)
    }
    await Promise.race([this.searched, grace().catch(ignore)])
  }

  private get shownTo(): number {
    return this.query.fromLine === undefined ? this.marks.shown : -Infinity
  }

  /** The latest match is searched for backwards, so a long log costs only the output after that match. */
  private async catchUp(log: Log): Promise<void> {
    const { matcher, query } = this
    const unseen = await (query.fromLine === undefined
      ? startOfLineAt(log, Math.max(0, this.marks.shown))
      : startOfLine(log, query.fromLine))
    const isLong = query.wanted === 'latest' && log.end - unseen.at > LOOK_BACK_BYTES
    const latest = isLong ? await matcher.latestMatchIn(log, unseen.at - LOOK_BACK_BYTES) : unseen.at
    const from = Math.max(0, (latest ?? log.end) - LOOK_BACK_BYTES)
    this.hasMore = from > unseen.at
    await matcher.beginAt(log, from, unseen)
    while (matcher.isBehind(log.end)) await matcher.read(log, true)
    this.isCatchingUp = false
    this.wait.onChange()
  }

  private async follow(log: JobLog): Promise<void> {
    const { matcher, wait } = this
    const [start, over] = [log.end, new AbortController()]
    const signal = AbortSignal.any([wait.signal, over.signal])
    const positionOf = (): number => (this.isCatchingUp ? start : matcher.position)
    let isTick = false
    const timer = setInterval(() => ((isTick = true), this.wake()), TICK_MS).unref()
    const stop = log.follow({
      get position() {
        return positionOf()
      },
      noteOutput: () => this.wake(),
    })
    signal.addEventListener('abort', () => (clearInterval(timer), stop(), this.wake()))
    await this.caughtUp
    while (!signal.aborted && !matcher.isDone) {
      const [{ isEnded }, testsOpenLine] = [this, isTick || this.isEnded]
      isTick = false
      await matcher.read(log.open(matcher.position), testsOpenLine)
      if (matcher.isBehind(log.end) || isEnded !== this.isEnded) continue
      if (isEnded) break
      await new Promise<void>((resolve) => (this.wake = resolve))
    }
    over.abort()
  }

  private take(line: PlacedLine, isAgain: boolean, skipped: number): boolean {
    const { output, query, marks } = this
    const previous = line.isMatch && !isAgain ? output.latest : undefined
    const isPassedOver = line.end <= this.shownTo || line.number < (query.fromLine ?? 0)
    if (previous && marks.reaction?.editEnds.some((end) => previous.end <= end && end < line.end))
      output.earlierRunTo = previous.end
    if (!isPassedOver && skipped > 0) output.skip(line.number - skipped, skipped)
    if (!isPassedOver) output.add(line, isAgain)
    else if (line.isMatch) this.earlier = line
    if (!this.isCatchingUp && line.isMatch) this.wait.onChange()
    return query.wanted === 'first' && output.latest !== undefined
  }
}
