// One job's search for a line, and which of its matches is the answer.
import { setTimeout as sleep } from 'node:timers/promises'
import { ignore } from '../core/contract/foreign.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { Matcher, type MatchState, type PlacedLine } from '../logs/match.ts'
import { NewOutput, type FoundOutput } from '../logs/new-output.ts'
import { OutputStream } from '../logs/output-stream.ts'
import type { Pattern } from '../logs/pattern.ts'
import { startOf } from '../logs/reader.ts'
import { hasEnded } from '../catalog/find.ts'
import { openLog } from '../catalog/log.ts'
import type { FoundJob } from '../catalog/sources.ts'
import { Runs, type Doubt, type Edit } from './runs.ts'

/** The longest that a timeout waits for a search, and a job's end for one that is behind or stuck. */
export const GRACE_MS = 2000

/** A shorter log is read again by each wait, which then has all its new lines to quote. */
const LONG_LOG_BYTES = 1024 * 1024

interface EarlierSearch {
  key: string
  state: MatchState
  runs: Runs
  match: PlacedLine | undefined
}

/** Where a reader is in a job's output, as positions on a `Timeline`. */
export interface Marks {
  end: number
  /** Nothing up to here matches. */
  shown: number
  /** The latest few, in order. The list grows while a wait lasts. */
  edits: Edit[]
  /** The line that ends there has lately been shown itself, and not only passed. */
  hasSeen(end: number): boolean
  ageOf(end: number): number | undefined
  /** Lasts from one wait to the next. */
  memo?: { search?: EarlierSearch }
}

export const NO_MARKS: Marks = {
  end: 0,
  shown: -Infinity,
  edits: [],
  hasSeen: () => false,
  ageOf: () => undefined,
}

export interface LineQuery {
  pattern: Pattern
  exclude: Pattern | undefined
  /** In place of `shown`. */
  fromLine: number | undefined
  wanted: 'first' | 'latest' | 'each'
}

export interface SearchedOutput extends FoundOutput {
  doubt?: Doubt
  isBeforeEdit: boolean
  hasRestarted: boolean
  /** The latest match among the lines that were passed over. */
  earlier?: PlacedLine
  ageOf: Marks['ageOf']
}

const keyOf = ({ pattern, exclude, fromLine }: LineQuery): string =>
  JSON.stringify([pattern.source, exclude?.source, fromLine])

/** The reader's last search of the job, if it was for the same and has no match left to give. */
function takeEarlier({ memo, shown }: Marks, query: LineQuery): EarlierSearch | undefined {
  const { search } = memo ?? {}
  const fits = search?.key === keyOf(query) && query.fromLine === undefined
  if (!fits || (search.match?.end ?? -Infinity) > shown) return undefined
  memo!.search = undefined
  return search
}

export interface SearchContext {
  monitor: JobMonitor
  /** The wait is over. */
  signal: AbortSignal
  marksOf(job: FoundJob): Marks
  onChange(): void
}

export class LineSearch {
  /** What the job wrote before the wait began has been searched. Never rejects. */
  readonly caughtUp: Promise<void>
  readonly marks: Marks
  private readonly query: LineQuery
  private readonly matcher: Matcher
  private readonly stream: OutputStream | undefined
  private readonly searched: Promise<void>
  private readonly wait: SearchContext
  private output: NewOutput
  private earlier: PlacedLine | undefined
  /** Those from before the wait. */
  private readonly edits: Edit[]
  private readonly runs: Runs
  private isCatchingUp = true

  constructor(job: FoundJob, query: LineQuery, wait: SearchContext) {
    const { monitor, signal } = wait
    this.query = query
    this.wait = wait
    this.output = new NewOutput(query.wanted === 'each')
    // In one tick, so that the marks, the log and the stream agree on where the output stands.
    const log = openLog(job)
    const { end, shown, edits } = (this.marks = wait.marksOf(job))
    const stream = (this.stream = hasEnded(job.report ?? job.record)
      ? undefined
      : new OutputStream(monitor, job.record.id, signal))
    this.edits = [...edits]
    const marks = [shown, ...edits.map(({ to }) => to)].sort((a, b) => a - b)
    const take = this.take.bind(this)
    const earlier = takeEarlier(this.marks, query)
    const matcher = (this.matcher = new Matcher({ ...query, marks, signal, take }, earlier?.state))
    this.earlier = earlier?.match
    this.runs = earlier?.runs ?? new Runs()
    signal.addEventListener('abort', () => this.keepForNextWait())
    this.caughtUp = log
      .then(({ pieces }) => {
        matcher.position = startOf(pieces, end)
        return matcher.read(pieces, stream === undefined)
      })
      // A log that cannot be read must not hide what the job goes on to write.
      .catch(() => (signal.aborted ? Promise.reject(signal.reason as Error) : matcher.read([{}], false)))
      .then(() => {
        matcher.position = end
        this.isCatchingUp = false
        this.wait.onChange()
      }, ignore)
    this.searched = this.caughtUp.then(() => stream && matcher.read(stream, true)).catch(ignore)
  }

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

  get hasRestarted(): boolean {
    return this.line !== undefined && this.runs.hasRestartedSince(this.line, this.marks.edits)
  }

  get doubt(): Doubt | undefined {
    return this.line && this.runs.doubtOf(this.line, this.earlier, this.edits, (end) => this.marks.ageOf(end))
  }

  /** It is from before an edit, be that one during the wait. */
  get isBeforeEdit(): boolean {
    return (this.line?.end ?? Infinity) <= (this.marks.edits.at(-1)?.to ?? -Infinity)
  }

  /** The model has by now been shown its matches in some other way. */
  get hasBeenSeen(): boolean {
    return this.matchCount > 0 && this.output.matches.every(({ end }) => this.marks.hasSeen(end))
  }

  get limits(): { hasGaps?: true; isCutShort?: true } {
    const { missedTo, isBusy } = this.matcher
    return {
      ...(missedTo !== undefined && missedTo >= this.shownTo && { hasGaps: true }),
      ...((this.isCatchingUp || isBusy) && { isCutShort: true }),
    }
  }

  get found(): SearchedOutput {
    const { doubt, isBeforeEdit, hasRestarted, earlier } = this
    return {
      ...this.output.found,
      doubt,
      isBeforeEdit,
      hasRestarted,
      earlier,
      ageOf: (end) => this.marks.ageOf(end),
    }
  }

  /** For once what was found has been passed on. */
  clear(): void {
    this.earlier = this.line ?? this.earlier
    this.output = new NewOutput(this.query.wanted === 'each')
  }

  /** What came before the wait is of a bounded size, so a search of that is given the time that it needs. */
  async finish(): Promise<void> {
    this.stream?.end()
    const grace = async (): Promise<void> => {
      do await sleep(GRACE_MS, undefined, { signal: this.wait.signal })
      while (this.isCatchingUp && performance.now() - this.workedAt < GRACE_MS)
    }
    await Promise.race([this.searched, grace().catch(ignore)])
  }

  private get shownTo(): number {
    return this.query.fromLine === undefined ? this.marks.shown : -Infinity
  }

  private keepForNextWait(): void {
    const { marks, runs, isCatchingUp } = this
    const { state } = this.matcher
    if (marks.memo && state && !isCatchingUp && state.position >= LONG_LOG_BYTES)
      marks.memo.search = { key: keyOf(this.query), state, runs, match: this.line ?? this.earlier }
  }

  private take(line: PlacedLine, isAgain: boolean): boolean {
    const { output, query, runs, marks } = this
    const previous = output.latest
    const isPassedOver = line.end <= this.shownTo || line.number < (query.fromLine ?? 0)
    const endOfRun =
      previous && line.isMatch && !isAgain ? runs.endOfRun(previous, line, marks.edits) : undefined
    const mayBeginRun = runs.noteLine(line, this.edits)
    if (endOfRun !== undefined) output.noteEndOfRun(endOfRun)
    if (!isPassedOver) output.add(line, isAgain)
    else if (line.isMatch) this.earlier = line
    if (!this.isCatchingUp && (line.isMatch || mayBeginRun)) this.wait.onChange()
    if (query.wanted !== 'first' || output.latest === undefined) return false
    this.stream?.end()
    return true
  }
}
