import { parseSourceRead } from '../contract/producer.ts'
import type { AppendOptions, OutputSource, Spilled } from '../contract/types.ts'

interface Feed {
  source: OutputSource
  offset: number
  /** A loss that no chunk has carried yet. */
  gap: boolean
  broken: boolean
}

interface PumpTarget {
  intervalMs(): number
  /** `spilled` is the part of the source's spill file that holds both the text and what was lost before it. */
  append(text: string, options: AppendOptions, spilled: Spilled | undefined): void
  setSpillPath(sourceIndex: number, path: string | undefined): void
  reportFailure(error: unknown): void
}

/** Polls a job's sources into its ring. */
export class Pump {
  private readonly feeds: Feed[]
  private readonly target: PumpTarget
  private timer: NodeJS.Timeout | undefined
  private armedForMs = 0
  private stopped = false

  constructor(sources: readonly OutputSource[], target: PumpTarget) {
    this.feeds = sources.map((source) => ({ source, offset: 0, gap: false, broken: false }))
    this.target = target
  }

  /** Drains now, and again an interval after each drain ends. */
  poll(): void {
    this.drain()
    clearTimeout(this.timer)
    this.armedForMs = this.target.intervalMs()
    if (!this.stopped) this.timer = setTimeout(() => this.poll(), this.armedForMs)
  }

  /** A wait that began under a longer interval would outlast the new one. */
  applyInterval(): void {
    if (this.target.intervalMs() < this.armedForMs) this.poll()
  }

  drain(): void {
    this.feeds.forEach((feed, index) => {
      if (!feed.broken && !this.stopped) this.pull(feed, index)
    })
  }

  stop(): void {
    this.stopped = true
    clearTimeout(this.timer)
  }

  private pull(feed: Feed, index: number): void {
    try {
      const { text, nextOffset, lossy, spillPath } = parseSourceRead(feed.source.read(feed.offset))
      // The read itself may have ended the job.
      if (this.stopped) return
      const isSpilled = lossy && !feed.gap && spillPath !== undefined && nextOffset > feed.offset
      const spilled = isSpilled ? { path: spillPath, from: feed.offset, to: nextOffset } : undefined
      feed.offset = nextOffset
      this.target.setSpillPath(index, spillPath)
      const gapBefore = feed.gap || lossy
      feed.gap = gapBefore && text === ''
      this.target.append(text, { channel: feed.source.channel, gapBefore }, spilled)
    } catch (error) {
      feed.broken = true
      this.target.setSpillPath(index, undefined)
      this.target.reportFailure(error)
    }
  }
}
