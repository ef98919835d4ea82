import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { gapMark } from '../../../text/loss.ts'
import type { LogLine } from '../../../logs/lines.ts'
import { count } from '../format.ts'
import { styledText } from './styled-text.tsx'
import type { Stretch } from './stretch.ts'

/** Its number and its note are drawn by the style sheet, so that they are not copied. */
function Line({
  number,
  text,
  fullLength,
  words,
  isMarked,
}: LogLine & { words: string; isMarked: boolean }): VNode {
  return useMemo(
    () => (
      <div
        data-line={number}
        data-length={fullLength && count(fullLength)}
        aria-current={isMarked || undefined}
      >
        {styledText(text, words)}
      </div>
    ),
    [text, fullLength, words, isMarked],
  )
}

export function rowsOf(
  { lines, gaps, hasStart, hasEnd }: Stretch,
  words: string,
  markedLine?: number,
): VNode[] {
  const gapsIn = (from: number, before: number): VNode[] =>
    gaps.flatMap(({ afterLine, bytes }, index) =>
      afterLine >= from && afterLine < before
        ? [
            <div key={`gap ${index}`} class="gap">
              {gapMark(bytes)}
            </div>,
          ]
        : [],
    )
  return [
    ...(hasStart ? gapsIn(0, lines[0]?.number ?? Infinity) : []),
    ...lines.flatMap((line, index) => [
      <Line key={line.number} {...line} words={words} isMarked={line.number === markedLine} />,
      ...gapsIn(line.number, lines[index + 1]?.number ?? (hasEnd ? Infinity : 0)),
    ]),
  ]
}
