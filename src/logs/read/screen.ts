// What a program's output leaves on a terminal of endless width, line by line of that output. A redraw replaces
// all that was to the right of the cursor, and clearing the whole screen loses nothing.
/* eslint-disable no-control-regex -- they are the subject */
import { printable } from '../../text/terminal.ts'

const MOVE = /[\n\r\b]|\x1b[78c]|\x1b\[(\d{0,4})(?:;\d{0,4})?([A-HJKsu])/g
const COLOUR = /(\x1b\[[\d;:]*m)/
/** A title, a link or a clipboard write, whose text may have any character. */
const COMMAND_STRING = /\x1b[\]P_^X][^\x07\x1b]*(?:\x07|\x1b\\|\x1b?$)/g
/** Also one that is unfinished. */
const SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?|\x1b[ -/]*[0-~]?/g

/** The cursor can go up this many lines. A taller redraw leaves old frames in the log's lines. */
const REACH = 200
/** The cursor does not go back within a longer line, since each edit copies it. */
const WIDEST = 2000

/** `frames` are all that was ever drawn in a line, with a carriage return between them. */
export type Wanted = 'lines' | 'coloured lines' | 'frames'

interface Row {
  /** The line of the output that last drew it, from 0. */
  line?: number
  text: string
  /** Each, and the column from which it holds. */
  colours: { column: number; codes: string }[]
}

/** Plain text and colours in turn. Any other sequence is dropped, and a stray control is written out. */
function partsOf(run: string): string[] {
  if (/^[ -~\t]*$/.test(run)) return [run]
  return run
    .replace(COMMAND_STRING, '')
    .split(COLOUR)
    .map((part, index) =>
      index % 2 ? part : part.replace(SEQUENCE, '').split('\t').map(printable).join('\t'),
    )
}

function colouredTextOf({ text, colours }: Row): string {
  const runs = colours.map(
    ({ column, codes }, index) => codes + text.slice(column, colours[index + 1]?.column),
  )
  return text.slice(0, colours[0]?.column) + runs.join('')
}

class Screen {
  /** By line of the output. One that has been drawn over has a hole. */
  readonly lines: (string | undefined)[] = []
  private readonly wanted: Wanted
  /** A row above the first that was written is taken to be there, since the output may begin anywhere. */
  private readonly rows = new Map<number, Row>()
  private line = 0
  private row = 0
  private lastRow = 0
  /** Only once the cursor has been moved. */
  private column: number | undefined
  private saved: { row: number; column: number } | undefined
  private isDrawn = false
  /** Those that no text has followed yet. */
  private nextColours = ''

  constructor(wanted: Wanted) {
    this.wanted = wanted
  }

  write(output: string): void {
    // A terminal ignores NUL, which is every other byte of UTF-16.
    const text = output.replaceAll('\0', '')
    let from = 0
    for (const { 0: move, 1: count, 2: letter, index } of text.matchAll(MOVE)) {
      this.print(text.slice(from, index))
      this.move(letter ?? move, Number(count ?? 0))
      from = index + move.length
    }
    this.print(text.slice(from))
  }

  /** Puts what has been written into `lines`, and out of the cursor's reach. */
  settle(): void {
    this.endFrame()
    for (const [, row] of this.wanted === 'frames' ? [] : [...this.rows].sort(([a], [b]) => a - b))
      if (row.line !== undefined) this.add(row.line, colouredTextOf(row), ' ')
    this.rows.clear()
    this.column = undefined
  }

  private get current(): Row {
    return this.rows.get(this.row) ?? this.rows.set(this.row, { text: '', colours: [] }).get(this.row)!
  }

  private add(line: number, text: string, joint: string): void {
    this.lines[line] = this.lines[line] && text ? this.lines[line] + joint + text : this.lines[line] || text
  }

  private print(run: string): void {
    partsOf(run).forEach((part, index) => {
      if (index % 2 === 0) this.printText(part)
      else if (this.wanted === 'coloured lines') this.nextColours += part
    })
  }

  private printText(text: string): void {
    if (text === '') return
    const row = this.current
    this.eraseToTheRight()
    if (this.column) row.text = row.text.padEnd(this.column)
    if (this.nextColours) row.colours.push({ column: row.text.length, codes: this.nextColours })
    ;[this.column, this.nextColours, this.isDrawn] = [undefined, '', true]
    row.text += text
    row.line = this.line
  }

  private move(how: string, count: number): void {
    const steps = Math.max(1, count)
    const column = this.column ?? this.current.text.length
    if (how === '\n') this.newLine()
    else if (how === '\r' || (how === 'G' && count <= 1)) this.goTo(this.row)
    else if (how === 'A' || how === 'F') this.goTo(this.row - steps)
    else if (how === 'B' || how === 'E') this.goTo(Math.min(this.lastRow, this.row + steps))
    else if (how === '\b' || how === 'D') this.goAlong(column - steps)
    else if (how === 'C') this.goAlong(column + steps)
    else if (how === 'G') this.goAlong(count - 1)
    else if (how === 's' || how === '\x1b7') this.saved = { row: this.row, column }
    else if (how === 'u' || how === '\x1b8') this.restore()
    else if (how === 'K') this.eraseInLine(count)
    else if (how === 'J' && count === 0) this.eraseBelow()
    else this.goBelowAll()
  }

  private goTo(row: number): void {
    this.endFrame()
    this.row = Math.max(row, this.lastRow - REACH)
    this.lastRow = Math.max(this.lastRow, row)
    this.column = 0
  }

  private goAlong(column: number): void {
    if (this.current.text.length > WIDEST) return
    this.endFrame()
    this.column = Math.min(Math.max(0, column), WIDEST)
  }

  private restore(): void {
    if (this.saved === undefined) return
    this.goTo(this.saved.row)
    this.goAlong(this.saved.column)
  }

  /** For a cleared screen, or a place on it, since its height is not known. */
  private goBelowAll(): void {
    this.goTo(this.lastRow)
    if (this.current.text !== '') this.goTo(this.row + 1)
  }

  private newLine(): void {
    if (this.current.text === '') this.current.line = this.line
    this.goTo(this.row + 1)
    this.nextColours = ''
    this.line++
  }

  private eraseInLine(extent: number): void {
    if (extent > 0) this.goTo(this.row)
    this.eraseToTheRight()
  }

  private eraseBelow(): void {
    this.eraseToTheRight()
    while (this.lastRow > this.row) this.rows.delete(this.lastRow--)
  }

  private eraseToTheRight(): void {
    const { column, current: row } = this
    if (column === undefined) return
    row.text = row.text.slice(0, column)
    if (row.text === '') row.line = undefined
    while ((row.colours.at(-1)?.column ?? -1) >= column) row.colours.pop()
  }

  private endFrame(): void {
    if (this.isDrawn && this.wanted === 'frames') this.add(this.line, this.current.text, '\r')
    this.isDrawn = false
  }
}

/** What is left of each line of the output. A part cannot redraw those before it, which are another stream's. */
export function draw(parts: string[], wanted: Wanted): (string | undefined)[] {
  const screen = new Screen(wanted)
  for (const part of parts) {
    screen.write(part)
    screen.settle()
  }
  return screen.lines
}
