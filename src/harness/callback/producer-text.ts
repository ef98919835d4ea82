import { catchRejection, ignore } from '../../core/contract/foreign.ts'
import type { Engine } from '../../core/engine.ts'
import type { Job } from '../../core/job.ts'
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
