// Every edge of the reaction chart, against a model of its rules. `test/agent/after-edit.test.ts` has jobs behind it.
import { getAdjacencyMap, getShortestPaths, getStateNodes } from '@xstate/graph'
import { createActor } from 'xstate'
import { expect, test } from 'vitest'
import { noting } from '../../machines/effect.ts'
import { REACTION_EFFECTS, reactionMachine } from '../../machines/reaction.ts'

const AT_REST = {
  isBusy: false,
  awaits: 'nothing',
  silentMs: 300,
  idleMs: 100,
  momentLeftMs: 1,
  runMs: 0,
  isWatcher: true,
}
const look = (fields) => ({ type: 'LOOKED', ...AT_REST, ...fields })
const EVENTS = [
  { type: 'EDIT_BEGAN' },
  { type: 'EDIT_DROPPED' },
  ...[true, false].map((hasPrinted) => ({ type: 'EDIT_ENDED', hasPrinted })),
  ...['unjudged', 'passed', 'failed'].map((outcome) => ({ type: 'JUDGED', outcome, hasAnswered: false })),
  { type: 'JUDGED', outcome: 'crashed', hasAnswered: true },
  look({}),
  look({ isWatcher: false }),
  look({ momentLeftMs: 0, silentMs: 299 }),
  look({ idleMs: 99 }),
  look({ hasNews: true, silentMs: 0 }),
  look({ hasVerdict: true, silentMs: 0 }),
  look({ hasVerdict: true, silentMs: 0, isBusy: true }),
  look({ isBusy: true }),
  look({ isBusy: true, runMs: 9999, isWatcher: false, silentMs: 9999, hasResults: true }),
  look({ isBusy: true, runMs: 10_000, isWatcher: false }),
  look({ isBusy: true, runMs: 10_000, silentMs: 10_000 }),
  look({ isBusy: true, silentMs: 10_000, hasResults: true }),
]

const PATIENCE_MS = {
  nothing: 300,
  'more output': 700,
  'likely result': 3000,
  result: 10_000,
  'unseen result': 60_000,
}

/** What the chart owes its shell, with flags. */
function model() {
  let [run, calls, isRecent, isOwn, isOvertaken, isAlwaysBusy] = ['starting', 0, false, false, false, false]
  const isRunning = () => ['starting', 'rebuilding', 'judging'].includes(run)
  function runAfter({ isBusy, isWatcher, hasNews, hasVerdict, hasResults, awaits, silentMs, idleMs, runMs }) {
    const isAtRest =
      silentMs >= PATIENCE_MS[awaits] && (isAlwaysBusy || (!isBusy && idleMs >= PATIENCE_MS[awaits] - 200))
    if (run === 'judging') return run
    if (run === 'working' && isWatcher) return 'starting'
    if (run !== 'working' && !isRunning()) {
      const reacts = hasVerdict || (hasNews && isOwn) || (isBusy && !isAlwaysBusy && isRecent)
      isAlwaysBusy &&= isBusy
      return reacts ? 'rebuilding' : run
    }
    if (isAtRest) return ((isAlwaysBusy &&= isBusy), 'judging')
    if (runMs >= 10_000 && !isWatcher) return 'working'
    if (run === 'starting' && isBusy && hasResults && silentMs >= 10_000)
      return ((isAlwaysBusy = true), 'judging')
    return run
  }
  return (event) => {
    const [before, wasOwn] = [run, isOwn]
    if (event.type === 'EDIT_BEGAN') calls++
    if (event.type === 'EDIT_DROPPED' || event.type === 'EDIT_ENDED') calls = Math.max(0, calls - 1)
    if (event.type === 'EDIT_ENDED')
      [isOvertaken, isRecent] = [isOvertaken || isRunning() || isRecent || event.hasPrinted, true]
    if (event.type === 'LOOKED') [run, isRecent] = [runAfter(event), isRecent && event.momentLeftMs > 0]
    if (event.type === 'JUDGED')
      [run, isRecent] = [run === 'judging' ? event.outcome : run, isRecent && !event.hasAnswered]
    isOwn = calls > 0 || isRecent || (isOwn && isRunning())
    isOvertaken &&= isOwn
    const effects = [
      run !== before && (run === 'rebuilding' || run === 'starting') && 'beginRun',
      isOwn && !wasOwn && 'claimOutput',
      run !== before && run === 'judging' && 'judge',
      wasOwn && !isOwn && 'releaseOutput',
    ]
    return {
      run,
      edit: isRecent ? 'recent' : isOwn ? 'open' : 'none',
      isOvertaken,
      isAlwaysBusy,
      effects: effects.filter(Boolean),
    }
  }
}

let effects = []
const machine = reactionMachine.provide({ actions: noting(REACTION_EFFECTS, (name) => effects.push(name)) })

function chart() {
  const actor = createActor(machine).start()
  return (event) => {
    effects = []
    actor.send(event)
    const { value, context } = actor.getSnapshot()
    const { isOvertaken, isAlwaysBusy } = context
    return {
      run: value.run.atRest ?? value.run,
      edit: value.edit,
      isOvertaken,
      isAlwaysBusy,
      effects: effects.sort(),
    }
  }
}

const serializeState = ({ value, context }) =>
  JSON.stringify([value, { ...context, calls: Math.min(context.calls, 2) }])
const traversal = { events: EVENTS, serializeState }
const shortest = getShortestPaths(reactionMachine, traversal)

test('a reaction does what it should on every edge', () => {
  const prefixes = new Map(
    shortest.map(({ state, steps }) => [serializeState(state), steps.slice(1).map(({ event }) => event)]),
  )
  for (const [state, { transitions }] of Object.entries(getAdjacencyMap(reactionMachine, traversal)))
    for (const { event } of Object.values(transitions)) {
      const path = [...prefixes.get(state), event]
      expect(path.map(chart()).at(-1), JSON.stringify(path)).toEqual(path.map(model()).at(-1))
    }
})

test.each(Object.entries(PATIENCE_MS))(
  'a job that has yet to give %s is at rest after %i ms',
  (awaits, ms) => {
    const runAfter = (silentMs) => chart()(look({ awaits, silentMs, idleMs: Infinity })).run
    expect([runAfter(ms - 1), runAfter(ms)]).toEqual(['starting', 'judging'])
  },
)

test('the paths reach every state', () => {
  const reached = new Set(shortest.flatMap(({ state }) => state._nodes))
  expect(getStateNodes(reactionMachine).filter((node) => !reached.has(node))).toEqual([])
})
