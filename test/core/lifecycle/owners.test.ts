import { expect, test } from 'vitest'
import { flush, obey, registry } from '../../support/producer.ts'

const names = (count) => Array.from({ length: count }, (_, index) => `session-${index}`)

/** How many children each actor of the tree has. */
async function childCounts(jobs) {
  const counts = []
  jobs.monitor.inspect(
    ({ type, snapshot }) => type === '@xstate.snapshot' && counts.push(Object.keys(snapshot.children).length),
  )
  await flush()
  return [...counts]
}

test('idle owners are not children of the registry, and keep their place and their key', async () => {
  const { jobs, start } = registry({ maxConcurrentJobsPerOwner: 1 })
  for (const owner of names(100)) await start({ owner }).end()
  expect(await childCounts(jobs)).toEqual([1, 0])

  const before = jobs.monitor.owners()
  expect(before).toEqual(
    jobs.monitor
      .jobs()
      .map(({ owner, ownerKey }) => ({ key: ownerKey, id: owner, state: 'open', live: 0, limit: 1 })),
  )
  expect(new Set(before.map(({ key }) => key)).size).toBe(100)
  start({ owner: 'session-0' })
  expect(() => start({ owner: 'session-0' })).toThrow('limit reached')
  expect(jobs.monitor.owners()).toEqual(before.with(0, { ...before[0], live: 1 }))
})

test('closing an idle owner leaves alone the one that has its actor now', async () => {
  const { jobs, start } = registry()
  await start({ owner: 'ann' }).end()
  const theirs = start({ owner: 'bob' })
  const disposal = jobs.disposeOwner('ann')
  expect(() => start({ owner: 'ann' })).toThrow('its owner is disposed')
  await disposal
  expect([theirs.cancels, jobs.monitor.owners().map(({ id }) => id), jobs.list('ann')]).toEqual([
    [],
    ['bob'],
    [],
  ])
})

test('an idle owner is closed with the service', async () => {
  const { jobs, start } = registry()
  await start({ owner: 'ann' }).end()
  start({ owner: 'bob' })
  void jobs.dispose()
  expect(jobs.monitor.owners()).toMatchObject([{ id: 'bob', state: 'draining' }])
  expect(() => start({ owner: 'ann' })).toThrow('the jobs service is disposed')
  await jobs.disposeOwner('ann')
  expect(jobs.list('ann')).toEqual([])
})

test('many busy owners are spread over shards, and are torn down in order like any others', async () => {
  const { jobs, start, events } = registry({ maxConcurrentJobsPerOwner: 1 })
  const started = names(200).map((owner) => start({ owner, onCancel: obey }))
  expect(Math.max(...(await childCounts(jobs)))).toBeLessThan(40)
  expect(() => start({ owner: 'session-199' })).toThrow('limit reached')
  const disposal = jobs.dispose()
  expect(() => start({ owner: 'late' })).toThrow('the jobs service is disposed')
  await disposal
  const stopped = events.filter(({ type }) => type === 'stopping').map(({ job }) => job.id)
  expect([stopped, jobs.monitor.owners()]).toEqual([started.map(({ id }) => id), []])
})
