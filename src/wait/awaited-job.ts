import type { Standing } from '../../machines/wait.ts'
import type { JobReport } from '../core/observe/types.ts'
import type { Digest } from '../logs/excerpt/digest.ts'
import type { Line, LogLine } from '../logs/lines.ts'
import { factsOf, hasEnded, type JobFacts } from '../catalog/find.ts'
import { lastLinesOfJob } from '../catalog/log.ts'
import type { FoundJob } from '../catalog/sources.ts'
import type { Listener } from './port.ts'
import { LineSearch, type LineQuery, type SearchContext, type SearchedOutput } from './search.ts'

export interface WaitedJob {
  job: JobFacts
  /**
   * Left out for a job that was still being waited for. `port-open`: the port accepts connections, and the
   * system does not tell whose it is.
   */
  reason?: 'matched' | 'listening' | 'port-open' | 'ended'
  /** The first line that matched, or with `latest` the last. A job that has `ended` may have one too. */
  line?: LogLine
  /** Where several ports were asked for, those of them that it has opened. */
  ports?: number[]
  /** Up to ten that are not blank. */
  lastLines: string[]
  /** Some of its output was no longer there to be searched. */
  hasGaps?: true
  /** The wait ended before all of its output had been searched. */
  isCutShort?: true
}

/** All that a wait has found out about a job. */
export interface JobOutcome extends Omit<WaitedJob, 'reason' | 'line' | 'lastLines'> {
  lastLines: Line[]
  reason?: WaitedJob['reason'] | 'other-port'
  /** Only with a pattern. */
  output?: SearchedOutput
  /** Where the output stood when `lastLines` were taken. */
  end: number
  /** Only for a model, of a job that has ended badly. */
  digest?: Digest
  /** Only for a model: who holds a port that the job has found taken. */
  portHolders?: string[]
}

interface WaitContext extends SearchContext {
  query: LineQuery | undefined
  digestOf?: (job: FoundJob) => Promise<Digest | undefined>
  portHoldersOf?: (job: FoundJob, lines: LogLine[]) => Promise<string[]>
}

type LastLines = Pick<JobOutcome, 'lastLines' | 'end'>

/** What takes a moment to find out about a job. */
export type Details = LastLines & Partial<Pick<JobOutcome, 'job' | 'digest' | 'portHolders'>>

/** One job of a wait. */
export class AwaitedJob {
  readonly id: string
  readonly kind: string
  readonly wasLive: boolean
  readonly search: LineSearch | undefined
  listener: Listener | undefined
  /** Once it has ended: its search has too. */
  ending: Promise<void> | undefined
  private readonly wait: WaitContext
  private found: FoundJob
  private isOver = false
  private isDropped = false
  private isAccepted = false
  /** Taken as it ends, since a read or a removal may follow. */
  private finalLines: Promise<LastLines> | undefined
  /** Where each match is wanted, how many of those that it holds have been reported. */
  private reportedCount = 0

  constructor(job: FoundJob, wait: WaitContext) {
    this.id = job.record.id
    this.kind = job.record.kind
    this.found = job
    this.wait = wait
    this.wasLive = this.isLive
    this.search = wait.query && new LineSearch(job, wait.query, wait)
    if (!this.isLive) this.noteEnd(job.report)
  }

  get facts(): JobFacts {
    return this.found.report ?? this.found.record
  }

  get isLive(): boolean {
    return !hasEnded(this.facts)
  }

  get standing(): Standing {
    if (this.isDropped) return 'dropped'
    const { status, exitCode = 0 } = this.facts
    const standing = this.liveStanding
    if (!this.isOver) return standing
    const wasReady = standing === 'matched' || standing === 'listening'
    return wasReady || (status === 'completed' && exitCode === 0) ? 'ended' : 'died'
  }

  /** It holds matches that have been reported, or that its end makes due. */
  get hasNews(): boolean {
    return this.reportedCount > 0 || (!this.isLive && (this.search?.matchCount ?? 0) > 0)
  }

  noteEnd(report: JobReport | undefined): void {
    this.found = { ...this.found, report }
    this.finalLines = this.takeLastLines()
    this.ending = Promise.resolve(this.search?.finish()).then(() => {
      this.isOver = true
      this.wait.onChange()
    })
  }

  drop(): void {
    this.isDropped = true
    this.wait.onChange()
  }

  /** A match that was in doubt is the answer after all. */
  accept(): void {
    this.isAccepted ||= this.standing === 'doubtful'
  }

  noteReported(): void {
    this.reportedCount = this.search!.matchCount
  }

  /** The model has had its matches. */
  clear(): void {
    this.reportedCount = 0
    this.search!.clear()
    this.wait.onChange()
  }

  /** `surveyed` is a live job's report with its activity. */
  async details(surveyed: JobReport | undefined): Promise<Details> {
    const lines = this.finalLines ?? this.takeLastLines()
    const [job, digest] = this.isLive
      ? [surveyed]
      : await Promise.all([factsOf(this.found), this.wait.digestOf?.(this.found)])
    const last = await lines
    const quotable = [
      ...last.lastLines,
      ...(this.search?.found.lines ?? []),
      ...(digest?.excerpt().lines ?? []),
    ]
    return { job, digest, portHolders: await this.wait.portHoldersOf?.(this.found, quotable), ...last }
  }

  /** As it stands now. */
  outcome(details: Details = { lastLines: [], end: 0 }): JobOutcome {
    const { search, listener, isLive, facts } = this
    const isCurrent = details.job && hasEnded(details.job) !== isLive
    const job = (isCurrent ? details.job : isLive && this.wait.monitor.job(this.id)) || facts
    const reason = isLive ? (listener?.reason ?? (this.hasAnswer ? 'matched' : undefined)) : 'ended'
    return { ...details, job, reason, ports: listener?.ports, output: search?.found, ...search?.limits }
  }

  /** Only a wait for the latest match has doubts, and none about lines that it was asked to reach back to. */
  private get mayDoubt(): boolean {
    return this.wait.query!.wanted === 'latest' && this.wait.query!.fromLine === undefined
  }

  /** It has a match that no later run has made void. */
  private get hasMatch(): boolean {
    const { search } = this
    if (search === undefined || search.matchCount === 0) return false
    return !(this.mayDoubt && search.isBeforeEdit && search.hasRestarted)
  }

  private get hasAnswer(): boolean {
    return this.hasMatch && (!this.mayDoubt || this.isAccepted || this.search!.doubt === undefined)
  }

  private get liveStanding(): Standing {
    if (this.listener) return this.listener.reason === 'other-port' ? 'moved' : 'listening'
    if (!this.hasMatch || this.search!.matchCount === this.reportedCount) return 'pending'
    return this.hasAnswer ? 'matched' : 'doubtful'
  }

  private async takeLastLines(): Promise<LastLines> {
    const lines = lastLinesOfJob(this.found).catch(() => [])
    const end = this.found.log?.end ?? 0
    return { lastLines: await lines, end }
  }
}
