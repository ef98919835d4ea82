import { expect, test, vi } from 'vitest'
import { fail, flush, obey, registry } from '../../support/producer.ts'

test('service disposal cancels, waits and removes, in registration order across owners', async () => {
  const { jobs, start, events, typesOf } = registry()
  const started = ['ann', 'bob', 'ann'].map((owner) => start({ owner }))
  const finished = vi.fn()
  void jobs.dispose().then(finished)
  await started[2].end()
  await started[0].end()
  expect(finished).not.toHaveBeenCalled()
  expect(jobs.list('ann')).toHaveLength(2)
  await started[1].end({ status: 'killed' })
  expect(finished).toHaveBeenCalled()
  for (const type of ['stopping', 'removed']) {
    expect(events.filter((event) => event.type === type).map(({ job }) => job.id)).toEqual(
      started.map(({ id }) => id),
    )
  }
  expect(started[1].cancels).toEqual(['jobs service disposed'])
  expect(typesOf(started[1])).toEqual(['registered', 'stopping', 'settled', 'output', 'removed'])
  expect(events.at(-2).job).not.toHaveProperty('detail')
})

test("owner disposal takes that owner's jobs only, and frees its id", async () => {
  const { jobs, start } = registry()
  const [own, other] = [start({ owner: 'ann', onCancel: obey }), start()]
  const disposals = [jobs.disposeOwner('ann'), jobs.disposeOwner('ann'), jobs.disposeOwner('nobody')]
  expect(() => start({ owner: 'ann' })).toThrow('cannot start a background job: its owner is disposed')
  await Promise.all(disposals)
  expect([own.cancels, other.cancels]).toEqual([['owner disposed', 'owner disposed'], []])
  const again = start({ owner: 'ann' })
  expect(jobs.list('ann').map(({ id }) => id)).toEqual([other.id, again.id])
})

test.each([
  [new Error('stuck'), 'Error: stuck'],
  [Object.create(null), '[unprintable value]'],
])('a throwing cancel fails its job at once, and teardown goes on', async (error, text) => {
  const { jobs, start, eventsOf, warnings } = registry()
  const bad = start({
    onCancel() {
      throw error
    },
  })
  const good = start({ onCancel: obey })
  await jobs.dispose()
  await bad.end()
  const detail = `cancel threw during teardown; work may be orphaned: ${text}`
  expect(eventsOf(bad)).toMatchObject([
    {},
    { type: 'settled', cause: 'teardown', job: { status: 'failed', detail } },
    {},
    {},
  ])
  expect(warnings).toEqual([
    `jobs: cancel of ${bad.id} threw during teardown; job record forced failed and work may be orphaned: ${text}`,
  ])
  expect(good.cancels).toHaveLength(1)
})

test('nothing starts during or after service disposal', async () => {
  const { jobs, start } = registry()
  start({ owner: 'ann', onCancel: obey })
  const expectRefusals = () => {
    for (const owner of ['ann', 'new', undefined]) {
      expect(() => start({ owner, onRun: () => fail('ran') })).toThrow('the jobs service is disposed')
    }
  }
  const disposal = jobs.dispose()
  expectRefusals()
  await disposal
  expectRefusals()
})

test('a job whose run starts the teardown is cancelled as soon as it can be', async () => {
  const { jobs, start, typesOf } = registry()
  let disposal
  const job = start({ onRun: () => (disposal = jobs.dispose()), onCancel: obey })
  await disposal
  expect(typesOf(job)).toEqual(['registered', 'stopping', 'settled', 'output', 'removed'])
})

test('overlapping teardowns and a remove announce removed once, and a kill leaves the cause teardown', async () => {
  const { jobs, start, eventsOf } = registry()
  const started = [start({ owner: 'ann' }), start({ owner: 'ann' })]
  const disposals = [jobs.disposeOwner('ann'), jobs.dispose(), jobs.dispose()]
  jobs.kill(started[0].id, 'ann')
  await started[0].end()
  jobs.remove(started[0].id, 'ann')
  await started[1].end()
  await Promise.all(disposals)
  await flush()
  for (const job of started) {
    const ends = eventsOf(job).filter(({ type }) => type === 'settled' || type === 'removed')
    expect(ends).toMatchObject([{ cause: 'teardown' }, { type: 'removed' }])
  }
})

test("a second disposal that ends late does not forget the owner's successor", async () => {
  const { jobs, start } = registry({ maxConcurrentJobsPerOwner: 1 })
  start({ owner: 'ann', onCancel: obey })
  let late
  jobs.events.subscribe(
    { owners: 'all' },
    ({ type }) => type === 'removed' && (late ??= jobs.disposeOwner('ann')),
  )
  await jobs.disposeOwner('ann')
  start({ owner: 'ann' })
  await late
  expect(() => start({ owner: 'ann' })).toThrow('limit reached')
})

test('a job that an earlier cancel has ended is skipped by the rest of the teardown', async () => {
  const { jobs, start } = registry()
  start({ onCancel: (job) => jobs.disposeOwner('ann').then(() => obey(job)) })
  const ended = start({ owner: 'ann', onCancel: () => fail('stuck') })
  await jobs.dispose()
  expect(ended.cancels).toEqual(['owner disposed'])
})
