import { catchRejection, ignore } from '../../core/contract/foreign.ts'
import { describe } from '../../text/quote.ts'

const nothingMore = (): string => ''

/** A producer's `readOutput`, which consumes what it gives. */
export class ProducerText {
  private readOutput: () => unknown
  private readonly warn: (fault: string) => void
  private isReadingAhead = false
  private hasWarned = false

  constructor(readOutput: () => unknown, warn: (fault: string) => void) {
    this.readOutput = readOutput
    this.warn = warn
  }

  take(): string {
    const text = this.readOutput()
    if (typeof text === 'string') return text
    catchRejection(text, ignore)
    throw new TypeError(`invalid job output: readOutput must return a string, got ${typeof text}`)
  }

  /** Hands any text to `keep`. There is no caller to throw to, so a failure is a warning. */
  takeAhead(keep: (text: string) => void): void {
    if (this.isReadingAhead) return
    this.isReadingAhead = true
    try {
      const text = this.take()
      if (text !== '') keep(text)
    } catch (error) {
      if (!this.hasWarned) this.warn(`failed while reading ahead: ${describe(error)}`)
      this.hasWarned = true
    }
    this.isReadingAhead = false
  }

  /** Lets go of the producer and its buffers. */
  release(): void {
    this.readOutput = nothingMore
  }
}
