import { describe, expect, test } from 'vitest'
import { fail, flush, registry } from '../../support/producer.ts'

const LOSS = '[earlier output was dropped from memory]\n'

function history(options) {
  const host = registry(options)
  const finish = async (label, { output, result, owner } = {}) => {
    const job = host.start({ label, owner })
    if (output) job.append(output)
    await job.end({ status: 'completed', result })
    return job.id
  }
  const removed = () => host.events.filter(({ type }) => type === 'removed').map(({ job }) => job.label)
  return { ...host, finish, removed }
}

describe('maxSettledJobsPerOwner', () => {
  test('the oldest collected record goes first, and an uncollected one only with a warning', async () => {
    const { jobs, start, finish, removed, warnings } = history({ maxSettledJobsPerOwner: 3 })
    start({ label: 'live' })
    await finish('theirs', { owner: 'ann' })
    const [a, b, c] = [await finish('a'), await finish('b'), await finish('c')]
    for (const id of [c, b, b]) jobs.read(id)
    await finish('d')
    await finish('e')
    expect([removed(), warnings]).toEqual([['b', 'c'], []])
    await finish('f')
    expect(warnings).toEqual([
      `jobs: job ${a} was removed before its result was read (maxSettledJobsPerOwner: 3)`,
    ])
    expect(jobs.list('ann').map(({ label }) => label)).toEqual(['live', 'theirs', 'd', 'e', 'f'])
  })

  test('a removed record makes room', async () => {
    const { jobs, finish, removed } = history({ maxSettledJobsPerOwner: 1 })
    jobs.remove(await finish('a'))
    await finish('b')
    expect(removed()).toEqual(['a'])
  })

  test('a job that a listener collects goes before an unread one, unless a waiter has yet to see it', async () => {
    const { jobs, start, finish, removed } = history({ maxSettledJobsPerOwner: 1 })
    await finish('unread')
    jobs.events.subscribe({ owners: 'all' }, ({ type, job }) => type === 'settled' && jobs.read(job.id))
    await finish('collected')
    const awaited = start({ label: 'awaited' })
    const read = jobs.wait(awaited.id, 1000).then(() => jobs.read(awaited.id))
    await awaited.end()
    expect([removed(), (await read).job.status]).toEqual([['collected', 'unread'], 'completed'])
  })

  test('waiters read jobs that end together, and then the limit holds', async () => {
    const { jobs, start, removed, warnings } = history({ maxSettledJobsPerOwner: 1 })
    const started = ['a', 'b', 'c'].map((label) => start({ label }))
    const reads = started.map(({ id }) => jobs.wait(id, 1000).then(() => jobs.read(id).result))
    for (const job of started) job.resolve({ status: 'completed', result: 'kept' })
    expect(await Promise.all(reads)).toEqual(['kept', 'kept', 'kept'])
    await flush()
    expect([removed(), warnings]).toEqual([['a', 'b'], []])
  })

  test('a wait on a job that has already ended keeps it for its read, and each waiter has one', async () => {
    const { jobs, start, finish, removed } = history({ maxSettledJobsPerOwner: 1 })
    const other = start({ label: 'other' })
    const id = await finish('wanted')
    await Promise.all([jobs.wait(id, 1), jobs.wait(id, 1)])
    jobs.read(id)
    other.resolve({ status: 'completed' })
    await jobs.wait(other.id, 1000)
    expect(jobs.read(id).job.label).toBe('wanted')
    await flush()
    expect(removed()).toEqual(['wanted'])
  })

  test('once waiters have had their turn the limit holds, and a read job goes before an unread one', async () => {
    const { jobs, start, removed } = history({ maxSettledJobsPerOwner: 2 })
    const [last, unread, read, ...ignored] = ['last', 'unread', 'read', 'x', 'y'].map((label) =>
      start({ label }),
    )
    await unread.end()
    await Promise.all([jobs.wait(read.id, 1000), jobs.wait(read.id, 1000), read.end()])
    jobs.read(read.id)
    await flush()
    await last.end()
    expect(removed()).toEqual(['read'])
    await Promise.all(ignored.concat(start()).flatMap((job) => [jobs.wait(job.id, 1000), job.end()]))
    await flush()
    expect(jobs.list()).toHaveLength(2)
  })

  test('a job that settles inside the announcement of another does not take that from later listeners', async () => {
    const { jobs, start } = history({ maxSettledJobsPerOwner: 1 })
    const first = start({ owner: 'ann' })
    start({ owner: 'ann', onCancel: () => fail('stuck') })
    const results = []
    jobs.events.subscribe({ owners: 'all' }, ({ cause }) => cause === 'producer' && jobs.disposeOwner('ann'))
    jobs.events.subscribe(
      { owners: 'all' },
      ({ cause }) => cause === 'producer' && results.push(jobs.read(first.id, 'ann').result),
    )
    await first.end({ status: 'completed', result: 'kept' })
    expect(results).toEqual(['kept'])
  })

  test('the default is 1000', async () => {
    const { jobs, finish, removed } = history()
    for (let count = 0; count <= 1000; count++) await finish(`job ${count}`)
    expect([jobs.list().length, removed()]).toEqual([1000, ['job 0']])
  })
})

describe('maxRetainedBytes', () => {
  const textOf = ({ chunks, lossy, result }) => [chunks.map(({ text }) => text).join(''), result, lossy]

  test('the oldest finished jobs are trimmed first, across owners, and their readers are told', async () => {
    const { jobs, start, finish } = history({ maxRetainedBytes: 10 })
    const live = start({ onRun: (job) => job.append('live output is not counted') })
    const ids = [await finish('a', { output: 'aaaa', owner: 'ann' }), await finish('b', { output: 'bbbbbb' })]
    expect(jobs.get(ids[0], 'ann').output.earliest).toBe(0)
    ids.push(await finish('c', { output: 'cccccc' }), live.id)
    expect(ids.map((id) => textOf(jobs.read(id, 'ann')))).toEqual([
      ['', undefined, true],
      ['bbbb', undefined, true],
      ['cccccc', undefined, false],
      ['live output is not counted', undefined, false],
    ])
  })

  test("a job's output goes before its result, and a cut result keeps whole characters and a mark", async () => {
    const { jobs, finish } = history({ maxRetainedBytes: 7 })
    const whole = await finish('a', { output: 'out', result: 'results' })
    expect(textOf(jobs.read(whole))).toEqual(['', 'results', true])
    const cut = await finish('b', { result: 'ééééé' })
    expect([textOf(jobs.read(cut)), textOf(jobs.read(cut))]).toEqual([
      ['', `${LOSS}ééé`, true],
      ['', undefined, false],
    ])
  })

  test('what is read or removed gives its bytes back', async () => {
    const { jobs, finish } = history({ maxRetainedBytes: 10, settledRetainBytes: 1 })
    const oldest = await finish('a', { output: 'aaaa' })
    jobs.remove(await finish('b', { output: 'bbbbbb' }))
    jobs.read(await finish('c', { output: 'ccc', result: 'ccc' }))
    await finish('d', { output: 'ddddd' })
    expect(textOf(jobs.read(oldest))).toEqual(['aaaa', undefined, false])
  })

  test('a settlement listener can still read a job that is over the budget', async () => {
    const { jobs, finish } = history({ maxRetainedBytes: 1 })
    let heard
    jobs.events.subscribe(
      { owners: 'all' },
      ({ type, job }) => type === 'settled' && (heard = jobs.read(job.id)),
    )
    await finish('a', { output: 'out', result: 'result' })
    expect(textOf(heard)).toEqual(['out', 'result', false])
  })

  test('the default is 256 MiB', async () => {
    const { jobs, finish } = history()
    const result = 'x'.repeat(2 ** 24)
    const first = await finish('first', { output: 'a' })
    for (let count = 0; count < 16; count++) {
      expect(jobs.get(first).output.earliest).toBe(0)
      await finish('big', { result })
    }
    expect(jobs.get(first).output.earliest).toBe(1)
  })
})

test('one large job trims as many older ones as it takes', async () => {
  const { jobs, finish } = history({ maxRetainedBytes: 10 })
  const ids = [
    await finish('a', { output: 'aaa' }),
    await finish('b', { result: 'bbb' }),
    await finish('c', { output: 'ccc' }),
  ]
  await finish('large', { output: 'x'.repeat(8) })
  expect(ids.map((id) => jobs.monitor.tail(id, 0))).toMatchObject([
    { chunks: [{ text: '' }] },
    { result: LOSS },
    { chunks: [{ text: 'cc' }] },
  ])
})

test('tiny chunks count by their text, and each is still a chunk', async () => {
  const { jobs, start } = history({ maxRetainedBytes: 1500 })
  const job = start()
  for (let count = 0; count < 2000; count++) job.append('.')
  await job.end()
  expect(jobs.read(job.id).chunks).toHaveLength(1500)
})

test('an older job that was waited for and read is collected like any other', async () => {
  const { jobs, start, finish, removed } = history({ maxSettledJobsPerOwner: 2 })
  jobs.remove(await finish('removed'))
  await finish('unread')
  const job = start({ label: 'awaited' })
  await Promise.all([jobs.wait(job.id, 1000), job.end()])
  jobs.read(job.id)
  await finish('newest')
  expect(removed()).toEqual(['removed', 'awaited'])
})

test('a job that is waited for and removed counts as collected, once, even if a listener removes it too', async () => {
  const { jobs, start, finish, removed } = history()
  const collected = []
  jobs.monitor.subscribe(
    ({ type, job }) => type === 'collected' && collected.push(job.label) && jobs.remove(job.id),
  )
  jobs.remove(await finish('ignored'))
  const job = start({ label: 'foreground' })
  await Promise.all([jobs.wait(job.id, 1000), job.end()])
  jobs.remove(job.id)
  expect([collected, removed()]).toEqual([['foreground'], ['ignored', 'foreground']])
})
