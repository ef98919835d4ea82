// Every edge of the wait's chart, against the manual's rules. `test/catalog` and `test/agent` have jobs behind it.
import { getAdjacencyMap, getShortestPaths, getStateNodes } from '@xstate/graph'
import { createActor } from 'xstate'
import { expect, test } from 'vitest'
import { noting } from '../../machines/effect.ts'
import { waitMachine } from '../../machines/wait.ts'

const STANDINGS = ['pending', 'doubtful', 'matched', 'listening', 'moved', 'ended', 'died', 'dropped']
const seen = (jobs, lacksPort = false) => ({ type: 'SEEN', jobs: jobs.split(' '), lacksPort })
const EVENTS = [
  ...['CAUGHT_UP', 'TIME_UP', 'GRACE_OVER', 'AT_REST', 'GATHERED', 'RESTED', 'RELEASE', 'STOP'].map(
    (type) => ({
      type,
    }),
  ),
  ...['pending pending', 'doubtful pending', 'doubtful matched', 'matched matched', 'ended dropped'].map(
    (jobs) => seen(jobs),
  ),
  seen('matched listening', true),
]
const GOALS = ['first', 'every job', 'every port', 'each match']
const PHASES = { watchForRest: 'doubt', gather: 'gathering', startRest: 'rest' }
const EFFECTS = [
  'begin',
  'startGrace',
  'acceptMatches',
  'endPhase',
  'report',
  'finish',
  ...Object.keys(PHASES),
]

const inputFor = (goal, hasCondition = true) => ({ goal, hasCondition, room: 1 })

/** Whether the jobs are as was asked, if those in doubt are taken to be `doubtful`. */
function isMet({ goal, hasCondition }, { jobs: all, lacksPort }, doubtful) {
  const jobs = all.filter((job) => job !== 'dropped').map((job) => (job === 'doubtful' ? doubtful : job))
  const count = (...standings) => jobs.filter((job) => standings.includes(job)).length
  if (count('ended', 'died') === jobs.length) return true
  const isInVain = count('moved') > 0 || (hasCondition && count('died') > 0)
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
  let [floods, phase, isCaughtUp, isTimeUp, end] = [0]
  const isSure = () => isMet(input, progress, 'pending')
  const hasMatch = () => progress.jobs.includes('matched')
  function review() {
    const isLive = progress.jobs.some((job) => !['ended', 'died', 'dropped'].includes(job))
    if (phase === 'rest' && isLive) return
    if (isSure() && !hasMatch()) end = 'answered'
    else phase = isSure() ? 'gathering' : isMet(input, progress, 'matched') ? 'doubt' : undefined
  }
  function effectsOf(event) {
    const { type } = event
    if (type === 'SEEN') review((progress = event))
    if (type === 'RELEASE' || type === 'STOP') end = type === 'STOP' ? 'stopped' : 'released'
    if (type === 'AT_REST' && phase === 'doubt') return ((end = 'answered'), ['acceptMatches'])
    if (type === 'GATHERED' && phase === 'gathering' && repeats) return ((phase = 'rest'), ['report'])
    if (type === 'GATHERED' && phase === 'gathering') end = 'answered'
    if (type === 'RESTED' && phase === 'rest') {
      ;[floods, phase] = [hasMatch() ? Math.min(floods + 1, 8) : 0]
      review()
    }
    if (type === 'TIME_UP' && !isTimeUp && !isCaughtUp) return ((isTimeUp = true), ['startGrace'])
    isTimeUp ||= type === 'TIME_UP'
    isCaughtUp ||= type === 'CAUGHT_UP'
    if (isTimeUp && (isCaughtUp || type === 'GRACE_OVER'))
      end = isSure() && !repeats ? 'answered' : 'timedOut'
    return []
  }
  return (event) => {
    if (end) return { effects: [], phases: [], floods, end }
    const effects = effectsOf(event)
    return {
      effects: end ? [...effects, 'finish'] : effects,
      phases: end || !phase ? [] : [phase],
      floods,
      end,
    }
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
  return Object.assign(step, { first: effects, state: actor.getSnapshot().value })
}

function graphOf(goal) {
  const serializeState = ({ value, context, status }) =>
    JSON.stringify(status === 'done' ? value : [value, context])
  const traversal = { events: EVENTS, input: inputFor(goal), serializeState }
  const shortest = getShortestPaths(waitMachine, traversal)
  const prefixes = new Map(
    shortest.map(({ state, steps }) => [serializeState(state), steps.slice(1).map(({ event }) => event)]),
  )
  const paths = Object.entries(getAdjacencyMap(waitMachine, traversal)).flatMap(([state, { transitions }]) =>
    Object.values(transitions).map(({ event }) => [...prefixes.get(state), event]),
  )
  return { paths, reached: shortest.flatMap(({ state }) => state._nodes) }
}

const GRAPHS = Object.fromEntries(GOALS.map((goal) => [goal, graphOf(goal)]))

test.each(GOALS)('a wait for %s does what it should on every edge', (goal) => {
  const input = inputFor(goal)
  // The last two show which state of its clock the edge has led to.
  for (const path of GRAPHS[goal].paths.map((path) => [...path, { type: 'GRACE_OVER' }, { type: 'TIME_UP' }]))
    expect(path.map(chart(input)), JSON.stringify(path)).toEqual(path.map(model(input)))
})

test.each(GOALS)('a wait for %s judges any two jobs as it should', (goal) => {
  for (const jobs of STANDINGS.flatMap((one) => STANDINGS.map((other) => `${one} ${other}`)))
    for (const input of [inputFor(goal), inputFor(goal, false)])
      for (const event of [seen(jobs), seen(jobs, true)])
        expect(chart(input)(event), JSON.stringify([input, event])).toEqual(model(input)(event))
})

test('a wait begins only where there is room', () => {
  const started = [1, 0].map((room) => chart({ ...inputFor('first'), room }))
  expect(started.map(({ first, state }) => [first, state === 'refused'])).toEqual([
    [['begin'], false],
    [[], true],
  ])
})

test('the paths reach every state in which a wait that began can stay', () => {
  const reached = new Set(Object.values(GRAPHS).flatMap(({ reached }) => reached))
  const missed = getStateNodes(waitMachine).filter((node) => !reached.has(node))
  expect(missed.map(({ key }) => key)).toEqual(['admitting', 'expiring', 'refused'])
})
