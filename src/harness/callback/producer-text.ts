import { catchRejection, ignore } from '../../core/contract/foreign.ts'
import type { Engine } from '../../core/engine.ts'
import type { Job } from '../../core/job.ts'
import type { LazyOutput } from '../../core/output/job-output.ts'
import { LOSS_MARK } from '../../text/loss.ts'
import { describe } from '../../text/quote.ts'

/** Replaces `readOutput`, to let go of the producer and its buffers. */
export const nothingMore = (): string => ''

/** A job's output as it comes from a producer's `readOutput`, which consumes what it gives. */
export abstract class ProducerText {
  protected readonly job: Job
  protected readonly engine: Engine
  protected readOutput: () => unknown
  private isReadingAhead = false
  private hasWarned = false

  constructor(job: Job, readOutput: () => unknown, engine: Engine) {
    this.job = job
    this.readOutput = readOutput
    this.engine = engine
  }

  protected take(): string {
    const text = this.readOutput()
    if (typeof text === 'string') return text
    catchRejection(text, ignore)
    throw new TypeError(`invalid job output: readOutput must return a string, got ${typeof text}`)
  }

  /** Hands any text to `keep`. There is no caller to throw to, so a failure is a warning. */
  protected takeAhead(keep: (text: string) => void): void {
    if (this.isReadingAhead) return
    this.isReadingAhead = true
    try {
      const text = this.take()
      if (text !== '') keep(text)
    } catch (error) {
      if (!this.hasWarned)
        this.engine.warn(`readOutput of ${this.job.id} failed while reading ahead: ${describe(error)}`)
      this.hasWarned = true
    }
    this.isReadingAhead = false
  }
}

/** The text of a producer other than a shell. It is read ahead for observers and the quiet clock. */
export class TextStream extends ProducerText implements LazyOutput {
  readonly isPulledWhileLive = true

  read(): string {
    const { job } = this
    const text = this.take()
    const { chunks, lossy } = job.output.takeChunks()
    if (text !== '') {
      this.append(text)
      job.output.skipChunks()
      job.live?.noteOutput(true)
    }
    return (lossy ? LOSS_MARK : '') + chunks.map((chunk) => chunk.text).join('') + text
  }

  pullAhead(): void {
    this.takeAhead((text) => {
      this.append(text)
      this.job.live?.noteOutput(true)
    })
  }

  release(): void {
    this.pullAhead()
    this.readOutput = nothingMore
  }

  /** A finished job's last text is kept whole for the model. `maxRetainedBytes` bounds it. */
  private append(text: string): void {
    this.engine.append(this.job, { data: text, channel: 'stdout' }, this.job.live ? undefined : Infinity)
  }
}
