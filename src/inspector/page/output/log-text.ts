import stripAnsi from 'strip-ansi'
import { gapMark } from '../../../text/loss.ts'
import { Screen } from '../../../text/screen.ts'
import { printable } from '../../../text/terminal.ts'

/** Up to a hundred lines, or a part of a long one. */
const SLICE = /(?:[^\n]{0,1000}\n){1,100}|[^]{1,1000}/gu
// eslint-disable-next-line no-control-regex -- a redraw begins its line anew
const LINE_START = /[\r\n]|\x1b\[[01]?G/
const BLOCK = { lines: 500, length: 32 * 1024 }

/** Past this the page keeps a log's start and its end. */
const MOST_LENGTH = 64 * 1024 * 1024
const BLOCKS_OF_START = 128

interface Block {
  text: string
  lines: number
}

const isFull = ({ text, lines }: Block): boolean =>
  text.length >= 2 * BLOCK.length ||
  ((lines >= BLOCK.lines || text.length >= BLOCK.length) && text.endsWith('\n'))

// eslint-disable-next-line no-control-regex -- a move of the cursor
const REDRAW = /\r(?!\n)|\x1b\[\d*[A-G]/

/** In lower case, and without what was drawn over. */
function drawn(text: string): string[] {
  const screen = new Screen('lines')
  return [...screen.write(text), ...screen.finish()].map((line) => line.text.toLowerCase())
}

function linesWith(text: string, words: string): number {
  const [plain, wanted] = [stripAnsi(text).toLowerCase(), words.toLowerCase()]
  if (!plain.includes(wanted)) return 0
  const lines = REDRAW.test(text) ? drawn(text) : plain.split('\n')
  return lines.filter((line) => line.includes(wanted)).length
}

const noteOf = (words: string): string => `\x1b[0;33m${words}\x1b[0m\n`

/** A job's output as it was written, in blocks from which a terminal can begin. Only the last one grows. */
export class LogText {
  readonly blocks: Block[] = [{ text: '', lines: 0 }]
  hasGaps = false
  private length = 0
  private nextToDrop = BLOCKS_OF_START
  /** So that a count which follows the output reads only what is new. */
  private searched = { words: '', counts: new WeakMap<Block, { length: number; lines: number }>() }

  get isEmpty(): boolean {
    return this.length === 0
  }

  add(output: string): void {
    // A terminal ignores NUL, but a redraw and a search would not. The others would reorder the text around them.
    const text = output.replaceAll('\0', '').replace(/\p{Bidi_Control}/gu, printable)
    for (const [slice] of text.matchAll(SLICE)) {
      if (isFull(this.blocks.at(-1)!)) this.beginBlock()
      const block = this.blocks.at(-1)!
      block.text += slice
      block.lines += slice.split('\n').length - 1
    }
    this.length += text.length
    while (this.length > MOST_LENGTH) this.dropBlock()
  }

  /** Its mark has a line of its own. */
  addGap(bytes: number | undefined): void {
    this.hasGaps = true
    this.add((/(^|\n)$/.test(this.blocks.at(-1)!.text.slice(-1)) ? '' : '\n') + noteOf(gapMark(bytes)))
  }

  /** The block that begins about so many rows above this one. */
  blockAbove(index: number, rows: number, columns: number): number {
    while (index > 0 && rows > 0) {
      const { text, lines } = this.blocks[--index]!
      rows -= Math.max(lines, text.length / columns)
    }
    return index
  }

  /** The blocks that have the words in either case, and how many lines do. */
  find(words: string): { blocks: number[]; lines: number } {
    if (words !== this.searched.words) this.searched = { words, counts: new WeakMap() }
    const { counts } = this.searched
    const found = { blocks: [] as number[], lines: 0 }
    this.blocks.forEach((block, index) => {
      const { length } = block.text
      if (counts.get(block)?.length !== length)
        counts.set(block, { length, lines: linesWith(block.text, words) })
      const { lines } = counts.get(block)!
      if (lines > 0) found.blocks.push(index)
      found.lines += lines
    })
    return found
  }

  /** The terminal's search overflows the stack on a line of megabytes, so such a line is broken here. */
  private beginBlock(): void {
    const full = this.blocks.at(-1)!
    if (!LINE_START.test(full.text.slice(-BLOCK.length))) full.text += '\n'
    this.blocks.push({ text: '', lines: 0 })
  }

  private dropBlock(): void {
    const isFirst = this.nextToDrop === BLOCKS_OF_START
    const text = isFirst ? noteOf('[the page cannot hold the middle of so long a log; Download has it]') : ''
    this.hasGaps = true
    this.length -= this.blocks[this.nextToDrop]!.text.length
    this.blocks[this.nextToDrop++] = { text, lines: 0 }
  }
}
