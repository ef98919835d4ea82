// Tries every event and both teardowns at every point of the real actor tree, with a job limit that changes between
// one and two. `npm test` explores it with one owner, and `npm run test:package` with two, which gives 1,309 states
// and 83,192 edges.
import { getAdjacencyMap } from '@xstate/graph'
import { fromTransition } from 'xstate'
import { expect, test } from 'vitest'
import { LIMIT, OWNERS, Tree } from './tree.ts'

let tree = new Tree()

const stateOf = (history) => ({ history, key: tree.key, moves: tree.moves })

// A traversal never starts children, so each state is the history that leads a real tree there.
// The tree is only rebuilt when the last move took it somewhere else.
function stateAfter({ history, key }, move) {
  if (tree.key !== key) {
    tree = new Tree()
    for (const earlier of history) tree.move(earlier)
  }
  tree.move(move)
  tree.checkInvariants()
  if (tree.faults.length > 0) throw new Error(`${tree.faults} after ${JSON.stringify([...history, move])}`)
  return stateOf([...history, move])
}

test('every reachable state of a registry holds the invariants, and can finish teardown', () => {
  const graph = getAdjacencyMap(fromTransition(stateAfter, stateOf([])), {
    events: ({ context }) => context.moves,
    serializeState: ({ context }) => context.key,
  })
  const states = Object.keys(graph)
  const sourcesOf = Map.groupBy(
    states.flatMap((from) =>
      Object.values(graph[from].transitions).map(({ state }) => ({ from, to: state.context.key })),
    ),
    ({ to }) => to,
  )
  const edges = [...sourcesOf.values()].flat()
  console.log(`${OWNERS} owners, limit ${LIMIT}: ${states.length} states, ${edges.length} edges`)

  const canFinish = new Set(states.filter((key) => key.startsWith('closed')))
  for (const key of canFinish) for (const { from } of sourcesOf.get(key) ?? []) canFinish.add(from)
  expect(states.filter((key) => !canFinish.has(key))).toEqual([])
  for (const limit of [1, LIMIT])
    expect(states).toContain(`open${limit}[${Array(OWNERS).fill('open(running,running)')}]`)
})
