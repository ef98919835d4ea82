import type { Line } from '../lines.ts'
import type { Block } from './block.ts'

/** Context reaches back through so many blocks at most, each of which may be one long line. */
const MOST_BLOCKS = 8

/** Picks some lines of blocks that go by in order, with those around them. No line is given twice. */
export class Picker {
  private readonly around: { before: number; after: number }
  private readonly linesIn: (block: Block) => Line[] | Promise<Line[]>
  /** The blocks since the last line that was picked, and how many lines of the first are behind that one. */
  private passed: { block: Block; from: number }[] = []
  /** How many lines are still wanted after the last hit. */
  private owed = 0

  /** `linesIn` can leave out lines, which then do not count as context either. */
  constructor(around: Picker['around'], linesIn: Picker['linesIn'] = (block) => block.lines) {
    this.around = around
    this.linesIn = linesIn
  }

  /** Without `isHit` the block has none, and is taken apart only if context needs it. */
  async pick(block: Block, isHit?: (line: Line) => unknown): Promise<Line[]> {
    const { before, after } = this.around
    const lines = isHit || this.owed > 0 ? await this.linesIn(block) : []
    let picked: Line[] = []
    let next = 0
    for (const [index, line] of lines.entries()) {
      if (isHit?.(line)) {
        if (next === 0 && index < before) picked = await this.takeLast(before - index)
        for (next = Math.max(next, index - before); next < index; next++) picked.push(lines[next]!)
        this.owed = after + 1
      }
      if (this.owed === 0) continue
      picked.push(line)
      ;[next, this.owed] = [index + 1, this.owed - 1]
    }
    this.passed = [...(next > 0 ? [] : this.passed.slice(1 - MOST_BLOCKS)), { block, from: next }]
    return picked
  }

  /** What follows is no context of what has gone by. */
  reset(): void {
    ;[this.passed, this.owed] = [[], 0]
  }

  /** The last lines that have gone by unpicked. */
  async takeLast(count: number): Promise<Line[]> {
    let last: Line[] = []
    for (const { block, from } of this.passed.splice(0).reverse())
      if (last.length < count)
        last = (await this.linesIn(block))
          .slice(from)
          .slice(last.length - count)
          .concat(last)
    return last
  }
}
