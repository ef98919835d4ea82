// The lines of a job that belong to no result yet, by the tool that printed them.
import type { ErrorKind } from '../../logs/excerpt/kinds.ts'
import type { Line } from '../../logs/lines.ts'

/** Of a longer run, the first and the last lines are kept. */
const MOST_LINES = { first: 600, last: 300 }
const MOST_SOURCES = 12

/** As `concurrently`, Compose, Turborepo and pnpm put before each line: `[api]`, `api-1 |`, `@shop/api:dev:`. */
const TAG =
  /^(?:\[(?!(?:nodemon|watch|vite|mocha|info|warn|error|debug)\]|\d+:\d)[^\]\s]{1,40}\]|[a-z][\w.-]{0,60} {1,30}\||(?:@?[a-z][\w/.-]{0,60}:|[\w.-]{1,40}\/[\w/.-]{1,60} )[a-z][\w:-]{0,30}:)(?: |$)/i

/** What may be a task runner's prefix, and the rest of the line. */
export function splitTag(line: string): { tag: string; rest: string } {
  const prefix = TAG.exec(line)?.[0] ?? ''
  return { tag: prefix.replace(/[\s|:]+$/, ''), rest: line.slice(prefix.length) }
}

export interface PendingLine extends Line {
  tag: string
  /** The text after the tag. */
  rest: string
  kind: ErrorKind | undefined
  /** The line came together with the result above it, as a server's banner does. */
  isTrailer: boolean
  /** The job has printed the like since its last result. */
  isRepeat: boolean
}

export class PendingLines {
  /** A line up to this offset was printed at rest, and is part of no later run. */
  restedTo = -Infinity
  /** The tags that have stood before a result or a blank line. Any other is part of a message. */
  readonly sources = new Set([''])
  private lines: PendingLine[] = []

  /** Those that were printed since the job's last rest. */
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
