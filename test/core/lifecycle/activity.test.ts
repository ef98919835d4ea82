// With a fake clock and a fake system. `test/processes` has the real one.
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { fakeSpawn, sample } from '../../support/fake-processes.ts'
import { look, pass, startWith, system, useOneFakeClock } from '../../support/fake-system.ts'
import { flush, obey, registry, source } from '../../support/producer.ts'

vi.mock('../../../src/processes/lookout.ts', () => import('../../support/fake-system.ts'))
useOneFakeClock()

const [SECOND, MINUTE] = [1000, 60_000]
const still = (fields) => () => [sample(fields)]
const busy = () => [sample({ runMark: performance.now() })]

function watched(options, scene = still(), spec) {
  look.mockClear()
  const host = registry(options)
  const job = startWith(host, scene, { onCancel: obey, ...spec })
  return {
    ...host,
    host,
    job,
    view: () => host.jobs.get(job.id),
    report: () => host.jobs.monitor.job(job.id),
  }
}

describe('the note', () => {
  test('has the activity from the first, and so has the report', async () => {
    const { job, events, report } = watched({}, still({ listens: true, ports: [9229, 3000] }))
    expect(report()).toMatchObject({ pid: job.child.pid })
    await pass(MINUTE)
    const notes = events.filter(({ type }) => type === 'progress').map((event) => event.job.progress)
    expect(notes).toEqual(['no output for 1m, listening on 3000, 9229'])
    expect(report()).toMatchObject({ activity: 'listening', ports: [3000, 9229] })
  })

  test.each([
    [{ listens: true }, 'listening on a Unix socket'],
    [{ listens: true, ports: [1, 2, 3, 4, 5, 6] }, 'listening on 1, 2, 3, 4 and 2 more'],
    [{}, 'no activity'],
    [{ waitsOn: 'pipe' }, 'no activity, waiting on a pipe'],
    [{ waitsOn: 'connection' }, 'no activity, waiting on an open connection'],
    [{ waitsOn: 'resumption' }, 'no activity, suspended'],
  ])('for %j says %s', async (fields, note) => {
    const { job, view } = watched({}, still(fields))
    job.updateProgress('3 of 9')
    await pass(6 * MINUTE)
    expect(view().progress).toBe(`3 of 9, no output for 6m, ${note}`)
  })

  test('goes back to plain, with one warning, when looks fail, and recovers', async () => {
    const { view, warnings, job } = watched({ maxStalledMs: '5m' })
    await pass(MINUTE)
    job.child.scene = () => JSON.parse('broken')
    await pass(9 * MINUTE)
    expect(view().progress).toBe('no output for 10m')
    expect(warnings).toEqual([expect.stringMatching(/^jobs: cannot look at the processes of .*SyntaxError/)])
    job.child.scene = still()
    await pass(MINUTE)
    expect(view().progress).toBe('no output for 11m, no activity')
  })

  test('has no activity for work that is done in the host', async () => {
    const { view, report } = watched({ maxStalledMs: '1m' }, still(), { kind: 'workflow' })
    await pass(6 * MINUTE)
    expect([view().progress, report().pid]).toEqual(['no output for 6m', undefined])
  })

  test('is the same for a job that has never written', async () => {
    const { host, job } = watched({})
    const mute = host.start({ onRun: () => fakeSpawn({ pid: job.child.pid }), onCancel: obey })
    await pass(MINUTE)
    expect(host.jobs.get(mute.id).progress).toBe('no output for 1m, no activity')
  })
})

describe('maxStalledMs', () => {
  test('is off by default', async () => {
    const { view } = watched({})
    await pass(60 * MINUTE)
    expect(view().status).toBe('running')
  })

  test.each([false, '1s', '1m', '1h'])('stops a blocked job with quietAfterMs %s', async (quietAfterMs) => {
    const { view, report } = watched({ quietAfterMs, kinds: { bash: { maxStalledMs: '10m' } } })
    await pass(10 * MINUTE)
    expect(view().status).toBe('running')
    await pass(MINUTE)
    expect(report()).toMatchObject({
      status: 'killed',
      detail: 'maxStalledMs exceeded after 10m',
      stoppedBy: 'maxStalledMs',
      cause: 'kill',
    })
  })

  test('leaves another kind alone', async () => {
    const { view } = watched({ kinds: { pwsh: { maxStalledMs: '1m' } } })
    await pass(10 * MINUTE)
    expect(view().status).toBe('running')
  })

  test.each([
    ['output', ({ job }) => job.append('.')],
    ['a new progress line', ({ job }, round) => job.updateProgress(`step ${round}`)],
    ['the least work', ({ job }, round) => (job.child.scene = still({ runMark: round }))],
  ])('starts again after %s', async (_name, stir) => {
    const run = watched({ maxStalledMs: '10m' })
    for (let round = 1; round <= 5; round++) {
      await pass(9 * MINUTE)
      stir(run, round)
    }
    await pass(10 * MINUTE)
    expect(run.view().status).toBe('running')
    await pass(2 * MINUTE)
    expect(run.view().status).toBe('killed')
  })

  test('spares a job that only writes to its log', async () => {
    const { host, job } = watched({ maxStalledMs: '2m' })
    const narrator = host.start({ onRun: () => fakeSpawn({ pid: job.child.pid }), onCancel: obey })
    for (let count = 0; count < 9; count++)
      await pass(MINUTE).then(() => narrator.append('.', { channel: 'log' }))
    expect(host.jobs.list().map(({ status }) => status)).toEqual(['killed', 'running'])
  })

  test('first takes in output that has yet to be polled', async () => {
    const output = [source()]
    const { view } = watched({ quietAfterMs: false, maxStalledMs: '1m', pumpPollMs: '1h' }, still(), {
      output,
    })
    await pass(MINUTE)
    output[0].next = { text: 'alive' }
    await pass(MINUTE)
    expect(view()).toMatchObject({ status: 'running', output: { total: 12 } })
  })

  test('reaches a running job when it is set, and lets it be when it is lifted', async () => {
    const { jobs, view, report } = watched({ quietAfterMs: false })
    jobs.configure({ maxStalledMs: '2m' })
    await pass(2 * MINUTE)
    jobs.configure({ maxStalledMs: false })
    await pass(10 * MINUTE)
    expect([view().status, report().activity]).toEqual(['running', undefined])
    jobs.configure({ maxStalledMs: '2m' })
    await pass(3 * MINUTE)
    expect(view().status).toBe('killed')
  })
})

test.each(['maxStalledMs', 'maxQuietMs'])("a machine's sleep does not count toward %s", async (setting) => {
  const { view } = watched({ [setting]: '10m' })
  await pass(5 * MINUTE + SECOND)
  const clock = performance.now.bind(performance)
  const slept = vi.spyOn(performance, 'now').mockImplementation(() => clock() + 480 * MINUTE)
  onTestFinished(() => slept.mockRestore())
  expect(view().progress).toBe('no output for 5m, no activity')
  await pass(4 * MINUTE)
  expect(view()).toMatchObject({
    status: 'running',
    progress: expect.stringMatching(/for [89]m, no activity$/),
  })
  await pass(3 * MINUTE)
  expect(view().detail).toBe(`${setting} exceeded after 10m`)
  slept.mockRestore()
  await pass(480 * MINUTE)
})

describe('sampling', () => {
  test('is not paid for a job that writes, nor is a chart started for it', async () => {
    const { job, jobs } = watched({ maxStalledMs: '2m' })
    const actors = []
    jobs.monitor.inspect(({ type, actorRef }) => type === '@xstate.actor' && actors.push(actorRef.id))
    for (let count = 0; count < 30; count++) await pass(20 * SECOND).then(() => job.append('.'))
    expect([look.mock.calls.length, actors.includes('activity')]).toEqual([0, false])
    await pass(10 * MINUTE)
    expect(actors.filter((id) => id === 'activity')).toHaveLength(1)
  })

  test('is not paid with both limits off', async () => {
    watched({ quietAfterMs: false })
    await pass(10 * MINUTE)
    expect(look).not.toHaveBeenCalled()
  })

  test('is shared by jobs that started at different times', async () => {
    const { host } = watched({ maxConcurrentJobsPerOwner: 101 })
    for (let count = 0; count < 100; count++)
      await pass(170).then(() => startWith(host, busy, { onCancel: obey }))
    await pass(2 * MINUTE)
    look.mockClear()
    await pass(MINUTE)
    expect(look.mock.calls.length).toBeLessThanOrEqual(20)
  })

  test('slows down to half a percent of the time, whatever the settings ask', async () => {
    system.costMs = 50
    onTestFinished(() => pass(MINUTE).then(() => (system.costMs = 0)))
    watched({ quietAfterMs: 100 })
    await pass(10 * MINUTE)
    expect((look.mock.calls.length * 50) / (10 * MINUTE)).toBeCloseTo(0.005, 3)
  })

  test('throws away a sample that output has overtaken', async () => {
    const { job, report } = watched({})
    await pass(40 * SECOND)
    job.child.scene = () => (job.append('.'), [sample()])
    await pass(10 * SECOND)
    job.child.scene = still()
    await pass(20 * SECOND)
    expect(report()).not.toHaveProperty('activity')
  })
})

describe('leftovers', () => {
  const server = still({ pid: 7, name: 'vite', listens: true, ports: [5173] })

  test('are reported to observers alone, until they end', async () => {
    const { jobs, job, report, events } = watched({}, server)
    const heard = []
    await job.end()
    const announced = events.length
    jobs.monitor.subscribe((event) => heard.push([event.type, event.job.leftovers]))
    await pass(10 * MINUTE)
    job.child.scene = () => []
    await pass(MINUTE)
    expect(heard).toEqual([
      ['processes', [{ pid: 7, name: 'vite', ports: [5173] }]],
      ['processes', undefined],
    ])
    expect([events.length, report().pid, vi.getTimerCount()]).toEqual([announced, job.child.pid, 0])
  })

  test('that have ended are gone as soon as an observer asks for a look', async () => {
    const { jobs, job, report } = watched({}, server)
    await job.end()
    await pass(10 * MINUTE)
    job.child.scene = () => []
    await jobs.monitor.findProcesses([job.id])
    expect([report().leftovers, vi.getTimerCount()]).toEqual([undefined, 0])
  })

  test('are not looked for once the job is removed', async () => {
    const { jobs, job } = watched({}, server)
    await job.end()
    jobs.remove(job.id)
    await flush()
    expect([look.mock.calls.length, vi.getTimerCount()]).toEqual([0, 0])
  })
})
