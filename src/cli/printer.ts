import { once } from 'node:events'
import { BREAK, type Line } from '../logs/lines.ts'
import { placedGapsOf, type Log } from '../logs/log.ts'
import { blocksBackwards, Cursor, linesAmong } from '../logs/read/read.ts'
import { Picker } from '../logs/read/picker.ts'
import { isMatch, markMatches } from '../logs/read/search.ts'
import { gapMark, lossOf } from '../text/loss.ts'
import { tellUser } from '../text/terminal.ts'
import type { Options } from './arguments.ts'

const COLOURS_OFF = '\x1b[0m'

/** Prints the lines of a job's output that were asked for. */
export class Printer {
  hasPrinted = false
  private readonly options: Options
  private readonly picker: Picker
  private readonly hasContext: boolean
  private cursor: Cursor | undefined
  private waiting: string[] = []
  /** The offset at which the last gap that was marked ends. */
  private markedTo = -1
  private last: Line | undefined
  /** What has been printed of a last line that has not ended. It may be a prompt. */
  private openText: string | undefined
  /** While more may come, the offset at which a line that ends there may yet grow. */
  private openEnd = -1

  constructor(options: Options) {
    const { context = 0, beforeContext: before = context, afterContext: after = context } = options
    this.options = options
    this.hasContext = before + after > 0
    // A line is picked only once it has ended.
    const linesIn = ({ lines, isOpen }: { lines: Line[]; isOpen: boolean }): Line[] =>
      isOpen && lines.at(-1)?.end === this.openEnd ? lines.slice(0, -1) : lines
    this.picker = new Picker({ before, after }, linesIn)
  }

  get position(): number {
    return this.cursor?.place.at ?? 0
  }

  /** Each call goes on from the last. */
  async print(log: Log, isLast: boolean): Promise<void> {
    const { grep: pattern } = this.options
    const tail = this.cursor ? Infinity : (this.options.tail ?? Infinity)
    const cursor = (this.cursor ??= await this.cursorFor(log, pattern ? Infinity : tail))
    cursor.rereadBytes = Infinity
    this.openEnd = isLast ? -1 : log.end
    if (isLast) cursor.readTo = cursor.place.at
    for await (const block of cursor.read(log, {
      wanted: process.env.NO_COLOR ? 'lines' : 'coloured lines',
    })) {
      this.markGapsUpTo(log, block.at)
      const matches = pattern && (await markMatches(block, { pattern }))
      for (const line of matches ? await this.picker.pick(block, matches[0] && isMatch) : block.lines)
        this.add(line, !block.isOpen || line.end !== this.openEnd)
      if (tail === Infinity) await this.flush()
      else this.waiting = this.waiting.slice(Math.max(0, this.waiting.length - tail))
    }
    this.markGapsUpTo(log, log.end)
    await this.flush()
  }

  finish(): Promise<void> {
    this.endOpenLine()
    return this.flush()
  }

  private async cursorFor(log: Log, tail: number): Promise<Cursor> {
    if (tail === Infinity) return new Cursor()
    const [first] = await linesAmong(blocksBackwards(log), { count: Math.max(1, tail) }, true)
    if (first) this.markedTo = first.at
    return new Cursor(first && { at: first.at, line: first.number - 1 })
  }

  private markGapsUpTo(log: Log, offset: number): void {
    for (const [{ bytes }, to] of placedGapsOf(log)) {
      if (to <= this.markedTo || to > offset) continue
      this.markedTo = to
      this.endOpenLine()
      // Lines on the two sides of a gap are not each other's context.
      this.picker.reset()
      if (this.options.grep) tellUser(`${lossOf(bytes)} dropped, and so not searched`)
      else this.waiting.push(`${gapMark(bytes)}\n`)
    }
    // A log that is opened from an offset leaves out what came before.
    this.markedTo = Math.max(this.markedTo, offset)
  }

  /** A line that was redrawn since it was printed is printed again below. */
  private add(line: Line, isEnded: boolean): void {
    const { number, coloured: text = line.text } = line
    const { last, openText = '' } = this
    const goesOn = last?.number === number && text.startsWith(openText)
    if (!goesOn) this.endOpenLine()
    if (this.hasContext && last && line.at > last.end) this.waiting.push(`${BREAK}\n`)
    const added = goesOn ? text.slice(openText.length) : text
    // Lines are picked out, and the command can be ended at any moment, so no colour outlasts its line.
    this.waiting.push(added + (added.includes('\x1b') ? COLOURS_OFF : '') + (isEnded ? '\n' : ''))
    ;[this.last, this.openText, this.hasPrinted] = [line, isEnded ? undefined : text, true]
  }

  private endOpenLine(): void {
    if (this.openText !== undefined) this.waiting.push('\n')
    this.openText = undefined
  }

  private async flush(): Promise<void> {
    const text = this.waiting.splice(0).join('')
    if (text !== '' && !process.stdout.write(text)) await once(process.stdout, 'drain')
  }
}
