import type { JobChartEvent } from '../../../machines/job.ts'
import { formatDuration } from '../../text/duration.ts'
import type { TimeLimits } from '../settings.ts'
import { LONGEST_TIMEOUT_MS } from '../timer.ts'
import { exceeded } from './wording.ts'

/** A quiet job is announced again this often, so that a list which only hears events stays true. */
const REANNOUNCE_MS = 60_000

/** A timer that is later than this was held up, and so was any output that came meanwhile. */
const HELD_UP_MS = 5

/** One that is later than this was asleep, or frozen, and the job with it. */
const ASLEEP_MS = 1000

/** A sleep shows only as a late timer, so while silence matters the timer is set for no longer than this. */
const STEP_MS = { shortest: 250, longest: 15_000 }

export interface Watched {
  /** `deadline` says which limit was passed, and after how long. */
  noteClock(event: JobChartEvent, deadline?: string): void
  readonly silenceNoticeMs: number
  /** It has been silent for that long. This is said again and again, since what excuses a silence can end. */
  noteSilence(): void
  /** Brings in output that would not come by itself, or not yet. */
  pullOutput(): void
  /** How long its output can go unnoticed without a pull. */
  readonly outputLagMs: number
}

/**
 * One live job's clocks, on one timer. It reports each deadline as it passes, in whatever state the
 * job is; what that means is up to the chart. A limit that is off is infinitely far away.
 *
 * The deadlines are not XState `after` timers, because XState scans all of those whenever an actor stops, and
 * their delays overflow at 2³¹ ms. The timer does not keep the process alive, so a program with nothing else to
 * do exits without waiting for `stopDeadlineMs`.
 */
export class Watchdog {
  hasStream: boolean
  private limits: TimeLimits
  private readonly job: Watched
  private readonly startedAt = performance.now()
  private lastOutputAt = this.startedAt
  private stoppingSince = Infinity
  private armedAt = this.startedAt
  private expectedAt = Infinity
  private checkedAt = -Infinity
  private quietToldAt = -Infinity
  private silenceRepeatAt = -Infinity
  /** The timer was set for a job that is silent, or has no stream, so output changes the plan. */
  private awaitsOutput: boolean
  private timer: NodeJS.Timeout | undefined
  private stopped = false

  constructor(limits: TimeLimits, hasStream: boolean, job: Watched) {
    this.limits = limits
    this.hasStream = hasStream
    this.awaitsOutput = !hasStream
    this.job = job
    this.arm(this.startedAt)
  }

  /** Since the job's latest output, or its start. */
  get silenceMs(): number {
    return this.now() - this.lastOutputAt
  }

  /** What the status line says of a job that the chart holds to be quiet. */
  quietNote(activity: string | undefined): string {
    const elapsed = formatDuration(this.now() - this.quietSince)
    if (this.stoppingSince < Infinity) return `stopping for ${elapsed}`
    if (activity) return `no output for ${elapsed}, ${activity}`
    return `${this.hasStream ? 'no output' : 'running'} for ${elapsed}`
  }

  noteOutput(): void {
    this.lastOutputAt = performance.now()
    if (!this.awaitsOutput) return
    this.awaitsOutput = false
    this.hasStream = true
    this.arm(this.lastOutputAt)
    this.job.noteClock({ type: 'RESUMED' })
  }

  noteStreamLost(): void {
    this.hasStream = false
    this.awaitsOutput = true
  }

  /** The clocks go on, so a deadline that has already passed is reported at once. */
  setLimits(limits: TimeLimits): void {
    const now = this.now()
    this.limits = limits
    this.checkedAt = -Infinity
    const isLifted = now < this.quietSince + limits.quietAfterMs && this.quietToldAt >= this.quietSince
    if (isLifted) this.quietToldAt = -Infinity
    this.arm(now)
    if (isLifted) this.job.noteClock({ type: 'QUIET_LIFTED' })
  }

  startStopClock(): void {
    const { quietDue } = this
    this.stoppingSince = this.now()
    // Only an earlier deadline needs a new timer: one that fires too soon sets the next itself.
    if (this.quietDue < quietDue || this.limits.stopDeadlineMs < Infinity) this.arm(this.stoppingSince)
  }

  stop(): void {
    this.stopped = true
    clearTimeout(this.timer)
  }

  /**
   * The clock runs on through a machine's sleep on macOS and Windows, and through a freeze anywhere.
   * Nothing says when that began, so all the time since the timer was set is taken out of the silence.
   */
  private now(): number {
    const now = performance.now()
    if (now - this.expectedAt > ASLEEP_MS) {
      this.lastOutputAt = Math.min(now, this.lastOutputAt + now - this.armedAt)
      this.armedAt = this.expectedAt = now
    }
    return now
  }

  private get stepMs(): number {
    const { quietAfterMs, maxQuietMs, maxStalledMs } = this.limits
    const firstDeadlineMs = Math.min(maxQuietMs, maxStalledMs, this.job.silenceNoticeMs)
    if (Math.min(quietAfterMs, firstDeadlineMs) === Infinity) return Infinity
    return Math.min(Math.max(firstDeadlineMs / 4, STEP_MS.shortest), STEP_MS.longest)
  }

  /** Output that has to be pulled is dated by its pull, so a silence is measured to within this long. */
  private get samplingMs(): number {
    return Math.min(this.limits.quietAfterMs, this.limits.maxQuietMs, this.job.silenceNoticeMs) / 4
  }

  private get needsSampling(): boolean {
    return this.job.outputLagMs > this.samplingMs
  }

  private get quietSince(): number {
    return this.stoppingSince < Infinity ? this.stoppingSince : this.lastOutputAt
  }

  private get quietDue(): number {
    const first = this.quietSince + this.limits.quietAfterMs
    return this.quietToldAt < first ? first : this.quietToldAt + REANNOUNCE_MS
  }

  private get silenceDue(): number {
    return Math.max(this.lastOutputAt + this.job.silenceNoticeMs, this.silenceRepeatAt)
  }

  private get deadlines(): { since: number; setting: keyof TimeLimits; event: JobChartEvent }[] {
    return [
      { since: this.stoppingSince, setting: 'stopDeadlineMs', event: { type: 'STOP_OVERDUE' } },
      {
        since: this.startedAt,
        setting: 'maxRuntimeMs',
        event: { type: 'RUNTIME_EXCEEDED', by: 'maxRuntimeMs' },
      },
      {
        since: this.hasStream ? this.lastOutputAt : Infinity,
        setting: 'maxQuietMs',
        event: { type: 'QUIET_EXCEEDED', by: 'maxQuietMs' },
      },
    ]
  }

  private arm(now: number): void {
    clearTimeout(this.timer)
    const { limits } = this
    let next = Math.min(this.quietDue, this.silenceDue, now + this.stepMs)
    if (this.needsSampling) next = Math.min(next, now + this.samplingMs)
    for (const { since, setting } of this.deadlines) {
      const due = since + limits[setting]
      if (due > this.checkedAt) next = Math.min(next, due)
    }
    this.expectedAt = Infinity
    if (next === Infinity || this.stopped) return
    const delayMs = Math.min(Math.max(Math.ceil(next - now), 1), LONGEST_TIMEOUT_MS)
    this.armedAt = now
    this.expectedAt = now + delayMs
    this.timer = setTimeout(() => this.wake(Math.min(next, now + delayMs)), delayMs).unref()
  }

  /** Timers run before I/O, so after a stall a busy job looks silent until the event loop has turned once. */
  private wake(dueAt: number): void {
    if (this.now() - dueAt > HELD_UP_MS) this.timer = setTimeout(() => this.check(true), 1).unref()
    else this.check(this.needsSampling)
  }

  private check(pullFirst: boolean): void {
    if (pullFirst) this.job.pullOutput()
    const [before, now] = [this.checkedAt, this.now()]
    this.checkedAt = now
    for (const { since, setting, event } of this.deadlines) {
      const due = since + this.limits[setting]
      if (due <= before || due > now) continue
      this.job.noteClock(event, exceeded(setting, now - since))
    }
    if (this.quietDue <= now) {
      this.quietToldAt = now
      this.awaitsOutput = true
      this.job.noteClock({ type: 'QUIET' })
    }
    if (this.silenceDue <= now) {
      this.silenceRepeatAt = now + this.stepMs
      this.job.noteSilence()
    }
    this.arm(performance.now())
  }
}
