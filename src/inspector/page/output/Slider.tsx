import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** The scroll bar of a log that the terminal has only a stretch of. */
export function Slider({
  position,
  onMove,
}: {
  position: number
  onMove: (position: number) => void
}): VNode {
  const input = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => {
    // While it is dragged, the view lags behind it.
    if (!input.current!.matches(':active')) input.current!.valueAsNumber = position
  }, [position])
  return (
    <input
      ref={input}
      class="log-slider"
      type="range"
      aria-label="Place in the log"
      max={1}
      step="any"
      onInput={({ currentTarget }) => onMove(currentTarget.valueAsNumber)}
    />
  )
}
