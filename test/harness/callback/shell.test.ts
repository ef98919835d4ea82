// A shell job on the callback API: only the model reads it, and observers listen to its pipes.
import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import { describe, expect, test, vi } from 'vitest'
import CallbackJobs from '../../../src/harness/callback/plugin.ts'
import { logOf } from '../../../src/logs/write/job-log.ts'
import { fakeSpawn } from '../../support/fake-processes.ts'
import { flush, obey, useFakeClock } from '../../support/producer.ts'
import { simulatedHost } from '../../support/simulated-host.ts'

vi.mock('../../../src/processes/sampler.ts', () => import('../../support/hand-sampler.ts'))
useFakeClock()

const MINUTE = 60_000

/** Its `readOutput` gives what the test puts in `texts`. */
function shellIn(host, { kind = 'bash', spawns = true, flows = true } = {}) {
  const [stdout, stderr, texts] = [new PassThrough(), new PassThrough(), []]
  const readOutput = vi.fn(() => texts.shift() ?? '')
  const job = host.start({
    kind,
    hooks: { readOutput },
    onCancel: obey,
    onRun: (self) => (self.child = spawns && fakeSpawn({ stdout, stderr, exitCode: null, signalCode: null })),
  })
  if (flows) for (const pipe of [stdout, stderr]) pipe.resume()
  return {
    ...job,
    stdout,
    stderr,
    log: logOf(host.jobs.monitor, job.id),
    texts,
    readOutput,
    read: () => host.jobs.read(job.id).text,
    detail: () => host.jobs.get(job.id).detail,
    tail: () => host.jobs.monitor.tail(job.id, 0),
  }
}

const shell = async (config, options) => shellIn(await simulatedHost(CallbackJobs, config), options)

describe.each(['bash', 'pwsh'])('a live %s job', (kind) => {
  test.each([
    [true, 'no output for 6m'],
    [false, 'running for 6m'],
  ])('is never read ahead (it has a process: %s)', async (spawns, note) => {
    const job = await shell({ retainBytes: 4 }, { kind, spawns })
    job.texts.push('[stderr]\nhalf a line')
    vi.advanceTimersByTime(6 * MINUTE)
    job.tail()
    expect([job.detail(), job.readOutput.mock.calls.length]).toEqual([note, 0])
    expect([job.read(), job.detail()]).toEqual(['[stderr]\nhalf a line', note])
  })
})

test('observers get the pipes in order, with characters whole, and once', async () => {
  const job = await shell()
  const bytes = Buffer.from('日本\n[stderr]\n')
  for (const [pipe, chunk] of [
    [job.stdout, bytes.subarray(0, 4)],
    [job.stderr, 'warning'],
    [job.stdout, bytes.subarray(4)],
  ]) {
    pipe.write(chunk)
    await flush()
  }
  await once(job.stderr.end(bytes.subarray(0, 1)), 'end')
  job.texts.push('as the shell has it')
  await job.end()
  expect([job.tail().chunks.length, job.readOutput.mock.calls.length]).toEqual([4, 0])
  expect(job.read()).toBe('as the shell has it')
  expect(job.tail().chunks.map(({ text, channel }) => [channel, text])).toEqual([
    ['stdout', '日'],
    ['stderr', 'warning'],
    ['stdout', '本\n[stderr]\n'],
    ['stderr', '\ufffd'],
  ])
})

describe('a flood', () => {
  const CHUNK = 'y\n'.repeat(20_000)

  test.each([
    ['10 ms pass', () => vi.advanceTimersByTime(10)],
    ['the model reads', (job) => job.read()],
    ['its log is read', (job) => job.log.pull()],
    ['its process exits', (job) => job.child.emit('exit')],
  ])('is heard when %s, with both streams in order', async (_name, end) => {
    const job = await shell()
    job.stdout.emit('data', CHUNK)
    job.stderr.emit('data', 'warning\n')
    expect(job.log.end).toBe(0)
    end(job)
    expect(job.log.memory.place).toEqual({ at: 40_008, line: 20_001 })
    expect(job.tail().chunks.map(({ channel }) => channel)).toEqual(['stdout', 'stderr'])
  })

  test.each([1, 40_000, 79_999, 80_000, 80_001, 500_000])(
    'leaves the same in a buffer of %i bytes as when it is heard chunk by chunk',
    async (retainBytes) => {
      const [batched, single] = [await shell({ retainBytes }), await shell({ retainBytes })]
      single.child.exitCode = 0
      for (let count = 0; count < 30; count++)
        for (const job of [batched, single]) job.stdout.emit('data', CHUNK.replace('y', String(count % 10)))
      expect([batched.log.end, single.log.end]).toEqual([27 * CHUNK.length, 30 * CHUNK.length])
      vi.advanceTimersByTime(10)
      expect([batched.tail(), batched.log.memory.place]).toEqual([single.tail(), single.log.memory.place])
    },
  )
})

test('listening takes nothing from a producer that reads its pipe later', async () => {
  const job = await shell({}, { flows: false })
  job.stdout.write('early')
  await flush()
  expect([String(job.stdout.read()), job.tail().chunks[0].text]).toEqual(['early', 'early'])
})

test('the pipes drive the quiet clock and maxQuietMs', async () => {
  const job = await shell({ maxQuietMs: '3m' })
  vi.advanceTimersByTime(2 * MINUTE)
  job.stderr.write('.')
  await flush()
  expect(job.detail()).toBeUndefined()
  await vi.advanceTimersByTimeAsync(3 * MINUTE)
  expect(job.detail()).toBe('maxQuietMs exceeded after 3m')
})

test('with no process, maxQuietMs does not apply, and a look at its end leaves the text whole', async () => {
  const job = await shell({ maxQuietMs: '1m', retainBytes: 4 }, { spawns: false })
  vi.advanceTimersByTime(5 * MINUTE)
  job.texts.push('a long text\n[stderr]\nerror')
  await job.end()
  expect(job.tail()).toEqual({ chunks: [expect.objectContaining({ text: 'rror' })], next: 17, lossy: true })
  expect([job.cancels, job.read(), job.read()]).toEqual([[], 'a long text\n[stderr]\nerror', ''])
})

test('a child that only set the job up leaves it with no stream', async () => {
  const job = await shell({ maxQuietMs: '1m' })
  job.child.emit('close')
  job.texts.push('from elsewhere')
  await vi.advanceTimersByTimeAsync(5 * MINUTE)
  expect([job.detail(), job.read(), job.tail().chunks[0].text]).toEqual([
    'running for 5m',
    'from elsewhere',
    'from elsewhere',
  ])
})

test("when room is short, every copy for observers goes before any of the model's text", async () => {
  const host = await simulatedHost(CallbackJobs, { retainBytes: 10, maxRetainedBytes: 20 })
  const jobs = []
  for (const letter of 'abcd') {
    const job = shellIn(host)
    job.stdout.write(letter.repeat(10))
    job.texts.push(letter.repeat(10))
    await flush()
    if (jobs.push(job) > 1) job.read()
    await job.end()
  }
  expect([jobs[0].tail().result, jobs[0].read()]).toEqual(['aaaaaaaaaa', 'aaaaaaaaaa'])
})
