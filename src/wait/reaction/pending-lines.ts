// A job's lines that belong to no result yet, by source. A source is a task runner's prefix for one tool.
import type { ErrorKind } from '../../logs/excerpt/kinds.ts'
import type { Line } from '../../logs/lines.ts'

/** Of a longer run, the first and the last lines are kept. */
const MOST_LINES = { first: 600, last: 300 }
const MOST_SOURCES = 12

/** The line prefixes of `concurrently`, Compose, Turborepo and pnpm: `[api]`, `api-1 |`, `@shop/api:dev:`. */
const TAG =
  /^(?:\[(?!(?:nodemon|watch|vite|mocha|info|warn|error|debug)\]|\d+:\d)[^\]\s]{1,40}\]|[a-z][\w.-]{0,60} {1,30}\||(?:@?[a-z][\w/.-]{0,60}:|[\w.-]{1,40}\/[\w/.-]{1,60} )[a-z][\w:-]{0,30}:)(?: |$)/i

/** Splits a line into what may be a task runner's prefix, and the rest. */
export function splitTag(line: string): { tag: string; rest: string } {
  const prefix = TAG.exec(line)?.[0] ?? ''
  return { tag: prefix.replace(/[\s|:]+$/, ''), rest: line.slice(prefix.length) }
}

export interface PendingLine extends Line {
  tag: string
  /** The text after the tag. */
  rest: string
  kind: ErrorKind | undefined
  /** The line arrived together with the result line above it, as a server's banner does. */
  isTrailer: boolean
  /** The job has printed the same line, apart from numbers, since its last result. */
  isRepeat: boolean
}

export class PendingLines {
  /** A line up to this offset was printed before the current run began, and is part of no later run. */
  restedTo = -Infinity
  /** The tags that have prefixed a result or a blank line. Any other tag is just part of a message. */
  readonly sources = new Set([''])
  private lines: PendingLine[] = []

  /** The lines printed since the job was last at rest. */
  get recent(): PendingLine[] {
    return this.lines.filter(({ end }) => end > this.restedTo)
  }

  addSource(tag: string): void {
    if (this.sources.size < MOST_SOURCES) this.sources.add(tag)
  }

  sourceOf({ tag }: Pick<PendingLine, 'tag'>): string {
    return this.sources.has(tag) ? tag : ''
  }

  add(line: PendingLine): void {
    const { first, last } = MOST_LINES
    if (this.lines.push(line) > first + last)
      this.lines.splice(this.lines[0]!.end <= this.restedTo ? 0 : first, last / 2)
  }

  /** The lines of the source's run that ends at the offset `end`, without their tag. */
  of(source: string, end: number): PendingLine[] {
    return (end > this.restedTo ? this.recent : this.lines)
      .filter((line) => this.sourceOf(line) === source)
      .map((line) => (source ? { ...line, text: line.rest } : line))
  }

  drop(source: string): void {
    this.lines = this.lines.filter((line) => this.sourceOf(line) !== source)
  }
}
