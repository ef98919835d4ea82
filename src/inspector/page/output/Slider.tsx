import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { LogPage } from '../../protocol.ts'
import type { Viewer } from './viewer.ts'

// A gap can have most of a log's numbers, so the slider counts only the lines that are kept.
const keptUpTo = ({ gaps }: LogPage, line: number): number =>
  gaps.reduce((kept, { afterLine, lines = 0 }) => kept - Math.max(0, Math.min(lines, line - afterLine)), line)
const lineAt = ({ gaps }: LogPage, kept: number): number =>
  gaps.reduce((line, { afterLine, lines = 0 }) => (line > afterLine ? line + lines : line), kept)

/** The scroll bar of a log that the page has only a stretch of. */
export function Slider({ viewer, log }: { viewer: Viewer; log: LogPage }): VNode {
  const input = useRef<HTMLInputElement>(null)
  const total = keptUpTo(log, log.totalLines)
  const position = viewer.view.hasMoreBelow ? keptUpTo(log, viewer.view.topLine ?? 0) / total : 1
  useLayoutEffect(() => {
    // While it is dragged, the view lags behind it.
    if (!input.current!.matches(':active')) input.current!.valueAsNumber = position
  }, [position])
  const moveTo = (to: number): void =>
    to === 1 ? viewer.follow() : viewer.goTo(lineAt(log, Math.max(1, Math.round(to * total))), false)
  return (
    <input
      ref={input}
      class="log-slider"
      type="range"
      aria-label="Place in the log"
      max={1}
      step="any"
      onInput={({ currentTarget }) => moveTo(currentTarget.valueAsNumber)}
    />
  )
}
