// The parts of one job's output that an agent has really been given. Its place in that output may be well beyond.
import type { ShownOutput, Stretch } from '../logs/excerpt/shown.ts'

/** Beyond these the oldest are forgotten, and so may be sent again. */
const MOST = { stretches: 50, numbers: 1000 }

export class ShownParts {
  private stretches: Stretch[] = []
  private readonly numbers = new Set<number>()

  /** Where the last stretch ends. */
  get reach(): number {
    return this.stretches.at(-1)?.to ?? 0
  }

  /** From the start up to there. */
  cover(end: number): boolean {
    return this.stretches.some(({ from, to }) => from <= 0 && to >= end)
  }

  addStretch(from: number, to: number): void {
    if (from > to) return
    const touching = this.stretches.filter((other) => other.to >= from && other.from <= to)
    const joined = {
      from: Math.min(from, touching[0]?.from ?? from),
      to: Math.max(to, touching.at(-1)?.to ?? to),
    }
    const others = this.stretches.filter((other) => !touching.includes(other))
    this.stretches = [...others, joined].sort((a, b) => a.from - b.from).slice(-MOST.stretches)
  }

  addNumbers(numbers: number[]): void {
    for (const number of numbers) this.numbers.add(number)
    for (const oldest of this.numbers) if (this.numbers.size > MOST.numbers) this.numbers.delete(oldest)
  }

  upTo(end: number): ShownOutput {
    return { end, stretches: this.stretches, numbers: this.numbers }
  }
}
