import type { ComponentChildren, HTMLAttributes, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'

const OVERSCAN_PX = 240
/** Room for a heading above a row that is scrolled to. */
const LEAD_PX = 70

export interface ListRow {
  key: string
  height: number
  /** The row stays at the top of the view until the next such row takes its place. */
  isSticky?: boolean
}

interface Props<Row> extends Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  rows: Row[]
  /** The key of a row to scroll to whenever it changes. */
  reveal?: string
  /** When it changes, these are other rows, among which that one is scrolled to again. */
  listKey?: string
  children: (row: Row) => ComponentChildren
}

/** Renders only the rows in view, so that the page costs the same with any number of jobs. */
export function VirtualList<Row extends ListRow>(props: Props<Row>): VNode {
  const { rows, reveal, listKey, children, ...attributes } = props
  const viewport = useRef<HTMLDivElement>(null)
  const [scrollTop, setScrollTop] = useState(0)
  // One for each row, and then the bottom of the last.
  const tops = [0]
  for (const row of rows) tops.push(tops.at(-1)! + row.height)

  useLayoutEffect(() => {
    const element = viewport.current!
    const index = rows.findIndex(({ key }) => key === reveal)
    if (index < 0) return
    element.scrollTop = Math.max(
      Math.min(element.scrollTop, tops[index]! - LEAD_PX),
      tops[index + 1]! - element.clientHeight,
    )
    setScrollTop(element.scrollTop)
  }, [reveal, listKey])

  const rowAt = (y: number): number => tops.findLastIndex((top) => top <= Math.max(0, y))
  // A list that has shrunk is still scrolled to where it was.
  const from = Math.min(scrollTop, tops.at(-1)! - innerHeight)
  const first = rowAt(from - OVERSCAN_PX)
  const inView = rows.slice(first, rowAt(from + innerHeight + OVERSCAN_PX) + 1)
  const sticky = rows.findLast(({ isSticky }, index) => isSticky && tops[index]! < scrollTop)
  return (
    <div
      class="virtual-list"
      tabIndex={0}
      {...attributes}
      ref={viewport}
      onScroll={({ currentTarget }) => setScrollTop(currentTarget.scrollTop)}
    >
      {sticky && (
        <div
          class="sticky"
          style={{ height: `${sticky.height}px`, marginBottom: `-${sticky.height}px` }}
          aria-hidden
        >
          {children(sticky)}
        </div>
      )}
      <div style={{ height: `${tops.at(-1)}px`, paddingTop: `${tops[first]}px` }}>
        {inView.map((row) => (
          <div key={row.key} style={{ height: `${row.height}px` }}>
            {children(row)}
          </div>
        ))}
      </div>
    </div>
  )
}
