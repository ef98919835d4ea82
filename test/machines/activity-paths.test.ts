// Every edge of the activity chart, brought about in a real registry by what a fake system shows.
import { getAdjacencyMap, getShortestPaths, getStateNodes } from '@xstate/graph'
import { initialTransition, StateMachine, transition } from 'xstate'
import { expect, test, vi } from 'vitest'
import { activityMachine } from '../../machines/index.ts'
import { internalsOf } from '../../src/core/observe/types.ts'
import { sample } from '../support/fake-processes.ts'
import { pass, startWith, useOneFakeClock } from '../support/fake-system.ts'
import { obey, registry } from '../support/producer.ts'

vi.mock('../../src/processes/worker.ts', () => import('../support/fake-system.ts'))
vi.mock('../../src/processes/read.ts', () => ({ canSample: true }))
useOneFakeClock()

/** Those that the first releases had. */
const RELEASED_SIGNS = [true, false].flatMap((worked) =>
  [true, false].flatMap((listens) =>
    [true, null, false].flatMap((hasTimer) =>
      [false, true].map((isPartial) => ({ worked, listens, hasTimer, isPartial, waitsOn: 'lock' })),
    ),
  ),
)
const STILL = { worked: false, listens: false, hasTimer: false, isPartial: false, waitsOn: 'lock' }
const SIGNS = [
  ...RELEASED_SIGNS.map((signs) => ({ ...signs, maySleep: signs.hasTimer === null })),
  ...[
    { hasTimer: null, waitsOn: 'connection' },
    { watchesFiles: true },
    { watchesFiles: true, worked: true },
    { watchesFiles: true, listens: true },
    { watchesFiles: true, hasTimer: true, ticked: true },
    { ticked: true, hasTimer: true },
    { awaitsWork: true },
    { awaitsWork: true, hasTimer: true, ticked: true },
    { awaitsWork: true, hasTimer: true, maySleep: true },
  ].map((signs) => ({ ...STILL, ...signs })),
]
const EVENTS = [
  ...SIGNS.map((signs) => ({ type: 'SEEN', signs })),
  ...['LOST', 'RESET', 'STALL_OVERDUE', 'NOTICE_OVERDUE', 'TOLD'].map((type) => ({ type })),
  { type: 'SILENCE_OVERDUE', isBusy: false },
]

/** What a deadline's guard asks of a state's signs. */
const VARIANTS = {
  idle: ({ maySleep }) => maySleep,
  working: ({ listens, watchesFiles }) => !!(listens || watchesFiles),
}

/** New signs are judged alike before a notice and after, so one mix will do. */
const ONCE_TOLD = EVENTS.filter(({ signs }, index) => !signs || index === RELEASED_SIGNS.length)

const traversal = {
  events: ({ context }) => (context.isTold ? ONCE_TOLD : EVENTS),
  serializeState: ({ value, context }) =>
    `${value} ${context.signs !== null} ${VARIANTS[value]?.(context.signs)} ${context.isTold}`,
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
  if (signs === undefined) return { note: '' }
  const waiting = signs.waitsOn === 'lock' ? 'waiting on a lock' : 'waiting on an open connection'
  if (signs.worked) return { note: ', working', state: 'working' }
  if (signs.listens) return { note: ', listening on 3000', state: 'listening' }
  if (signs.watchesFiles) return { note: ', watching files', state: 'watching' }
  if (signs.awaitsWork && !signs.maySleep) return { note: ', working', state: 'working' }
  if (signs.ticked) return { note: `, ticking, ${waiting}`, state: 'ticking', isStalled: true }
  if (signs.hasTimer) return { note: ', sleeping', state: 'sleeping' }
  if (signs.isPartial) return expectedOf(undefined)
  const stoppable = signs.hasTimer === false
  const state = stoppable ? 'blocked' : 'idle'
  return { note: `, no activity, ${waiting}`, state, stoppable, isStalled: !signs.maySleep }
}

const sceneOf =
  (signs, counts = { bytesWritten: 0, runMark: 0 }) =>
  () => {
    if (signs === undefined) return []
    if (signs.worked) counts.bytesWritten++
    if (signs.ticked) counts.runMark++
    return [
      sample({
        ...signs,
        ...counts,
        isHidden: signs.isPartial,
        ports: signs.listens ? [3000] : [],
        sleeps: signs.maySleep && signs.hasTimer === true,
        awaits: signs.awaitsWork ? ['port 80'] : [],
      }),
    ]
  }

const OFF = { stallNoticeMs: Infinity, silenceNoticeMs: Infinity }

async function walk(path) {
  const host = registry({ quietAfterMs: '4s' })
  const { jobs } = host
  const counts = { bytesWritten: 0, runMark: 0 }
  if (path.some(({ signs }) => signs?.awaitsWork))
    startWith(host, () => [sample({ listens: true, ports: [80], cpuMs: performance.now() })], {
      onCancel: obey,
    })
  const job = startWith(host, sceneOf(undefined))
  let [signs, isTold] = [undefined, false]
  await pass(10_000)
  for (const event of path) {
    const heard = host.events.length
    const before = expectedOf(signs)
    if (!/_OVERDUE|TOLD/.test(event.type)) signs = event.signs
    if (event.type === 'TOLD') isTold = (internalsOf(jobs.monitor).noteHangTold(job.id), true)
    const { note, state, stoppable, isStalled = false } = expectedOf(signs)
    job.child.scene = sceneOf(signs, counts)
    if (event.type === 'RESET') {
      job.append('more')
      expect(jobs.monitor.job(job.id)).not.toHaveProperty('activity')
    }
    if (event.type === 'STALL_OVERDUE') jobs.configure({ maxStalledMs: '5s' })
    const hear = vi.fn()
    const [deadline, isHeeded = false] =
      {
        NOTICE_OVERDUE: ['stallNoticeMs', isStalled],
        SILENCE_OVERDUE: ['silenceNoticeMs', !signs?.listens && !signs?.watchesFiles],
      }[event.type] ?? []
    if (deadline) internalsOf(jobs.monitor).listenToStalls({ ...OFF, [deadline]: 5000, hear })
    await pass(before.state === 'ticking' ? 95_000 : 10_000)
    expect(hear.mock.calls.some(([id]) => id === job.id)).toBe(isHeeded && !isTold)
    if (deadline) expect(internalsOf(jobs.monitor).hangOf(job.id) !== undefined).toBe(isHeeded && !isTold)

    const isStopped = event.type === 'STALL_OVERDUE' && stoppable
    expect(job.cancels).toEqual(
      isStopped ? [expect.stringMatching(/^maxStalledMs exceeded after \d+s$/)] : [],
    )
    if (isStopped) return
    const noteIn = ({ progress }) => progress.replace(/^no output for \w+/, '')
    expect(noteIn(jobs.get(job.id))).toBe(note)
    expect(jobs.monitor.job(job.id).activityState).toBe(state)
    expect(internalsOf(jobs.monitor).stalledMsOf(job.id) !== undefined).toBe(isStalled)
    if (note !== before.note)
      expect(noteIn(host.events.slice(heard).findLast((heard) => heard.job.id === job.id).job)).toBe(note)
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
  for (const path of PATHS) {
    const step = (snapshot, event) => transition(activityMachine, snapshot, event)[0]
    const { value } = path.slice(0, -1).reduce(step, initialTransition(activityMachine)[0])
    // Only what the registry does counts.
    chosen.mockClear()
    if (untaken.has(`activity.${value} ${path.at(-1).type}`)) await walk(path)
    for (const edge of chosen.mock.results.flatMap(({ value }) => value)) untaken.delete(idOf(edge))
  }
  chosen.mockRestore()
  expect([...untaken]).toEqual([])
  const reached = [...prefixes.keys()].map((key) => key.split(' ')[0])
  expect(new Set([...reached, 'judging'])).toEqual(new Set(Object.keys(activityMachine.states)))
})

/** The state that these signs lead to, and the effects of an event there. */
function outcomeOf(signs, event) {
  const [snapshot] = transition(activityMachine, initialTransition(activityMachine)[0], {
    type: 'SEEN',
    signs,
  })
  return [snapshot.value, ...transition(activityMachine, snapshot, event)[1].map(({ type }) => type)]
}

test.each(RELEASED_SIGNS)('a program that sends only the released signs gets what it did: %j', (signs) => {
  const { state = 'unknown', stoppable, isStalled } = expectedOf(signs)
  expect(outcomeOf(signs, { type: 'STALL_OVERDUE' })).toEqual(stoppable ? [state, 'reportStall'] : [state])
  expect(outcomeOf(signs, { type: 'NOTICE_OVERDUE' })).toEqual(isStalled ? [state, 'noticeStall'] : [state])
})

test.each([
  [{ ticked: true, hasTimer: true, maySleep: true }, false, ['sleeping', 'noticeSilence']],
  [{ ticked: true, hasTimer: true, isPartial: true }, false, ['sleeping', 'noticeSilence']],
  [{ worked: true }, true, ['working']],
  [{ worked: true, listens: true }, false, ['working']],
  [{ worked: true, watchesFiles: true }, false, ['working']],
])('with %j, and busy: %s, a long silence comes to %j', (signs, isBusy, expected) => {
  expect(outcomeOf({ ...STILL, ...signs }, { type: 'SILENCE_OVERDUE', isBusy })).toEqual(expected)
})

test('once told, a job stays so through output and new signs, and only the limit is still heeded', () => {
  const events = [{ type: 'TOLD' }, { type: 'RESET' }, { type: 'SEEN', signs: STILL }]
  const step = (snapshot, event) => transition(activityMachine, snapshot, event)[0]
  const told = events.reduce(step, initialTransition(activityMachine)[0])
  const deadlines = EVENTS.filter(({ type }) => type.endsWith('_OVERDUE'))
  expect(deadlines.filter((event) => told.can(event))).toEqual([{ type: 'STALL_OVERDUE' }])
})
