import type { ComponentChildren, HTMLAttributes, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'

const OVERSCAN_ROWS = 6

interface Props<Row> extends Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  rows: Row[]
  rowHeight: number
  keyOf: (row: Row) => string
  /** The key of a row to scroll to whenever it changes. */
  reveal?: string
  children: (row: Row) => ComponentChildren
}

/** Renders only the rows in view, so that the page costs the same with any number of jobs. */
export function VirtualList<Row>({
  rows,
  rowHeight,
  keyOf,
  reveal,
  children,
  ...attributes
}: Props<Row>): VNode {
  const viewport = useRef<HTMLDivElement>(null)
  const [scrollTop, setScrollTop] = useState(0)

  useLayoutEffect(() => {
    const element = viewport.current!
    const top = rows.findIndex((row) => keyOf(row) === reveal) * rowHeight
    if (top < 0) return
    element.scrollTop = Math.max(
      Math.min(element.scrollTop, top - rowHeight),
      top + rowHeight - element.clientHeight,
    )
    setScrollTop(element.scrollTop)
  }, [reveal])

  const rowsInView = Math.ceil(innerHeight / rowHeight) + 2 * OVERSCAN_ROWS
  const first = Math.max(
    0,
    Math.min(Math.floor(scrollTop / rowHeight) - OVERSCAN_ROWS, rows.length - rowsInView),
  )
  const inView = rows.slice(first, first + rowsInView)
  return (
    <div
      tabIndex={0}
      {...attributes}
      ref={viewport}
      onScroll={({ currentTarget }) => setScrollTop(currentTarget.scrollTop)}
    >
      <div
        class="rows"
        style={{ height: `${rows.length * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}
      >
        {inView.map((row) => (
          <div key={keyOf(row)} style={{ height: `${rowHeight}px` }}>
            {children(row)}
          </div>
        ))}
      </div>
    </div>
  )
}
