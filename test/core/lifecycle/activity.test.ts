// With a fake clock and a fake system. `test/processes` has the real one.
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { waitForJobs } from '../../../src/core.ts'
import { fakeSpawn, sample } from '../../support/fake-processes.ts'
import { askWorker, pass, startWith, system, useOneFakeClock } from '../../support/fake-system.ts'
import { flush, obey, registry, source } from '../../support/producer.ts'

vi.mock('../../../src/processes/worker.ts', () => import('../../support/fake-system.ts'))
vi.mock('../../../src/processes/read.ts', () => ({ canSample: true }))
useOneFakeClock()

const [SECOND, MINUTE] = [1000, 60_000]
const still = (fields) => () => [sample(fields)]
const busy = () => [sample({ runMark: performance.now() })]

function watched(options, scene = still(), spec) {
  askWorker.mockClear()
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

  test('goes back to plain, with one warning, when samples fail, and recovers', async () => {
    const { view, warnings, job } = watched({ maxStalledMs: '5m' })
    await pass(MINUTE)
    job.child.scene = () => JSON.parse('broken')
    await pass(9 * MINUTE)
    expect(view().progress).toBe('no output for 10m')
    expect(warnings).toEqual([expect.stringMatching(/^jobs: cannot sample the processes of .*SyntaxError/)])
    job.child.scene = still()
    await pass(MINUTE)
    expect(view().progress).toBe('no output for 11m, no activity')
  })

  test('after a failure on Windows no sample is tried for ten minutes, and all jobs share one warning', async () => {
    system.pauseMs = 10 * MINUTE
    onTestFinished(() => void (system.pauseMs = 0))
    const [first, second] = [watched({}, () => JSON.parse('broken')), watched({})]
    await pass(MINUTE)
    askWorker.mockClear()
    await pass(8 * MINUTE)
    expect([askWorker.mock.calls, second.view().progress]).toEqual([[], 'no output for 9m'])
    first.job.child.scene = still()
    await pass(2 * MINUTE)
    expect(second.view().progress).toBe('no output for 11m, no activity')
    expect([...first.warnings, ...second.warnings]).toHaveLength(1)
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

describe('the steps', () => {
  const notesOf = ({ activitySteps }) => activitySteps.map(({ to, note }) => `${to}: ${note}`)

  test('have each change of activity once, and outlast the job', async () => {
    const { job, report } = watched({}, busy)
    await pass(3 * MINUTE)
    job.child.scene = still({ waitsOn: 'lock' })
    await pass(3 * MINUTE)
    job.append('at last')
    await job.end()
    expect(notesOf(report())).toEqual([
      'working: working',
      'blocked: no activity, waiting on a lock',
      'unknown: undefined',
    ])
  })

  test('do not grow while a job that prints is watched', async () => {
    const { job, jobs, report } = watched({}, busy)
    for (let count = 0; count < 5; count++) {
      await Promise.all([jobs.monitor.survey(), pass(SECOND)])
      job.append('.')
    }
    expect(notesOf(report())).toEqual(['working: working'])
  })

  test('count those that were dropped, at the place where they were', async () => {
    const { job, report } = watched({})
    for (let count = 0; count < 20; count++) await pass(MINUTE).then(() => job.append('.'))
    const { steps, activitySteps } = report()
    const dropped = (list) =>
      list.flatMap(({ droppedBefore }, index) => (droppedBefore ? [index, droppedBefore] : []))
    expect([steps.length, dropped(steps)]).toEqual([33, [1, 8]])
    expect([activitySteps.length, dropped(activitySteps)]).toEqual([32, [0, 8]])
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
  const detailsAsked = () => askWorker.mock.calls.flatMap(([queries]) => queries.map(({ detail }) => detail))

  test('of activity is not paid for a job that writes, nor is a chart started for it', async () => {
    const { job, jobs } = watched({ maxStalledMs: '2m' })
    const actors = []
    jobs.monitor.inspect(({ type, actorRef }) => type === '@xstate.actor' && actors.push(actorRef.id))
    for (let count = 0; count < 30; count++) await pass(20 * SECOND).then(() => job.append('.'))
    expect([new Set(detailsAsked()), actors.includes('activity')]).toEqual([new Set(['ports']), false])
    await pass(10 * MINUTE)
    expect(actors.filter((id) => id === 'activity')).toHaveLength(1)
  })

  test('of activity is not paid with both limits off', async () => {
    watched({ quietAfterMs: false })
    await pass(10 * MINUTE)
    expect(detailsAsked()).toEqual(Array(40).fill('ports'))
  })

  test("keeps one record of a job's processes, and a silent job's activity samples serve it", async () => {
    const { job } = watched({}, still({ pid: 7 }))
    await pass(MINUTE)
    askWorker.mockClear()
    await pass(MINUTE)
    expect(detailsAsked()).toEqual(Array(4).fill('activity'))
    expect(askWorker.mock.lastCall[0]).toMatchObject([
      { living: [job.child.pid], known: [{ pid: 7, born: 1 }] },
    ])
  })

  test('for any number of waits and watchers is shared, and within one budget', async () => {
    system.costMs = 20
    onTestFinished(() => pass(MINUTE).then(() => (system.costMs = 0)))
    const { jobs, job } = watched({ quietAfterMs: 100 })
    const options = { port: 3000, timeoutMs: 10 * MINUTE }
    const waits = Array.from({ length: 5 }, () => waitForJobs(jobs, [job.id], options))
    await pass(10 * MINUTE)
    expect((askWorker.mock.calls.length * 20) / (10 * MINUTE)).toBeCloseTo(0.02, 3)
    await Promise.all([...waits, pass(10 * SECOND)])
  })

  test('for a port is done as soon as the job prints, however costly the polls before it were', async () => {
    system.costMs = 20
    onTestFinished(() => pass(MINUTE).then(() => (system.costMs = 0)))
    const { jobs, job } = watched({})
    const ended = vi.fn()
    void waitForJobs(jobs, [job.id], { port: 3000 }).then(ended)
    await pass(10 * SECOND)
    job.child.scene = still({ listens: true, ports: [3000] })
    job.append('ready')
    await pass(2).then(flush)
    expect(ended.mock.lastCall).toMatchObject([{ jobs: [{ reason: 'listening' }] }])
  })

  test('is shared by jobs that started at different times', async () => {
    const { host } = watched({ maxConcurrentJobsPerOwner: 101 })
    for (let count = 0; count < 100; count++)
      await pass(170).then(() => startWith(host, busy, { onCancel: obey }))
    await pass(2 * MINUTE)
    askWorker.mockClear()
    await pass(MINUTE)
    expect(askWorker.mock.calls.length).toBeLessThanOrEqual(20)
  })

  test('slows down to half a percent of the time, whatever the settings ask', async () => {
    system.costMs = 50
    onTestFinished(() => pass(MINUTE).then(() => (system.costMs = 0)))
    watched({ quietAfterMs: 100 })
    await pass(10 * MINUTE)
    expect((askWorker.mock.calls.length * 50) / (10 * MINUTE)).toBeCloseTo(0.005, 3)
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

describe('an observer', () => {
  const surveyed = async ({ jobs }) => (await Promise.all([jobs.monitor.survey(), pass(300)]))[0][0]

  test("is told the state of the job's own chart, which forgets it once nobody asks", async () => {
    const run = watched({}, still({ listens: true, ports: [3000] }))
    const states = []
    run.jobs.monitor.inspect(
      ({ actorRef, snapshot }) => actorRef.id === 'activity' && states.push(snapshot?.value),
    )
    const seen = { activity: 'listening', activityState: 'listening', ports: [3000] }
    expect([await surveyed(run), run.report(), states.at(-1)]).toMatchObject([seen, seen, 'listening'])
    await pass(6 * SECOND)
    expect([run.report().activity, states.at(-1)]).toEqual([undefined, 'unknown'])
  })

  test('gets the same word as the model for a quiet job', async () => {
    const run = watched({}, busy)
    await pass(2 * MINUTE)
    run.job.child.scene = still({ runMark: -1 })
    await pass(20 * SECOND)
    const look = run.jobs.monitor.looker()
    const [samples] = await Promise.all([look([run.job.id]), pass(1)])
    expect([(await surveyed(run)).activity, samples.get(run.job.id).activity, run.view().progress]).toEqual([
      'working',
      'working',
      'no output for 2m, working',
    ])
  })

  test('gets each answer at once, however costly a sample is', async () => {
    system.costMs = 150
    onTestFinished(() => pass(MINUTE).then(() => (system.costMs = 0)))
    const run = watched({}, still({ hasTimer: true }))
    for (let count = 0; count < 5; count++) expect((await surveyed(run)).activity).toBe('sleeping')
  })

  test('is not told of work that was over long before it asked', async () => {
    const run = watched({}, busy)
    expect((await surveyed(run)).activity).toBe('working')
    run.job.child.scene = still({ runMark: -1, hasTimer: true })
    await pass(10 * SECOND)
    expect((await surveyed(run)).activity).toBe('sleeping')
  })

  test('changes neither the notes nor the moment at which a limit stops the job', async () => {
    async function notesOf(isObserved) {
      const began = performance.now()
      const scene = () => [sample({ runMark: Math.min(performance.now() - began, 35 * SECOND) })]
      const run = watched({ maxStalledMs: '2m' }, scene)
      const notes = []
      for (let count = 0; count < 250; count++) {
        if (isObserved) void run.jobs.monitor.survey()
        await pass(SECOND)
        notes.push(run.view().progress ?? run.view().detail)
      }
      return [notes, run.typesOf(run.job)]
    }
    const alone = await notesOf(false)
    expect(alone[0].at(-1)).toBe('maxStalledMs exceeded after 2m')
    expect(await notesOf(true)).toEqual(alone)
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

  test('that have ended are gone as soon as an observer asks for a sample', async () => {
    const { jobs, job, report } = watched({}, server)
    await job.end()
    await pass(10 * MINUTE)
    job.child.scene = () => []
    await Promise.all([jobs.monitor.findProcesses([job.id]), pass(1)])
    expect([report().leftovers, vi.getTimerCount()]).toEqual([undefined, 0])
  })

  test('are not looked for once the job is removed', async () => {
    const { jobs, job } = watched({}, server)
    await job.end()
    jobs.remove(job.id)
    await flush()
    expect([askWorker.mock.calls.length, vi.getTimerCount()]).toEqual([0, 0])
  })
})
