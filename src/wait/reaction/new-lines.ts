// A live log's lines since the last reading. Of a flood only the end is read, so the cost is bounded.
import type { Line } from '../../logs/lines.ts'
import { startOfLineAt } from '../../logs/read/bytes.ts'
import { Cursor } from '../../logs/read/read.ts'
import type { JobLog } from '../../logs/write/job-log.ts'

/** At each reading. */
const MOST = {
  thorough: { bytes: 256 * 1024, lines: 3000 },
  brief: { bytes: 8 * 1024, lines: 100 },
}
/** After a reading, the rest for each of its lines. That keeps a flood's lines to a hundredth of a core. */
const REST_MS_PER_LINE = 2
const LONGEST_REST_MS = 3000

export class NewLines {
  readonly close: () => void
  /** How long to leave the log alone after the last reading. */
  restMs = 0
  private readonly log: JobLog
  private cursor = new Cursor()

  constructor(log: JobLog, noteOutput: () => void) {
    this.log = log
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

  /** A line that has not ended is left for later. */
  async take(isThorough: boolean): Promise<Line[]> {
    const most = MOST[isThorough ? 'thorough' : 'brief']
    const from = Math.max(this.cursor.place.at, this.log.pull() - most.bytes)
    if (this.log.end <= this.cursor.readTo) return []
    const log = this.log.open(from)
    if (from > this.cursor.place.at) this.cursor = new Cursor(await startOfLineAt(log, from))
    let lines: Line[] = []
    for await (const block of this.cursor.read(log)) {
      const ended = block.isOpen ? block.lines.filter(({ end }) => end < block.end) : block.lines
      lines = lines.concat(ended).slice(-most.lines)
    }
    this.restMs = Math.min(lines.length * REST_MS_PER_LINE, LONGEST_REST_MS)
    return lines
  }
}
