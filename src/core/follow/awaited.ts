// One job of a wait.
import { setTimeout as sleep } from 'node:timers/promises'
import { ignore } from '../contract/foreign.ts'
import type { JobMonitor, JobReport } from '../observe/types.ts'
import { endOfOutput, lastLinesOf } from './last-lines.ts'
import { Matcher } from './matcher.ts'
import type { Pattern } from './pattern.ts'
import { OutputStream } from './stream.ts'
import { hasEnded, outputSoFar } from './subject.ts'
import type { Access, FoundJob, LogLine, Piece } from './types.ts'

/** The longest that a timeout waits for a search, and a job's end for one that is behind or stuck. */
export const GRACE_MS = 2000

export interface WaitedJob {
  job: FoundJob
  /**
   * Left out for a job that was still being waited for. `port-open`: the port accepts connections, and the
   * system does not tell whose it is.
   */
  reason?: 'matched' | 'listening' | 'port-open' | 'ended'
  /** The first line that matched. A job that has `ended` may have one too. */
  line?: LogLine
  /** Up to ten that are not blank. */
  lastLines: string[]
  /** Some of its output was no longer there to be searched. */
  hasGaps?: true
  /** The wait ended before all of its output had been searched. */
  isCutShort?: true
}

export interface Setting {
  monitor: JobMonitor
  access: Access
  pattern: Pattern | undefined
  /** The wait is over. */
  over: AbortSignal
  noteMet(): void
}

export class Awaited {
  readonly id: string
  /** What it wrote before the wait began has been searched. Never rejects. */
  readonly caughtUp: Promise<unknown>
  private readonly setting: Setting
  private isCatchingUp = false
  private job: FoundJob
  private reason: WaitedJob['reason']
  private line: LogLine | undefined
  private ending: AsyncIterable<Piece> | Piece[] | undefined
  private matcher: Matcher | undefined
  private stream: OutputStream | undefined
  private searching: Promise<unknown> | undefined

  constructor(job: FoundJob, setting: Setting) {
    this.id = job.id
    this.job = job
    this.setting = setting
    this.caughtUp = setting.pattern ? this.search(setting.pattern) : Promise.resolve()
    if (hasEnded(job)) this.noteEnd(job)
  }

  get isLive(): boolean {
    return !hasEnded(this.job)
  }

  get isMet(): boolean {
    return this.reason !== undefined
  }

  /** It has ended badly, without having done what was waited for. */
  get hasDied(): boolean {
    const { status, exitCode = 0 } = this.job
    return this.reason === 'ended' && (status !== 'completed' || exitCode !== 0)
  }

  meet(reason: NonNullable<WaitedJob['reason']>): void {
    this.reason ??= reason
    this.stream?.close()
    this.setting.noteMet()
  }

  noteEnd(job: FoundJob): void {
    const { monitor, access } = this.setting
    this.job = job
    this.ending = endOfOutput(monitor, job, access)
    this.stream?.close()
    void Promise.race([this.searching, this.grace().catch(ignore)]).then(() => this.meet('ended'))
  }

  /** `surveyed` is a live job's report with its activity. */
  async result(surveyed: JobReport | undefined): Promise<WaitedJob> {
    const { monitor, access } = this.setting
    const job = this.isLive ? (surveyed ?? monitor.job(this.id)!) : this.job
    const { line, matcher } = this
    const doubts = {
      ...(matcher?.hasMissed && { hasGaps: true as const }),
      ...((this.isCatchingUp || matcher?.isBusy) && { isCutShort: true as const }),
    }
    const reason = this.isLive ? this.reason : 'ended'
    const lastLines = await lastLinesOf(this.ending ?? endOfOutput(monitor, job, access)).catch(() => [])
    return { job, ...(reason && { reason }), ...(line ? { line } : doubts), lastLines }
  }

  close(): void {
    this.stream?.close()
  }

  /** What came before the wait is of a bounded size, so a search of that is given the time that it needs. */
  private async grace(): Promise<void> {
    do await sleep(GRACE_MS, undefined, { signal: this.setting.over })
    while (this.isCatchingUp && performance.now() - this.matcher!.workedAt < GRACE_MS)
  }

  private search(pattern: Pattern): Promise<unknown> {
    const { monitor, access, over } = this.setting
    const matcher = (this.matcher = new Matcher(pattern, over))
    const { pieces } = outputSoFar(monitor, this.job, access)
    const stream = (this.stream = this.isLive ? new OutputStream(monitor, this.id) : undefined)
    this.isCatchingUp = true
    // A log that cannot be read must not hide what the job goes on to write.
    const earlier = matcher
      .read(pieces)
      .catch(() => (over.aborted ? Promise.reject(over.reason as Error) : matcher.read([{}])))
    this.searching = earlier
      .then((line) => {
        this.isCatchingUp = false
        return line ?? (stream && matcher.read(stream))
      })
      .then((line) => {
        this.line = line
        if (line) this.meet('matched')
      }, ignore)
    return earlier.then((line) => line && this.searching, ignore)
  }
}
