// Which of a log's scored lines give the cause of its failure, and at which the failure begins.
import { isClosing } from './kinds.ts'
import type { Notes } from './notes.ts'
import { MOST_SURVIVED, type Scores } from './scores.ts'
import type { Line } from './types.ts'

const FIRST_ERROR = { lowest: 0.5, shareOfBest: 0.85 }

/** The lines that say what went wrong. An exception does not count beside a failed test, or when printed often. */
export function causesAmong(scores: Scores, { passages, failures }: Notes): Line[] {
  const isCause = ({ marker, alike }: Line): boolean =>
    marker?.kind === 'exception'
      ? !passages.has('failure') && alike!.count <= MOST_SURVIVED
      : marker?.kind === 'diagnostic' || marker?.kind === 'assertion'
  return [...[...scores.keys()].filter(isCause), ...failures.all.flatMap(({ causes }) => causes)].filter(
    ({ text }) => !isClosing(text),
  )
}

/** The earliest error that scores nearly as high as any. A summary or a mere word serves only as a last resort. */
export function firstErrorAmong(scores: Scores): Line | undefined {
  const all = [...scores].filter(
    ([{ marker, isShown }, score]) => marker && !isShown && score >= FIRST_ERROR.lowest,
  )
  const proper = all.filter(([{ marker }]) => marker!.kind !== 'summary' && marker!.kind !== 'complaint')
  const errors = proper.length > 0 ? proper : all
  const best = errors.reduce((most, [, score]) => Math.max(most, score), 0)
  const likely = errors.flatMap(([line, score]) => (score >= best * FIRST_ERROR.shareOfBest ? line : []))
  return likely.sort((a, b) => a.index - b.index)[0]
}
