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

/** As the origin of an arrow: any state of a group. */
export const GROUP = 'group'

interface Arrow {
  from: string
  to: string
  /** Its events, or its guards if it needs no event. */
  names: string[]
}

/** One arrow for each pair of states, and one for a way out that all of `group` share. Loops are left out. */
export function arrowsOf({ transitions }: ChartModel, group: string[] = []): Arrow[] {
  const moves = transitions.flatMap(({ from, to = from, event, guard = 'else' }) =>
    from === to ? [] : { from, to, name: event === 'always' ? guard : event },
  )
  const isShared = ({ from, to, name }: (typeof moves)[number]): boolean =>
    group.includes(from) &&
    group.every((member) =>
      moves.some((move) => move.from === member && move.to === to && move.name === name),
    )
  const merged = moves.map((move) => (isShared(move) ? { ...move, from: GROUP } : move))
  return [...Map.groupBy(merged, ({ from, to }) => `${from} ${to}`).values()].map((same) => ({
    from: same[0]!.from,
    to: same[0]!.to,
    names: [...new Set(same.map(({ name }) => name))],
  }))
}
