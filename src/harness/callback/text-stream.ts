import type { LazyOutput } from '../../core/output/job-output.ts'
import { LOSS_MARK } from '../../text/loss.ts'
import { nothingMore, ProducerText } from './producer-text.ts'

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
