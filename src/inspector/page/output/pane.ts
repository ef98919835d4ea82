import { FitAddon } from '@xterm/addon-fit'
import { SearchAddon } from '@xterm/addon-search'
import type { IBuffer, IMarker, Terminal } from '@xterm/xterm'
import type { Theme } from '../theme.ts'
import type { LogText } from './log-text.ts'
import { sameCellIn, type Cell } from './reflow.ts'
import { openTerminal } from './terminal.ts'
import { UNFINISHED, write } from './write.ts'

/** How far a pane goes on above and below the view. A terminal takes 12 bytes for every cell, empty or not. */
export const REACH_ROWS = 10_000
const SCROLLBACK = 2 * REACH_ROWS + 5000

export type Direction = 1 | -1

const sizeOf = ({ clientWidth, clientHeight }: HTMLElement): string => `${clientWidth} ${clientHeight}`

/**
 * One terminal, with a stretch of a log in it. It is hidden until it has its text. Its size never changes, since a
 * terminal that is resized cuts the line that has the cursor.
 */
export class Pane {
  readonly element = document.createElement('div')
  readonly terminal: Terminal
  private readonly log: LogText
  private readonly size: string
  private readonly finder = new SearchAddon()
  /** Where each block begins. */
  private readonly marks = new Map<number, IMarker>()
  private start = 0
  private written = { block: 0, length: 0 }
  private hasOverflowed = false

  constructor(host: HTMLElement, log: LogText, theme: Theme) {
    this.log = log
    this.element.className = 'pane is-unready'
    host.append(this.element)
    this.terminal = openTerminal(this.element, theme, SCROLLBACK)
    const fitter = new FitAddon()
    this.terminal.loadAddon(fitter)
    this.terminal.loadAddon(this.finder)
    fitter.fit()
    this.size = sizeOf(this.element)
  }

  get buffer(): IBuffer {
    return this.terminal.buffer.active
  }

  get isAtBottom(): boolean {
    return this.buffer.viewportY === this.buffer.baseY
  }

  /** The row of a cursor that has only just begun a line does not count. */
  get hasTextBelowView(): boolean {
    const { baseY, viewportY, cursorX } = this.buffer
    return this.hasMore || baseY - viewportY > Number(cursorX === 0)
  }

  /** By its box, since the fitter rounds a cell's width, and need not propose the same size twice. */
  get fits(): boolean {
    return this.size === sizeOf(this.element)
  }

  /** The first that is wholly in it. */
  get firstBlock(): number {
    return this.hasOverflowed ? (this.marks.keys().next().value ?? this.lastBlock) : this.start
  }

  /** The one that is being written. */
  get lastBlock(): number {
    return this.written.block
  }

  private get unwritten(): string {
    const { block, length } = this.written
    const text = this.log.blocks[block]!.text.slice(length)
    return block === this.log.blocks.length - 1 ? text.replace(UNFINISHED, '') : text
  }

  get hasMore(): boolean {
    return this.unwritten !== '' || this.lastBlock < this.log.blocks.length - 1
  }

  has(block: number): boolean {
    return (
      block >= this.firstBlock && (block < this.lastBlock || this.lastBlock === this.log.blocks.length - 1)
    )
  }

  rowOf(block: number): number | undefined {
    return this.marks.get(block)?.line
  }

  /** Where the top of the view is: a block, and the share of it that is above. */
  get place(): number {
    const { viewportY } = this.buffer
    const block = [...this.marks].findLast(([, { line }]) => line <= viewportY)?.[0] ?? this.firstBlock
    const { top, height } = this.extentOf(block)
    return block + (viewportY - top) / height
  }

  set place(place: number) {
    const { top, height } = this.extentOf(Math.floor(place))
    this.terminal.scrollToLine(top + Math.floor((place % 1) * height))
  }

  /** Before anything is written. */
  beginAbove(block: number): void {
    this.start = this.written.block = this.log.blockAbove(block, REACH_ROWS, this.terminal.cols)
  }

  async writeNext(): Promise<void> {
    if (this.unwritten === '') this.written = { block: this.lastBlock + 1, length: 0 }
    const { unwritten, lastBlock } = this
    if (unwritten === '') return
    if (this.written.length === 0) {
      const mark = this.terminal.registerMarker()
      this.marks.set(lastBlock, mark)
      mark.onDispose(() => this.marks.delete(lastBlock))
    }
    this.written.length += unwritten.length
    await write(this.terminal, unwritten)
    // Whatever was waiting to use it goes no further.
    if (!this.element.isConnected) await new Promise(() => {})
    this.hasOverflowed ||= this.buffer.baseY >= SCROLLBACK
  }

  /** Writes more below the view, which would follow it if it were at the bottom. */
  async writeNextBelow(): Promise<void> {
    const top = this.isAtBottom ? this.terminal.registerMarker(-this.buffer.cursorY) : undefined
    const { viewportY } = this.buffer
    await this.writeNext()
    if (top) this.terminal.scrollToLine(top.isDisposed ? viewportY : top.line)
    top?.dispose()
  }

  /** Shows and selects the text that another pane does, whatever its size. A selection that was in view stays so. */
  copyViewOf(other: Pane): void {
    const shared = [...other.marks].filter(([block]) => this.marks.has(block))
    const cellFor = (cell: Cell): Cell | undefined => {
      const [block, mark] = shared.findLast(([, { line }]) => line <= cell.y) ?? shared[0] ?? []
      return mark && sameCellIn(this.terminal, this.rowOf(block!)!, other.terminal, mark.line, cell)
    }
    const top = cellFor({ x: 0, y: other.buffer.viewportY })
    if (top) this.terminal.scrollToLine(top.y)
    const selection = other.terminal.getSelectionPosition()
    const [start, end] = selection ? [cellFor(selection.start), cellFor(selection.end)] : []
    if (start === undefined || end === undefined) return
    const { terminal } = this
    terminal.select(start.x, start.y, (end.y - start.y) * terminal.cols + end.x - start.x)
    if (other.shows(selection!.start) && !this.shows(start))
      terminal.scrollToLine(start.y - (terminal.rows >> 1))
  }

  /** Selects the next match from the selection on, or from the far end. False if it had to go round for one. */
  find(words: string, direction: Direction, caseSensitive = false): boolean {
    const from = this.selectedCell
    const search = (): boolean =>
      this.finder[direction > 0 ? 'findNext' : 'findPrevious'](words, { caseSensitive })
    // A finder's first search for some words gives the selection itself, if that is a match.
    const isFound = search() && (this.selectedCell !== from || search())
    return isFound && (from === undefined || Math.sign(this.selectedCell! - from) === direction)
  }

  /** Puts the selection where a search in that direction would enter the block. */
  approach(block: number, direction: Direction): void {
    const row = this.rowOf(direction > 0 ? block : block + 1)
    const length = this.terminal.cols
    if (!row) this.terminal.clearSelection()
    else this.terminal.select(direction > 0 ? length - 1 : 0, direction > 0 ? row - 1 : row, 1)
  }

  dispose(): void {
    this.terminal.dispose()
    this.element.remove()
  }

  private shows({ y }: Cell): boolean {
    return y >= this.buffer.viewportY && y < this.buffer.viewportY + this.terminal.rows
  }

  private extentOf(block: number): { top: number; height: number } {
    const top = this.rowOf(block) ?? 0
    return { top, height: Math.max(1, (this.rowOf(block + 1) ?? this.buffer.length) - top) }
  }

  private get selectedCell(): number | undefined {
    const start = this.terminal.getSelectionPosition()?.start
    return start && start.y * this.terminal.cols + start.x
  }
}
