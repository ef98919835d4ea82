import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre'
import type { AnyStateMachine } from 'xstate'
import { LINE_HEIGHT, type Drawing, type Point } from '../../src/inspector/drawing.ts'
import { arrowsOf, modelOf } from '../chart-model.ts'

const STATE_SIZE = { width: 88, height: 30 }
const LABEL_CHARACTER_WIDTH = 5.6
const LOOP = { width: 28, height: 13 }

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) })

/** Below its state, with its events listed under it. The layout keeps that room, but its own loops are jagged. */
function loopUnder({ x, y }: Point): { label: Point; points: Point[] } {
  const [left, right] = [x - LOOP.width / 2, x + LOOP.width / 2]
  const [top, bottom] = [y + STATE_SIZE.height / 2, y + STATE_SIZE.height / 2 + LOOP.height]
  return {
    label: { x, y: bottom + LINE_HEIGHT / 2 + 2 },
    points: [
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
      { x: left, y: top },
    ],
  }
}

/** Lays a machine out for the inspector's page, which then needs neither XState nor a layout engine. */
export function drawingOf(machine: AnyStateMachine): Drawing {
  const model = modelOf(machine)
  const arrows = arrowsOf(model)
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>().setGraph({
    rankdir: 'LR',
    nodesep: 14,
    edgesep: 8,
    ranksep: 20,
    marginx: 20,
    marginy: 8,
  })
  for (const { name } of model.states) graph.setNode(name, { ...STATE_SIZE })
  for (const { from, to, events } of arrows) {
    const width = Math.max(...events.map(({ length }) => length)) * LABEL_CHARACTER_WIDTH
    graph.setEdge(from, to, {
      width,
      height: LINE_HEIGHT * (from === to ? events.length : 1),
      labelpos: 'c',
    })
  }
  layout(graph)
  const { width = 0, height = 0 } = graph.graph()
  return {
    width,
    height,
    initial: model.initial,
    states: model.states.map((state) => ({
      ...state,
      ...STATE_SIZE,
      ...rounded(graph.node(state.name) as Point),
    })),
    arrows: arrows.map((arrow) => {
      if (arrow.from === arrow.to) return { ...arrow, ...loopUnder(rounded(graph.node(arrow.from) as Point)) }
      const edge = graph.edge(arrow.from, arrow.to) as Point & { points: Point[] }
      return { ...arrow, label: rounded(edge), points: edge.points.map(rounded) }
    }),
  }
}
