// One job of a wait.
import { setTimeout as sleep } from 'node:timers/promises'
import { ignore } from '../contract/foreign.ts'
import type { JobMonitor, JobReport } from '../observe/types.ts'
import { endingOf, lastLinesOf } from './last-lines.ts'
import { Matcher } from './matcher.ts'
import type { Pattern } from './pattern.ts'
import { OutputStream } from './stream.ts'
import { hasEnded, outputSoFar } from './subject.ts'
import type { Access, FoundJob, LogLine, Piece } from './types.ts'

/** The longest that reading a log may hold up the news of a job's end, or of a timeout. */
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
  isMet = false
  private readonly setting: Setting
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

  meet(reason: WaitedJob['reason']): void {
    this.reason ??= reason
    this.isMet = true
    this.stream?.close()
    this.setting.noteMet()
  }

  noteEnd(job: FoundJob): void {
    const { monitor, access, over } = this.setting
    this.job = job
    this.ending = endingOf(monitor, job, access)
    this.stream?.close()
    const grace = sleep(GRACE_MS, undefined, { signal: over }).catch(ignore)
    void Promise.race([this.searching, grace]).then(() => this.meet('ended'))
  }

  /** `surveyed` is a live job's report with its activity. */
  async result(surveyed: JobReport | undefined): Promise<WaitedJob> {
    const { monitor, access } = this.setting
    const job = this.isLive ? (surveyed ?? monitor.job(this.id)!) : this.job
    const { line, matcher } = this
    const reason = this.isLive ? this.reason : 'ended'
    const lastLines = await lastLinesOf(this.ending ?? endingOf(monitor, job, access)).catch(() => [])
    const hasGaps = !line && matcher?.hasMissed
    return { job, ...(reason && { reason }), ...(line && { line }), lastLines, ...(hasGaps && { hasGaps }) }
  }

  close(): void {
    this.stream?.close()
  }

  private search(pattern: Pattern): Promise<unknown> {
    const { monitor, access, over } = this.setting
    const matcher = (this.matcher = new Matcher(pattern, over))
    const { pieces } = outputSoFar(monitor, this.job, access)
    const stream = (this.stream = this.isLive ? new OutputStream(monitor, this.id) : undefined)
    // A log that cannot be read must not hide what the job goes on to write.
    const earlier = matcher.read(pieces).catch(() => matcher.read([{}]))
    this.searching = earlier
      .then((line) => line ?? (stream && matcher.read(stream)))
      .then((line) => {
        this.line = line
        if (line) this.meet('matched')
      }, ignore)
    return earlier.then((line) => line && this.searching, ignore)
  }
}
