// Shows a log of any length through one pane, which is fed as the view moves down and replaced as it moves up.
import type { Theme } from '../theme.ts'
import type { LogText } from './log-text.ts'
import { PALETTES } from './palettes.ts'
import { Pane, REACH_ROWS, type Direction } from './pane.ts'

/** Earlier output is brought in when the view comes this close to the top. */
const MARGIN_ROWS = 2000
const ROWS_ABOVE_LINE = 3
const SEARCHED_LENGTH = 200

export interface View {
  isFollowing: boolean
  hasMoreBelow: boolean
  /** From 0 to 1, in a log that is too long for the terminal's own scroll bar. */
  position?: number
}

export class Viewer {
  private readonly host: HTMLElement
  private readonly log: LogText
  private readonly onView: (view: View) => void
  private readonly resizes = new ResizeObserver(() => this.update())
  private readonly duration = new AbortController()
  /** The one on show, and one that is to replace it. */
  private readonly panes = new Set<Pane>()
  private theme: Theme
  private pane: Pane
  private isPointerDown = false
  private isDue = false
  private wantedPosition: number | undefined
  private lastTurn: Promise<unknown> = Promise.resolve()

  constructor(host: HTMLElement, log: LogText, theme: Theme, onView: (view: View) => void) {
    this.host = host
    this.log = log
    this.theme = theme
    this.onView = onView
    this.pane = this.newPane()
    this.resizes.observe(host)
    const options = { signal: this.duration.signal, capture: true }
    host.addEventListener('pointerdown', () => (this.isPointerDown = true), options)
    for (const type of ['pointerup', 'pointercancel', 'contextmenu'])
      addEventListener(type, () => ((this.isPointerDown = false), this.update()), options)
    void this.inTurn(() => this.fill(this.pane, log.blocks.length).then(() => this.reveal(this.pane)))
  }

  /** Call when the log has grown. */
  update(): void {
    if (this.isDue) return
    this.isDue = true
    void this.inTurn(() => ((this.isDue = false), this.keepUp()))
  }

  setTheme(theme: Theme): void {
    this.pane.terminal.options.theme = PALETTES[(this.theme = theme)]
  }

  scroll(amount: number, unit: 'lines' | 'pages'): void {
    this.pane.terminal[unit === 'lines' ? 'scrollLines' : 'scrollPages'](amount)
  }

  /** From 0, the start, to 1, the end, where it follows. Of many calls in a row only the last is heeded. */
  moveTo(position: number): void {
    this.wantedPosition = position
    this.update()
  }

  selectAll(): void {
    this.pane.terminal.selectAll()
  }

  /** Selects the log's first match, or the next in a direction. */
  find(words: string, direction: Direction | 'first'): Promise<unknown> {
    return this.inTurn(async () => {
      const { blocks } = this.log.find(words)
      if (blocks.length === 0) return this.pane.terminal.clearSelection()
      if (direction === 'first') return this.findAmong(blocks, words, 1)
      await this.feed(() => true)
      const { pane } = this
      const inOrder = direction > 0 ? blocks : blocks.toReversed()
      const beyond = inOrder.filter((block) => !pane.has(block) && block < pane.firstBlock === direction < 0)
      return (
        pane.find(words, direction) ||
        (await this.findAmong(beyond, words, direction)) ||
        this.findAmong(inOrder, words, direction)
      )
    })
  }

  /** Selects the first line that has this text, and puts it near the top. */
  showLine(text: string): Promise<void> {
    // A tab is spaces on the screen, and … may stand for a cut.
    const words = text
      .split(/[\t…]/)
      .reduce((a, b) => (b.length > a.length ? b : a))
      .trim()
      .slice(0, SEARCHED_LENGTH)
    return this.inTurn(async () => {
      if (!(await this.findAmong(this.log.find(words).blocks, words, 1, true))) return
      const { pane } = this
      const top = Math.max(0, pane.terminal.getSelectionPosition()!.start.y - ROWS_ABOVE_LINE)
      while (pane.hasMore && pane.buffer.baseY <= top) await pane.writeNext()
      pane.terminal.scrollToLine(top)
    })
  }

  dispose(): void {
    this.duration.abort()
    this.resizes.disconnect()
    for (const pane of this.panes) pane.dispose()
  }

  /** New output then goes below the view, and does not move it. */
  private get isHeld(): boolean {
    return this.isPointerDown || this.pane.terminal.hasSelection()
  }

  private async keepUp(): Promise<void> {
    await this.moveAsWanted()
    const { pane, log } = this
    const isFollowing = pane.isAtBottom && !this.isHeld
    const lastStretch = log.blockAbove(log.blocks.length, REACH_ROWS, pane.terminal.cols)
    const position = isFollowing ? 1 : pane.place / log.blocks.length
    const hasMoreBelow = !isFollowing && pane.hasTextBelowView
    this.onView({ isFollowing, hasMoreBelow, position: lastStretch > 0 ? position : undefined })
    const isNearTop = pane.firstBlock > 0 && pane.buffer.viewportY < MARGIN_ROWS
    if (isFollowing && (pane.lastBlock < lastStretch || !pane.fits)) await this.show(log.blocks.length)
    else if ((isNearTop || !pane.fits) && !this.isPointerDown) await this.showAgain()
    // Even a moment's scroll would spoil a selection that is being made.
    await this.feed(() => this.wantedPosition === undefined && !(this.pane.isAtBottom && this.isPointerDown))
  }

  private async moveAsWanted(): Promise<void> {
    const position = this.wantedPosition
    if (position === undefined) return
    this.wantedPosition = undefined
    if (position === 1) {
      this.pane.terminal.clearSelection()
      return this.pane.terminal.scrollToBottom()
    }
    const place = position * this.log.blocks.length
    if (!this.pane.has(Math.floor(place))) await this.show(Math.floor(place))
    this.pane.place = place
  }

  /** No further than the pane can take without losing what is in view. */
  private async feed(mayGoOn: () => boolean): Promise<void> {
    const { pane } = this
    const end = this.log.blocks.length
    const hasRoom = (): boolean => pane.buffer.baseY - pane.buffer.viewportY < REACH_ROWS
    while (pane.hasMore && pane.lastBlock < end && hasRoom() && mayGoOn())
      await (this.isHeld ? pane.writeNextBelow() : pane.writeNext())
  }

  /** From well above the block to just past it. */
  private async fill(pane: Pane, block: number): Promise<void> {
    pane.beginAbove(block)
    while (pane.hasMore && pane.lastBlock <= block) await pane.writeNext()
  }

  private async show(block: number): Promise<void> {
    const pane = this.newPane()
    await this.fill(pane, block)
    this.reveal(pane)
  }

  /** In a pane that fits, and has more above the view. What is in view, and what is selected, stay as they are. */
  private async showAgain(): Promise<void> {
    const [old, pane] = [this.pane, this.newPane()]
    const block = Math.floor(old.place)
    await this.fill(pane, block)
    const hasRoom = (): boolean => pane.buffer.baseY - (pane.rowOf(block) ?? 0) < REACH_ROWS
    while (pane.hasMore && pane.lastBlock <= old.lastBlock && hasRoom()) await pane.writeNext()
    pane.copyViewOf(old)
    this.reveal(pane)
  }

  /** A block's match may have been drawn over, so the next is tried. */
  private async findAmong(
    blocks: number[],
    words: string,
    direction: Direction,
    caseSensitive = false,
  ): Promise<boolean> {
    let searched: Pane | undefined
    for (const block of blocks) {
      if (!this.pane.has(block)) await this.show(block)
      if (this.pane === searched) continue
      searched = this.pane
      searched.approach(block, direction)
      if (searched.find(words, direction, caseSensitive)) return true
    }
    return false
  }

  private newPane(): Pane {
    const pane = new Pane(this.host, this.log, this.theme)
    this.panes.add(pane)
    return pane
  }

  private reveal(pane: Pane): void {
    const hadFocus = this.host.contains(document.activeElement)
    if (pane !== this.pane && this.panes.delete(this.pane)) this.pane.dispose()
    this.pane = pane
    pane.element.classList.remove('is-unready')
    this.setTheme(this.theme)
    if (hadFocus) pane.terminal.focus()
    pane.terminal.onScroll(() => this.update())
    pane.terminal.onSelectionChange(() => this.update())
    this.update()
  }

  /** Each of these awaits the terminal, and none may begin while another is under way. */
  private inTurn<Value>(act: () => Promise<Value>): Promise<Value> {
    const turn = this.lastTurn.then(() =>
      this.duration.signal.aborted ? new Promise<never>(() => {}) : act(),
    )
    this.lastTurn = turn.catch(reportError)
    return turn
  }
}
