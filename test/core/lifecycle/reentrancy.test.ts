import { expect, test } from 'vitest'
import { fail, registry } from '../../support/producer.ts'

const FEEDBACK = {
  kill: ({ jobs }, job) => jobs.kill(job.id),
  start: ({ start }) => start({ owner: String(Math.random()) }),
  append: (_, job) => job.append('again'),
  updateProgress: (_, job) => job.updateProgress('again'),
}

test.each(Object.keys(FEEDBACK))(
  'listeners that %s on every event are cut off, and the registry lives',
  async (name) => {
    const host = registry()
    const job = host.start()
    const feed = () => FEEDBACK[name](host, job)
    const listeners = [1, 2].map(() => host.jobs.events.subscribe({ owners: 'all' }, feed))
    feed()
    for (const unsubscribe of listeners) unsubscribe()
    expect(host.warnings[0]).toContain('more than 64 calls deep')
    expect(host.events).toHaveLength(1 + 64)
    expect(host.jobs.kill(job.id)).toBe('requested')
    await job.end()
    expect(host.jobs.get(job.id).status).toBe('completed')
  },
)

test('a cancel that kills its own job is cut off', () => {
  const { jobs, start } = registry()
  const job = start({ onCancel: ({ id }) => jobs.kill(id) })
  expect(() => jobs.kill(job.id)).toThrow('more than 64 calls deep')
  expect(() => start({ onRun: () => fail('admitted') })).toThrow('admitted')
})
