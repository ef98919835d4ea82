// Finds a wait's matches in a growing log, with the lines around them.
import { cutLine, type Line, type LogLine } from '../logs/lines.ts'
import { endOf, placedGapsOf, type Log, type Place } from '../logs/log.ts'
import { startOfLineAt } from '../logs/read/bytes.ts'
import { blocksBackwards, Cursor } from '../logs/read/read.ts'
import type { Pattern } from '../logs/read/pattern.ts'
import { Picker } from '../logs/read/picker.ts'
import { isMatch, markMatches } from '../logs/read/search.ts'

/** Short enough that an answer about many jobs has room for each job's match. */
const LINE_LENGTH = 300
/** The lines kept on each side of a match: as many very short lines as an answer has room for. */
const CONTEXT_LINES = 250
/** An open log keeps its output in memory, so a flood of output is read in parts. */
const MOST_BYTES_AT_ONCE = 4 * 1024 * 1024

export interface PlacedLine extends LogLine {
  /** The offset in the output at which the line ends. */
  end: number
}

export interface MatchQuery {
  pattern: Pattern
  /** A line that matches this pattern is ignored. */
  exclude: Pattern | undefined
  /** Offsets at which an unfinished line is tested, so that a match in it counts as before the offset. */
  marks: number[]
  signal: AbortSignal
  /**
   * Receives each match and the lines around it. An unfinished line that matched is passed again as it grows,
   * with `isAgain`. `skipped` counts the lines just before this line that were left out as far from any
   * match. Returning true ends the search.
   */
  take(line: PlacedLine, isAgain: boolean, skipped: number): boolean | void
}

/** Every frame of a redrawn line is tested, so that whether a line matches does not depend on timing. */
export class Matcher {
  /** The offset at which the latest gap ends. A gap is output that was dropped before it was searched. */
  missedTo: number | undefined
  /** When the search last made progress. */
  workedAt = performance.now()
  isDone = false
  private readonly query: MatchQuery
  private readonly picker = new Picker({ before: CONTEXT_LINES, after: CONTEXT_LINES })
  private cursor = new Cursor()
  private lastNumber = 0
  /** For the unfinished last line: how many frames were tested, and whether the last of those matched. */
  private open: { at: number; frames: number; isMatch: boolean } | undefined
  private hasUntestedFrame = false

  constructor(query: MatchQuery) {
    this.query = query
  }

  get position(): number {
    return this.cursor.place.at
  }

  /** Whether the search has yet to read some output before the offset `end`. */
  isBehind(end: number): boolean {
    return !this.isDone && this.cursor.readTo < end
  }

  /** The offset of the last block that has a match, looking no further back than `from`. */
  async latestMatchIn(log: Log, from: number): Promise<number | undefined> {
    for await (const block of blocksBackwards(log, from, { wanted: 'frames', signal: this.query.signal })) {
      this.workedAt = performance.now()
      if ((await markMatches(block, this.query)).length > 0) return block.at
    }
  }

  /** Starts at the line that contains `offset`. Earlier lines from `firstUnseen` on count as skipped. */
  async beginAt(log: Log, offset: number, firstUnseen: Place): Promise<void> {
    this.cursor = new Cursor(await startOfLineAt(log, offset))
    this.lastNumber = firstUnseen.line
    this.missedTo = placedGapsOf(log).at(-1)?.[1]
  }

  /** Continues from the last call. An unfinished last line is left for later, unless `testsOpenLine`. */
  async read(log: Log, testsOpenLine: boolean): Promise<void> {
    const { cursor, query } = this
    const from = cursor.readTo
    const kept = log.spans.find((span) => endOf(span) > from)?.at ?? log.end
    const to = Math.min(log.end, Math.max(from, kept) + MOST_BYTES_AT_ONCE)
    for (const mark of query.marks.filter((mark) => mark > from && mark < to))
      await this.readUpTo(log, mark, true)
    await this.readUpTo(log, to, to === log.end && (testsOpenLine || query.marks.includes(to)))
    this.missedTo = placedGapsOf(log).findLast(([, end]) => end > from && end <= to)?.[1] ?? this.missedTo
  }

  private async readUpTo(log: Log, until: number, testsOpenLine: boolean): Promise<void> {
    const { cursor, query, open, picker } = this
    const { exclude, signal } = query
    // With `exclude`, an unfinished line is not tested, because the rest of the line might match `exclude`,
    // and a pipe's buffer can delay the rest for a long time.
    const testsLastFrame = testsOpenLine && (exclude === undefined || (!log.isOpen && until === log.end))
    if (testsLastFrame && this.hasUntestedFrame) cursor.readTo = cursor.place.at
    const unwanted = new WeakSet<Line>()
    let [openFrames, again]: [Line[], Line?] = [[]]
    const give = (lines: Line[]): void => {
      for (const line of lines) {
        const skipped = Math.max(0, line.number - this.lastNumber - 1)
        this.lastNumber = Math.max(this.lastNumber, line.number)
        if (this.isDone || unwanted.has(line)) continue
        this.isDone =
          query.take({ ...cutLine(line, LINE_LENGTH), end: line.end }, line === again, skipped) === true
      }
    }
    for await (const block of cursor.read(log, { wanted: 'frames', until, signal })) {
      if (this.isDone) return
      this.workedAt = performance.now()
      // Lines lost in a gap do not count as skipped.
      if (block.at > cursor.place.at) {
        give(await picker.takeLast(CONTEXT_LINES))
        this.lastNumber = Math.max(this.lastNumber, block.line)
      }
      const hasHit = (await markMatches(block, query)).length > 0
      for (const line of (await exclude?.matchesIn(block, signal)) ?? []) unwanted.add(line)
      if (open?.at === block.at) {
        // The last frame that was tested may have grown since.
        const tested = block.lines.filter(({ at }, index) => at === open.at && index < open.frames)
        for (const frame of tested.slice(0, -1)) unwanted.add(frame)
        if (open.isMatch) again = tested.at(-1)
      }
      if (block.isOpen && block.end === until) openFrames = block.lines.filter(({ end }) => end === until)
      if (!testsLastFrame && openFrames.length > 0) unwanted.add(openFrames.at(-1)!)
      give(await picker.pick(block, hasHit ? isMatch : undefined))
      ;[this.open, this.hasUntestedFrame] = [undefined, !testsLastFrame && openFrames.length > 0]
    }
    give(await picker.takeLast(2 * CONTEXT_LINES))
    const frames = openFrames.length - Number(this.hasUntestedFrame)
    if (openFrames.length === 0) return
    this.open =
      open?.at === this.position && open.frames > frames
        ? open
        : { at: this.position, frames, isMatch: frames > 0 && isMatch(openFrames[frames - 1]!) }
  }
}
