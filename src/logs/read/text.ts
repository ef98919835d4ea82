// A log as the text that the job wrote, and such text as a log.
import { StringDecoder } from 'node:string_decoder'
import { isContinuation, textEncoder } from '../../text/utf8.ts'
import { lastLineOf, placeAfter, placedGapsOf, type Log } from '../log.ts'
import type { Chunk } from './block.ts'
import { START } from './bytes.ts'
import { blocksOf } from './read.ts'

/** Text, or a gap in it. */
export type Piece = string | { bytes?: number }

/** A character that a gap has cut is left out whole. */
export async function* piecesOf(log: Log): AsyncGenerator<Piece> {
  let [decoder, end] = [new StringDecoder(), -1]
  const gapsUpTo = (offset: number): Piece[] =>
    placedGapsOf(log).flatMap(([{ bytes }, to]) => (to > end && to <= offset ? (bytes ? { bytes } : {}) : []))
  for await (const { at, bytes } of blocksOf(log)) {
    const gaps = gapsUpTo(at)
    if (gaps.length > 0) decoder = new StringDecoder()
    yield* gaps
    yield decoder.write(
      bytes.subarray(gaps.length > 0 ? bytes.findIndex((byte) => !isContinuation(byte)) : 0),
    )
    end = at + bytes.length - 1
  }
  yield* gapsUpTo(log.end)
}

/** Lines are numbered as if the gaps had none. */
export async function* chunksIn(pieces: AsyncIterable<Piece>): AsyncGenerator<Chunk> {
  const encode = textEncoder()
  let [place, lastLine] = [START, 0]
  for await (const piece of pieces) {
    if (typeof piece !== 'string') place = { at: place.at + 1, line: lastLine }
    const bytes = encode(typeof piece === 'string' ? piece : '')
    if (bytes.length === 0) continue
    yield { ...place, bytes }
    place = placeAfter(place, bytes)
    lastLine = lastLineOf(bytes, place)
  }
}
