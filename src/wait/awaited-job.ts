import type { Standing } from '../../machines/wait.ts'
import type { JobReport } from '../core/observe/types.ts'
import type { Digest } from '../logs/excerpt/digest.ts'
import type { Line, LogLine } from '../logs/lines.ts'
import { factsOf, hasEnded, type JobFacts } from '../catalog/find.ts'
import { lastLinesOfJob } from '../catalog/log.ts'
import type { FoundJob } from '../catalog/sources.ts'
import type { Listener } from './port.ts'
import type { Reaction } from './reaction/reaction.ts'
import type { Result } from './reaction/results.ts'
import { LineSearch, type LineQuery, type Marks, type SearchContext, type SearchedOutput } from './search.ts'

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
  reason?: WaitedJob['reason'] | 'other-port' | 'broken'
  /** Only for a model, of a live job. */
  reaction?: Reaction
  /** With `broken`: the results that ended the wait. */
  failures?: Result[]
  /** A job that was started later may have been meant to take the ports that this one listens on. */
  successor?: string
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
  ports: number[]
  isAfterEdit: boolean
  isInForeground: boolean
  marksOf(job: FoundJob): Marks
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
  readonly startedAt: number
  readonly wasLive: boolean
  readonly search: LineSearch | undefined
  readonly marks: Marks
  /** The job has been looked at since the wait began. Never rejects. */
  readonly caughtUp: Promise<unknown>
  listener: Listener | undefined
  /** The id of a later job that may be meant to replace this one on its port. */
  successor: string | undefined
  /** Until the successor's outcome is known, this job's own does not count. */
  awaitsSuccessor = false
  /** Once it has ended: its search has too. */
  ending: Promise<void> | undefined
  private readonly wait: WaitContext
  private found: FoundJob
  private isOver = false
  private isDropped = false
  private hasLooked = false
  /** The latest edit as the wait began. */
  private readonly editedAt: number | undefined
  /** Taken as it ends, since a read or a removal may follow. */
  private finalLines: Promise<LastLines> | undefined
  /** Where each match is wanted, how many of those that it holds have been reported. */
  private reportedCount = 0

  constructor(job: FoundJob, wait: WaitContext) {
    this.id = job.record.id
    this.kind = job.record.kind
    this.startedAt = job.report?.startedAt ?? -Infinity
    this.found = job
    this.wait = wait
    this.wasLive = this.isLive
    this.marks = wait.marksOf(job)
    this.editedAt = this.reaction?.editedAt
    this.search = wait.query && new LineSearch(job, wait.query, this.marks, wait)
    this.caughtUp = Promise.all([this.search?.caughtUp, this.followReaction()])
    if (!this.isLive) this.noteEnd(job.report)
  }

  get facts(): JobFacts {
    return this.found.report ?? this.found.record
  }

  get isLive(): boolean {
    return !hasEnded(this.facts)
  }

  get reaction(): Reaction | undefined {
    return this.marks.reaction
  }

  get standing(): Standing {
    if (this.isDropped) return 'dropped'
    if (this.awaitsSuccessor) return 'pending'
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
      ...(this.reaction?.failures ?? []).flatMap(({ problems }) => problems.flatMap(({ lines }) => lines)),
    ]
    return { job, digest, portHolders: await this.wait.portHoldersOf?.(this.found, quotable), ...last }
  }

  /** As it stands now. */
  outcome(details: Details = { lastLines: [], end: 0 }): JobOutcome {
    const { search, listener, isLive, facts, successor, reaction } = this
    const isCurrent = details.job && hasEnded(details.job) !== isLive
    const job = (isCurrent ? details.job : isLive && this.wait.monitor.job(this.id)) || facts
    const reasons = {
      broken: 'broken',
      matched: 'matched',
      listening: listener?.reason,
      moved: listener?.reason,
    } as const
    const reason = isLive
      ? (reasons[this.liveStanding as keyof typeof reasons] ?? (this.hasAnswer ? 'matched' : undefined))
      : 'ended'
    const failures = reason === 'broken' ? this.failures : undefined
    const ports = reason === undefined || failures ? undefined : listener?.ports
    return {
      ...details,
      job,
      reason,
      ports,
      output: search?.found,
      reaction,
      failures,
      successor,
      ...search?.limits,
    }
  }

  /** A wait for a job's end, or for each match, is not about any one run. */
  private followReaction(): Promise<void> | undefined {
    const { reaction, wait } = this
    const isAboutRun = wait.isAfterEdit || wait.ports.length > 0 || wait.query?.wanted === 'latest'
    if (reaction === undefined || !isAboutRun) return undefined
    const { promise, resolve } = Promise.withResolvers<void>()
    reaction.follow(() => ((this.hasLooked = true), resolve(), wait.onChange()), wait.signal)
    return promise
  }

  /** An edit from before the wait gives the job a moment to begin. After a later edit, only a run under way counts. */
  private get mayRunAgain(): boolean {
    const { reaction } = this
    if (!reaction?.followsEdit) return false
    if (reaction.editedAt !== this.editedAt) return reaction.isRunning && reaction.isWatcher
    return reaction.mayReact || reaction.isRunning
  }

  /** The job has a match that is no earlier run's. Only a wait for the latest match, from no given line, asks that. */
  private get hasAnswer(): boolean {
    const { search, wait } = this
    if (search === undefined || search.matchCount === 0) return false
    if (wait.query!.wanted !== 'latest' || wait.query!.fromLine !== undefined || !this.isLive) return true
    return !search.isReplaced && !(this.mayRunAgain && this.reaction!.mayPredateEdit(search.line!.end))
  }

  /** The results that stand in the way of what is waited for, or that the reader must hear of first. */
  private get failures(): Result[] {
    const { reaction, marks, search, listener, wait } = this
    if (!reaction?.failures.length || !this.hasLooked) return []
    const hadMatch = search?.isReplaced || search?.found.earlier !== undefined
    return reaction.failures.filter((result) => {
      const { outcome, tool, loss } = result
      if (result.isUnconfirmed || (!reaction.isWatcher && loss === undefined)) return false
      const hasLostWanted = loss?.ports.some((port) => wait.ports.includes(port)) ?? false
      // Another server in the same job has the port.
      if (listener && loss && !hasLostWanted) return false
      const isNews = !marks.hasSeenResult?.(result)
      if (outcome !== 'crashed' && tool !== 'program') return wait.isInForeground && hadMatch && isNews
      return isNews || (wait.isInForeground && (hadMatch || hasLostWanted || listener !== undefined))
    })
  }

  private get liveStanding(): Standing {
    const { listener, reaction, wait } = this
    if (wait.isAfterEdit) return reaction && (!this.hasLooked || reaction.isPending) ? 'pending' : 'rested'
    if (this.hasAnswer && this.search!.matchCount !== this.reportedCount && !listener) return 'matched'
    if (this.failures.length > 0) return 'broken'
    if (listener?.reason === 'other-port') return 'moved'
    // The port may be the old server's, and a job's first run has no old server.
    const mayBeOldServer = this.isLive && this.mayRunAgain && (reaction!.isWatcher || !reaction!.isStarting)
    // A supervisor may hold the port for a server that has crashed.
    const mayBeBroken =
      this.isLive && !this.hasLooked && reaction !== undefined && reaction.failures.length > 0
    return listener && !mayBeOldServer && !mayBeBroken && !reaction?.hasClosed(listener.ports)
      ? 'listening'
      : 'pending'
  }

  private async takeLastLines(): Promise<LastLines> {
    const lines = lastLinesOfJob(this.found).catch(() => [])
    const end = this.found.log?.end ?? 0
    return { lastLines: await lines, end }
  }
}
