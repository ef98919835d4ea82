// Decides which stretch of a log to hold as its reader moves and the job prints.
import { TICK_MS, type LogPage } from '../../protocol.ts'
import { ask, Refusal, RETRY_MS } from '../api.ts'
import { repeat } from '../repeat.ts'
import { Scroller } from './scroller.ts'
import * as stretch from './stretch.ts'
import type { Read, Stretch } from './stretch.ts'

export interface View {
  log?: Stretch
  /** Why there is no more to be had. */
  trouble?: string
  isFollowing: boolean
  hasMoreBelow?: boolean
  topLine?: number
  markedLine?: number
  /** What is being searched for. */
  words: string
}

export class Viewer {
  view: View = { isFollowing: true, words: '' }
  readonly job: Record<string, string>
  private readonly onView: (view: View) => void
  private scroller!: Scroller
  private wanted: { line: number; isMarked: boolean } | 'end' | 'all' | undefined = 'end'
  private isBusy = false
  private selectsWhenDrawn = false

  constructor(job: Record<string, string>, onView: (view: View) => void) {
    this.job = job
    this.onView = onView
  }

  /** Returns the function that ends it. */
  start(screen: HTMLElement): () => void {
    this.scroller = new Scroller(screen, (move) => this.onMove(move))
    const stop = repeat(() => this.keepUp(true))
    return () => (stop(), this.scroller.dispose())
  }

  goTo(line: number, isMarked = true): void {
    this.wanted = { line, isMarked }
    this.show({ isFollowing: false })
    void this.keepUp()
  }

  follow(): void {
    if (this.scroller.hasSelection) getSelection()!.removeAllRanges()
    this.wanted = 'end'
    void this.keepUp()
  }

  selectAll(): void {
    // What is held is selected at once, which also stops the following.
    this.scroller.selectAll()
    if (this.view.log && !stretch.isWhole(this.view.log)) this.wanted = 'all'
    void this.keepUp()
  }

  searchFor(words: string): void {
    this.show({ words, markedLine: undefined })
  }

  /** Call when the lines have been drawn anew. */
  onDrawn(): void {
    this.scroller.restore()
    if (this.selectsWhenDrawn) this.scroller.selectAll()
    this.selectsWhenDrawn = false
  }

  private show(change: Partial<View>): void {
    this.view = { ...this.view, ...change }
    this.scroller.isPinned = this.view.isFollowing
    this.onView(this.view)
  }

  private onMove(move: 'away' | 'to the bottom' | undefined): void {
    const { log, isFollowing: was } = this.view
    const { topLine, isAtBottom } = this.scroller
    const isFollowing = move ? move === 'to the bottom' && log?.hasEnd === true : was
    this.show({ isFollowing, topLine, hasMoreBelow: !isFollowing && !(isAtBottom && log?.hasEnd) })
    if (move) void this.keepUp()
  }

  private readonly read: Read = (query) =>
    ask<LogPage>('/lines', { ...this.job, ...query, ...(this.view.words && { words: this.view.words }) })

  /** One request at a time, since each builds on the last. Gives the rest before it is next due. */
  private async keepUp(isDue = false): Promise<number> {
    if (this.isBusy) return TICK_MS
    this.isBusy = true
    try {
      while (this.wanted) await this.jump(this.wanted)
      if (this.view.trouble) return RETRY_MS
      await this.extend(this.view.log!)
      if (isDue && this.view.log!.isOpen) await this.renew(this.view.log!)
      while (this.wanted) await this.jump(this.wanted)
      return TICK_MS
    } catch (error) {
      if (error instanceof Refusal) this.show({ trouble: error.message })
      return RETRY_MS
    } finally {
      this.isBusy = false
    }
  }

  private async jump(wanted: NonNullable<Viewer['wanted']>): Promise<void> {
    const { log: held, trouble } = this.view
    if (wanted === 'all') return this.holdAll(held!)
    // A line that is cut is asked for again, to be cut around what is sought.
    const isHeld =
      wanted !== 'end' && held?.lines.some(({ number, fullLength }) => number === wanted.line && !fullLength)
    const log =
      isHeld || trouble
        ? held
        : await (wanted === 'end' ? stretch.atEnd(this.read) : stretch.around(this.read, wanted.line))
    if (this.wanted === wanted) this.wanted = undefined
    if (wanted === 'end') return this.show({ log: log && { ...log }, isFollowing: !this.wanted })
    const distance = (number: number): number => Math.abs(number - wanted.line)
    const [line] = (log?.lines ?? []).map(({ number }) => number).sort((a, b) => distance(a) - distance(b))
    if (line !== undefined) this.scroller.aimAt(line, wanted.isMarked)
    // A copy, so that it is drawn again even if nothing else has changed.
    this.show({ log: log && { ...log }, isFollowing: false, ...(wanted.isMarked && { markedLine: line }) })
  }

  private async holdAll(held: Stretch): Promise<void> {
    const log = this.view.trouble ? held : await stretch.whole(this.read, held)
    if (this.wanted !== 'all') return
    this.wanted = undefined
    this.selectsWhenDrawn = true
    this.show({ log: { ...log }, isFollowing: false })
  }

  private async extend(held: Stretch): Promise<void> {
    if (!held.hasStart && this.scroller.isNearTop) this.take(await stretch.withEarlier(this.read, held))
    else if (!held.hasEnd && this.scroller.isNearBottom) this.take(await stretch.withLater(this.read, held))
  }

  private async renew(held: Stretch): Promise<void> {
    const news = await this.read({ count: 1 })
    if (news.size === held.size && news.isOpen) return
    if (!this.view.isFollowing) return this.take(await stretch.renewed(this.read, held, news))
    const log = await stretch.atEnd(this.read, held, news.totalLines)
    // Meanwhile the reader may have scrolled, or begun to select.
    this.scroller.notice()
    if (this.view.isFollowing && !this.scroller.isPressed) this.show({ log })
  }

  private take(log: Stretch): void {
    this.scroller.notice()
    const { topLine, selectedLines } = this.scroller
    this.show({ log: this.selectsWhenDrawn ? log : stretch.trimmed(log, [topLine, ...selectedLines]) })
  }
}
