import { createReadStream } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { StringDecoder } from 'node:string_decoder'
import { setTimeout as sleep } from 'node:timers/promises'
import { isContinuation } from '../text/utf8.ts'
import { fileAt, offsetsAmong } from './layout.ts'

const [LONGEST_LAG_MS, RETRY_MS] = [1000, 25]

/** Output that is not there. */
export interface Gap {
  bytes: number
}

const isMissing = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code!)

/** Reads a log from its start, and at each later call from where it left off. */
export class LogReader {
  private readonly folder: string
  private offset: number
  private lastCharacterAt: number
  private decoder = new StringDecoder()
  private isAfterGap = false

  constructor(folder: string, from = 0) {
    this.folder = folder
    this.offset = this.lastCharacterAt = from
  }

  /** Gives the offset from which another reader can go on, which is never within a character. */
  leaveOff(): number {
    return this.decoder.end() === '' ? this.offset : this.lastCharacterAt
  }

  /** `end` is how much output there was in all, if the log is complete. */
  async *read(end = 0): AsyncGenerator<string | Gap> {
    yield* this.readFiles(Infinity)
    yield* this.skipTo(end)
  }

  /** Reads exactly that much output, and gives the writer a moment to bring the last of it to the disk. */
  async *readUpTo(end: number): AsyncGenerator<string | Gap> {
    yield* this.readFiles(end)
    for (let waitedMs = 0; this.offset < end && waitedMs < LONGEST_LAG_MS; waitedMs += RETRY_MS) {
      await sleep(RETRY_MS)
      yield* this.readFiles(end)
    }
    yield* this.skipTo(end)
  }

  private async *readFiles(limit: number): AsyncGenerator<string | Gap> {
    const names = await readdir(this.folder).catch((error) =>
      isMissing(error) ? [] : Promise.reject(error as Error),
    )
    const offsets = [0, ...offsetsAmong(names)]
    for (const [index, at] of offsets.entries()) {
      const from = Math.max(at, this.offset)
      if (from < (offsets[index + 1] ?? Infinity) && from < limit) yield* this.readFile(at, limit)
    }
  }

  private async *readFile(at: number, limit: number): AsyncGenerator<string | Gap> {
    const start = Math.max(0, this.offset - at)
    try {
      for await (const bytes of createReadStream(fileAt(this.folder, at), { start, end: limit - at - 1 })) {
        yield* this.skipTo(at)
        yield this.decode(bytes as Buffer)
      }
    } catch (error) {
      // The writer has dropped it since it was listed.
      if (!isMissing(error)) throw error
    }
  }

  private *skipTo(offset: number): Generator<Gap> {
    if (offset <= this.offset) return
    const bytes = offset - this.offset
    this.offset = offset
    this.decoder = new StringDecoder()
    this.isAfterGap = true
    yield { bytes }
  }

  /** A character that a gap has cut is left out whole. */
  private decode(bytes: Buffer): string {
    const last = bytes.findLastIndex((byte) => !isContinuation(byte))
    if (last >= 0) this.lastCharacterAt = this.offset + last
    this.offset += bytes.length
    const start = this.isAfterGap ? bytes.findIndex((byte) => !isContinuation(byte)) : 0
    this.isAfterGap = start < 0
    return start < 0 ? '' : this.decoder.write(bytes.subarray(start))
  }
}
