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
   * Undefined if the job was still being waited for. `port-open` means that the port accepts connections, but
   * the operating system does not report which process holds it.
   */
  reason?: 'matched' | 'listening' | 'port-open' | 'ended'
  /** The first line that matched, or with `latest` the last. A job that has `ended` may have one too. */
  line?: LogLine
  /** The awaited ports that the job has opened. Set only if `port` was a list. */
  ports?: number[]
  /** The job's last lines that are not blank, up to ten. */
  lastLines: string[]
  /** Some of the job's output was no longer available to search. */
  hasGaps?: true
  /** The wait ended before all of the job's output had been searched. */
  isCutShort?: true
}

/** All that a wait has found out about a job. */
export interface JobOutcome extends Omit<WaitedJob, 'reason' | 'line' | 'lastLines'> {
  lastLines: Line[]
  reason?: WaitedJob['reason'] | 'other-port' | 'broken'
  /** Set only in a model's wait, for a live job. */
  reaction?: Reaction
  /** The failed results that ended the wait. Set only if `reason` is `broken`. */
  failures?: Result[]
  /** The id of a later job that may have been meant to take over this job's ports. */
  successor?: string
  /** Set only if the wait has a pattern. */
  output?: SearchedOutput
  /** The offset of the job's output when `lastLines` were read. */
  end: number
  /** Set only in a model's wait, for a job that has ended badly. */
  digest?: Digest
  /** Sentences on who holds the ports that the job reported as in use. Set only in a model's wait. */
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

/** The parts of an outcome that are fetched asynchronously. */
export type Details = LastLines & Partial<Pick<JobOutcome, 'job' | 'digest' | 'portHolders'>>

/** One job of a wait. */
export class AwaitedJob {
  readonly id: string
  readonly kind: string
  readonly startedAt: number
  readonly wasLive: boolean
  readonly search: LineSearch | undefined
  readonly marks: Marks
  /** Resolves once the job's existing output and current reaction have been checked. Never rejects. */
  readonly caughtUp: Promise<unknown>
  listener: Listener | undefined
  /** The id of a later job that may be meant to take over this job's port. */
  successor: string | undefined
  /** While true, this job counts as pending, because its successor's outcome is not known yet. */
  awaitsSuccessor = false
  /** Set when the job ends. Resolves once the search of its output has finished too. */
  ending: Promise<void> | undefined
  private readonly wait: WaitContext
  private found: FoundJob
  private isOver = false
  private isDropped = false
  private hasLooked = false
  /** The time of the latest edit before the wait began. */
  private readonly editedAt: number | undefined
  /** Read as soon as the job ends, because its output may then be consumed or the job removed. */
  private finalLines: Promise<LastLines> | undefined
  /** In a `repeat` wait, how many of the search's current matches have been queued for a notice. */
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

  /** Whether there are matches to deliver: those queued for a notice, or any once the job has ended. */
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

  /** Discards the matches, once the model has been shown them. */
  clear(): void {
    this.reportedCount = 0
    this.search!.clear()
    this.wait.onChange()
  }

  /** `surveyed` is a live job's report from a survey, which includes the job's activity. */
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

  /** A wait for a job's end, or for each match, ignores the reaction, because it is not about any one run. */
  private followReaction(): Promise<void> | undefined {
    const { reaction, wait } = this
    const isAboutRun = wait.isAfterEdit || wait.ports.length > 0 || wait.query?.wanted === 'latest'
    if (reaction === undefined || !isAboutRun) return undefined
    const { promise, resolve } = Promise.withResolvers<void>()
    reaction.follow(() => ((this.hasLooked = true), resolve(), wait.onChange()), wait.signal)
    return promise
  }

  /**
   * After an edit from before the wait, the job gets a moment to start a run. After an edit during the wait,
   * only a run that is under way counts.
   */
  private get mayRunAgain(): boolean {
    const { reaction } = this
    if (!reaction?.followsEdit) return false
    if (reaction.editedAt !== this.editedAt) return reaction.isRunning && reaction.isWatcher
    return reaction.mayReact || reaction.isRunning
  }

  /**
   * Whether the job has a match that answers the wait. A match from an outdated run is rejected only in a
   * wait for the latest match with no `fromLine`.
   */
  private get hasAnswer(): boolean {
    const { search, wait } = this
    if (search === undefined || search.matchCount === 0) return false
    if (wait.query!.wanted !== 'latest' || wait.query!.fromLine !== undefined || !this.isLive) return true
    return !search.isReplaced && !(this.mayRunAgain && this.reaction!.mayPredateEdit(search.line!.end))
  }

  /** The failed results that prevent what is awaited, or that the model must be told of first. */
  private get failures(): Result[] {
    const { reaction, marks, search, listener, wait } = this
    if (!reaction?.failures.length || !this.hasLooked) return []
    const hadMatch = search?.isReplaced || search?.found.earlier !== undefined
    return reaction.failures.filter((result) => {
      const { outcome, tool, loss } = result
      if (result.isUnconfirmed || (!reaction.isWatcher && loss === undefined)) return false
      const hasLostWanted = loss?.ports.some((port) => wait.ports.includes(port)) ?? false
      // Another server in the same job crashed, and the awaited port is still open.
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
    // The port may still be held by the server from before the edit. A job's first run has no such server.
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
