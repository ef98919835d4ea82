// One job's search for a line, and which of its matches is the answer.
import { setTimeout as sleep } from 'node:timers/promises'
import { ignore } from '../../core/contract/foreign.ts'
import type { JobMonitor } from '../../core/observe/types.ts'
import { Matcher, type MatchState, type PlacedLine } from '../../logs/match.ts'
import { NewOutput, type FoundOutput } from '../../logs/new-output.ts'
import { OutputStream } from '../../logs/output-stream.ts'
import type { Pattern } from '../../logs/pattern.ts'
import { sizeOfPiece, type Pieces } from '../../logs/reader.ts'
import { hasEnded } from '../find.ts'
import { openLog } from '../log.ts'
import type { FoundJob } from '../sources.ts'

/** The longest that a timeout waits for a search, and a job's end for one that is behind or stuck. */
export const GRACE_MS = 2000

/** A shorter log is read again by each wait, which then has all its new lines to quote. */
const LONG_LOG_BYTES = 1024 * 1024

interface EarlierSearch {
  key: string
  state: MatchState
  match: PlacedLine | undefined
}

/** Where a reader is in a job's output, as positions on a `Timeline`. */
export interface Marks {
  end: number
  /** Nothing up to here matches. */
  shown: number
  /** Where the output stood after the reader's last two calls that may have been edits, the latest last. */
  edits: { position: number; at: number }[]
  ageOf(end: number): number | undefined
  /** Lasts from one wait to the next. */
  memo?: { search?: EarlierSearch }
}

export const NO_MARKS: Marks = { end: 0, shown: -Infinity, edits: [], ageOf: () => undefined }

export interface LineQuery {
  pattern: Pattern
  exclude: Pattern | undefined
  /** In place of `shown`. */
  fromLine: number | undefined
  wanted: 'first' | 'latest' | 'each'
}

/** `old`: printed before the latest edit. `overtaken`: the work that printed it may have begun before that. */
export type Doubt = 'old' | 'overtaken'

export interface SearchedOutput extends FoundOutput {
  doubt?: Doubt
  hasRestarted: boolean
  /** The latest match among the lines that were passed over. */
  earlier?: PlacedLine
  ageOf: Marks['ageOf']
}

const sizeOfAll = (pieces: Pieces): number | undefined =>
  Array.isArray(pieces) ? pieces.reduce((sum, piece) => sum + sizeOfPiece(piece), 0) : undefined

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

export class LineSearch {
  /** What the job wrote before the wait began has been searched. Never rejects. */
  readonly caughtUp: Promise<void>
  readonly marks: Marks
  private readonly query: LineQuery
  private readonly matcher: Matcher
  private readonly stream: OutputStream | undefined
  private readonly searched: Promise<void>
  private readonly signal: AbortSignal
  private readonly onChange: () => void
  private output: NewOutput
  private earlier: PlacedLine | undefined
  /** The end of the match before the latest, shown or not. */
  private previousEnd = -Infinity
  private isCatchingUp = true

  constructor(
    job: FoundJob,
    query: LineQuery,
    wait: { monitor: JobMonitor; signal: AbortSignal; marksOf(job: FoundJob): Marks; onChange(): void },
  ) {
    const { monitor, signal } = wait
    this.query = query
    this.signal = signal
    this.onChange = () => wait.onChange()
    this.output = new NewOutput(query.wanted === 'each')
    // In one tick, so that the marks, the log and the stream agree on where the output stands.
    const log = openLog(job)
    const { end, shown, edits } = (this.marks = wait.marksOf(job))
    const stream = (this.stream = hasEnded(job.report ?? job.record)
      ? undefined
      : new OutputStream(monitor, job.record.id, signal))
    const marks = [shown, ...edits.map(({ position }) => position)].sort((a, b) => a - b)
    const take = this.take.bind(this)
    const earlier = takeEarlier(this.marks, query)
    const matcher = (this.matcher = new Matcher({ ...query, marks, signal, take }, earlier?.state))
    this.earlier = earlier?.match
    signal.addEventListener('abort', () => this.keepForNextWait())
    this.caughtUp = log
      .then(({ pieces }) => {
        // Memory may lack a start of unknown size.
        matcher.position = end - (sizeOfAll(pieces) ?? end)
        return matcher.read(pieces)
      })
      // A log that cannot be read must not hide what the job goes on to write.
      .catch(() => (signal.aborted ? Promise.reject(signal.reason as Error) : matcher.read([{}])))
      .then(() => {
        matcher.position = end
        this.isCatchingUp = false
        this.onChange()
      }, ignore)
    this.searched = this.caughtUp.then(() => stream && matcher.read(stream)).catch(ignore)
  }

  /** The latest is not known until all that was there has been read. */
  get matchCount(): number {
    return this.isCatchingUp ? 0 : this.output.matchCount
  }

  get line(): PlacedLine | undefined {
    return this.output.latest
  }

  /** When it last had anything to read. */
  get workedAt(): number {
    return this.matcher.workedAt
  }

  get hasRestarted(): boolean {
    return this.output.hasRestarted
  }

  get doubt(): Doubt | undefined {
    const { line, previousEnd } = this
    const [last, before] = this.marks.edits.map(({ position }) => position).reverse()
    if (line === undefined || last === undefined) return undefined
    if (line.end <= last) return 'old'
    // The job's start, or the edit before the last, had yet to lead to a match.
    return previousEnd <= (before ?? -Infinity) ? 'overtaken' : undefined
  }

  get limits(): { hasGaps?: true; isCutShort?: true } {
    const { missedTo, isBusy } = this.matcher
    return {
      ...(missedTo !== undefined && missedTo >= this.shownTo && { hasGaps: true }),
      ...((this.isCatchingUp || isBusy) && { isCutShort: true }),
    }
  }

  get found(): SearchedOutput {
    const { doubt, hasRestarted, earlier } = this
    return { ...this.output.found, doubt, hasRestarted, earlier, ageOf: (end) => this.marks.ageOf(end) }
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
      do await sleep(GRACE_MS, undefined, { signal: this.signal })
      while (this.isCatchingUp && performance.now() - this.workedAt < GRACE_MS)
    }
    await Promise.race([this.searched, grace().catch(ignore)])
  }

  private get shownTo(): number {
    return this.query.fromLine === undefined ? this.marks.shown : -Infinity
  }

  private keepForNextWait(): void {
    const { matcher, marks } = this
    if (!marks.memo || this.limits.isCutShort || matcher.position < LONG_LOG_BYTES) return
    marks.memo.search = { key: keyOf(this.query), state: matcher.state, match: this.line ?? this.earlier }
  }

  private take(line: PlacedLine, isAgain: boolean): boolean {
    const { output, query } = this
    const previous = output.latest ?? this.earlier
    const isPassedOver = line.end <= this.shownTo || line.number < (query.fromLine ?? 0)
    if (line.isMatch && !isAgain) this.previousEnd = previous?.end ?? -Infinity
    if (isPassedOver) this.earlier = line.isMatch ? line : this.earlier
    else {
      const isBetween = ({ position }: Marks['edits'][0]): boolean =>
        position >= this.previousEnd && position < line.end
      output.add(line, isAgain, line.isMatch === true && this.marks.edits.some(isBetween))
      if (!this.isCatchingUp && (line.isMatch || output.hasRestarted)) this.onChange()
    }
    if (query.wanted !== 'first' || output.latest === undefined) return false
    this.stream?.end()
    return true
  }
}
