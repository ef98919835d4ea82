// A watcher's results for a person: in the chat's rows, and in the strip above the chat's input.
import type { WatcherResult, WatcherState } from '../../catalog/agent-link.ts'
import { onOneLine } from '../../catalog/excerpt.ts'
import type { JobFacts } from '../../catalog/find.ts'
import { jobLine, type RowLine } from '../../catalog/rows.ts'
import type { Reaction } from '../../wait/reaction/reaction.ts'
import { isBad, type Result } from '../../wait/reaction/results.ts'
import { nameOf } from '../wording.ts'
import { failureOf, resultText } from './wording.ts'

const LONGEST_RESULT = 160

function textOf(result: Result): string {
  const [problem] = result.outcome === 'passed' ? [] : result.problems
  if (problem?.headline === undefined) return resultText(result, LONGEST_RESULT)
  const { headline, kind, lines } = problem
  // A test's name does not say what went wrong, and a line that ends with a colon goes on in the next.
  const hasSequel = kind === 'test' || headline.text.trimEnd().endsWith(':')
  const sequel = hasSequel ? lines.find(({ number }) => number > headline.number) : undefined
  return onOneLine(sequel ? [headline, sequel] : [headline])
}

export const resultLine = (job: JobFacts, result: Result, isOld = false): RowLine =>
  jobLine(
    nameOf(job),
    job,
    [result.source, isBad(result) && failureOf(result, isOld), textOf(result)],
    isBad(result) && !result.isUnconfirmed,
  )

/**
 * Has only each tool's latest result, and so no earlier failure that a later run may have skipped. A server's or a
 * build's pass is left out too, since the job's address or its end says more.
 */
export function watcherStateOf({ results, isWatcher, isRunning }: Reaction): WatcherState {
  const shown = results.flatMap((result): WatcherResult[] => {
    const { source, outcome, isUnconfirmed } = result
    const isShown = outcome !== 'unjudged' && !isUnconfirmed && (isWatcher || isBad(result))
    return isShown ? [{ source, outcome, text: textOf(result) }] : []
  })
  return { results: shown, isRebuilding: isWatcher && isRunning && shown.length > 0 }
}
