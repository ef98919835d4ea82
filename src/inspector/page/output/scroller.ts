// Keeps the same text in view while rows come and go or wrap anew, and tells what the reader does.

/** More is brought in when the view is this many screens from an end of what is held. */
const MARGIN_SCREENS = 3
const ROWS_ABOVE_MARK = 3

type OnMove = (move: 'away' | 'to the bottom' | undefined) => void

const numberOf = (row: HTMLElement): number => Number(row.dataset.line)

export class Scroller {
  /** To the bottom. */
  isPinned = true
  private readonly screen: HTMLElement
  private readonly onMove: OnMove
  private readonly resizes = new ResizeObserver(() => this.restore())
  private readonly duration = new AbortController()
  /** The line at the top, and how much of it is above the view. */
  private place = { line: 0, share: 0, isMarked: false }
  private last = { top: 0, width: 0, height: 0 }

  constructor(screen: HTMLElement, onMove: OnMove) {
    this.screen = screen
    this.onMove = onMove
    const { signal } = this.duration
    this.resizes.observe(screen)
    screen.addEventListener('scroll', () => this.notice(), { signal })
    document.addEventListener('selectionchange', () => this.hasSelection && onMove('away'), { signal })
  }

  get topLine(): number {
    return this.place.line
  }

  get isAtBottom(): boolean {
    return this.below <= 1
  }

  get isNearTop(): boolean {
    return this.screen.scrollTop < MARGIN_SCREENS * this.screen.clientHeight
  }

  get isNearBottom(): boolean {
    return this.below < MARGIN_SCREENS * this.screen.clientHeight
  }

  get isPressed(): boolean {
    return this.screen.matches(':active')
  }

  get hasSelection(): boolean {
    const selection = getSelection()!
    return !selection.isCollapsed && this.screen.contains(selection.anchorNode)
  }

  /** Those in which a selection begins and ends. */
  get selectedLines(): number[] {
    const rows = this.hasSelection ? this.rows : []
    const isSelected = (row: HTMLElement): boolean => getSelection()!.containsNode(row, true)
    return [rows.find(isSelected) ?? [], rows.findLast(isSelected) ?? []].flat().map(numberOf)
  }

  selectAll(): void {
    getSelection()!.selectAllChildren(this.screen)
  }

  /** The next `restore` goes there. */
  aimAt(line: number, isMarked: boolean): void {
    this.place = { line, share: 0, isMarked }
  }

  /** Takes note of a scroll, unless it was ours or came of a resize. */
  notice(): void {
    const { scrollTop, offsetWidth, offsetHeight } = this.screen
    const { top, width, height } = this.last
    if (scrollTop === top || offsetWidth !== width || offsetHeight !== height) return
    this.remember()
    this.onMove(this.isAtBottom && !this.hasSelection ? 'to the bottom' : 'away')
  }

  restore(): void {
    const { screen } = this
    const { line, share, isMarked } = this.place
    const row = this.rows.find((row) => numberOf(row) >= line)
    const offset =
      row &&
      (isMarked ? -ROWS_ABOVE_MARK * parseFloat(getComputedStyle(row).lineHeight) : share * row.offsetHeight)
    const top = this.isPinned || !row ? screen.scrollHeight : row.offsetTop + offset!
    // Setting it at all would cut short a smooth scroll.
    if (Math.abs(top - screen.scrollTop) >= 1) screen.scrollTop = top
    if (isMarked) row?.querySelector('mark')?.scrollIntoView({ block: 'nearest' })
    this.remember()
    this.onMove(undefined)
  }

  dispose(): void {
    this.duration.abort()
    this.resizes.disconnect()
  }

  private get below(): number {
    return this.screen.scrollHeight - this.screen.clientHeight - this.screen.scrollTop
  }

  private get rows(): HTMLElement[] {
    return [...this.screen.querySelectorAll<HTMLElement>('[data-line]')]
  }

  private remember(): void {
    const { scrollTop: top, offsetWidth: width, offsetHeight: height } = this.screen
    this.last = { top, width, height }
    const row = this.rows.find((row) => row.offsetTop + row.offsetHeight > top)
    if (row)
      this.place = { line: numberOf(row), share: (top - row.offsetTop) / row.offsetHeight, isMarked: false }
  }
}
