import { once } from 'node:events'
import { COLOURS_OFF, LineSplitter, shown, type Line } from '../text/lines.ts'
import { gapMark, lossOf } from '../text/loss.ts'
import { tellUser } from '../text/terminal.ts'
import type { Request } from './arguments.ts'

/** Prints the lines of a job's output that were asked for. */
export class Printer {
  hasSeenOutput = false
  hasMatched = false
  private readonly grep: RegExp | undefined
  /** Only until the end of what there was at first. */
  private tail: number | undefined
  private readonly splitter = new LineSplitter()
  private readonly form = process.env.NO_COLOR ? 'plain' : 'coloured'
  private waiting: string[] = []
  /** What has been printed of the line that has begun. */
  private begun = ''

  constructor({ grep, tail }: Pick<Request, 'grep' | 'tail'>) {
    this.grep = grep
    this.tail = tail
  }

  async add(text: string): Promise<void> {
    this.hasSeenOutput ||= text !== ''
    for (const line of this.splitter.add(text)) this.take(line)
    if (this.tail === undefined) await this.flush()
    else if (this.waiting.length > 2 * this.tail) this.keepTail()
  }

  markGap(bytes: number | undefined): void {
    this.hasSeenOutput = true
    this.endLine()
    if (this.grep) tellUser(`${lossOf(bytes)} dropped, and so not searched`)
    else this.waiting.push(`${gapMark(bytes)}\n`)
  }

  /** Shows a line that has not ended, too, since it may be a prompt. */
  async catchUp(): Promise<void> {
    if (this.splitter.rest !== '' && !this.grep)
      this.continueLine(shown(this.splitter.rest)[this.form], false)
    this.keepTail()
    this.tail = undefined
    await this.flush()
  }

  async finish(): Promise<void> {
    this.endLine()
    await this.catchUp()
  }

  private endLine(): void {
    if (this.splitter.rest !== '' || this.begun !== '')
      this.take({ text: this.splitter.takeRest(), isEnded: true })
  }

  private take({ text, isEnded }: Line): void {
    const line = shown(text, this.grep)
    if (this.grep && !this.grep.test(line.plain)) return
    this.hasMatched = true
    this.continueLine(line[this.form], isEnded || this.grep !== undefined)
    this.begun = ''
  }

  /** A line that was redrawn since it was shown is shown again below. */
  private continueLine(text: string, isEnded: boolean): void {
    const added = text.startsWith(this.begun) ? text.slice(this.begun.length) : `\n${text}`
    this.begun = text
    // Lines are picked out, and the command can be ended at any moment, so no colour outlasts its line.
    const ending = (added.includes('\x1b') ? COLOURS_OFF : '') + (isEnded ? '\n' : '')
    if (added + ending !== '') this.waiting.push(added + ending)
  }

  private keepTail(): void {
    if (this.tail !== undefined)
      this.waiting = this.waiting.slice(Math.max(0, this.waiting.length - this.tail))
  }

  private async flush(): Promise<void> {
    const text = this.waiting.join('')
    this.waiting = []
    if (text !== '' && !process.stdout.write(text)) await once(process.stdout, 'drain')
  }
}
