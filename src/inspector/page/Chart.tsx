import type { VNode } from 'preact'
import type { Box, Drawing, DrawnArrow } from '../drawing.ts'

/** Put in by the build, from the real machines. */
declare const DRAWINGS: Record<'job' | 'activity' | 'owner', Drawing>

type Name = keyof typeof DRAWINGS

const LINE_HEIGHT = 14

interface Move {
  from: string
  to: string
  /** Left out where it is not known. */
  event?: string
}

/** For the charts whose events are not kept: the way from the initial state, by the first arrow into each. */
export function movesTo(name: Name, state: string | undefined): Move[] {
  const { initial, arrows } = DRAWINGS[name]
  const from = arrows.find(({ to }) => to === state && to !== initial)?.from[0]
  return from ? [...movesTo(name, from), { from, to: state! }] : []
}

const rectOf = ([x, y, width, height]: Box, inset = 0): Record<string, number> => ({
  ...{ x: x + inset, y: y + inset, rx: 8 - inset },
  ...{ width: width - 2 * inset, height: height - 2 * inset },
})

const takenNames = ({ from, to, names }: DrawnArrow, moves: Move[]): string[] =>
  names.filter((name) =>
    moves.some((move) => from.includes(move.from) && move.to === to && (move.event ?? name) === name),
  )

function Arrow({ chart, arrow, taken }: { chart: Name; arrow: DrawnArrow; taken: string[] }): VNode {
  const { names, points, label } = arrow
  const look = taken.length > 0 ? 'taken' : 'untaken'
  return (
    <g class={`arrow ${look}`}>
      <polyline points={points.join(' ')} marker-end={`url(#${chart}-${look})`} />
      {names.map((name, line) => (
        <text
          class={taken.includes(name) ? 'taken' : 'untaken'}
          x={label[0]}
          y={label[1] - (names.length - 1 - line) * LINE_HEIGHT}
        >
          {name}
        </text>
      ))}
    </g>
  )
}

interface Props {
  name: Name
  /** Nothing where it is not known. */
  current: string | undefined
  moves: Move[]
}

export function Chart({ name, current, moves }: Props): VNode {
  const { width, height, initial, states, group, arrows } = DRAWINGS[name]
  const [left, top, , startHeight] = states.find((state) => state.name === initial)!.box
  const visited = new Set(moves.flatMap(({ from, to }) => [from, to]))
  // Arrows can share a stretch, so those that were taken are drawn last.
  const drawn = arrows
    .map((arrow) => ({ arrow, taken: takenNames(arrow, moves) }))
    .sort((a, b) => Math.sign(a.taken.length) - Math.sign(b.taken.length))
  return (
    <svg
      class={`chart of-${name}`}
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      role="img"
      aria-label={`The ${name} chart: ${current ?? 'no state is known'}`}
    >
      <defs>
        {['untaken', 'taken'].map((look) => (
          <marker
            id={`${name}-${look}`}
            class={look}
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
      {group && (
        <rect class="group" {...rectOf(group)}>
          <title>An arrow from this box leaves any state in it.</title>
        </rect>
      )}
      <path class="start" d={`M${left} ${top + startHeight / 2}h-12a3 3 0 1 0-6 0a3 3 0 1 0 6 0`} />
      {drawn.map((props) => (
        <Arrow chart={name} {...props} />
      ))}
      {states.map(({ name: state, description, isFinal, box }) => (
        <g class={`state ${state} ${state === current ? 'current' : visited.has(state) ? 'visited' : ''}`}>
          <title>{description}</title>
          <rect {...rectOf(box)} />
          {isFinal && <rect class="final" {...rectOf(box, 3)} />}
          <text x={box[0] + box[2] / 2} y={box[1] + box[3] / 2}>
            {state}
          </text>
        </g>
      ))}
    </svg>
  )
}
