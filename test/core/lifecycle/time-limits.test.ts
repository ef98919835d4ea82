import { describe, expect, test, vi } from 'vitest'
import { formatDuration } from '../../../src/text/duration.ts'
import { fail, flush, NOW, obey, registry, source, useFakeClock } from '../../support/producer.ts'

useFakeClock()

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000]
const pass = (ms) => vi.advanceTimersByTime(ms)
const streaming = { onRun: (job) => job.append('listening') }

describe('quietAfterMs', () => {
  test('a silent stream says so beside its progress line, until output resumes', () => {
    const { jobs, start, eventsOf } = registry()
    const job = start(streaming)
    const progress = () => jobs.get(job.id).progress
    pass(MINUTE - 1)
    expect(progress()).toBeUndefined()
    pass(1)
    expect(progress()).toBe('no output for 1m')
    pass(5 * MINUTE)
    job.updateProgress('3 of 9')
    expect(progress()).toBe('3 of 9, no output for 6m')
    job.append('awake')
    expect(progress()).toBe('3 of 9')
    pass(MINUTE)
    expect(eventsOf(job).flatMap((event) => (event.type === 'progress' ? event.job.progress : []))).toEqual([
      ...[1, 2, 3, 4, 5, 6].map((minutes) => `no output for ${minutes}m`),
      '3 of 9, no output for 6m',
      '3 of 9',
      '3 of 9, no output for 1m',
    ])
  })

  test('a slow job is not a quiet one', () => {
    const { start, typesOf } = registry()
    const job = start()
    for (let minute = 0; minute < 10; minute++) {
      pass(59 * SECOND)
      job.append('.')
    }
    expect(typesOf(job)).not.toContain('progress')
  })

  test('a job with no stream shows how long it has run, and a stuck one how long it has been stopping', () => {
    const { jobs, start } = registry()
    const job = start()
    pass(17 * HOUR)
    expect(jobs.get(job.id)).toMatchObject({ status: 'running', progress: 'running for 17h' })
    expect(job.cancels).toEqual([])
    jobs.kill(job.id)
    pass(MINUTE - 1)
    expect(jobs.get(job.id).progress).toBeUndefined()
    jobs.kill(job.id)
    pass(MINUTE + 1)
    job.append('still here')
    expect(jobs.get(job.id)).toMatchObject({ status: 'stopping', progress: 'stopping for 2m' })
  })

  test('a source that has given nothing yet is a stream, and is read no more often for it', () => {
    const { jobs, start } = registry({ pumpPollMs: 15 * SECOND })
    const output = [source()]
    const job = start({ output })
    pass(MINUTE)
    expect([jobs.get(job.id).progress, output[0].offsets.length]).toEqual(['no output for 1m', 5])
  })

  test('a busy source is not quiet just because it is polled seldom', () => {
    const { start } = registry({ pumpPollMs: HOUR, maxQuietMs: MINUTE })
    const job = start({ output: [{ read: (from) => ({ text: '.', nextOffset: from + 1, lossy: false }) }] })
    pass(10 * MINUTE)
    expect(job.cancels).toEqual([])
  })
})

describe('maxRuntimeMs and maxQuietMs', () => {
  test.each([5 * MINUTE, 2 ** 31, 2 ** 33])(
    'maxRuntimeMs %d cancels once, on time, whatever the wall clock does',
    async (ms) => {
      const { jobs, start, eventsOf } = registry({ maxRuntimeMs: ms, quietAfterMs: false })
      const job = start()
      vi.setSystemTime(NOW + 2 * ms)
      pass(ms - 1)
      expect(job.cancels).toEqual([])
      pass(1)
      const note = `maxRuntimeMs exceeded after ${formatDuration(ms)}`
      expect([job.cancels, jobs.get(job.id).status]).toEqual([[note], 'stopping'])
      expect(vi.getTimerCount()).toBe(0)
      await job.end({ status: 'killed', detail: 'SIGTERM' })
      expect(eventsOf(job).at(-2)).toMatchObject({
        cause: 'kill',
        awaited: false,
        job: { detail: `SIGTERM; ${note}` },
      })
    },
  )

  test('maxQuietMs counts from the last output, and leaves a job with no stream alone', async () => {
    const { jobs, start } = registry({ maxQuietMs: 2 * MINUTE, quietAfterMs: false })
    const [talker, mute] = [start({ onCancel: obey }), start()]
    pass(HOUR)
    talker.append('first')
    pass(MINUTE)
    talker.append('last')
    pass(2 * MINUTE - 1)
    expect(talker.cancels).toEqual([])
    pass(1)
    await flush()
    expect(jobs.get(talker.id)).toMatchObject({ status: 'killed', detail: 'maxQuietMs exceeded after 2m' })
    expect(mute.cancels).toEqual([])
  })

  test('the log channel gives a job no stream, so a workflow is not stopped between its phases', () => {
    const { jobs, start } = registry({ maxQuietMs: 2 * MINUTE })
    const phase = (job) => job.append('phase', { channel: 'log' })
    const workflows = [start({ onRun: phase }), start(), start({ output: [source('log')] })]
    const mixed = start({ output: [source('log'), source('stdout')] })
    pass(MINUTE)
    for (const job of [...workflows, mixed]) phase(job)
    pass(2 * MINUTE - 1)
    expect(mixed.cancels).toEqual([])
    pass(7 * MINUTE + 1)
    expect(mixed.cancels).toEqual(['maxQuietMs exceeded after 2m'])
    for (const { id } of workflows) {
      expect(jobs.get(id)).toMatchObject({ status: 'running', progress: 'running for 10m' })
    }
    workflows[0].append('for the model')
    pass(2 * MINUTE)
    expect(workflows.map(({ cancels }) => cancels.length)).toEqual([1, 0, 0])
  })

  test('a producer that quotes the reason does not have it repeated', async () => {
    const { jobs, start } = registry({ maxRuntimeMs: SECOND })
    const job = start({
      onCancel: ({ resolve, cancels }) => resolve({ status: 'killed', detail: `aborted: ${cancels}` }),
    })
    await vi.advanceTimersByTimeAsync(SECOND)
    expect(jobs.get(job.id).detail).toBe('aborted: maxRuntimeMs exceeded after 1s')
  })

  test('a cancel that throws at a limit fails the job, with a warning', () => {
    const { jobs, start, warnings } = registry({ maxRuntimeMs: SECOND })
    const job = start({ onCancel: () => fail('stuck') })
    pass(SECOND)
    expect(jobs.get(job.id).status).toBe('failed')
    expect(warnings).toEqual([
      `jobs: cancel of ${job.id} threw at maxRuntimeMs; job record forced failed and work may be orphaned: Error: stuck`,
    ])
    expect(vi.getTimerCount()).toBe(0)
  })
})

describe('stopDeadlineMs', () => {
  const DETAIL = 'stop not confirmed, stopDeadlineMs exceeded after 30s; work may be orphaned'

  test('an unconfirmed kill fails and frees the slot, counted from the first kill; a late outcome loses', async () => {
    const { jobs, start, warnings } = registry({ stopDeadlineMs: 30 * SECOND, maxConcurrentJobsPerOwner: 1 })
    const job = start()
    pass(HOUR)
    jobs.kill(job.id)
    pass(30 * SECOND - 1)
    jobs.kill(job.id)
    expect(start).toThrow('limit reached')
    pass(1)
    start()
    await job.end({ status: 'killed' })
    expect(jobs.get(job.id)).toMatchObject({ status: 'failed', detail: DETAIL })
    expect(warnings).toEqual([`jobs: job ${job.id} forced failed: ${DETAIL}`])
  })

  test('a teardown that would wait for ever ends', async () => {
    const { jobs, start, eventsOf } = registry({ stopDeadlineMs: 30 * SECOND })
    const job = start()
    const disposal = jobs.dispose()
    pass(30 * SECOND)
    await disposal
    expect(eventsOf(job)[2]).toMatchObject({ cause: 'teardown', job: { status: 'failed', detail: DETAIL } })
  })
})

test('kinds override the four limits one by one, and can switch them off', () => {
  const kinds = {
    bash: { maxRuntimeMs: MINUTE },
    subagent: { maxRuntimeMs: false, quietAfterMs: 'off' },
    empty: null,
  }
  const { jobs, start } = registry({ maxRuntimeMs: HOUR, kinds })
  for (const kind of ['bash', 'subagent', 'empty', 'constructor']) start({ kind })
  const lines = () => jobs.list().map(({ status, progress }) => `${status}, ${progress}`)
  pass(2 * MINUTE)
  expect(lines()).toEqual([
    'stopping, stopping for 1m',
    'running, undefined',
    'running, running for 2m',
    'running, running for 2m',
  ])
  pass(HOUR)
  expect(jobs.list().map(({ status }) => status)).toEqual(['stopping', 'running', 'stopping', 'stopping'])
})

const SWITCHES = [
  'quietAfterMs',
  'maxRuntimeMs',
  'maxQuietMs',
  'stopDeadlineMs',
  'kinds',
  'maxSettledJobsPerOwner',
  'maxRetainedBytes',
]

test.each([false, 'off', null])('with every field %j no timer is set and nothing is dropped', async (off) => {
  const { jobs, start } = registry(Object.fromEntries(SWITCHES.map((field) => [field, off])))
  const job = start(streaming)
  jobs.kill(job.id)
  expect(vi.getTimerCount()).toBe(0)
  await job.end()
  expect(jobs.read(job.id).chunks).toHaveLength(1)
})

test('a setting for bash covers pwsh, unless that has its own', () => {
  const bash = { maxRuntimeMs: '1m', quietAfterMs: '10s' }
  const lineOfPwsh = (kinds) => {
    const { jobs, start } = registry({ kinds })
    const { id } = start({ kind: 'pwsh' })
    pass(MINUTE + 30 * SECOND)
    return jobs.get(id).progress
  }
  expect(lineOfPwsh({ bash })).toBe('stopping for 30s')
  expect(lineOfPwsh({ bash, pwsh: { maxRuntimeMs: 'off' } })).toBe('running for 1m')
  expect(lineOfPwsh({ bash, pwsh: { maxRuntimeMs: '70s' } })).toBe('stopping for 20s')
})

test('the timers do not keep the process alive', () => {
  vi.useRealTimers()
  const timers = () => process.getActiveResourcesInfo().filter((name) => name === 'Timeout').length
  const before = timers()
  const job = registry({ maxRuntimeMs: HOUR }).start()
  expect(timers()).toBe(before)
  return job.end()
})

test.each([
  ['is not silent', 'waiting in the pipe', 'running'],
  ['that had nothing to say is still stopped', '', 'stopping'],
])('after the event loop was held up, a job %s', (_name, text, status) => {
  const { jobs, start } = registry({ maxQuietMs: SECOND, pumpPollMs: 240 })
  const output = [source()]
  const job = start({ output })
  pass(SECOND - 1)
  const clock = performance.now.bind(performance)
  const stalled = vi.spyOn(performance, 'now').mockImplementation(() => clock() + 500)
  pass(1)
  output[0].next = { text }
  pass(1)
  stalled.mockRestore()
  expect(jobs.get(job.id).status).toBe(status)
})
