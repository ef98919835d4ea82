import { parseSourceRead } from '../contract/producer.ts'
import type { AppendOptions, OutputSource, SourceRead, Spilled } from '../contract/types.ts'

interface Feed {
  source: OutputSource
  offset: number
  /** A loss that no chunk has carried yet. */
  gap: boolean
  broken: boolean
  /** How many bytes before `offset` are the start of a character that the last read cut off. */
  cutBytes: number
}

/** What observers get of one read. `spilled` has the text, and what was lost before it, in a file. */
export interface WholeText {
  data: string
  spilled: Spilled | undefined
}

const REPLACEMENT = '\ufffd'

/** A source decodes each read alone, so the bytes of an unfinished character read as one replacement. */
function cutBytesBefore(source: OutputSource, end: number): number {
  const isOneCharacter = (bytes: number): boolean =>
    bytes <= end && source.read(end - bytes).text === REPLACEMENT
  return [3, 2, 1].find(isOneCharacter) ?? 0
}

interface PumpTarget {
  intervalMs(): number
  append(text: string, options: AppendOptions, whole: WholeText): void
  setSpillPath(sourceIndex: number, path: string | undefined): void
  reportFailure(error: unknown): void
}

/** In whole characters, which the model's own copy need not be. */
function wholeTextOf(feed: Feed, { text, nextOffset, lossy, spillPath }: SourceRead): WholeText {
  const { source, offset, cutBytes } = feed
  if (text === '') return { data: text, spilled: undefined }
  const from = offset - cutBytes
  const again = cutBytes > 0 && !lossy ? source.read(from) : undefined
  const joined = again?.nextOffset === nextOffset && !again.lossy ? again.text : text
  feed.cutBytes = joined.endsWith(REPLACEMENT) ? cutBytesBefore(source, nextOffset) : 0
  const to = nextOffset - feed.cutBytes
  const isSpilled = lossy && !feed.gap && spillPath !== undefined && to > from
  return {
    data: feed.cutBytes > 0 ? joined.slice(0, -1) : joined,
    spilled: isSpilled ? { path: spillPath, from, to } : undefined,
  }
}

/**
 * Polls a job's sources into its ring. Sources are read in turn, so within one interval a shell's stdout comes
 * before its stderr.
 */
export class Pump {
  private readonly feeds: Feed[]
  private readonly target: PumpTarget
  private timer: NodeJS.Timeout | undefined
  private armedForMs = 0
  private stopped = false

  constructor(sources: readonly OutputSource[], target: PumpTarget) {
    this.feeds = sources.map((source) => ({ source, offset: 0, gap: false, broken: false, cutBytes: 0 }))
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
      const read = parseSourceRead(feed.source.read(feed.offset))
      const { text, nextOffset, lossy, spillPath } = read
      const whole = wholeTextOf(feed, read)
      // The read itself may have ended the job.
      if (this.stopped) return
      feed.offset = nextOffset
      this.target.setSpillPath(index, spillPath)
      const gapBefore = feed.gap || lossy
      feed.gap = gapBefore && text === ''
      this.target.append(text, { channel: feed.source.channel, gapBefore }, whole)
    } catch (error) {
      feed.broken = true
      this.target.setSpillPath(index, undefined)
      this.target.reportFailure(error)
    }
  }
}
