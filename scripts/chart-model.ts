import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate'

interface ChartState {
  name: string
  description: string
  isFinal: boolean
}

interface ChartTransition {
  from: string
  /** Left out when the state stays as it is. */
  to?: string
  event: string
  guard?: string
  actions: string[]
}

export interface ChartModel {
  initial: string
  states: ChartState[]
  transitions: ChartTransition[]
}

const EVENT_NAMES: Record<string, string> = { '': 'always', 'xstate.done.actor.*': 'child ended' }

function transitionsOf(node: AnyStateNode): ChartTransition[] {
  const definitions: AnyTransitionDefinition[] = [
    ...[...node.transitions.values()].flat(),
    ...(node.always ?? []),
  ]
  return definitions.map(({ target, eventType, guard, actions }) => ({
    from: node.key,
    to: target?.[0]?.key,
    event: EVENT_NAMES[String(eventType)] ?? String(eventType),
    guard: guard as string | undefined,
    actions: actions as string[],
  }))
}

/** A flat machine as plain data, for whatever draws or tabulates it. */
export function modelOf(machine: AnyStateMachine): ChartModel {
  const nodes = Object.values(machine.states)
  return {
    initial: machine.config.initial as string,
    states: nodes.map(({ key, description = '', type }) => ({
      name: key,
      description,
      isFinal: type === 'final',
    })),
    transitions: nodes.flatMap(transitionsOf),
  }
}

/** One arrow for each pair of states, with every event that takes it. What stays in a state is a loop. */
export function arrowsOf({ transitions }: ChartModel): { from: string; to: string; events: string[] }[] {
  const moves = transitions.map(({ from, to = from, event }) => ({ from, to, event }))
  return [...Map.groupBy(moves, ({ from, to }) => `${from} ${to}`).values()].map((same) => ({
    from: same[0]!.from,
    to: same[0]!.to,
    events: [...new Set(same.map(({ event }) => event))],
  }))
}
