import { randomUUID } from 'node:crypto'
import { expect, test, vi } from 'vitest'
import { createJobRegistry } from '../../../src/core.ts'
import { fail, flush, NOW, producer, registry, useFakeClock } from '../../support/producer.ts'

vi.mock('node:crypto', { spy: true })
useFakeClock()

test('a started job is running, and its view leaves absent fields out', () => {
  const { jobs, start, events } = registry()
  const { id } = start()
  const view = {
    id,
    kind: 'bash',
    label: 'make',
    status: 'running',
    startedAt: NOW,
    output: { total: 0, earliest: 0 },
  }
  expect(id).toMatch(/^bash-[0-9a-f]{16}$/)
  expect(jobs.get(id)).toStrictEqual(view)
  expect(events).toStrictEqual([{ type: 'registered', job: view }])
  expect(jobs.get(start({ owner: 'ann', outputLimitBytes: 1 }).id, 'ann')).toMatchObject({
    owner: 'ann',
    outputLimitBytes: 1,
  })
})

test('an id in use is drawn again', () => {
  const { start } = registry()
  for (const digit of '001')
    randomUUID.mockReturnValueOnce('00000000-0000-0000-0000-0'.replaceAll('0', digit))
  expect([start().id, start().id]).toEqual([`bash-${'0'.repeat(16)}`, `bash-${'1'.repeat(16)}`])
})

test.each([
  [{ kind: '' }, 'invalid job kind: expected a non-empty string'],
  [{ label: 7 }, 'invalid job label: expected a non-empty string'],
  [{ outputLimitBytes: 0 }, 'invalid outputLimitBytes: expected a positive safe integer, got 0'],
  [{ outputLimitBytes: 1.5 }, 'invalid outputLimitBytes: expected a positive safe integer, got 1.5'],
  [
    { outputLimitBytes: 1n },
    'invalid outputLimitBytes: expected a positive safe integer, got [unprintable value]',
  ],
  [{ output: {} }, 'invalid job output: expected an array of sources'],
  [{ run: undefined }, 'invalid job run: expected a function'],
  [{ owner: 5 }, 'invalid job owner: expected a string, got 5'],
])('%o is refused before the producer runs', (fault, message) => {
  const job = producer()
  expect(() => registry().jobs.start({ ...job.spec, ...fault })).toThrow(message)
  expect(job.id).toBeUndefined()
})

test('each owner has its own limit, and unowned jobs share one', async () => {
  const { start } = registry({ maxConcurrentJobsPerOwner: 1 })
  const refusal = expect.objectContaining({
    code: 'JOB_LIMIT_REACHED',
    message:
      'background job limit reached for this owner (limit: 1); use job_kill to stop an unneeded job, wait for it to finish, then retry',
  })
  for (const owner of ['ann', 'bob', undefined]) {
    const job = start({ owner })
    expect(() => start({ owner, onRun: () => fail('ran') })).toThrow(refusal)
    await job.end()
    start({ owner })
  }
})

test('a job holds its slot while its run is on the stack, unseen', () => {
  const { jobs, start } = registry({ maxConcurrentJobsPerOwner: 1 })
  start({
    onRun() {
      expect(jobs.list()).toEqual([])
      expect(() => start()).toThrow('limit reached')
    },
  })
  expect(jobs.list()).toHaveLength(1)
})

test('what run writes is kept but not announced', () => {
  const { start, events } = registry()
  start({ onRun: (job) => (job.append('boot'), job.updateProgress('0/3')) })
  expect(events).toMatchObject([{ type: 'registered', job: { progress: '0/3', output: { total: 4 } } }])
})

test.each([
  [() => fail('run broke'), /^run broke$/],
  [() => undefined, /^invalid job hooks: run returned no cancel function and no done promise$/],
  [() => ({ cancel: () => fail('too') }), /run returned no done promise$/],
  [() => ({ done: Promise.reject(new Error('unheard')) }), /run returned no cancel function$/],
  [async () => fail('unheard'), 'run returned a promise; it must return { cancel, done } synchronously'],
])('a broken run stores nothing and gives its slot back: %s', async (run, message) => {
  const { jobs, start, events } = registry({ maxConcurrentJobsPerOwner: 1 })
  expect(() => jobs.start({ kind: 'k', label: 'l', run })).toThrow(message)
  expect([jobs.list(), events]).toEqual([[], []])
  start()
  await flush()
})

test('work that cannot be registered is cancelled, and its handle is dead', () => {
  const { jobs, warnings } = registry()
  const job = producer({ hooks: { done: undefined } })
  expect(() => jobs.start(job.spec)).toThrow('no done promise')
  job.append('late')
  expect(job.cancels).toEqual(['job could not be registered'])
  expect(warnings).toEqual([`jobs: append to settled job ${job.id} dropped`])
})

test('a caller sees its own jobs and the unowned ones, in registration order', () => {
  const { jobs, start } = registry()
  const [first, second, third, fourth] = ['ann', undefined, 'bob', 'ann'].map((owner) => start({ owner }).id)
  const idsFor = (caller) => jobs.list(caller).map(({ id }) => id)
  expect(['ann', 'bob', 'eve', undefined].map(idsFor)).toEqual([
    [first, second, fourth],
    [second, third],
    [second],
    [second],
  ])
  expect(jobs.get(second, 'eve').id).toBe(second)
})

test.each([
  ['get', (caller) => [caller]],
  ['read', (caller) => [caller]],
  ['readAt', (caller) => [-1, caller]],
  ['kill', (caller) => [caller, 5]],
  ['wait', (caller) => [0, caller]],
  ['remove', (caller) => [caller]],
])('%s checks existence, then access, before its arguments', async (method, args) => {
  const { jobs, start } = registry()
  const { id } = start({ owner: 'ann' })
  const call = async (target, caller) => jobs[method](target, ...args(caller))
  await expect(call('x', 'ann')).rejects.toMatchObject({ message: 'unknown job x', code: 'JOB_NOT_FOUND' })
  for (const caller of ['bob', undefined]) {
    await expect(call(id, caller)).rejects.toMatchObject({
      message: `job ${id} belongs to another session`,
      code: 'JOB_FOREIGN_SESSION',
    })
  }
})

test.each(
  ['maxConcurrentJobsPerOwner', 'retainBytes', 'settledRetainBytes', 'pumpPollMs'].flatMap((field) =>
    [0, -1, 1.5, NaN, Infinity, 2 ** 53, 'ten'].map((value) => [field, value]),
  ),
)('the option %s refuses %o', (field, value) => {
  const got = typeof value === 'string' ? `"${value}"` : value
  expect(() => createJobRegistry({ [field]: value })).toThrow(
    new RegExp(`^invalid job registry options:\n.*whole number.*, got ${got}.*\n.*${field}`),
  )
})

test('options refuse a misspelt key, and a poll interval that a timer cannot hold', () => {
  expect(() => createJobRegistry({ retainByte: 1 })).toThrow('retainByte')
  expect(() => createJobRegistry({ pumpPollMs: 2 ** 31 })).toThrow('from 1 to 2147483647')
  expect(createJobRegistry({ pumpPollMs: 2 ** 31 - 1, retainBytes: 2 ** 53 - 1 }).list()).toEqual([])
})

test('a spec that throws when it is read takes no slot', async () => {
  const jobs = createJobRegistry()
  const spec = Object.defineProperty({ kind: 'k', label: 'l', run() {} }, 'toolCall', {
    get: () => fail('broke'),
  })
  expect(() => jobs.start(spec)).toThrow('broke')
  expect(jobs.monitor.owners()[0].live).toBe(0)
  await jobs.dispose()
})
