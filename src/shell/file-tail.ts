// Reads what is added to a file from now on. The calls block, as the spawn of the job in the same folder does.
//
// The writer of a byte is unknown, so what other programs add to the file also enters the job's log. Lines that the
// command prints again, as in `> test.log; tail test.log`, are in the log twice.
import { closeSync, constants, fstatSync, openSync, readSync, statSync, type Stats } from 'node:fs'
import type { NewChunk } from '../core/contract/log.ts'
import { endOfWholeCharacters } from '../text/utf8.ts'
import type { Redirect } from './redirects.ts'

const READ_BYTES = 2 * 1024 * 1024
/** Of a file that has run further ahead than this, the rest is skipped. */
const MOST_BEHIND_BYTES = 64 * 1024 * 1024
const MARK_BYTES = 256

export class FileTail {
  /** The job has created or changed the file. */
  isTouched = false
  isBehind = false
  private readonly pathsOf: () => string[]
  private readonly emptied: Redirect['emptied']
  /** Kept open, so that a file which the job deletes or moves is read to its end. */
  private file: { descriptor: number; opened: Stats } | undefined
  private offset = 0
  /** The bytes before `offset`. If they change, the file has been written anew. */
  private mark: Buffer = Buffer.alloc(0)
  /** The file's size when the job ended. What follows is a leftover process's. */
  private finalSize: number | undefined

  /** `pathsOf` gives the places where the file may be, the likeliest first. */
  constructor(pathsOf: () => string[], emptied: Redirect['emptied']) {
    this.pathsOf = pathsOf
    this.emptied = emptied
    if (this.openNewFile()) this.moveTo(this.file!.opened.size)
  }

  read(hasJobEnded: boolean): NewChunk | undefined {
    const chunk = this.file && this.readOpenFile(hasJobEnded)
    if (chunk || !this.openNewFile()) return chunk
    this.isTouched = true
    return this.readOpenFile(hasJobEnded)
  }

  close(): void {
    const { file } = this
    ;[this.file, this.isBehind] = [undefined, false]
    if (file) closeSync(file.descriptor)
  }

  /** Returns whether a regular file other than the open one has the name now. */
  private openNewFile(): boolean {
    for (const path of this.pathsOf()) {
      const stats = statSync(path, { throwIfNoEntry: false })
      if (stats === undefined) continue
      const { ino, dev } = this.file?.opened ?? {}
      if (!stats.isFile() || (stats.ino === ino && stats.dev === dev)) return false
      this.close()
      // Without the flag, a FIFO that has just taken the name would block the host.
      const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
      this.file = { descriptor, opened: fstatSync(descriptor) }
      this.moveTo(0)
      return true
    }
    return false
  }

  private readOpenFile(hasJobEnded: boolean): NewChunk | undefined {
    const { descriptor, opened } = this.file!
    const { size, mtimeMs } = fstatSync(descriptor)
    if (!this.isTouched && size === opened.size && mtimeMs === opened.mtimeMs) return undefined
    // A command that is run again may write the same bytes. If it empties the file only later, what is added
    // before then can be another program's.
    const isRewritten =
      !this.isTouched && (this.emptied === 'at once' || (this.emptied === 'later' && size === opened.size))
    this.isTouched = true
    if (isRewritten || !this.markAt(this.offset).equals(this.mark)) this.moveTo(0)
    const end = hasJobEnded ? (this.finalSize ??= size) : size
    const from = Math.max(this.offset, end - MOST_BEHIND_BYTES)
    const bytes = this.bytesBetween(from, Math.min(end, from + READ_BYTES))
    this.isBehind = bytes.length > 0 && from + bytes.length < end
    const data = hasJobEnded && !this.isBehind ? bytes : bytes.subarray(0, endOfWholeCharacters(bytes))
    if (data.length === 0) return undefined
    const gapBefore = from > this.offset
    this.moveTo(from + data.length)
    return { data, gapBefore }
  }

  private moveTo(offset: number): void {
    this.offset = offset
    this.mark = this.markAt(offset)
  }

  private markAt(offset: number): Buffer {
    return this.bytesBetween(Math.max(0, offset - MARK_BYTES), offset)
  }

  private bytesBetween(from: number, to: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, to - from))
    return bytes.subarray(0, readSync(this.file!.descriptor, bytes, 0, bytes.length, from))
  }
}
