// The limits on the callback API, where output shows only through a consuming read.
import { expect, test, vi } from 'vitest'
import CallbackJobs from '../../../src/harness/callback/plugin.ts'
import { fail, flush, obey, useFakeClock } from '../../support/producer.ts'
import { simulatedHost } from '../../support/simulated-host.ts'

useFakeClock()

const MINUTE = 60_000
const LOSS = '[earlier output was dropped from memory]\n'

/** A job that is no shell, and whose `readOutput` gives `texts`, one per call. */
async function textJob(config, ...texts) {
  const host = await simulatedHost(CallbackJobs, config)
  const readOutput = vi.fn(() => texts.shift() ?? '')
  const job = host.start({ kind: 'feed', hooks: { readOutput }, onCancel: obey })
  return { ...host, job, texts, readOutput, read: () => host.jobs.read(job.id).text }
}

test('the note is in the detail, is announced, and clears as soon as there is output to read', async () => {
  const { jobs, job, texts, read } = await textJob()
  const details = []
  jobs.onJobsChanged(() => details.push(jobs.list()[0].detail))
  vi.advanceTimersByTime(2 * MINUTE)
  texts.push('awake')
  expect(jobs.get(job.id)).not.toHaveProperty('detail')
  expect([details, read()]).toEqual([['no output for 1m', 'no output for 2m', undefined], 'awake'])
})

test('a busy job that nobody reads is not quiet, and loses nothing', async () => {
  const lines = Array.from({ length: 40 }, (_, index) => `line ${index}\n`)
  const { jobs, job, read } = await textJob({ maxQuietMs: 2 * MINUTE }, ...lines)
  vi.advanceTimersByTime(10 * MINUTE)
  expect([jobs.get(job.id).detail, job.cancels]).toEqual([undefined, []])
  await job.end()
  expect([read(), read()]).toEqual([lines.join(''), ''])
})

test('nothing is pulled when no check needs it, and a read is then passed on untouched', async () => {
  const text = `${'x'.repeat(20)}\n[stderr]\n`
  const { jobs, readOutput, read } = await textJob(
    { quietAfterMs: false, maxRuntimeMs: 60 * MINUTE, retainBytes: 4 },
    text,
  )
  vi.advanceTimersByTime(59 * MINUTE)
  jobs.list()
  expect(readOutput).not.toHaveBeenCalled()
  expect([read(), read()]).toEqual([text, ''])
})

test.each([
  [['o1\n[stderr]\ne1\n', 'o2\n', '[stderr]\ne2\n', 'o3\n[stderr]\ne3']],
  [['[stderr]\ne1\n', '', '', 'half']],
  [['unfinished', '[stderr]\n', 'line']],
])('the pulls %j are joined unchanged', async (pulls) => {
  const { read, readOutput } = await textJob({}, ...pulls)
  vi.advanceTimersByTime(45_000)
  expect([readOutput.mock.calls.length, read()]).toEqual([3, pulls.join('')])
})

test('pulled output beyond retainBytes is marked as lost', async () => {
  const { read } = await textJob({ retainBytes: 6 }, 'old\n', '0123456789', '', 'new\n')
  vi.advanceTimersByTime(45_000)
  expect([read(), read()]).toEqual([`${LOSS}456789new\n`, ''])
})

test.each([
  [() => fail('broke'), 'Error: broke'],
  [async () => fail('broke'), 'TypeError: invalid job output: readOutput must return a string, got object'],
])('a broken readOutput is one warning, reaches a reader, and loses nothing', async (broken, error) => {
  const { readOutput, read, warnings } = await textJob({}, 'kept')
  vi.advanceTimersByTime(15_000)
  readOutput.mockImplementation(broken)
  vi.advanceTimersByTime(5 * MINUTE)
  expect(warnings).toEqual([`jobs: readOutput of feed-1 failed while reading ahead: ${error}`])
  expect(read).toThrow(error.replace(/^\w+: /, ''))
  readOutput.mockReturnValue('')
  expect(read()).toBe('kept')
})

test('a readOutput that looks at its own quiet job does not recurse', async () => {
  const { jobs, job, readOutput, warnings } = await textJob()
  vi.advanceTimersByTime(MINUTE)
  readOutput.mockClear().mockImplementation(() => jobs.get(job.id) && '')
  jobs.get(job.id)
  expect([readOutput.mock.calls.length, warnings]).toEqual([1, []])
})

test.each(['maxRuntimeMs', 'maxQuietMs'])(
  'a stop by %s gives one notice that is not marked reported',
  async (setting) => {
    const { jobs } = await textJob({ [setting]: 5 * MINUTE })
    const notices = []
    jobs.onJobDone((snapshot) => notices.push(snapshot))
    vi.advanceTimersByTime(10 * MINUTE)
    await flush()
    expect(notices).toMatchObject([
      { status: 'killed', reported: false, detail: `${setting} exceeded after 5m` },
    ])
  },
)

test('an evicted record is announced, and a cut result is marked on every read', async () => {
  const { jobs, start } = await simulatedHost(CallbackJobs, {
    maxSettledJobsPerOwner: 1,
    maxRetainedBytes: 3,
  })
  await start().end()
  const job = start()
  const counts = []
  jobs.onJobsChanged(() => counts.push(jobs.list().length))
  await job.end({ status: 'completed', output: 'answer' })
  expect([counts, jobs.read(job.id).text, jobs.read(job.id).text]).toEqual([
    [2, 1],
    `${LOSS}wer`,
    `${LOSS}wer`,
  ])
})

test("the model's own read dates the output, and an empty one does not", async () => {
  const { jobs, job, texts, read } = await textJob()
  vi.advanceTimersByTime(50_000)
  texts.push('new')
  read()
  vi.advanceTimersByTime(59_000)
  read()
  expect(jobs.monitor.job(job.id)).toMatchObject({ silentMs: 59_000, quiet: false })
})

test('finished producers are left alone while they would fit the budget, then emptied and let go, the oldest first', async () => {
  const { jobs, start } = await simulatedHost(CallbackJobs, { retainBytes: 10, maxRetainedBytes: 20 })
  const hooks = ['aaaa', 'bbbbbbbbbb', 'cccccccccc'].map((text) => ({
    readOutput: vi.fn(() => '').mockReturnValueOnce(text),
  }))
  const calls = () => hooks.map(({ readOutput }) => readOutput.mock.calls.length)
  for (const index of [0, 1]) await start({ hooks: hooks[index] }).end()
  expect(calls()).toEqual([0, 0, 0])
  await start({ hooks: hooks[2] }).end()
  expect(jobs.list().map(({ id }) => jobs.read(id).text)).toEqual([LOSS, 'bbbbbbbbbb', 'cccccccccc'])
  expect(calls()).toEqual([1, 1, 1])
})

test('an evicted producer is no longer charged for', async () => {
  const { start } = await simulatedHost(CallbackJobs, {
    retainBytes: 10,
    maxRetainedBytes: 10,
    maxSettledJobsPerOwner: 1,
  })
  const readOutput = vi.fn(() => '')
  for (let count = 0; count < 3; count++) await start({ hooks: { readOutput } }).end()
  expect(readOutput).not.toHaveBeenCalled()
})
