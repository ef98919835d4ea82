// Plays the shortest path to every edge of the job chart through the public API, and compares each step with
// `expected.ts`. Every event needs a driver in `drivers.ts`, and every transition must be taken.
import { getStateNodes } from '@xstate/graph'
import { StateMachine, transition } from 'xstate'
import { expect, test, vi } from 'vitest'
import { jobMachine } from '../../machines/index.ts'
import { flush, registry, useFakeClock } from '../support/producer.ts'
import { DRIVERS, schedule } from './drivers.ts'
import { EVENTS, nameOf, PATHS } from './job-graph.ts'
import { Player } from './player.ts'

vi.mock('../../src/processes/sampler.ts', () => import('../support/hand-sampler.ts'))
useFakeClock()

async function walk(path) {
  const { limits, steps } = schedule(path)
  vi.clearAllTimers()
  const player = new Player(registry({ maxConcurrentJobsPerOwner: 1, ...limits }), 'ann', steps)
  const settleDown = async () => {
    await flush()
    player.expected.afterMicrotasks()
  }
  while (!player.isFinished) {
    const isAsynchronous = player.nextNeedsEmptyStack
    player.play()
    if (isAsynchronous) await settleDown()
    player.check()
  }
  await settleDown()
  player.check()
}

// One test for each state, since a test costs more than a path.
const BY_PREFIX = Map.groupBy(PATHS, (path) => path.slice(0, -1).map(nameOf).join(' → '))

test.each([...BY_PREFIX])('every event after: %s', async (_prefix, paths) => {
  for (const path of paths)
    await walk(path).catch((error) => {
      throw Object.assign(error, { message: `at ${nameOf(path.at(-1))}: ${error.message}` })
    })
})

const siblingsOf = ({ source, eventType }) => source.transitions.get(eventType)
const idOf = (edge) => `${edge.source.id} ${edge.eventType} #${siblingsOf(edge).indexOf(edge)}`
const TRANSITIONS = [jobMachine.root, ...getStateNodes(jobMachine)].flatMap((node) =>
  [...node.transitions.values()].flat(),
)

test('every event of the chart has a driver', () => {
  expect(Object.keys(DRIVERS).sort()).toEqual(
    [...new Set(TRANSITIONS.map(({ eventType }) => eventType))].sort(),
  )
})

test('the paths make the real registry take every transition of the chart', async () => {
  const chosen = vi.spyOn(StateMachine.prototype, 'getTransitionData')
  const untaken = new Set(TRANSITIONS.map(idOf))
  for (const path of PATHS.toSorted((a, b) => a.length - b.length)) {
    if (untaken.size > 0) await walk(path)
    for (const edge of chosen.mock.results.flatMap(({ value }) => value)) untaken.delete(idOf(edge))
    chosen.mockClear()
  }
  chosen.mockRestore()
  expect([...untaken]).toEqual([])
})

const WHILE_LIVE = ['KILL', 'TEARDOWN', 'CANCEL_ACCEPTED', 'CANCEL_THREW', 'DONE', 'DONE_BROKEN', 'QUIET']

// No call can bring about some of these, such as a second STARTED, so the chart itself is asked too.
const MUST_HEED = {
  registered: ['STARTED', 'START_FAILED', 'TEARDOWN'],
  running: [...WHILE_LIVE, 'RUNTIME_EXCEEDED', 'QUIET_EXCEEDED', 'STALL_EXCEEDED', 'WATCH'],
  stopping: [...WHILE_LIVE, 'STOP_OVERDUE'],
  settled: [],
  failed: [],
  killed: [],
}

test.each(Object.keys(jobMachine.states))('%s ignores every other event', (value) => {
  const before = jobMachine.resolveState({ value, context: jobMachine.config.context })
  for (const event of EVENTS.filter(({ type }) => !MUST_HEED[value].includes(type))) {
    const [after, effects] = transition(jobMachine, before, event)
    expect([nameOf(event), after.value, after.context, effects]).toEqual([
      nameOf(event),
      value,
      before.context,
      [],
    ])
  }
  expect(before.status).toBe(MUST_HEED[value].length === 0 ? 'done' : 'active')
})
