// The fact that a job has ended, and the log lines to report with it. Reading the log starts at once.
import { keyLineOf } from '../../catalog/excerpt.ts'
import { lastLinesOfJob } from '../../catalog/log.ts'
import type { FoundJob } from '../../catalog/sources.ts'
import { hasFilesInLog } from '../../core/contract/shell.ts'
import { hasEndedBadly } from '../../core/observe/record.ts'
import type { Digest, Excerpt } from '../../logs/excerpt/digest.ts'
import type { Line } from '../../logs/lines.ts'
import { LONGEST_READ_MS, unlessTooSlow, type Excerpts } from '../excerpts.ts'
import type { Host } from '../host.ts'
import { portHoldersOf } from '../port-holders.ts'
import type { SeenJob } from '../seen.ts'
import { sightingOf, type Sighting } from '../sighting.ts'
import { INDENT, lastLinesQuote, type Entry } from '../wording.ts'

const LAST = { lines: 5, bytes: 500 }

/** An entry that records which lines it has quoted. */
export interface Lines extends Entry {
  sighting?: Sighting
  /** Whether the rows that fitted are enough that the model need not read the rest of the output. */
  isEnough(rows: string[]): boolean
  /** The output is given as an excerpt in which no line says what went wrong. */
  lacksCause?: boolean
}

const isWhole = ({ lines, totalLines }: Excerpt): boolean => lines.length >= totalLines

export class Ending {
  readonly job: FoundJob
  readonly seen: SeenJob
  /** The `over` signals of the waits that suppress the job's stock notice and report its end themselves. */
  readonly waits = new Set<AbortSignal>()
  prepared!: Promise<void>
  digest: Digest | undefined
  isReading = true
  /** Sentences on who holds the ports that the job reported as in use. Undefined until that is known. */
  portHolders: string[] | undefined
  private readonly host: Host
  private readonly excerpts: Excerpts
  reading = new AbortController()
  private last: Line[] | undefined
  /** The offset at which the output ends. Stays Infinity for a job from before a restart. */
  private end = Infinity
  /** How many bytes follow the last line that the agent had seen when reading began. */
  private newBytes = 0
  /** What notices have quoted since reading began. */
  told: Sighting[] = []

  constructor(job: FoundJob, seen: SeenJob, host: Host, excerpts: Excerpts) {
    this.host = host
    this.job = job
    this.seen = seen
    this.excerpts = excerpts
    if (!hasEndedBadly(job.record)) this.portHolders = []
    this.prepare()
  }

  get id(): string {
    return this.job.record.id
  }

  get hasSeenAll(): boolean {
    return this.seen.hasAllUpTo(this.end)
  }

  get isSilent(): boolean {
    return this.end === 0 && this.last?.length === 0
  }

  /** `job_output` cannot read a job from before a restart. */
  get readingTool(): string {
    return this.job.report ? 'job_output' : 'job_log'
  }

  /** The tool that can return all of the output, including any that was redirected to files. */
  get toolForRest(): string {
    return hasFilesInLog(this.job.record) ? 'job_log' : this.readingTool
  }

  /** The job's first error, or else its last line. */
  get keyLine(): string | undefined {
    return keyLineOf(this.digest, this.last)
  }

  get awaitsExcerpt(): boolean {
    return this.isReading && this.excerpts.isDueFor(this.job)
  }

  /** Starts reading the log, or starts over, because an excerpt depends on what the agent has seen. */
  prepare(): void {
    this.reading.abort()
    this.reading = new AbortController()
    ;[this.digest, this.last, this.told, this.isReading] = [undefined, undefined, [], true]
    this.prepared = this.read(this.reading.signal)
  }

  /** Returns undefined if the excerpt has nothing new. `beside` is what the same message already shows. */
  excerpt(beside: Sighting = {}): Lines | undefined {
    const { digest } = this
    if (digest === undefined) return undefined
    const { firstError } = digest.excerpt()
    const without = [...this.told, beside].flatMap(({ numbers = [], lastLines = [] }) => [
      ...numbers,
      ...lastLines,
    ])
    // If the agent has read the end of the log, an excerpt is worthwhile only for an error that it missed.
    if ((this.newBytes === 0 && !firstError) || digest.excerpt(undefined, '', without).lines.length === 0)
      return undefined
    const entry: Lines = {
      heading: `From the log of ${this.id}, by line number:`,
      lines(maxBytes) {
        const excerpt = digest.excerpt(maxBytes, INDENT, without)
        entry.sighting = sightingOf(excerpt)
        entry.lacksCause = !excerpt.hasCause && !isWhole(excerpt)
        return [excerpt.text].filter(Boolean)
      },
      mostBytes: digest.maxBytes,
      isEnough: (rows) => rows.length > 0 && entry.sighting?.numbers !== undefined,
    }
    return entry
  }

  lastLines(): Lines | undefined {
    const { id, last = [], end, newBytes } = this
    if (last.length === 0) return undefined
    const mostBytes = Math.min(LAST.bytes, this.excerpts.bytesFor(this.job))
    const isAll =
      newBytes === end && last.length <= LAST.lines && end + LAST.lines * INDENT.length < mostBytes
    // The heading promises no excerpt, or the model might end its turn to wait for one.
    const rest = this.awaitsExcerpt ? 'job_log has its errors' : `${this.toolForRest} has the rest`
    const entry: Lines = {
      heading: isAll ? `The output of ${id}:` : `The last lines of ${id} (${rest}):`,
      lines: lastLinesQuote(last.slice(-LAST.lines), end, (sighting) => (entry.sighting = sighting)),
      mostBytes,
      isEnough: (rows) =>
        isAll && rows.join('').length === last.map(({ text }) => INDENT + text).join('').length,
    }
    return entry
  }

  private async read(signal: AbortSignal): Promise<void> {
    const { job, seen } = this
    // Let the other listeners for the job's end run first.
    await Promise.resolve()
    if (signal.aborted) return
    const end = (this.end = job.log?.pull() ?? Infinity)
    this.newBytes = job.report ? Math.max(0, end - seen.reach) : Infinity
    if (this.excerpts.maxBytes && !this.hasSeenAll) {
      const last = await unlessTooSlow(() => lastLinesOfJob(job, job.log && seen.reach), signal)
      if (!signal.aborted) this.last = last
      const shown = job.report && seen.shown
      const digest = await this.excerpts.digestOf(job, shown, signal, LONGEST_READ_MS.notice)
      if (!signal.aborted) this.digest = digest
    }
    if (this.portHolders === undefined) await this.findPortHolders(signal)
    if (!signal.aborted) this.isReading = false
  }

  private async findPortHolders(signal: AbortSignal): Promise<void> {
    const { host, job, digest } = this
    const find = async (): Promise<string[]> =>
      portHoldersOf(host, job, [...(await lastLinesOfJob(job)), ...(digest?.excerpt().lines ?? [])])
    const holders = await unlessTooSlow(find, signal)
    if (!signal.aborted) this.portHolders ??= holders ?? []
  }
}
