import { expect, test, vi } from 'vitest'
import { fail, flush, NOW, obey, registry, useFakeClock } from '../../support/producer.ts'

useFakeClock()

test('settlement keeps the outcome, clears progress and announces settled, then output', async () => {
  const { jobs, start, events, typesOf } = registry()
  const job = start({ owner: 'ann' })
  job.updateProgress('1/2')
  vi.advanceTimersByTime(5)
  await job.end({ status: 'completed', detail: 'ok', result: '', exitCode: 0 })
  const { progress, ...view } = jobs.get(job.id, 'ann')
  expect(view).toMatchObject({ status: 'completed', detail: 'ok', exitCode: 0, finishedAt: NOW + 5 })
  expect(progress).toBeUndefined()
  expect(typesOf(job)).toEqual(['registered', 'progress', 'settled', 'output'])
  expect(events.slice(2)).toStrictEqual([
    { type: 'settled', job: view, cause: 'producer', awaited: false },
    { type: 'output', id: job.id, owner: 'ann', total: 0 },
  ])
  expect(jobs.read(job.id, 'ann').result).toBe('')
  expect(jobs.read(job.id, 'ann')).not.toHaveProperty('result')
})

test('null fields of an outcome count as absent', async () => {
  const { jobs, start } = registry()
  const job = start()
  await job.end({ status: 'completed', detail: null, result: null, exitCode: null })
  expect(Object.keys(jobs.read(job.id).job).sort().join()).toBe(
    'finishedAt,id,kind,label,output,startedAt,status',
  )
  expect(jobs.get(job.id).status).toBe('completed')
})

test.each([
  [undefined, 'expected an object, got undefined'],
  [null, 'expected an object, got null'],
  [{ status: 'running' }, 'status must be completed, killed or failed, got "running"'],
  [{ status: 'completed', detail: 3 }, 'detail must be a string, got number'],
  [{ status: 'completed', result: {} }, 'result must be a string, got object'],
])('the outcome %j fails the job and names the fault', async (outcome, fault) => {
  const { jobs, start, warnings } = registry()
  const job = start()
  job.resolve(outcome)
  await flush()
  const detail = `done fulfilled with an invalid outcome (producer contract violation): TypeError: ${fault}`
  expect(jobs.get(job.id)).toMatchObject({ status: 'failed', detail })
  expect(warnings).toEqual([`jobs: job ${job.id} producer ${detail}`])
})

test.each([
  [new Error('broke'), 'Error: broke'],
  [Object.create(null), '[unprintable value]'],
])('a rejected done fails the job', async (error, detail) => {
  const { jobs, start, warnings } = registry()
  const job = start()
  job.reject(error)
  await flush()
  expect(jobs.get(job.id)).toMatchObject({ status: 'failed', detail })
  expect(warnings).toEqual([
    `jobs: job ${job.id} producer done promise rejected (producer contract violation): ${detail}`,
  ])
})

test('finishedAt is never below startedAt', async () => {
  const { jobs, start } = registry()
  const job = start()
  vi.setSystemTime(5)
  await job.end()
  expect(jobs.get(job.id).finishedAt).toBe(NOW)
})

test.each([
  [['a'], { status: 'killed' }, 'a'],
  [['a', 'b', undefined], { status: 'killed', detail: 'SIGTERM' }, 'SIGTERM; b'],
  [['a'], { status: 'completed', detail: 'ok' }, 'ok'],
  [[undefined], { status: 'killed' }, undefined],
])('kills with %j and the outcome %j give the detail %s', async (reasons, outcome, detail) => {
  const { jobs, start } = registry()
  const job = start()
  for (const reason of reasons) expect(jobs.kill(job.id, undefined, reason)).toBe('requested')
  await job.end(outcome)
  expect(job.cancels).toEqual(reasons)
  expect(jobs.get(job.id).detail).toBe(detail)
  expect(jobs.kill(job.id)).toBe('already-finished')
})

test('a job whose cancel resolves done on the spot is still stopping as kill returns', () => {
  const { jobs, start } = registry()
  const { id } = start({ onCancel: obey })
  jobs.kill(id)
  expect(jobs.get(id).status).toBe('stopping')
})

test('a throwing cancel reaches the caller of kill and changes nothing', async () => {
  const { jobs, start, events } = registry()
  const job = start({ onCancel: () => fail('stuck') })
  expect(() => jobs.kill(job.id, undefined, 'why')).toThrow('stuck')
  expect(() => jobs.kill(job.id, undefined, 5)).toThrow('invalid kill reason: expected a string, got 5')
  await job.end({ status: 'killed' })
  expect(events[1]).toMatchObject({ type: 'settled', cause: 'producer' })
  expect(events[1].job).not.toHaveProperty('detail')
})

test('an async cancel that rejects is a warning', async () => {
  const { jobs, start, warnings } = registry()
  const { id } = start({ onCancel: async () => fail('late') })
  jobs.kill(id)
  await flush()
  expect(warnings).toEqual([`jobs: cancel of ${id} returned a promise that rejected: Error: late`])
})

test('cancel is captured at start and called on its hooks object', () => {
  const { jobs } = registry()
  const cancel = vi.fn()
  const hooks = { cancel, done: new Promise(() => {}) }
  const id = jobs.start({ kind: 'k', label: 'l', run: () => hooks })
  hooks.cancel = () => fail('swapped')
  jobs.kill(id)
  expect(cancel.mock.contexts[0]).toBe(hooks)
})

test('remove takes a finished job only', async () => {
  const { jobs, start, typesOf } = registry()
  const [job, other] = [start(), start()]
  expect(() => jobs.remove(job.id)).toThrow(
    `job ${job.id} is still running; kill it and wait for settlement before removing it`,
  )
  await job.end()
  jobs.remove(job.id)
  expect(jobs.list()).toMatchObject([{ id: other.id }])
  expect(() => jobs.get(job.id)).toThrow('unknown job')
  expect(typesOf(job)).toEqual(['registered', 'settled', 'output', 'removed'])
})
