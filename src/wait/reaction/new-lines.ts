// Reads the lines added to a live log since the last read. To bound the cost, only a flood's end is read.
import type { Line } from '../../logs/lines.ts'
import type { Block } from '../../logs/read/block.ts'
import { startOfLineAt } from '../../logs/read/bytes.ts'
import { Cursor, linesAmong } from '../../logs/read/read.ts'
import type { JobLog } from '../../logs/write/job-log.ts'

/** The limits for one read. */
const MOST = {
  thorough: { bytes: 256 * 1024, lines: 3000 },
  brief: { bytes: 8 * 1024, lines: 100 },
}
/** The pause after a read, for each line read. This keeps a flood's cost to a hundredth of a core. */
const REST_MS_PER_LINE = 2
const LONGEST_REST_MS = 3000
const FLOOD_OVER_MS = 200

const endedLinesOf = ({ lines, isOpen, end }: Block): Line[] =>
  isOpen ? lines.filter((line) => line.end < end) : lines

export class NewLines {
  readonly close: () => void
  /** How long to pause after the last read. */
  restMs = 0
  private readonly log: JobLog
  private readonly noteOutput: () => void
  private cursor = new Cursor()
  /** Where the log ended at the last call of `take`. */
  private lastEnd = 0
  private floodedAt = -Infinity

  constructor(log: JobLog, noteOutput: () => void) {
    this.log = log
    this.noteOutput = noteOutput
    const positionOf = (): number => Math.max(this.cursor.place.at, log.end - MOST.thorough.bytes)
    this.close = log.follow({
      get position() {
        return positionOf()
      },
      noteOutput,
    })
  }

  /** The offset after the last line that was taken. */
  get readTo(): number {
    return this.cursor.place.at
  }

  /** Leaves an unfinished line for later. Reads less unless `isOfInterest`, as for a watcher or a server. */
  async take(isOfInterest: boolean): Promise<Line[]> {
    const { log, lastEnd } = this
    if (log.pull() - lastEnd > MOST.thorough.bytes) this.floodedAt = performance.now()
    const isFlood = !isOfInterest && performance.now() - this.floodedAt < FLOOD_OVER_MS
    this.lastEnd = log.end
    // Opening a log stops its buffers from being reused, so wait until the flood is over to read its end.
    if (isFlood) this.noteOutput()
    if (isFlood || log.end <= this.cursor.readTo) return []
    // The first read is thorough, because any job may turn out to be a watcher.
    const most = MOST[isOfInterest || lastEnd === 0 ? 'thorough' : 'brief']
    const from = Math.max(this.cursor.place.at, log.end - most.bytes)
    const opened = log.open(from)
    if (from > this.cursor.place.at) this.cursor = new Cursor(await startOfLineAt(opened, from))
    const blocks = await Array.fromAsync(this.cursor.read(opened))
    const lines = await linesAmong(blocks.reverse(), { count: most.lines, linesIn: endedLinesOf }, true)
    this.restMs = Math.min(lines.length * REST_MS_PER_LINE, LONGEST_REST_MS)
    return lines
  }
}
