// Every edge of the recorder's chart, against a model of its rules. `test/journal` has real files behind it.
import { getAdjacencyMap, getShortestPaths, getStateNodes } from '@xstate/graph'
import { initialTransition, transition } from 'xstate'
import { expect, test } from 'vitest'
import { recorderMachine } from '../../machines/recorder.ts'

const MINUTE = 60_000
const PLAIN = [
  'CHANGED',
  'AMENDED',
  'READING',
  'DUE',
  'WRITTEN',
  'CLOSE',
  'GRACE_OVER',
  'DRAINED',
  'FINISHED',
]
const EVENTS = [
  ...PLAIN.map((type) => ({ type })),
  ...['LOCKED', 'FAILED'].flatMap((type) => [1, MINUTE + 1].map((at) => ({ type, at }))),
  { type: 'UNUSABLE', at: 1 },
]

const traversal = {
  events: EVENTS,
  serializeState: ({ value, context: { warnedAt, told } }) =>
    JSON.stringify([value, warnedAt.LOCKED, warnedAt.FAILED, told.toSorted()]),
}
const shortest = getShortestPaths(recorderMachine, traversal)
const prefixes = new Map(
  shortest.map(({ state, steps }) => [
    traversal.serializeState(state),
    steps.slice(1).map(({ event }) => event),
  ]),
)
const PATHS = Object.entries(getAdjacencyMap(recorderMachine, traversal)).flatMap(
  ([state, { transitions }]) =>
    Object.values(transitions).map(({ event }) => [...prefixes.get(state), event]),
)

/** What a journal owes its user, with flags. It knows nothing of the chart. */
function model() {
  const [warnedAt, recoveredSince] = [{}, {}]
  let [trouble, isDelayed, isClosing, isMuted, isDrained, isClosed] = []
  function effectsOf({ type, at }) {
    if (isClosed) return []
    if (type === 'UNUSABLE') return ((isClosed = true), ['warn', 'release'])
    if (type === 'FINISHED') return isDrained ? ((isClosed = true), ['release']) : []
    if (type === 'LOCKED' || type === 'FAILED') {
      const isNews = warnedAt[type] === undefined || (recoveredSince[type] && at - warnedAt[type] >= MINUTE)
      ;[trouble, isDelayed] = [type, false]
      if (isNews) [warnedAt[type], recoveredSince[type]] = [at, false]
      return isNews ? ['warn'] : []
    }
    const tries = ['DUE', 'DRAINED', ...(trouble === 'FAILED' ? [] : ['CHANGED', 'READING'])].includes(type)
    const effects = tries && trouble ? ['retry'] : tries && (isDelayed || type === 'CHANGED') ? ['write'] : []
    if (type === 'WRITTEN' && trouble) Object.assign(recoveredSince, { LOCKED: true, FAILED: true })
    if (type === 'WRITTEN') trouble = undefined
    if (type === 'DUE' || type === 'AMENDED') isDelayed = type === 'AMENDED' && !trouble
    if (type === 'CLOSE' && !isClosing) return ((isClosing = true), ['startGrace'])
    if (!isClosing || isDrained) return effects
    if (type === 'GRACE_OVER' && !isMuted) return ((isMuted = true), ['stopKeepingOutput'])
    return type === 'DRAINED' ? ((isDrained = true), [...effects, 'finish']) : effects
  }
  const timers = () => (isClosed ? [] : trouble ? ['startRetryTimer'] : isDelayed ? ['startDelay'] : [])
  return (event) => ({ effects: effectsOf(event), timers: timers(), isClosed: Boolean(isClosed) })
}

const TIMERS = ['startDelay', 'startRetryTimer']

/** The timers that run are worked out from the effects, so that a second one would show. */
function after({ snapshot, timers: earlier }, event) {
  const [next, actions] =
    snapshot.status === 'done' ? [snapshot, []] : transition(recorderMachine, snapshot, event)
  const [effects, timers] = [[], [...earlier]]
  for (const { type } of actions)
    if (type === 'clearTimer') timers.pop()
    else (TIMERS.includes(type) ? timers : effects).push(type)
  return { snapshot: next, timers, seen: { effects, timers, isClosed: next.status === 'done' } }
}

const START = { snapshot: initialTransition(recorderMachine)[0], timers: [] }

test.each(EVENTS)('%j does what it should in every state, and so does any event after it', (event) => {
  const paths = PATHS.filter((path) => path.at(-1) === event)
  expect(paths).toHaveLength(prefixes.size)
  for (const path of paths) {
    const state = path.reduce(after, START)
    expect([state.seen, ...EVENTS.map((next) => after(state, next).seen)], JSON.stringify(path)).toEqual([
      path.map(model()).at(-1),
      ...EVENTS.map((next) => [...path, next].map(model()).at(-1)),
    ])
  }
})

test('the paths reach every state', () => {
  const reached = new Set(shortest.flatMap(({ state }) => state._nodes))
  expect(getStateNodes(recorderMachine).filter((node) => !reached.has(node))).toEqual([])
})
