// One job's search for a line, and which of its matches is the answer.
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

/** The longest that a timeout waits for a search, and a job's end for one that is behind or stuck. */
export const GRACE_MS = 2000

/** So much is read before the latest match, for the matches that came just before it. */
const LOOK_BACK_BYTES = 256 * 1024
/** A line that has not ended is tested this late, so that most lines do end first. */
const TICK_MS = 50

/** Where a reader is in a job's output, as offsets in its log. */
export interface Marks {
  /** Nothing up to here matches. */
  shown: number
  /** Only for a live job of an agent. */
  reaction?: Reaction
  /** When the reader was told that the job is ready. */
  readyAt?: number
  /** The reader has had this result of the job. */
  hasSeenResult?(result: Result): boolean
  /** The line that ends there has lately been shown itself, and not only passed. */
  hasSeen(end: number): boolean
}

export const NO_MARKS: Marks = { shown: -Infinity, hasSeen: () => false }

export interface LineQuery {
  pattern: Pattern
  exclude: Pattern | undefined
  /** In place of `shown`. */
  fromLine: number | undefined
  wanted: 'first' | 'latest' | 'each'
}

export interface SearchedOutput extends FoundOutput {
  isBeforeEdit: boolean
  /** The job has run again since the latest match, or is doing so. */
  hasRunAgain: boolean
  /** The latest match among the lines that were passed over. */
  earlier?: PlacedLine
  /** There may be earlier new matches than were counted. */
  hasMore: boolean
  ageOf(this: void, end: number): number | undefined
}

export interface SearchContext {
  monitor: JobMonitor
  /** The wait is over. */
  signal: AbortSignal
  onChange(): void
}

export class LineSearch {
  /** What the job wrote before the wait began has been searched. Never rejects. */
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
  /** Where the output stood when the wait was over. */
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
    // In one tick, so that the marks and the log agree on where the output stands.
    const opening = openLog(job).catch(ignore)
    const { shown, reaction } = (this.marks = givenMarks)
    const marks = [shown, ...(reaction?.editEnds ?? [])].sort((a, b) => a - b)
    this.matcher = new Matcher({ ...query, marks, signal, take: this.take.bind(this) })
    signal.addEventListener('abort', () => (this.lastEnd = job.log?.end))
    this.caughtUp = opening.then((log = NO_LOG) => this.catchUp(log)).catch(ignore)
    this.searched = this.isEnded ? this.caughtUp : this.follow(job.log!).catch(ignore)
  }

  readonly ageOf = (end: number): number | undefined => this.log?.ageOf(end)

  /** The latest is not known until all that was there has been read. */
  get matchCount(): number {
    return this.isCatchingUp && this.query.wanted !== 'first' ? 0 : this.output.matchCount
  }

  get line(): PlacedLine | undefined {
    return this.output.latest
  }

  /** When it last had anything to read. */
  get workedAt(): number {
    return this.matcher.workedAt
  }

  /** A watcher has replaced the run that printed the latest match, after an edit. */
  get isReplaced(): boolean {
    const { line, marks } = this
    return line !== undefined && line.end <= (marks.reaction?.replacedTo(line) ?? -Infinity)
  }

  /** The latest match is from before an edit, be that one during the wait. */
  get isBeforeEdit(): boolean {
    return (this.line?.end ?? Infinity) <= (this.marks.reaction?.editedTo ?? -Infinity)
  }

  /** The model has by now been shown its matches in some other way. */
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

  /** For once what was found has been passed on. */
  clear(): void {
    this.earlier = this.line ?? this.earlier
    this.output = new NewOutput(this.query.wanted === 'each')
  }

  /** What came before the wait is of a bounded size, so a search of that is given the time that it needs. */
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

  /** The latest match is sought from the end, so a long log costs only what follows that. */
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
