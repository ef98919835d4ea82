// Every edge of the activity chart, brought about in a real registry by what a fake system shows.
import { getAdjacencyMap, getShortestPaths, getStateNodes } from '@xstate/graph'
import { StateMachine } from 'xstate'
import { expect, test, vi } from 'vitest'
import { activityMachine } from '../../machines/index.ts'
import { internalsOf } from '../../src/core/observe/types.ts'
import { sample } from '../support/fake-processes.ts'
import { pass, startWith, useOneFakeClock } from '../support/fake-system.ts'
import { registry } from '../support/producer.ts'

vi.mock('../../src/processes/worker.ts', () => import('../support/fake-system.ts'))
vi.mock('../../src/processes/read.ts', () => ({ canSample: true }))
useOneFakeClock()

const SIGNS = [true, false].flatMap((worked) =>
  [true, false].flatMap((listens) =>
    [true, null, false].flatMap((hasTimer) =>
      [false, true].map((isPartial) => ({ worked, listens, hasTimer, isPartial, waitsOn: 'lock' })),
    ),
  ),
)
const EVENTS = [
  ...SIGNS.map((signs) => ({ type: 'SEEN', signs })),
  ...['LOST', 'RESET', 'STALL_OVERDUE', 'NOTICE_OVERDUE'].map((type) => ({ type })),
]

const traversal = {
  events: EVENTS,
  serializeState: ({ value, context }) => `${value} ${context.signs !== null}`,
}
const prefixes = new Map(
  getShortestPaths(activityMachine, traversal).map(({ state, steps }) => [
    traversal.serializeState(state),
    steps.slice(1).map(({ event }) => event),
  ]),
)
const PATHS = Object.entries(getAdjacencyMap(activityMachine, traversal)).flatMap(
  ([state, { transitions }]) =>
    Object.values(transitions).map(({ event }) => [...prefixes.get(state), event]),
)

/** From the manual's table. It knows nothing of the chart. */
function expectedOf(signs) {
  if (signs === undefined) return { note: '', stoppable: false }
  if (signs.worked) return { note: ', working', state: 'working', stoppable: false }
  if (signs.listens) return { note: ', listening on 3000', state: 'listening', stoppable: false }
  if (signs.hasTimer) return { note: ', sleeping', state: 'sleeping', stoppable: false }
  if (signs.isPartial) return expectedOf(undefined)
  const stoppable = signs.hasTimer === false
  return { note: ', no activity, waiting on a lock', state: stoppable ? 'blocked' : 'idle', stoppable }
}

const sceneOf = (signs) => () => {
  if (signs === undefined) return []
  const cpuMs = signs.worked ? performance.now() : 0
  return [
    sample({
      ...signs,
      isHidden: signs.isPartial,
      ports: signs.listens ? [3000] : [],
      cpuMs,
      runMark: cpuMs,
    }),
  ]
}

async function walk(path) {
  const host = registry({ quietAfterMs: '4s' })
  const { jobs } = host
  const job = startWith(host, sceneOf(undefined))
  let signs
  await pass(10_000)
  for (const event of path) {
    const heard = host.events.length
    const before = expectedOf(signs).note
    if (!event.type.endsWith('_OVERDUE')) signs = event.signs
    const { note, state, stoppable } = expectedOf(signs)
    job.child.scene = sceneOf(signs)
    if (event.type === 'RESET') {
      job.append('more')
      expect(jobs.monitor.job(job.id)).not.toHaveProperty('activity')
    }
    if (event.type === 'STALL_OVERDUE') jobs.configure({ maxStalledMs: '5s' })
    const hear = vi.fn()
    if (event.type === 'NOTICE_OVERDUE') internalsOf(jobs.monitor).listenToStalls({ afterMs: 5000, hear })
    await pass(10_000)
    expect(hear.mock.calls.length > 0).toBe(event.type === 'NOTICE_OVERDUE' && note.includes('no activity'))

    const isStopped = event.type === 'STALL_OVERDUE' && stoppable
    expect(job.cancels).toEqual(
      isStopped ? [expect.stringMatching(/^maxStalledMs exceeded after \d+s$/)] : [],
    )
    if (isStopped) return
    const noteIn = ({ progress }) => progress.replace(/^no output for \w+/, '')
    expect(noteIn(jobs.get(job.id))).toBe(note)
    expect(jobs.monitor.job(job.id).activityState).toBe(state)
    if (note !== before) expect(noteIn(host.events.slice(heard).at(-1).job)).toBe(note)
  }
}

const nameOf = ({ type, signs }) => (signs ? JSON.stringify(signs) : type)

test.each(PATHS.map((path) => [path.map(nameOf).join(' → '), path]))('%s', (_name, path) => walk(path))

test('output drops the signs, so the next sample has no loss of them to announce', async () => {
  const host = registry({ quietAfterMs: '4s' })
  const job = startWith(host, sceneOf({ hasTimer: true }))
  await pass(10_000)
  const heard = []
  job.append('more')
  host.jobs.monitor.subscribe(({ type, job: { activity } }) => type === 'processes' && heard.push(activity))
  await pass(3500)
  expect(heard).toEqual(['sleeping'])
})

test('processes that were lost and come back unchanged are judged again', () => {
  const asleep = { type: 'SEEN', signs: SIGNS.find((signs) => expectedOf(signs).state === 'sleeping') }
  return walk([asleep, { type: 'LOST' }, asleep])
})

test('the paths make the real registry take every transition of the chart', async () => {
  const idOf = ({ source, eventType }) => `${source.id} ${eventType}`
  const chosen = vi.spyOn(StateMachine.prototype, 'getTransitionData')
  const edges = getStateNodes(activityMachine).flatMap((node) => [...node.transitions.values()].flat())
  const untaken = new Set(edges.map(idOf))
  // A state's mixes of signs all take one transition.
  const onePerEvent = new Map(
    PATHS.map((path) => [`${path.slice(0, -1).map(nameOf)} ${path.at(-1).type}`, path]),
  )
  for (const path of onePerEvent.values()) await walk(path)
  for (const edge of chosen.mock.results.flatMap(({ value }) => value)) untaken.delete(idOf(edge))
  chosen.mockRestore()
  expect([...untaken]).toEqual([])
  const reached = [...prefixes.keys()].map((key) => key.split(' ')[0])
  expect(new Set([...reached, 'judging'])).toEqual(new Set(Object.keys(activityMachine.states)))
})
