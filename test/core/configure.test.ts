import { describe, expect, test, vi } from 'vitest'
import { flush, registry, source, useFakeClock } from '../support/producer.ts'

useFakeClock()

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000]
const pass = (ms) => vi.advanceTimersByTime(ms)
const streaming = { onRun: (job) => job.append('listening') }

test('a lower capacity refuses new jobs and stops none, and a higher one admits at once', async () => {
  const { jobs, start } = registry({ maxConcurrentJobsPerOwner: 3 })
  await start({ owner: 'idle' }).end()
  const running = [1, 2, 3].map(() => start({ owner: 'ann' }))
  jobs.configure({ maxConcurrentJobsPerOwner: '1' })
  expect(jobs.monitor.owners()).toMatchObject([
    { live: 0, limit: 1 },
    { live: 3, limit: 1 },
  ])
  for (const job of running) {
    expect(() => start({ owner: 'ann' })).toThrow('(limit: 1)')
    expect(job.cancels).toEqual([])
    await job.end()
  }
  for (const owner of ['ann', 'idle', 'new']) {
    start({ owner })
    expect(() => start({ owner })).toThrow('(limit: 1)')
  }
  jobs.configure({ maxConcurrentJobsPerOwner: 2 })
  start({ owner: 'ann' })
  expect(() => start({ owner: 'ann' })).toThrow('(limit: 2)')
})

describe.each([
  ['maxRuntimeMs', () => {}, 'stopping'],
  ['maxQuietMs', () => {}, 'stopping'],
  ['stopDeadlineMs', (jobs, id) => jobs.kill(id), 'failed'],
])('%s, changed after a job has used ten minutes of it,', (field, begin, overdue) => {
  test.each([
    ['off', '15m', 5 * MINUTE],
    ['1h', '15m', 5 * MINUTE],
    ['11m', '1h', 50 * MINUTE],
    ['1h', '5m', 2],
    ['11m', 'off', Infinity],
  ])('from %s to %s leaves it %d ms', (before, after, leftMs) => {
    const { jobs, start } = registry({ [field]: before })
    const { id } = start(streaming)
    begin(jobs, id)
    pass(10 * MINUTE)
    jobs.configure({ kinds: { bash: { [field]: after } } })
    pass(Math.min(leftMs, 2 * HOUR) - 1)
    expect(jobs.get(id).status).not.toBe(overdue)
    pass(1)
    expect(jobs.get(id).status === overdue).toBe(leftMs < Infinity)
  })
})

test('a job that a limit has cancelled is not cancelled again by an edit', () => {
  const { jobs, start } = registry({ maxRuntimeMs: '1s' })
  const job = start()
  pass(SECOND)
  jobs.configure({ maxQuietMs: '1s' })
  pass(MINUTE)
  expect(job.cancels).toEqual(['maxRuntimeMs exceeded after 1s'])
})

test.each(['1h', '1s'])(
  'a new maxQuietMs, with pumpPollMs %s, looks for output before it stops a job',
  (pumpPollMs) => {
    const { jobs, start } = registry({ quietAfterMs: false, pumpPollMs: '1h' })
    const output = [source()]
    const job = start({ output })
    pass(10 * MINUTE)
    output[0].next = { text: 'not polled yet' }
    jobs.configure({ maxQuietMs: '1m', pumpPollMs })
    pass(MINUTE - 1)
    expect(job.cancels).toEqual([])
  },
)

test('an edit just after the event loop was held up does not take a busy job for silent', () => {
  const { jobs, start } = registry({ maxQuietMs: '1s' })
  const job = start(streaming)
  const clock = performance.now.bind(performance)
  const stalled = vi.spyOn(performance, 'now').mockImplementation(() => clock() + 2 * SECOND)
  jobs.configure({ maxConcurrentJobsPerOwner: 20 })
  pass(1)
  job.append('was waiting in the pipe')
  pass(1)
  stalled.mockRestore()
  expect(job.cancels).toEqual([])
})

test('the quiet note follows quietAfterMs, and an edit to something else does not repeat it', () => {
  const { jobs, start, eventsOf } = registry()
  const job = start(streaming)
  pass(MINUTE)
  for (const options of [
    { retainBytes: 99 },
    { quietAfterMs: '90s' },
    { quietAfterMs: 'off' },
    { quietAfterMs: '5s' },
  ]) {
    jobs.configure(options)
    pass(20 * SECOND)
  }
  const notes = eventsOf(job).flatMap(({ type, job }) => (type === 'progress' ? [job.progress] : []))
  expect(notes).toEqual(['no output for 1m', undefined, 'no output for 1m', undefined, 'no output for 2m'])
})

test('a shorter pumpPollMs does not wait out the longer one', () => {
  const { jobs, start } = registry({ pumpPollMs: '1h', quietAfterMs: false })
  const output = [source()]
  start({ output })
  jobs.configure({ pumpPollMs: 100 })
  pass(300)
  expect([output[0].offsets.length, vi.getTimerCount()]).toEqual([5, 1])
})

test('lower memory limits apply to what is already kept', async () => {
  const { jobs, start, warnings } = registry()
  const [oldest, read, unread, live] = [1, 2, 3, 4].map(() =>
    start({ onRun: (job) => job.append('0123456789') }),
  )
  for (const job of [oldest, read, unread]) await job.end()
  for (const { id } of [oldest, read]) jobs.read(id)
  const kept = () => jobs.list().map(({ output }) => output.total - output.earliest)
  jobs.configure({ retainBytes: 8, settledRetainBytes: 4 })
  expect(kept()).toEqual([4, 4, 10, 8])
  jobs.configure({ maxRetainedBytes: 12, maxSettledJobsPerOwner: 2 })
  await flush()
  expect([kept(), live.cancels, warnings]).toEqual([[2, 10, 8], [], []])
})

test('an option that is left out stays, and undefined gives its default', () => {
  const { jobs, start } = registry({ maxConcurrentJobsPerOwner: 1 })
  start()
  jobs.configure({ quietAfterMs: '5s' })
  expect(start).toThrow('(limit: 1)')
  jobs.configure({ maxConcurrentJobsPerOwner: undefined })
  expect(jobs.monitor.owners()[0].limit).toBe(10)
})

test.each([
  [{ maxConcurrentJobsPerOwner: 5, maxRuntimeMs: '1M' }, 'maxRuntimeMs'],
  [{ maxConcurrentJobsPerOwner: 5, maxRunTime: 1 }, 'maxRunTime'],
  [null, 'expected object'],
])('%j is refused whole', (options, named) => {
  const { jobs, start } = registry({ maxConcurrentJobsPerOwner: 1 })
  start()
  expect(() => jobs.configure(options)).toThrow(named)
  jobs.configure({ retainBytes: 99 })
  expect(start).toThrow('(limit: 1)')
})

test('a typo under kinds is a warning, each time that kinds is given', () => {
  const { jobs, warnings } = registry({ kinds: { Bash: null } })
  jobs.configure({ retainBytes: 99 })
  const onWarning = vi.fn()
  jobs.configure({ kinds: { worklfow: null, task: null }, onWarning })
  expect([warnings, onWarning.mock.calls]).toEqual([
    [expect.stringContaining('Did you mean "bash"?')],
    [[expect.stringContaining('Did you mean "workflow"?')]],
  ])
})

test('a listener may configure again from inside a change', () => {
  const { jobs, start } = registry()
  const started = [start(streaming), start(streaming)]
  pass(MINUTE)
  jobs.events.subscribe({ owners: 'all' }, () => jobs.configure({ maxRuntimeMs: '2m' }))
  jobs.configure({ quietAfterMs: false, maxRuntimeMs: '1h' })
  pass(MINUTE)
  expect(started.map(({ cancels }) => cancels.length)).toEqual([1, 1])
})
