import { createReadStream } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { StringDecoder } from 'node:string_decoder'
import { isContinuation } from '../../text/utf8.ts'
import { fileAt, offsetsAmong } from './layout.ts'

/** Output that is not there. */
export interface Gap {
  bytes: number
}

const isMissing = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code!)

/** Reads a log from its start, and at each later call from where it left off. */
export class LogReader {
  private readonly folder: string
  private offset = 0
  private decoder = new StringDecoder()
  private isAfterGap = false

  constructor(folder: string) {
    this.folder = folder
  }

  /** `end` is how much output there was in all, if the log is complete. */
  async *read(end = 0): AsyncGenerator<string | Gap> {
    const names = await readdir(this.folder).catch((error) =>
      isMissing(error) ? [] : Promise.reject(error as Error),
    )
    const offsets = [0, ...offsetsAmong(names)]
    for (const [index, at] of offsets.entries()) {
      if ((offsets[index + 1] ?? Infinity) > this.offset) yield* this.readFile(at)
    }
    yield* this.skipTo(end)
  }

  private async *readFile(at: number): AsyncGenerator<string | Gap> {
    const start = Math.max(0, this.offset - at)
    try {
      for await (const bytes of createReadStream(fileAt(this.folder, at), { start })) {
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
    this.offset += bytes.length
    const start = this.isAfterGap ? bytes.findIndex((byte) => !isContinuation(byte)) : 0
    this.isAfterGap = start < 0
    return start < 0 ? '' : this.decoder.write(bytes.subarray(start))
  }
}
