import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre'
import type { AnyStateMachine } from 'xstate'
import type { Drawing, Point } from '../../src/inspector/drawing.ts'
import { arrowsOf, modelOf } from '../chart-model.ts'

const STATE_SIZE = { width: 88, height: 30 }
const LABEL_CHARACTER_WIDTH = 5.6

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) })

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
    graph.setEdge(from, to, { width, height: 10, labelpos: 'c' })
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
      const edge = graph.edge(arrow.from, arrow.to) as Point & { points: Point[] }
      return { ...arrow, label: rounded(edge), points: edge.points.map(rounded) }
    }),
  }
}
