// A shell job on the callback API: only the model reads it, and observers listen to its pipes.
import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import { describe, expect, test, vi } from 'vitest'
import CallbackJobs from '../../../src/harness/callback/plugin.ts'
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
    onRun: (self) => (self.child = spawns && fakeSpawn({ stdout, stderr })),
  })
  if (flows) for (const pipe of [stdout, stderr]) pipe.resume()
  return {
    ...job,
    stdout,
    stderr,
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
