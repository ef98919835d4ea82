// The lines that a program's output leaves on a terminal of endless width. A redraw replaces all that was
// to the right of the cursor, and clearing the whole screen loses nothing.
/* eslint-disable no-control-regex -- they are the subject */
import { stripVTControlCharacters } from 'node:util'
import { ownCopy } from './copy.ts'
import { printable } from './terminal.ts'

const MOVE = /[\n\r\b]|\x1b[78c]|\x1b\[(\d{0,4})(?:;\d{0,4})?([A-HJKsu])/g
const UNFINISHED_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*|[\]P_^X][^\x07\x1b\n]*\x1b?|[ -/]*)$/
const LONGEST_SEQUENCE = 4096
const COLOUR = /(\x1b\[[\d;:]*m)/
/** A title, a link or a clipboard write, whose text may have any character. */
const COMMAND_STRING = /\x1b[\]P_^X][^\x07\x1b]*(?:\x07|\x1b\\)/g

/** The cursor can go up at least this many lines. */
const REACH = 100
/** The cursor does not go back within a longer line, or up past one, since each edit copies it. */
const WIDEST = 2000
/** A line that never ends must not fill the memory. */
const LONGEST_LINE = 16 * 1024 * 1024

export interface NumberedLine {
  number: number
  text: string
  /** `text` with its colours and styles, if it has any and they are wanted. */
  coloured?: string
}

/** Plain text and colours in turn. Any other sequence is dropped, and a stray control is written out. */
function partsOf(run: string): string[] {
  if (/^[ -~\t]*$/.test(run)) return [run]
  return run
    .replace(COMMAND_STRING, '')
    .split(COLOUR)
    .map((part, index) =>
      index % 2 ? part : stripVTControlCharacters(part).split('\t').map(printable).join('\t'),
    )
}

/** Lines are given once they can no longer change. `frames` are all that were ever drawn, the last ones included. */
export type Wanted = 'lines' | 'coloured lines' | 'frames'

export class Screen {
  private readonly wanted: Wanted
  private taken: NumberedLine[] = []
  private rows = ['']
  private firstNumber = 1
  private row = 0
  /** Only once the cursor has been moved. */
  private column: number | undefined
  private saved: { number: number; column: number } | undefined
  private isDrawn = false
  /** How much of the cursor's line is no longer held. */
  private droppedLength = 0
  private unfinished = ''
  /** By line number: each colour, and the column from which it holds. */
  private readonly colours = new Map<number, { column: number; codes: string }[]>()
  /** Those that no text has followed yet. */
  private nextColours = ''

  constructor(wanted: Wanted) {
    this.wanted = wanted
  }

  /** The line that the cursor is on. */
  get current(): NumberedLine {
    return this.lineAt(this.row)
  }

  /** Something has been drawn since the last frame was given. */
  get hasOpenFrame(): boolean {
    return this.isDrawn
  }

  /** The lines that can still change, of which the last has not ended. */
  get unsettled(): NumberedLine[] {
    return this.rows.map((_, row) => this.lineAt(row))
  }

  write(fresh: string): NumberedLine[] {
    // A terminal ignores NUL, which is every other byte of UTF-16.
    const all = this.unfinished + fresh.replaceAll('\0', '')
    this.unfinished = UNFINISHED_SEQUENCE.exec(all.slice(-LONGEST_SEQUENCE))?.[0] ?? ''
    const text = all.slice(0, all.length - this.unfinished.length)
    let from = 0
    for (const { 0: move, 1: count, 2: letter, index } of text.matchAll(MOVE)) {
      this.print(text.slice(from, index))
      this.move(letter ?? move, Number(count ?? 0))
      from = index + move.length
    }
    this.print(text.slice(from))
    return this.taken.splice(0)
  }

  /** For the end of the output, or a gap in it. What is written next begins a new line. */
  finish(): NumberedLine[] {
    this.endFrame()
    this.settle(this.rows.findLastIndex((text, row) => text !== '' || row < this.row) + 1)
    this.rows = ['']
    this.row = 0
    this.column = undefined
    this.saved = undefined
    this.droppedLength = 0
    this.unfinished = ''
    this.colours.clear()
    return this.taken.splice(0)
  }

  /** Lets go of all but the end of the cursor's line, and gives what that was, with … at the cut. */
  cutLine(): NumberedLine {
    const { number, text } = this.current
    this.rows[this.row] = ownCopy(`…${text.slice(-WIDEST)}`)
    this.droppedLength += text.length - WIDEST - 1
    return { number, text: `${text}…` }
  }

  private lineAt(row: number): NumberedLine {
    const [number, text] = [this.firstNumber + row, this.rows[row]!]
    const colours = this.colours.get(number)
    if (!colours?.length) return { number, text }
    const runs = colours.map(
      ({ column, codes }, index) => codes + text.slice(column, colours[index + 1]?.column),
    )
    return { number, text, coloured: text.slice(0, colours[0]!.column) + runs.join('') }
  }

  private print(run: string): void {
    partsOf(run).forEach((part, index) => {
      if (index % 2 === 0) this.printText(part)
      else if (this.wanted === 'coloured lines') this.nextColours += part
    })
  }

  private printText(text: string): void {
    if (text === '') return
    this.eraseToTheRight()
    if (this.column) this.rows[this.row] = this.rows[this.row]!.padEnd(this.column)
    this.column = undefined
    this.isDrawn = true
    if (this.nextColours) {
      const number = this.firstNumber + this.row
      if (!this.colours.has(number)) this.colours.set(number, [])
      this.colours.get(number)!.push({ column: this.rows[this.row]!.length, codes: this.nextColours })
      this.nextColours = ''
    }
    if (this.droppedLength + (this.rows[this.row] += text).length > LONGEST_LINE) this.newLine()
  }

  private move(how: string, count: number): void {
    const steps = Math.max(1, count)
    const column = this.column ?? this.rows[this.row]!.length
    if (how === '\n') this.newLine()
    else if (how === '\r' || (how === 'G' && count <= 1)) this.goTo(this.row)
    else if (how === 'A' || how === 'F') this.goTo(Math.max(0, this.row - steps))
    else if (how === 'B' || how === 'E') this.goTo(Math.min(this.rows.length - 1, this.row + steps))
    else if (how === '\b' || how === 'D') this.goAlong(column - steps)
    else if (how === 'C') this.goAlong(column + steps)
    else if (how === 'G') this.goAlong(count - 1)
    else if (how === 's' || how === '\x1b7') this.saved = { number: this.current.number, column }
    else if (how === 'u' || how === '\x1b8') this.restore()
    else if (how === 'K') this.eraseInLine(count)
    else if (how === 'J' && count === 0) this.eraseBelow()
    else this.goBelowAll()
  }

  private goTo(row: number): void {
    this.endFrame()
    this.row = row
    this.column = 0
  }

  private goAlong(column: number): void {
    if (this.rows[this.row]!.length > WIDEST) return
    this.endFrame()
    this.column = Math.min(Math.max(0, column), WIDEST)
  }

  private restore(): void {
    const { saved, firstNumber } = this
    if (saved === undefined || this.rows[saved.number - firstNumber] === undefined) return
    this.goTo(saved.number - firstNumber)
    this.goAlong(saved.column)
  }

  /** For a cleared screen, or a place on it, since its height is not known. */
  private goBelowAll(): void {
    this.goTo(this.rows.length - 1)
    if (this.rows[this.row] !== '') this.newLine()
  }

  private newLine(): void {
    const isWide = this.rows[this.row]!.length > WIDEST
    this.nextColours = ''
    this.droppedLength = 0
    this.goTo(this.row + 1)
    if (this.row === this.rows.length) this.rows.push('')
    if (isWide) this.settle(this.row)
    else if (this.row > 2 * REACH) this.settle(REACH)
  }

  private eraseInLine(extent: number): void {
    if (extent > 0) this.goTo(this.row)
    this.eraseToTheRight()
  }

  private eraseBelow(): void {
    this.eraseToTheRight()
    for (let row = this.row + 1; row < this.rows.length; row++) this.colours.delete(this.firstNumber + row)
    this.rows.length = this.row + 1
  }

  private eraseToTheRight(): void {
    if (this.column === undefined) return
    this.rows[this.row] = this.rows[this.row]!.slice(0, this.column)
    const colours = this.colours.get(this.firstNumber + this.row) ?? []
    while ((colours.at(-1)?.column ?? -1) >= this.column) colours.pop()
  }

  private endFrame(): void {
    if (this.isDrawn && this.wanted === 'frames') this.taken.push(this.current)
    this.isDrawn = false
  }

  private settle(count: number): void {
    for (let row = 0; row < count; row++) {
      if (this.wanted !== 'frames') this.taken.push(this.lineAt(row))
      this.colours.delete(this.firstNumber + row)
    }
    this.rows.splice(0, count)
    this.firstNumber += count
    this.row -= count
  }
}
