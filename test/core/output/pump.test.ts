import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { fail, flush, registry, source, useFakeClock } from '../../support/producer.ts'
import { check } from '../../support/seeded.ts'

useFakeClock()

test('sources are drained in start, at each interval and once more at the end', async () => {
  const { jobs, start, typesOf } = registry()
  const [out, err] = [source('stdout'), source('stderr')]
  out.next = { text: 'ab' }
  const job = start({ output: [out, err] })
  expect(typesOf(job)).toEqual(['registered', 'output'])
  jobs.kill(job.id)
  vi.advanceTimersByTime(449)
  out.next = { text: 'c' }
  err.next = { text: 'd', lossy: true }
  await job.end()
  expect(out.offsets).toEqual([0, 2, 2, 2])
  expect(jobs.read(job.id).chunks).toStrictEqual([
    { at: 0, text: 'ab', channel: 'stdout' },
    { at: 2, text: 'c', channel: 'stdout' },
    { at: 3, text: 'd', channel: 'stderr', gapBefore: true },
  ])
  expect(vi.getTimerCount()).toBe(0)
})

test('a loss with no text marks the next chunk from that source, and only that one', () => {
  const { jobs, start } = registry()
  const out = source()
  const { id } = start({ output: [out] })
  for (const next of [{ lossy: true }, {}, { text: 'a' }, { text: 'b' }]) {
    out.next = next
    vi.advanceTimersByTime(150)
  }
  expect(jobs.read(id).chunks).toStrictEqual([
    { at: 0, text: 'a', gapBefore: true },
    { at: 1, text: 'b' },
  ])
})

test('spill paths follow the sources, without repeats, and survive settlement', async () => {
  const { jobs, start } = registry()
  const output = [source(), source(), source()]
  const job = start({ output })
  expect(jobs.get(job.id).output).not.toHaveProperty('spillPaths')
  output.forEach((each, index) => (each.next = { spillPath: 'bab'[index] }))
  vi.advanceTimersByTime(150)
  expect(jobs.get(job.id).output.spillPaths).toEqual(['b', 'a'])
  output[1].next = {}
  await job.end()
  expect(jobs.get(job.id).output.spillPaths).toEqual(['b'])
})

const MALFORMED = 'TypeError: read must return a string text and a non-negative integer nextOffset'

test.each([
  [() => fail('broke'), 'Error: broke'],
  [() => undefined, MALFORMED],
  [() => ({ text: 1, nextOffset: 1 }), MALFORMED],
  [() => ({ text: '', nextOffset: NaN }), MALFORMED],
  [async () => fail('unheard'), MALFORMED],
  [() => ({ text: '', nextOffset: 0, spillPath: 1 }), 'TypeError: spillPath must be a string, got number'],
])('a broken source is dropped, once, and the others carry on: %s', async (read, error) => {
  const { jobs, start, warnings } = registry()
  const [bad, good] = [source(), source()]
  bad.next = { spillPath: 'a' }
  const job = start({ output: [bad, good] })
  bad.read = read
  vi.advanceTimersByTime(300)
  good.next = { text: 'fine' }
  await job.end()
  expect(warnings).toEqual([`jobs: output source for ${job.id} failed; its stream stops here: ${error}`])
  expect(jobs.get(job.id)).toMatchObject({ status: 'completed' })
  expect(jobs.get(job.id).output).toStrictEqual({ total: 4, earliest: 0 })
})

test('a forced failure ends the pump, even in the middle of a drain', async () => {
  const { jobs, start, warnings, events } = registry()
  const [first, second] = [source(), source()]
  start({ output: [first, second], onCancel: () => fail('stuck') })
  first.read = () => (void jobs.dispose(), { text: 'late', nextOffset: 4 })
  vi.advanceTimersByTime(150)
  await flush()
  expect([
    warnings.length,
    second.offsets.length,
    vi.getTimerCount(),
    events.at(-1).job.output.total,
  ]).toEqual([1, 1, 0, 0])
})

test('observers get each character whole wherever a poll cuts it, and the model gets what the source gave', () =>
  check(100, fc.array(fc.nat(5), { minLength: 12 }), async (steps) => {
    const output = Buffer.from('编译 é 😀 完成\n')
    let end = 0
    const given = []
    const read = (from) => ({ text: output.toString('utf8', from, end), nextOffset: end, lossy: false })
    const { jobs, start } = registry({ pumpPollMs: 1 })
    let heard = ''
    jobs.monitor.subscribeToOutput(({ data }) => (heard += data))
    const job = start({ output: [{ read }] })
    for (const step of [...steps, output.length]) {
      const from = end
      end = Math.min(output.length, end + step)
      given.push(read(from).text)
      await vi.advanceTimersByTimeAsync(1)
    }
    await job.end()
    const text = jobs.read(job.id).chunks.map(({ text }) => text)
    expect([heard, text.join('')]).toEqual([String(output), given.join('')])
  }))
