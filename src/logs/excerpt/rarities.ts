// The lines that are unlike the routine ones around them. Such a line can be a cause, with no word for an error.
import type { Block } from '../read/block.ts'
import { isPass } from './kinds.ts'
import { templateOf, withoutNumbers } from './likeness.ts'
import type { Line, Tally } from './types.ts'

/** A line is routine once its template has been printed so often. */
const ROUTINE_COUNT = 5
/** A rare line has so many routine ones before and after it, and comes with at most so many others. */
const AROUND = { routine: 5, others: 2 }
const MOST = { templates: 5000, candidates: 100, count: 2 }

/** A log is searched for them until so many blocks in a row have had more than so many. */
const MOST_IN_BLOCK = { lines: 20, variedBlocks: 3 }

/** A quick and rough search of blocks that are not judged line by line. */
export class RareLineSearch {
  private readonly known = new Set<string>()
  private variedBlocks = 0

  /** The numbers of the block's lines that are the first of their shape, if those are few. */
  numbersIn(block: Block): number[] {
    if (this.variedBlocks === MOST_IN_BLOCK.variedBlocks) return []
    const numbers: number[] = []
    for (const [index, shape] of withoutNumbers(block.raw.toString()).split('\n').entries()) {
      if (this.known.has(shape) || isPass({ text: shape })) continue
      this.known.add(shape)
      numbers.push(block.line + index + 1)
    }
    const isVaried = numbers.length > MOST_IN_BLOCK.lines
    this.variedBlocks = isVaried ? this.variedBlocks + 1 : 0
    return isVaried ? [] : numbers
  }
}

export class Rarities {
  private readonly tallies = new Map<string, Tally>()
  private readonly candidates: [Line, Tally][] = []
  private routineRun = 0
  /** The lines since the last run of routine ones, or nothing if they have become too many. */
  private pending: [Line, Tally][] | undefined

  get lines(): Line[] {
    return this.candidates.flatMap(([line, { count }]) => (count <= MOST.count && !line.marker ? line : []))
  }

  add(line: Line): void {
    if (this.tallies.size >= MOST.templates) return
    const template = isPass(line) ? '' : templateOf(line.text)
    const tally = this.tallies.get(template) ?? this.tallies.set(template, { count: 0 }).get(template)!
    line.template = tally
    if (++tally.count < ROUTINE_COUNT && template !== '') {
      this.routineRun = 0
      if (this.pending && this.pending.push([line, tally]) > AROUND.others + 1) this.pending = undefined
    } else if (++this.routineRun === AROUND.routine) {
      if (this.candidates.length < MOST.candidates) this.candidates.push(...(this.pending ?? []))
      this.pending = []
    }
  }
}
