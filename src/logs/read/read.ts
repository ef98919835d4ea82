// The one way out: a log's blocks in either direction, and its lines from a number on or back from one.
import { SECRET_REACH } from '../../text/secrets.ts'
import { NEWLINE } from '../../text/utf8.ts'
import { SPAN_BYTES } from '../layout.ts'
import { cutLine, isBlank, type Line } from '../lines.ts'
import { endOf, placeAfter, type Log, type Place } from '../log.ts'
import { REDRAW_REACH_BYTES } from '../write/streams.ts'
import { blocksIn, USUAL_BLOCK_BYTES, type Block, type Reading } from './block.ts'
import { chunksOf, START, startOfLineAt } from './bytes.ts'

const FIRST_STEP_BYTES = 8 * 1024

export async function* blocksOf(log: Log, from: Place = START, reading: Reading = {}): AsyncGenerator<Block> {
  const { spans, end, isOpen, streamChanges } = log
  const unmasked = spans.filter(({ needsMask }) => needsMask)
  const covers = (from: number, to: number): boolean =>
    unmasked.some((span) => span.at < to && endOf(span) > from)
  const earlier = covers(from.at, end) ? chunksOf(log, { at: from.at - SECRET_REACH, line: 0 }, from.at) : []
  const before = Buffer.concat((await Array.fromAsync(earlier)).map(({ bytes }) => bytes))
  const masking = { covers, before, openEnd: isOpen ? end : undefined }
  const to = (reading.until ?? end) + REDRAW_REACH_BYTES
  const blockBytes = to - from.at > SPAN_BYTES ? USUAL_BLOCK_BYTES : USUAL_BLOCK_BYTES / 2
  yield* blocksIn(chunksOf(log, from, to), { ...reading, blockBytes, streamChanges, masking })
}

/** From `until`, or the end, back to about the offset `from`. The last block comes first. */
export async function* blocksBackwards(log: Log, from = 0, reading: Reading = {}): AsyncGenerator<Block> {
  let { until = log.end } = reading
  for (let step = FIRST_STEP_BYTES; until > from; step = Math.min(4 * step, SPAN_BYTES)) {
    const last = log.spans.findLast(({ at }) => at < until)
    if (last === undefined) return
    // A gap counts for nothing, however large.
    const start = await startOfLineAt(log, Math.max(from, Math.min(until, endOf(last)) - step))
    yield* (await Array.fromAsync(blocksOf(log, start, { ...reading, until }))).reverse()
    until = start.at
  }
}

interface Choice {
  count: number
  /** About the most text that they may have, though one line is always given. */
  length?: number
  linesIn?: (block: Block) => Line[] | Promise<Line[]>
}

/** The first lines of blocks that come in order, or with `isBackwards` the last of those that come last first. */
export async function linesAmong(
  blocks: AsyncIterable<Block> | Block[],
  choice: Choice,
  isBackwards = false,
): Promise<Line[]> {
  const { count, linesIn = (block) => block.lines } = choice
  let { length = Infinity } = choice
  const lines: Line[] = []
  for await (const block of count > 0 ? blocks : []) {
    const own = await linesIn(block)
    for (const line of isBackwards ? own.toReversed() : own) {
      length -= Math.min(line.text.length, 4000) + 1
      if (lines.push(line) === count || length < 0) return isBackwards ? lines.reverse() : lines
    }
  }
  return isBackwards ? lines.reverse() : lines
}

/** Enough to see past a progress bar. */
const ENDING_BYTES = 128 * 1024

/** Up to ten that are not blank, and that end after the offset `from`. Long ones are cut. */
export async function lastLinesOf(log: Log, from = 0): Promise<Line[]> {
  const blocks = blocksBackwards(log, Math.max(from, log.end - ENDING_BYTES))
  const linesIn = ({ lines }: Block): Line[] => lines.filter((line) => line.end > from && !isBlank(line))
  return (await linesAmong(blocks, { count: 10, linesIn }, true)).map((line) => ({
    ...line,
    ...cutLine(line),
  }))
}

/** Reads a growing log from where it was left. Its last line is read again until that has ended. */
export class Cursor {
  /** Where the next reading begins. */
  place: Place
  /** How far the last one got. */
  readTo: number
  /** Of a longer last line, only so much is read again. */
  rereadBytes = 16 * 1024

  constructor(place: Place = START) {
    this.place = place
    this.readTo = place.at
  }

  async *read(log: Log, reading: Reading = {}): AsyncGenerator<Block> {
    const { until = log.end } = reading
    if (until <= this.readTo) return
    for await (const block of blocksOf(log, this.place, reading)) {
      yield block
      const { raw: bytes } = block
      const length = Math.max(bytes.lastIndexOf(NEWLINE) + 1, bytes.length - this.rereadBytes)
      this.place = placeAfter(block, bytes.subarray(0, length))
    }
    this.readTo = until
  }
}
