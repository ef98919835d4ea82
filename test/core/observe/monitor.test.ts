import { createInspector } from '@statelyai/inspect'
import { describe, expect, test, vi } from 'vitest'
import { fail, flush, NOW, obey, registry, useFakeClock } from '../../support/producer.ts'

useFakeClock()

test("a report has the job's steps, with who stopped it and why", async () => {
  const { jobs, start } = registry({ maxQuietMs: 200_000, maxConcurrentJobsPerOwner: 3 })
  const job = start({ owner: 'ann', onRun: ({ append }) => append('x') })
  vi.advanceTimersByTime(150_000)
  const live = jobs.monitor.job(job.id)
  expect(live).toMatchObject({ state: 'running', quiet: true, silentMs: 150_000, producerReported: false })
  for (const field of ['cause', 'stoppedBy']) expect(live).not.toHaveProperty(field)
  expect(jobs.monitor.owners()).toStrictEqual([
    { key: live.ownerKey, id: 'ann', state: 'open', live: 1, limit: 3 },
  ])
  vi.advanceTimersByTime(50_000)
  jobs.kill(job.id, 'ann', 'enough')
  await job.end()

  const [at, note] = [NOW + 200_000, 'maxQuietMs exceeded after 3m']
  const [report] = jobs.monitor.jobs()
  expect(report).toMatchObject({
    state: 'settled',
    quiet: false,
    cause: 'kill',
    stoppedBy: 'maxQuietMs',
    producerReported: true,
  })
  expect(report).not.toHaveProperty('silentMs')
  expect(report.steps).toStrictEqual([
    { at: NOW, event: 'STARTED', from: 'registered', to: 'running' },
    { at: NOW + 60_000, event: 'QUIET', from: 'running', to: 'running' },
    { at, event: 'QUIET_EXCEEDED', from: 'running', to: 'running', by: 'maxQuietMs', note },
    { at, event: 'CANCEL_ACCEPTED', from: 'running', to: 'stopping' },
    { at, event: 'KILL', from: 'stopping', to: 'stopping', by: 'caller', note: 'enough' },
    { at, event: 'DONE', from: 'stopping', to: 'settled', note },
  ])
})

test('a long list of steps drops its oldest, but never a change of state', () => {
  const { jobs, start } = registry()
  const job = start()
  vi.advanceTimersByTime(60_000)
  for (let count = 1; count <= 100; count++) jobs.kill(job.id, undefined, `kill ${count}`)
  const notes = jobs.monitor.job(job.id).steps.map(({ note }) => note)
  expect([notes.length, ...notes.slice(1, 3), notes.at(-1)]).toEqual([33, 'kill 1', 'kill 70', 'kill 100'])
})

test('owners are listed until they are closed', async () => {
  const { jobs, start } = registry()
  start()
  start({ owner: 'ann', onCancel: obey })
  const disposal = jobs.disposeOwner('ann')
  expect(jobs.monitor.owners()[1].state).toBe('draining')
  await disposal
  expect(jobs.monitor.owners()).toStrictEqual([
    { key: expect.any(String), state: 'open', live: 1, limit: 10 },
  ])
})

test('a listener hears each change first, and one that fails is only a warning', async () => {
  const { jobs, start } = registry()
  const heard = []
  jobs.events.subscribe({ owners: 'all' }, ({ type }) => type === 'settled' && heard.push('announced'))
  const unsubscribe = jobs.monitor.subscribe(({ type }) => heard.push(type))
  const job = start()
  job.append('out')
  job.updateProgress('half')
  jobs.kill(job.id)
  await job.end()
  jobs.read(job.id)
  jobs.read(job.id)
  jobs.monitor.subscribe(async () => fail('broke'))
  jobs.remove(job.id)
  await flush()
  unsubscribe()
  expect(jobs.monitor.warnings()).toEqual([
    { at: NOW, message: 'monitor listener rejected on removed: Error: broke' },
  ])
  start()
  expect(heard).toEqual([
    'registered',
    'progress',
    'stopping',
    'settled',
    'announced',
    'collected',
    'removed',
    'warning',
  ])
  expect(jobs.monitor.job(job.id)).toBeUndefined()
})

test('the latest hundred warnings are kept, and a listener that causes one from one does not loop', async () => {
  const { jobs, start } = registry()
  const job = start()
  await job.end()
  const listener = vi.fn(({ warning }) => job.updateProgress(warning.message))
  jobs.monitor.subscribe(listener)
  for (let count = 0; count < 60; count++) job.append('late')
  expect([jobs.monitor.warnings().length, listener.mock.calls.length]).toEqual([100, 60])
})

test('a tail takes nothing from the model', async () => {
  const { jobs, start } = registry()
  const job = start({ owner: 'ann', onRun: ({ append }) => append('out') })
  const page = { chunks: [{ at: 0, text: 'out' }], next: 3, lossy: false }
  expect(jobs.monitor.tail(job.id, 0)).toStrictEqual(page)
  await job.end({ status: 'completed', result: 'answer' })
  expect(jobs.monitor.tail(job.id, 0)).toEqual({ ...page, result: 'answer' })
  expect(jobs.read(job.id, 'ann')).toMatchObject({ chunks: page.chunks, result: 'answer' })
  expect(() => jobs.monitor.tail('nope', 0)).toThrow('unknown job nope')
})

describe('inspect', () => {
  test('the real @statelyai/inspect, attached late, hears of every actor and of no label, output or reason', async () => {
    const { jobs, start } = registry()
    const job = start({ label: 'SECRET', owner: 'SECRET' })
    const sent = []
    const { inspect } = createInspector({ send: (event) => sent.push(event) })
    jobs.monitor.inspect(inspect)
    job.append('SECRET')
    jobs.kill(job.id, 'SECRET', 'SECRET')
    await job.end({ status: 'killed', detail: 'SECRET', result: 'SECRET' })
    vi.runAllTimers()

    const actors = sent.filter(({ type }) => type === '@xstate.actor')
    expect(actors.map(({ definition }) => JSON.parse(definition).id)).toEqual(['registry', 'owner', 'job'])
    expect(actors.map(({ parentId }) => parentId)).toEqual([
      undefined,
      actors[0].sessionId,
      actors[1].sessionId,
    ])
    const ofJob = sent.filter(
      ({ type, sessionId }) => type === '@xstate.snapshot' && sessionId === actors[2].sessionId,
    )
    expect(ofJob.map(({ event, snapshot }) => `${event.type} ${snapshot.value}`)).toEqual([
      'xstate.init running',
      'RESUMED running',
      'KILL stopping',
      'DONE killed',
    ])
    expect(JSON.stringify(sent)).not.toContain('SECRET')
  })

  test('an observer that throws is one warning, and one that left hears nothing more', async () => {
    const { jobs, start, warnings } = registry()
    const gone = vi.fn()
    jobs.monitor.inspect(() => fail('broke'))
    jobs.monitor.inspect({})
    jobs.monitor.inspect(gone).unsubscribe()
    const job = start()
    await job.end()
    expect(jobs.get(job.id).status).toBe('completed')
    expect(warnings).toEqual([
      'jobs: inspection observer threw; its later failures are not reported: Error: broke',
    ])
    expect(gone).not.toHaveBeenCalled()
  })
})

test('a second silence is a step of its own, and the chart knows its job by id', async () => {
  const { jobs, start } = registry()
  const contexts = []
  jobs.monitor.inspect(({ snapshot }) => contexts.push(snapshot?.context))
  const job = start()
  for (let count = 0; count < 2; count++) {
    vi.advanceTimersByTime(60_000)
    job.append('x')
  }
  jobs.monitor.stop(job.id)
  expect(jobs.monitor.job(job.id).steps.map(({ event, note }) => note ?? event)).toEqual([
    'STARTED',
    'QUIET',
    'RESUMED',
    'QUIET',
    'RESUMED',
    'KILL',
  ])
  const doomed = start({ owner: 'ann', onRun: () => void jobs.disposeOwner('ann') })
  await flush()
  expect(contexts.map((context) => context?.id)).toEqual(expect.arrayContaining([job.id, doomed.id]))
})

test('a plain job has two steps, and a warning reaches listeners whole', async () => {
  const { jobs, start } = registry()
  const job = start({ hooks: { readOutput: () => 'not on this API' } })
  await job.end({ status: 'completed', result: 'answer' })
  expect(jobs.monitor.job(job.id).steps.map(({ event }) => event)).toEqual(['STARTED', 'DONE'])
  expect(jobs.read(job.id)).toMatchObject({ result: 'answer', lossy: false })
  const listener = vi.fn()
  jobs.monitor.subscribe(listener)
  job.append('late')
  expect(listener).toHaveBeenCalledWith({ type: 'warning', warning: jobs.monitor.warnings()[0] })
})
