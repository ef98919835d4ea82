import { once } from 'node:events'
import { BREAK } from '../logs/lines.ts'
import { isGap, type Gap, type Piece } from '../logs/reader.ts'
import { gapMark, lossOf } from '../text/loss.ts'
import { Screen, type NumberedLine } from '../text/screen.ts'
import { tellUser } from '../text/terminal.ts'
import type { Options } from './arguments.ts'
import { Grep } from './grep.ts'

const COLOURS_OFF = '\x1b[0m'

/** Prints the lines of a job's output that were asked for. */
export class Printer {
  hasSeenOutput = false
  hasMatched = false
  private readonly grep: Grep | undefined
  /** Only until the end of what there was at first. */
  private tail: number
  private readonly screen = new Screen(process.env.NO_COLOR ? 'lines' : 'coloured lines')
  private waiting: string[] = []
  /** By number, what was printed of the lines that can still change. */
  private readonly printed = new Map<number, string>()
  /** The line that was printed last, if it has not ended. */
  private openLine: number | undefined

  constructor(options: Options) {
    this.grep = options.grep && new Grep(options.grep, options)
    this.tail = options.tail ?? Infinity
  }

  async add(piece: Piece): Promise<void> {
    this.hasSeenOutput = true
    if (isGap(piece)) this.markGap(piece)
    else this.settle(this.screen.write(piece))
    if (this.tail === Infinity) await this.flush()
    else if (this.waiting.length > 2 * this.tail) this.keepTail()
  }

  /** Prints what can still change too. A line that has not ended may be a prompt. */
  async catchUp(): Promise<void> {
    const lines = this.screen.unsettled
    for (const line of lines) this.take(line, line !== lines.at(-1))
    this.keepTail()
    this.tail = Infinity
    await this.flush()
  }

  async finish(): Promise<void> {
    this.endLines()
    this.keepTail()
    await this.flush()
  }

  private markGap({ bytes }: Gap): void {
    this.endLines()
    this.grep?.noteGap()
    if (this.grep) tellUser(`${lossOf(bytes)} dropped, and so not searched`)
    else this.waiting.push(`${gapMark(bytes)}\n`)
  }

  private endLines(): void {
    this.settle(this.screen.finish())
    if (this.openLine !== undefined) this.waiting.push('\n')
    this.openLine = undefined
  }

  private settle(lines: NumberedLine[]): void {
    for (const line of lines) {
      this.take(line, true)
      this.printed.delete(line.number)
    }
  }

  private take(line: NumberedLine, isEnded: boolean): void {
    if (this.grep === undefined) return this.print(line, isEnded)
    for (const picked of isEnded ? this.grep.pick(line) : []) {
      if (picked === BREAK) this.waiting.push(`${BREAK}\n`)
      else this.print(picked, true)
      if (picked !== BREAK && picked !== line) this.printed.delete(picked.number)
    }
  }

  /** A line that was redrawn since it was printed is printed again below. */
  private print({ number, text: plain, coloured: text = plain }: NumberedLine, isEnded: boolean): void {
    const before = this.printed.get(number)
    const isOpen = this.openLine === number
    const isNews = text !== before && (text !== '' || (isEnded && before === undefined))
    if (!isNews && !(isOpen && isEnded)) return
    const goesOn = isOpen && (!isNews || text.startsWith(before!))
    const added = goesOn ? text.slice(before!.length) : (this.openLine === undefined ? '' : '\n') + text
    // Lines are picked out, and the command can be ended at any moment, so no colour outlasts its line.
    this.waiting.push(added + (added.includes('\x1b') ? COLOURS_OFF : '') + (isEnded ? '\n' : ''))
    this.printed.set(number, text)
    this.openLine = isEnded ? undefined : number
    this.hasMatched = true
  }

  private keepTail(): void {
    this.waiting = this.waiting.slice(Math.max(0, this.waiting.length - this.tail))
  }

  private async flush(): Promise<void> {
    const text = this.waiting.join('')
    this.waiting = []
    if (text !== '' && !process.stdout.write(text)) await once(process.stdout, 'drain')
  }
}
