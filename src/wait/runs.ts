// Which run of a watcher a match belongs to, as far as its output and the agent's edits tell.
import type { PlacedLine } from './match.ts'

/** What tsc, Angular and Vitest print as they begin again. */
const CHANGE = /\b(?:[Cc]hanges? detected|RERUN)\b/
/** What Node and nodemon print, but so do servers about their own affairs. */
const RESTART = /(?<!before )\b[Rr]e(?:starting|building|compiling)\b/
export const RUN_WORDS = new RegExp(`${CHANGE.source}|${RESTART.source}`)
/** Lines that come within this of each other are of one run. */
export const BURST_MS = 500

/** A tool call that may have changed a file, with where the output stood as it began and as it ended. */
export interface Edit {
  from: number
  to: number
  endedAt: number
}

/** `old`: printed before the latest edit. `overtaken`: the run that printed it may have begun before that. */
export type Doubt = 'old' | 'overtaken'

export class Runs {
  /** The ends of the latest lines of each kind. */
  private changeAt = -Infinity
  private restartAt = -Infinity
  /** Of the first match after the latest edit. */
  private firstMatchAt = -Infinity

  /** True if the line may say that a run begins. */
  noteLine(line: PlacedLine, edits: Edit[]): boolean {
    const { text, end, isMatch } = line
    const editedTo = edits.at(-1)?.to ?? Infinity
    if (isMatch && end > editedTo && this.firstMatchAt <= editedTo) this.firstMatchAt = end
    if (CHANGE.test(text)) this.changeAt = end
    else if (RESTART.test(text)) this.restartAt = end
    return this.beganAt === end
  }

  /** The job has begun again since that match, because of an edit. */
  hasRestartedSince({ end }: PlacedLine, edits: Edit[]): boolean {
    return this.changeAt > end || edits.some(({ from }) => end <= from && from < this.restartAt)
  }

  /** For a match that has just been found: the output up to there is of the run of the one before. */
  endOfRun(previous: PlacedLine, match: PlacedLine, edits: Edit[]): number | undefined {
    if (this.hasRestartedSince(previous, edits)) return this.beganAt - 1
    return edits.some(({ to }) => previous.end <= to && to < match.end) ? previous.end : undefined
  }

  /** `shown` is the latest match that the agent has had. */
  doubtOf(
    { end }: PlacedLine,
    shown: PlacedLine | undefined,
    edits: Edit[],
    ageOf: (end: number) => number | undefined,
  ): Doubt | undefined {
    const [last, before] = edits.map(({ to }) => to).reverse()
    if (last === undefined) return undefined
    if (end <= last) return 'old'
    if (this.beganAt > -Infinity) return this.beganAt > last && this.beganAt <= end ? undefined : 'overtaken'
    // A job that announces nothing has caught up if the agent had the edit before's result, or a run has ended since.
    const sinceFirstMs = (ageOf(this.firstMatchAt) ?? 0) - (ageOf(end) ?? 0)
    return (shown?.end ?? -Infinity) > (before ?? -Infinity) || sinceFirstMs > BURST_MS
      ? undefined
      : 'overtaken'
  }

  private get beganAt(): number {
    return Math.max(this.changeAt, this.restartAt)
  }
}
