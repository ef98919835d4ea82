// Every edge of the wait's chart, against a model of its rules. `test/catalog` and `test/agent` have jobs behind it.
import { getAdjacencyMap, getShortestPaths, getStateNodes } from '@xstate/graph'
import { createActor } from 'xstate'
import { expect, test } from 'vitest'
import { noting } from '../../machines/effect.ts'
import { waitMachine } from '../../machines/wait.ts'

const STANDINGS = ['pending', 'matched', 'listening', 'moved', 'rested', 'broken', 'ended', 'died', 'dropped']
const seen = (jobs, lacksPort = false) => ({ type: 'SEEN', jobs: jobs.split(' '), lacksPort })
const PLAIN = ['CAUGHT_UP', 'TIME_UP', 'GRACE_OVER', 'GATHERED', 'RESTED', 'DELIVERED', 'RELEASE', 'STOP']
const SOME_JOBS = [
  'pending pending',
  'broken pending',
  'pending matched',
  'matched matched',
  'ended pending',
  'ended dropped',
  'dropped dropped',
]
const EVENTS = [
  ...PLAIN.map((type) => ({ type })),
  ...SOME_JOBS.map((jobs) => seen(jobs)),
  seen('matched listening', true),
]
const PHASES = { gather: 'gathering', startRest: 'rest' }
const EFFECTS = Object.keys(waitMachine.implementations.actions).filter(
  (name) => !/^(keepProgress|lengthenRest|resetRest)$/.test(name),
)

const inputFor = (goal, isInBackground) => ({ goal, isInBackground, hasCondition: true, room: 1 })
const INPUTS = [
  ...['first', 'every job', 'every port'].flatMap((goal) => [inputFor(goal, false), inputFor(goal, true)]),
  inputFor('each match', true),
]

/** Whether the jobs are as was asked. */
function isMet({ goal, hasCondition }, { jobs: all, lacksPort }) {
  const jobs = all.filter((job) => job !== 'dropped')
  const count = (...standings) => jobs.filter((job) => standings.includes(job)).length
  if (count('ended', 'died') === jobs.length) return true
  const isInVain = count('moved', 'broken') > 0 || (hasCondition && count('died') > 0)
  return {
    first: count('pending') < jobs.length,
    'each match': all.includes('matched'),
    'every job': isInVain || (count('pending') === 0 && !lacksPort),
    'every port': isInVain || !lacksPort,
  }[goal]
}

/** What a wait owes its caller, with flags. It knows nothing of the chart. */
function model(input) {
  const repeats = input.goal === 'each match'
  let progress = { jobs: ['pending'], lacksPort: true }
  let [floods, phase, isCaughtUp, isTimeUp, isExpired, end] = [0]
  const isSure = () => isMet(input, progress)
  const hasMatch = () => progress.jobs.includes('matched')
  function answer() {
    if (input.isInBackground) return ((phase = 'queued'), ['announce'])
    return ((end = 'answered'), [])
  }
  function review() {
    const isLive = progress.jobs.some((job) => !['ended', 'died', 'dropped'].includes(job))
    if (progress.jobs.every((job) => job === 'dropped')) return ((end = 'stopped'), [])
    if ((phase === 'rest' && isLive) || (phase === 'queued' && isSure())) return []
    if (isSure() && !hasMatch()) return answer()
    phase = isSure() ? 'gathering' : undefined
    return []
  }
  function effectsOf(event) {
    const { type } = event
    if (type === 'SEEN') return review((progress = event))
    if (type === 'RELEASE' || type === 'STOP') end = type === 'STOP' ? 'stopped' : 'released'
    if (type === 'DELIVERED' && (phase === 'queued' || isExpired)) end = 'delivered'
    if (type === 'GATHERED' && phase === 'gathering')
      return repeats ? ((phase = 'rest'), ['reportMatches', 'announce']) : answer()
    if (type === 'RESTED' && phase === 'rest') {
      ;[floods, phase] = [hasMatch() ? Math.min(floods + 1, 8) : 0]
      return review()
    }
    if (type === 'TIME_UP' && !isTimeUp && !isCaughtUp) return ((isTimeUp = true), ['startGrace'])
    isTimeUp ||= type === 'TIME_UP'
    isCaughtUp ||= type === 'CAUGHT_UP'
    if (isExpired || !isTimeUp || !(isCaughtUp || type === 'GRACE_OVER')) return []
    if (input.isInBackground) return ((isExpired = true), ['announce'])
    return ((end = isSure() ? 'answered' : 'timedOut'), [])
  }
  return (event) => {
    if (end) return { effects: [], phases: [], floods, end }
    const effects = effectsOf(event)
    const phases = end || !phase || phase === 'queued' ? [] : [phase]
    return { effects: end ? [...effects, 'finish'] : effects, phases, floods, end }
  }
}

let note
const machine = waitMachine.provide({ actions: noting(EFFECTS, (name) => note(name)) })

/** The phases that run are worked out from the effects, so that a second one would show. */
function chart(input) {
  let effects = []
  const phases = []
  note = (name) =>
    name === 'endPhase' ? phases.pop() : PHASES[name] ? phases.push(PHASES[name]) : effects.push(name)
  const actor = createActor(machine, { input }).start()
  const isOver = () => actor.getSnapshot().status === 'done'
  const step = (event) => {
    effects = []
    if (!isOver()) actor.send(event)
    const { value, context } = actor.getSnapshot()
    return { effects, phases: [...phases], floods: context.floods, end: isOver() ? value : undefined }
  }
  return Object.assign(step, { first: effects, isOver: isOver() })
}

function graphOf(input) {
  const serializeState = ({ value, context, status }) =>
    JSON.stringify(status === 'done' ? value : [value, context])
  const traversal = { events: EVENTS, input, serializeState }
  const shortest = getShortestPaths(waitMachine, traversal)
  const prefixes = new Map(
    shortest.map(({ state, steps }) => [serializeState(state), steps.slice(1).map(({ event }) => event)]),
  )
  const paths = Object.entries(getAdjacencyMap(waitMachine, traversal)).flatMap(([state, { transitions }]) =>
    Object.values(transitions).map(({ event }) => [...prefixes.get(state), event]),
  )
  return { paths, reached: shortest.flatMap(({ state }) => state._nodes) }
}

const GRAPHS = new Map(INPUTS.map((input) => [input, graphOf(input)]))
/** These show which state an edge has led to. */
const PROBES = ['GRACE_OVER', 'DELIVERED', 'TIME_UP'].map((type) => ({ type }))

test.each(INPUTS)('a wait with %j does what it should on every edge', (input) => {
  for (const path of GRAPHS.get(input).paths.map((path) => [...path, ...PROBES]))
    expect(path.map(chart(input)), JSON.stringify(path)).toEqual(path.map(model(input)))
})

test.each(INPUTS)('a wait with %j judges any two jobs as it should', (withCondition) => {
  for (const jobs of STANDINGS.flatMap((one) => STANDINGS.map((other) => `${one} ${other}`)))
    for (const input of [withCondition, { ...withCondition, hasCondition: false }])
      for (const event of [seen(jobs), seen(jobs, true)])
        expect(chart(input)(event), JSON.stringify([input, event])).toEqual(model(input)(event))
})

test('a wait begins only where there is room', () => {
  const started = [1, 0].map((room) => chart({ ...inputFor('first'), room }))
  expect(started.map(({ first, isOver }) => [first, isOver])).toEqual([
    [['begin'], false],
    [[], true],
  ])
})

test('the paths reach every state in which a wait that began can stay', () => {
  const reached = new Set([...GRAPHS.values()].flatMap(({ reached }) => reached))
  const missed = getStateNodes(waitMachine).filter((node) => !reached.has(node))
  expect(missed.map(({ key }) => key)).toEqual(['admitting', 'expiring', 'reached', 'refused'])
})
