// Reads a growing log from where it was left. Its last line is read again until that has ended.
import { NEWLINE } from '../../text/utf8.ts'
import { placeAfter, type Log, type Place } from '../log.ts'
import type { Block, Reading } from './block.ts'
import { START } from './bytes.ts'
import { blocksOf } from './read.ts'

/** Of a longer last line, only so much is read again. */
const LONGEST_REREAD_BYTES = 16 * 1024

export class Cursor {
  /** Where the next reading begins. */
  place: Place
  /** How far the last one got. */
  readTo: number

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
      const length = Math.max(bytes.lastIndexOf(NEWLINE) + 1, bytes.length - LONGEST_REREAD_BYTES)
      this.place = placeAfter(block, bytes.subarray(0, length))
    }
    this.readTo = until
  }
}
