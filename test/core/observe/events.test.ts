import { expect, test, vi } from 'vitest'
import { createJobRegistry } from '../../../src/core.ts'
import { fail, flush, registry, starterFor } from '../../support/producer.ts'

test('an owner filter hears that owner and the unowned jobs, until it is disposed', () => {
  const { jobs, start } = registry()
  const heard = []
  const unsubscribe = jobs.events.subscribe({ owner: 'ann' }, (event) => heard.push(event.job.owner))
  for (const owner of ['ann', 'bob', undefined]) start({ owner })
  unsubscribe()
  unsubscribe()
  start()
  expect(heard).toEqual(['ann', undefined])
})

test.each([undefined, {}, { owners: 'mine' }])('the filter %j is refused', (filter) => {
  expect(() => registry().jobs.events.subscribe(filter, () => {})).toThrow('invalid job event filter')
})

test('a listener that throws or rejects is a warning, and the next gets the same event', async () => {
  const { jobs, start, warnings, events } = registry()
  const last = vi.fn()
  for (const listener of [() => fail('a'), async () => fail('b'), last])
    jobs.events.subscribe({ owners: 'all' }, listener)
  start()
  await flush()
  expect(last.mock.calls[0][0]).toBe(events[0])
  expect(warnings).toEqual([
    'jobs: event listener threw on registered: Error: a',
    'jobs: event listener rejected on registered: Error: b',
  ])
})

test('warnings go to the console by default, and a throwing logger harms nothing', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => fail('logger'))
  const jobs = createJobRegistry()
  const job = starterFor(jobs)()
  job.append(5)
  expect(warn).toHaveBeenCalledOnce()
  expect(jobs.get(job.id).status).toBe('running')
  warn.mockRestore()
})

test('an event caused inside a listener is delivered at once, nested', () => {
  const { jobs, start } = registry()
  const heard = []
  jobs.events.subscribe({ owners: 'all' }, ({ type, job }) => type === 'registered' && jobs.kill(job.id))
  jobs.events.subscribe({ owners: 'all' }, ({ type }) => heard.push(type))
  start()
  expect(heard).toEqual(['stopping', 'registered'])
})

test('removed is the last event for every listener when one removes the job inside settled', async () => {
  const { jobs, start, typesOf } = registry()
  const later = []
  jobs.events.subscribe({ owners: 'all' }, ({ type, job }) => type === 'settled' && jobs.remove(job.id))
  jobs.events.subscribe({ owners: 'all' }, ({ type }) => later.push(type))
  const job = start()
  await job.end()
  expect([typesOf(job), later]).toEqual(Array(2).fill(['registered', 'settled', 'removed']))
})
