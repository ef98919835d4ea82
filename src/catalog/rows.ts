// The lines that the web chat shows for a tool's call or a notice. The harness words them, and the Session stores
// them, so the browser never parses what the model was told. The chat's bundle has this file.
import { oneLine } from '../text/terminal.ts'
import { endingOf, isLive, statusWord, type Described } from './describe.ts'

const [MOST_LINES, LONGEST_LINE] = [5, 400]

export interface RowLine {
  text: string
  isFailure: boolean
}

/** What a call of `job_wait` or `job_log` came to. */
export interface CallRow {
  lines: RowLine[]
  /** Set if the call began a wait in the background: whether that wait still goes on. */
  isWaiting?: boolean
}

export const rowLine = (text: string, isFailure = false): RowLine => ({ text, isFailure })

type Part = string | false | undefined

/** Such as `bash-4 (npm test) · failed, exit code: 1 · AssertionError: expected 3 to be 4`. */
export function jobLine(name: string, job: Described, parts: Part[], isFailure = false): RowLine {
  const all = [name, !isLive(job) && endingOf(job), ...parts.map((part) => part && part.trim())]
  return rowLine([...new Set(all.filter(Boolean))].join(' · '), isFailure || statusWord(job) === 'failed')
}

/** Cuts the lines to what a row shows. Failures come first, so that none is among the lines left out. */
export function fitToRow(lines: RowLine[]): RowLine[] {
  const all =
    lines.length > MOST_LINES ? lines.toSorted((a, b) => Number(b.isFailure) - Number(a.isFailure)) : lines
  const shown = all
    .slice(0, MOST_LINES)
    .map(({ text, isFailure }) => rowLine(oneLine(text, LONGEST_LINE), isFailure))
  return all.length > MOST_LINES ? [...shown, rowLine(`and ${all.length - MOST_LINES} more`)] : shown
}

const FAILURE_MARK = '✗ '

/**
 * A notice's lines go in its summary, since newer harnesses refuse a Session whose notice has a further field. The
 * harness keeps its own summaries to 120 characters, but its Session formats accept any text.
 */
export const summaryOf = (lines: RowLine[]): string =>
  fitToRow(lines)
    .map(({ text, isFailure }) => (isFailure ? FAILURE_MARK : '') + text)
    .join('\n')

export const linesOfSummary = (summary: string): RowLine[] =>
  summary
    .split('\n')
    .map((line) =>
      line.startsWith(FAILURE_MARK) ? rowLine(line.slice(FAILURE_MARK.length), true) : rowLine(line),
    )
