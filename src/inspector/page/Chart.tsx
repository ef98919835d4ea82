import type { VNode } from 'preact'
import { LINE_HEIGHT, type Drawing, type Point } from '../drawing.ts'

/** Put in by the build, from the real machines. */
declare const DRAWINGS: Record<'job' | 'activity' | 'owner', Drawing>

type Name = keyof typeof DRAWINGS

interface Move {
  from: string
  to: string
  event: string
}

/** A smooth line that starts and ends on the first and last point. */
function curveThrough(points: Point[]): string {
  const bends = points.slice(1, -1).map((point, index, inner) => {
    const next = inner[index + 1]
    const end = next ? { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 } : points.at(-1)!
    return `Q${point.x} ${point.y} ${end.x} ${end.y}`
  })
  return `M${points[0]!.x} ${points[0]!.y}${bends.join('')}`
}

/** For the charts that keep no steps: the way from the initial state, by the first arrow into each. */
export function movesTo(name: Name, state: string | undefined): Move[] {
  const { initial, arrows } = DRAWINGS[name]
  const arrow = arrows.find(({ from, to }) => to === state && to !== initial && from !== to)
  return arrow ? [...movesTo(name, arrow.from), { ...arrow, event: arrow.events[0]! }] : []
}

function ArrowLabel({
  arrow: { from, to, events, label },
  taken,
}: {
  arrow: Drawing['arrows'][number]
  taken: string[]
}): VNode {
  if (from !== to) {
    const shortest = events.toSorted((a, b) => a.length - b.length)[0]
    return (
      <text {...label}>{taken[0] ?? `${shortest}${events.length > 1 ? ` +${events.length - 1}` : ''}`}</text>
    )
  }
  return (
    <>
      {events.map((event, line) => (
        <text
          key={event}
          class={`of-loop ${taken.includes(event) ? '' : 'untaken'}`}
          x={label.x}
          y={label.y + line * LINE_HEIGHT}
        >
          {event}
        </text>
      ))}
    </>
  )
}

export function Chart({
  name,
  current,
  moves,
}: {
  name: Name
  /** Nothing where it is not known. */
  current: string | undefined
  moves: Move[]
}): VNode {
  const { width, height, initial, states, arrows } = DRAWINGS[name]
  const start = states.find((state) => state.name === initial)!
  const visited = new Set(moves.flatMap(({ from, to }) => [from, to]))
  const drawn = arrows.map((arrow) => {
    const taken = moves
      .filter(({ from, to }) => from === arrow.from && to === arrow.to)
      .map(({ event }) => event)
    return { arrow, taken, key: `${arrow.from} ${arrow.to}`, look: taken.length > 0 ? 'taken' : 'idle' }
  })
  return (
    <svg
      class={`chart of-${name}`}
      viewBox={`0 0 ${width} ${height}`}
      style={{ maxWidth: `${width * 1.1}px` }}
      role="img"
      aria-label={`The ${name} chart: ${current ?? 'no state is known'}`}
    >
      <defs>
        {['idle', 'taken'].map((kind) => (
          <marker
            key={kind}
            id={`${name}-${kind}`}
            class={kind}
            viewBox="0 0 8 8"
            refX="8"
            refY="4"
            markerUnits="userSpaceOnUse"
            markerWidth="8"
            markerHeight="8"
            orient="auto"
          >
            <path d="M0 0.5L8 4L0 7.5z" />
          </marker>
        ))}
      </defs>
      <path class="start" d={`M${start.x - start.width / 2} ${start.y}h-12a3 3 0 1 0-6 0a3 3 0 1 0 6 0`} />
      {drawn.map(({ arrow, taken, key, look }) => (
        <g key={key} class={`arrow ${look}`} data-arrow={key}>
          <title>{arrow.events.join(', ')}</title>
          <path d={curveThrough(arrow.points)} marker-end={`url(#${name}-${look})`} />
          <ArrowLabel arrow={arrow} taken={taken} />
        </g>
      ))}
      {states.map(({ name: state, description, isFinal, x, y, width, height }) => (
        <g
          key={state}
          class={`state ${state} ${state === current ? 'current' : visited.has(state) ? 'visited' : ''}`}
          transform={`translate(${x} ${y})`}
        >
          <title>{description}</title>
          <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="8" />
          {isFinal && (
            <rect
              class="final"
              x={3 - width / 2}
              y={3 - height / 2}
              width={width - 6}
              height={height - 6}
              rx="5.5"
            />
          )}
          <text>{state}</text>
        </g>
      ))}
    </svg>
  )
}
