// Every edge of the outbox's chart, against a model of its rules. `test/agent/delivery.test.ts` has jobs behind it.
import { getAdjacencyMap, getShortestPaths, getStateNodes } from '@xstate/graph'
import { initialTransition, transition } from 'xstate'
import { expect, test } from 'vitest'
import { outboxMachine } from '../../machines/outbox.ts'

const [YES_OR_NO, KEYS] = [
  [true, false],
  ['a', 'b'],
]
const plain = (...types) => types.map((type) => ({ type }))
const IDLE = YES_OR_NO.map((hasMissedDraft) => ({ type: 'IDLE', hasMissedDraft }))
const wakes = (mostWakes) =>
  ['notice', 'watch'].flatMap((cause) =>
    YES_OR_NO.map((isIdle) => ({ type: 'WAKE', cause, isIdle, mostWakes })),
  )

/** The regions share only `WORDED` and `IDLE`, so each is explored with a little of the other. */
const GRAPHS = {
  facts: [
    ...KEYS.flatMap((key) => [
      ...YES_OR_NO.map((isReady) => ({ type: 'ADDED', key, isReady })),
      { type: 'PREPARED', key },
      { type: 'DROPPED', key },
    ]),
    ...YES_OR_NO.map((hasOnlyNotices) => ({ type: 'REQUEST', hasOnlyNotices })),
    ...[[], ['a'], KEYS].flatMap((told) =>
      YES_OR_NO.map((hasMessage) => ({ type: 'WORDED', told, hasMessage })),
    ),
    ...plain('HOLD_OVER', 'RECORDED'),
    IDLE[1],
  ],
  wakes: [
    ...[0, 2].flatMap(wakes),
    { type: 'REQUEST', hasOnlyNotices: true },
    { type: 'WORDED', told: [], hasMessage: true },
    ...plain('RECORDED', 'TURN_STOPPED', 'USER_WROTE'),
    ...IDLE,
  ],
}

/** What an outbox owes its agent, with flags. It knows nothing of the chart. */
function model() {
  /** By key, whether the fact is ready. */
  const facts = new Map()
  let [told, spent, phase, hasDraft, isMuted] = [[], { notice: 0, watch: 0 }]
  const isPreparing = () => [...facts.values()].includes(false)
  const word = () => [phase === 'held' && 'endHold', ((phase = 'wording'), 'word'), 'resumeRequest']
  const withdraw = () => hasDraft && ((hasDraft = false), 'withdrawDrafts')
  const rules = {
    ADDED: ({ key, isReady }) => void (facts.set(key, isReady), (told = told.filter((one) => one !== key))),
    PREPARED: ({ key }) => void (facts.has(key) && facts.set(key, true)),
    DROPPED: ({ key }) => void facts.delete(key),
    REQUEST({ hasOnlyNotices }) {
      if (!hasOnlyNotices || !isPreparing()) return word()
      return [phase === 'held' && 'endHold', ((phase = 'held'), 'startHold')]
    },
    HOLD_OVER: () => (phase === 'held' ? word() : []),
    WORDED(event) {
      if (phase !== 'wording') return [withdraw()]
      ;[phase, told] = ['unrecorded', event.told]
      return [withdraw(), ...(event.hasMessage ? [] : rules.RECORDED())]
    },
    RECORDED() {
      if (phase !== 'unrecorded') return []
      for (const key of told) facts.delete(key)
      return ((phase = undefined), ['confirm'])
    },
    IDLE({ hasMissedDraft }) {
      const effects = [phase === 'held' && 'endHold', hasDraft && hasMissedDraft && 'wakeAgain']
      return (([phase, hasDraft] = []), [...effects, 'withdrawDrafts', 'returnStockNotices'])
    },
    WAKE({ cause, isIdle, mostWakes }) {
      if (hasDraft) return []
      if (!isIdle) return [(hasDraft = cause === 'notice') && 'prolongTurn']
      hasDraft = !isMuted && spent[cause] < mostWakes
      return [hasDraft && (spent[cause]++, 'wakeAgent')]
    },
    TURN_STOPPED: () => void (isMuted = true),
    USER_WROTE: () => void ([isMuted, spent] = [false, { notice: 0, watch: 0 }]),
  }
  return (event) => {
    const effects = [
      ...(rules[event.type](event) ?? []),
      ...(phase === 'held' && !isPreparing() ? word() : []),
    ]
    return { effects: effects.filter(Boolean).sort(), facts: [...facts.keys()] }
  }
}

function chart() {
  let [snapshot] = initialTransition(outboxMachine)
  return (event) => {
    const [next, actions] = transition(outboxMachine, snapshot, event)
    snapshot = next
    return { effects: actions.map(({ type }) => type).sort(), facts: snapshot.context.facts }
  }
}

function graphOf(events) {
  const serializeState = ({ value, context }) =>
    JSON.stringify([value, context], (_, part) =>
      Array.isArray(part) && part.every((key) => KEYS.includes(key)) ? part.toSorted() : part,
    )
  const shortest = getShortestPaths(outboxMachine, { events, serializeState })
  const prefixes = new Map(
    shortest.map(({ state, steps }) => [serializeState(state), steps.slice(1).map(({ event }) => event)]),
  )
  const paths = Object.entries(getAdjacencyMap(outboxMachine, { events, serializeState })).flatMap(
    ([state, { transitions }]) =>
      Object.values(transitions).map(({ event }) => [...prefixes.get(state), event]),
  )
  return { paths, reached: shortest.flatMap(({ state }) => state._nodes) }
}

const graphs = Object.fromEntries(Object.entries(GRAPHS).map(([name, events]) => [name, graphOf(events)]))

/** These show which state an edge has led to. */
const PROBES = [
  { type: 'RECORDED' },
  { type: 'WORDED', told: [], hasMessage: false },
  { type: 'REQUEST', hasOnlyNotices: true },
  wakes(2)[0],
]

test.each(Object.keys(GRAPHS))('the outbox does what it should with its %s on every edge', (name) => {
  for (const path of graphs[name].paths.map((path) => [...path, ...PROBES]))
    expect(path.map(chart()), JSON.stringify(path)).toEqual(path.map(model()))
})

test('the paths reach every state', () => {
  const reached = new Set(Object.values(graphs).flatMap(({ reached }) => reached))
  expect(getStateNodes(outboxMachine).filter((node) => !reached.has(node))).toEqual([])
})

test.each([
  ['watch', 10],
  ['notice', 12],
])("with no limit from the stock tools, a %s's twelve wakes come to %i", (cause, count) => {
  const round = [{ type: 'WAKE', cause, isIdle: true, mostWakes: Infinity }, IDLE[1]]
  const steps = Array(12).fill(round).flat().map(chart())
  expect(steps.filter(({ effects }) => effects.includes('wakeAgent'))).toHaveLength(count)
})
