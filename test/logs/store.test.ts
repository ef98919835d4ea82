import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import CallbackJobs from '../../src/harness/callback/plugin.ts'
import journalRow, { attachJournal, readHistory } from '../../src/journal.ts'
import { SPAN_BYTES } from '../../src/logs/layout.ts'
import { BUDGET_BYTES } from '../../src/logs/write/memory.ts'
import { logOf as jobLogOf } from '../../src/logs/write/job-log.ts'
import { writeNow } from '../../src/logs/write/queue.ts'
import { WriterThread } from '../../src/logs/write/thread.ts'
import { searchLog } from '../../src/core.ts'
import { execute, journalled, logOf, newFile, otherProcess, written } from '../support/history.ts'
import { flush, registry, source } from '../support/producer.ts'
import { emptyFolder } from '../support/real-harness.ts'
import { ringHost } from '../support/ring-host.ts'
import { check } from '../support/seeded.ts'
import { simulatedHost } from '../support/simulated-host.ts'
import { posixTest } from '../support/system.ts'

const logged = (options) => journalled({ keepOutput: true, ...options })
const PATIENT = { timeout: 20_000 }

function pathsIn(file) {
  const folder = `${file}-logs`
  return existsSync(folder) ? readdirSync(folder, { recursive: true }).map((name) => join(folder, name)) : []
}

const bytesOnDisk = (file) =>
  pathsIn(file).reduce((sum, path) => sum + (path.endsWith('.log') ? statSync(path).size : 0), 0)

async function finish({ start, file }, label, text) {
  await start({ label, onRun: ({ append }) => append(text) }).end()
  await written(file)
}

test('a log has both streams in order and then the result, and takes nothing from the model', async () => {
  const { jobs, start, file } = logged()
  const job = start({ onRun: ({ append }) => append('one\n', { channel: 'stdout' }) })
  job.append('two \ud83d', { channel: 'stderr' })
  await expect.poll(() => logOf(file), PATIENT).toBe('one\ntwo ')
  job.append('\ude00', { channel: 'stderr' })
  await job.end({ status: 'completed', result: 'three' })
  await written(file)
  expect([await logOf(file), readHistory({ file })[0].logBytes]).toEqual(['one\ntwo 😀\nthree', 18])
  expect(jobs.read(job.id)).toMatchObject({ chunks: { length: 3 }, result: 'three' })
})

test('output is kept by the row, and by a standalone journal only when asked', async () => {
  const standalone = journalled()
  await finish(standalone, 'make', 'secret')
  expect([standalone.journal.history()[0].logBytes, pathsIn(standalone.file)]).toEqual([undefined, []])

  const { ctx, start } = await simulatedHost(CallbackJobs)
  const file = newFile()
  const { fiber } = (await ctx.plugin(journalRow, { file })).ctx
  onTestFinished(() => fiber.dispose())
  const unread = ['from readOutput']
  await start({ hooks: { readOutput: () => unread.pop() ?? '' } }).end()
  await written(file)
  expect(await logOf(file)).toBe('from readOutput')
})

test('switched off in the middle of a job, the log has a gap and gets no more', async () => {
  const { ctx, start } = await ringHost()
  const file = newFile()
  const { fiber } = (await ctx.isolate('jobJournal').plugin(journalRow, { file })).ctx
  onTestFinished(() => fiber.dispose())
  const job = start({ onRun: ({ append }) => append('before') })
  fiber.update({ file, keepOutput: 'off' })
  job.append('secret')
  await job.end()
  await written(file)
  expect(await logOf(file)).toBe('before<6>')
})

test('attached late, a log begins with what is still in memory', async () => {
  const { jobs, start } = registry({ retainBytes: 4 })
  const job = start({ onRun: ({ append }) => ['gone', 'kept'].forEach((text) => append(text)) })
  await flush()
  const journal = attachJournal(jobs, { file: newFile(), keepOutput: true })
  job.append('!')
  await job.end()
  journal.close()
  expect(await logOf(journal.file)).toBe('<4>kept!')
})

test("a live job's output can be read after its spill file has gone", async () => {
  const { jobs, start, file } = logged()
  const spillPath = join(emptyFolder(), 'spill')
  writeFileSync(spillPath, 'first\nlast\n')
  const output = source('stdout')
  output.next = { text: 'last\n', nextOffset: 11, lossy: true, spillPath }
  const job = start({ output: [output] })
  await expect.poll(() => logOf(file)).toBe('first\nlast\n')
  await vi.waitFor(() => expect(jobLogOf(jobs.monitor, job.id).files.spans).toHaveLength(1))
  rmSync(spillPath)
  expect(await searchLog(jobs, job.id, { pattern: 'first' })).toMatchObject({ found: 1, gaps: [] })
})

test('what a source had to drop is fetched from its spill file, or else marked', async () => {
  const { start, file } = logged()
  const spillPath = join(emptyFolder(), 'spill')
  writeFileSync(spillPath, '0123456789')
  for (const [label, path] of Object.entries({
    spilled: spillPath,
    deleted: `${spillPath}x`,
    lost: undefined,
  })) {
    const output = source('stdout')
    output.next = { text: '789', nextOffset: 10, lossy: true, spillPath: path }
    await start({ label, output: [output] }).end()
  }
  await written(file)
  expect(await Promise.all(['spilled', 'deleted', 'lost'].map((label) => logOf(file, label)))).toEqual([
    '0123456789',
    '<7>789',
    '<?>789',
  ])
})

posixTest('only its owner can read a log', async () => {
  const host = logged({ maxLogBytes: 100 })
  await finish(host, 'make', 'x'.repeat(200))
  const modes = [`${host.file}-logs`, ...pathsIn(host.file)].map((path) => statSync(path).mode & 0o777)
  expect(new Set(modes)).toEqual(new Set([0o700, 0o600]))
})

test.each([
  ['a kill -9 after a moment', 'setTimeout(() => process.kill(process.pid, 9), 1500)'],
  ['an exit at once', 'process.exit()'],
  ['the end of the program', ''],
])("a live job's log survives %s", async (_name, ending) => {
  const file = newFile()
  await otherProcess(file, `chatty('make').append('last words'); ${ending}`, {
    options: { keepOutput: true },
  })
  expect([readHistory({ file })[0].status, await logOf(file)]).toEqual(['interrupted', 'last words'])
})

test('however output and writes fall, a log is its start and its end within the limit, and the gap is exact', () =>
  check(
    40,
    fc.integer({ min: 16, max: 40_000 }),
    fc.array(fc.record({ size: fc.nat(20_000), thenWrite: fc.boolean() }), { minLength: 1 }),
    async (maxLogBytes, steps) => {
      const { start, file, journal } = logged({ maxLogBytes })
      const job = start()
      let all = ''
      for (const { size, thenWrite } of steps) {
        const text = Array.from(
          { length: size },
          (_, at) => '012345678\n'[((all.length + at) % 9973) % 10],
        ).join('')
        all += text
        job.append(text)
        if (thenWrite) writeNow()
      }
      await job.end()
      journal.close()
      const [head, gap = 0, tail = ''] = (await logOf(file)).split(/[<>]/)
      expect([head, tail]).toEqual([all.slice(0, head.length), all.slice(head.length + Number(gap))])
      expect(bytesOnDisk(file)).toBe(head.length + tail.length)
      expect(bytesOnDisk(file)).toBeLessThanOrEqual(maxLogBytes)
      expect(gap > 0).toBe(all.length > maxLogBytes)
      if (gap > 0)
        expect([head.length, tail.length > maxLogBytes / 2]).toEqual([Math.ceil(maxLogBytes / 4), true])
    },
  ))

test('past its limit a flood is written at a few megabytes a second, and its end is kept', async () => {
  useFakeTimers('performance')
  const batches = vi.spyOn(WriterThread.prototype, 'begin')
  onTestFinished(() => batches.mockRestore())
  const { jobs, start, file, journal } = logged({ maxLogBytes: '4 MB' })
  const [job, megabyte] = [start(), 'y\n'.repeat(500_000)]
  job.append(megabyte.repeat(5))
  writeNow()
  batches.mockClear()
  for (let count = 0; count < 100; count++) {
    job.append(megabyte)
    vi.advanceTimersByTime(20)
    await sleep(2)
  }
  const bytes = batches.mock.calls.reduce((sum, [{ size }]) => sum + size, 0)
  expect([bytes > 0, bytes <= 2 * 5e6]).toEqual([true, true])
  job.append('the end\n')
  await job.end()
  journal.close()
  jobs.remove(job.id)
  expect((await searchLog(jobs, job.id, { journal, tail: 1 })).lines).toEqual([
    { number: 52_500_001, text: 'the end' },
  ])
  expect(bytesOnDisk(file)).toBeLessThanOrEqual(4 * 2 ** 20)
})

test.each([
  ['it has gone on for a second', 11, 0],
  ['it has paused', 0, 300],
])(
  'a lone burst can be read at once, and all but its start is written only when %s',
  async (_name, moreSteps, pauseMs) => {
    // Another test's backlog would be company.
    writeNow()
    useFakeTimers('performance')
    const { jobs, start, file } = logged()
    const job = start()
    const print = () => (vi.advanceTimersByTime(100), job.append('y\n'.repeat(1_000_000)))
    for (let step = 0; step < 3; step++) print()
    await expect.poll(() => bytesOnDisk(file), PATIENT).toBeGreaterThan(0)
    await sleep(300)
    const { gaps } = await searchLog(jobs, job.id, { pattern: 'absent' })
    expect([bytesOnDisk(file) <= SPAN_BYTES, gaps]).toEqual([true, []])
    for (let step = 0; step < moreSteps; step++) print()
    vi.advanceTimersByTime(pauseMs)
    await expect.poll(() => bytesOnDisk(file), PATIENT).toBeGreaterThan(SPAN_BYTES)
    vi.advanceTimersByTime(300)
    await job.end()
    await written(file)
  },
)

test('a burst of long and short chunks takes little more memory than its size', async () => {
  const { jobs, start } = logged()
  const job = start()
  for (let count = 0; count < 200; count++) job.append(count % 2 ? 'y\n'.repeat(5000) : 'short\n')
  const { bytes, place } = jobLogOf(jobs.monitor, job.id).memory
  expect([place, bytes < 1.25 * place.at]).toEqual([{ at: 1_000_600, line: 500_100 }, true])
})

test('over maxTotalLogBytes the oldest logs go, but not their records or the log of a live job', async () => {
  const host = logged({ maxTotalLogBytes: 3500 })
  host.start({ label: 'live' }).append('x'.repeat(1000))
  for (const label of ['a', 'b', 'c', 'd']) await finish(host, label, label.repeat(1000))
  const sizes = host.journal.history().map(({ label, logBytes }) => `${label} ${logBytes}`)
  expect(sizes).toEqual(['d 1000', 'c 1000', 'b 0', 'a 0', 'live 1000'])
  await expect.poll(() => bytesOnDisk(host.file), PATIENT).toBe(3000)
})

test('large and successful logs go before a small failure, and before a failure of their size', async () => {
  const host = logged({ maxTotalLogBytes: 3500 })
  for (const [label, size] of Object.entries({ small: 17, large: 1000 }))
    await host.start({ label, onRun: ({ append }) => append('x'.repeat(size)) }).end({ status: 'failed' })
  for (let count = 1; count <= 9; count++) await finish(host, `pass ${count}`, 'y'.repeat(1000))
  const kept = host.journal.history().flatMap(({ label, logBytes }) => (logBytes ? label : []))
  expect(kept).toEqual(['pass 9', 'pass 8', 'large', 'small'])
})

test('the log of a failure that a pipe hid is kept as long as any other failure', async () => {
  const host = logged({ maxTotalLogBytes: 3500 })
  await finish(host, 'hidden', 'x'.repeat(1000))
  execute(host.file, `UPDATE jobs SET shell = '{"failureHiddenBy":"tail"}'`)
  for (let count = 1; count <= 4; count++) await finish(host, `pass ${count}`, 'y'.repeat(1000))
  expect(host.journal.history().at(-1)).toMatchObject({ label: 'hidden', logBytes: 1000 })
})

test("maxTotalLogBytes counts another process's logs", async () => {
  const host = logged({ maxTotalLogBytes: 2500 })
  await finish(host, 'a', 'a'.repeat(1000))
  await otherProcess(host.file, `chatty('b').append('b'.repeat(1000))`, { options: { keepOutput: true } })
  await finish(host, 'c', 'c'.repeat(1000))
  await expect.poll(() => bytesOnDisk(host.file), PATIENT).toBe(2000)
})

test('a log goes with its record, by count, by age, and with a deleted history', async () => {
  const host = logged({ maxRows: 2, maxLogBytes: 100 })
  const { file } = host
  await finish(host, 'a', 'a'.repeat(200))
  await finish(host, 'b', 'bb')
  await finish(host, 'c', 'c')
  await expect.poll(() => [bytesOnDisk(file), pathsIn(file).length], PATIENT).toEqual([3, 2])
  host.journal.close()

  execute(file, `UPDATE jobs SET finished_at = 1 WHERE label = 'b'`)
  journalled({ file }).journal.close()
  await expect.poll(() => bytesOnDisk(file), PATIENT).toBe(1)

  rmSync(file)
  writeFileSync(join(`${file}-logs`, 'notes.txt'), "the user's")
  journalled({ file })
  await expect.poll(() => readdirSync(`${file}-logs`), PATIENT).toEqual(['notes.txt'])
})

test('a foreground command leaves no log', async () => {
  const host = await ringHost()
  const job = host.foreground('cat .env')
  await expect.poll(() => job.append).toBeDefined()
  job.append('secret')
  await expect.poll(() => bytesOnDisk(host.file), PATIENT).toBe(6)
  await Promise.all([job.end(), job.answer])
  await expect.poll(() => pathsIn(host.file), PATIENT).toEqual([])
})

function useFakeTimers(...toFake) {
  vi.useFakeTimers({ toFake })
  onTestFinished(() => vi.useRealTimers())
}

/** The next batch is not written until the returned function is called. */
async function hangWrite(append) {
  const hanging = Promise.withResolvers()
  const { begin } = WriterThread.prototype
  const spies = [
    vi.spyOn(WriterThread.prototype, 'begin').mockImplementation(function (...batch) {
      hanging.resolve(() => begin.apply(this, batch))
    }),
    ...['collect', 'finish'].map((name) => vi.spyOn(WriterThread.prototype, name).mockReturnValue(false)),
  ]
  append('start\n')
  const write = await hanging.promise
  let isOver = false
  function recover() {
    for (const spy of spies) spy.mockRestore()
    if (!isOver) write()
    isOver = true
  }
  onTestFinished(recover)
  return recover
}

test('while the disk hangs, jobs end, what waits keeps to the budget, and the gap is marked afterwards', async () => {
  const { jobs, start, file, journal } = logged({ maxLogBytes: false, maxTotalLogBytes: false })
  const job = start()
  const recover = await hangWrite(job.append)
  const megabyte = `${'x'.repeat(999)}\n`.repeat(1000)
  for (let count = 0; count < 150; count++) job.append(megabyte)
  job.append('end')
  await job.end()
  expect(jobs.get(job.id).status).toBe('completed')
  recover()
  await written(file)
  jobs.remove(job.id)
  const { lines, gaps } = await searchLog(jobs, job.id, { journal, tail: 1 })
  expect([lines, gaps]).toMatchObject([[{ number: 150_002, text: 'end' }], [{ afterLine: 1 }]])
  expect(bytesOnDisk(file)).toBeLessThanOrEqual(BUDGET_BYTES)
  expect(bytesOnDisk(file) + gaps[0].bytes).toBe(150_000_009)
})

test.each([
  [true, 50],
  [false, -450],
])('a flood waits for a late batch only if the thread is starting (%s)', async (isStarting, waitMs) => {
  useFakeTimers('performance')
  const job = logged({ maxLogBytes: false, maxTotalLogBytes: false }).start()
  job.append('first\n')
  writeNow()
  await hangWrite(job.append)
  const starting = vi.spyOn(WriterThread.prototype, 'isStarting', 'get').mockReturnValue(isStarting)
  onTestFinished(() => starting.mockRestore())
  vi.advanceTimersByTime(500)
  job.append('y\n'.repeat(53_000_000))
  expect(WriterThread.prototype.collect).toHaveBeenLastCalledWith(waitMs)
})

test.each(['written', 'in spill files'])(
  'eight jobs that each have 6 MB %s at once keep whole logs',
  async (how) => {
    const { start, file, journal } = logged()
    const [output, spillPath] = ['x'.repeat(6_000_000), join(emptyFolder(), 'spill')]
    writeFileSync(spillPath, output)
    const spilled = () =>
      Object.assign(source(), { next: { text: 'x', nextOffset: 6e6, lossy: true, spillPath } })
    const options = () =>
      how === 'written' ? { onRun: ({ append }) => append(output) } : { output: [spilled()] }
    await Promise.all(Array.from({ length: 8 }, () => start(options()).end()))
    await written(file)
    expect([journal.history().map(({ logBytes }) => logBytes), bytesOnDisk(file)]).toEqual([
      Array(8).fill(6e6),
      48e6,
    ])
  },
)

test('a disk that refuses is one warning and a gap, and the log goes on when it takes output again', async () => {
  const { start, file, troubles } = logged()
  const job = start({ onRun: ({ append }) => append('one\n') })
  await expect.poll(() => logOf(file), PATIENT).toBe('one\n')
  const [path] = pathsIn(file)
  renameSync(path, `${path}.away`)
  mkdirSync(path)
  job.append('two\nthree\n')
  await expect.poll(() => troubles, PATIENT).toHaveLength(1)
  rmSync(path, { recursive: true })
  renameSync(`${path}.away`, path)
  job.append('four')
  await job.end()
  await written(file)
  expect([await logOf(file), troubles]).toEqual(['one\n<10>four', [expect.stringContaining('cannot write')]])
})

test('a log that is deleted under a live job goes on, after a gap', async () => {
  const { start, file, troubles } = logged()
  const job = start({ onRun: ({ append }) => append('secret ') })
  await expect.poll(() => logOf(file), PATIENT).toBe('secret ')
  rmSync(`${file}-logs`, { recursive: true })
  job.append('more')
  await job.end()
  await written(file)
  expect([await logOf(file), troubles]).toEqual(['<7>more', []])
})

test('an id that is no safe file name stays inside the folder', async () => {
  const { start, file } = logged()
  mkdirSync(`${file}-logs`)
  await start({ kind: '../../Up', onRun: ({ append }) => append('hi') }).end()
  await written(file)
  expect([await logOf(file), bytesOnDisk(file)]).toEqual(['hi', 2])
})

test('a journal that was closed keeps only a few seconds more of a live job, and still records its end', async () => {
  useFakeTimers('setTimeout', 'clearTimeout')
  const { start, file, journal } = logged()
  const job = start()
  journal.close()
  job.append('last words')
  await vi.advanceTimersByTimeAsync(5000)
  job.append('secret')
  await job.end()
  expect([await logOf(file), journal.history()[0].status]).toEqual(['last words<6>', 'completed'])
})

test('closing does not wait for a disk that is stuck', async () => {
  const { start, journal, file } = logged()
  const job = start()
  await hangWrite(job.append)
  job.append('more\n')
  await job.end()
  journal.close()
  expect([journal.history()[0].status, pathsIn(file)]).toEqual(['completed', []])
})

test('a spill file that the shell deletes before its turn is still in the log', async () => {
  const { start, file } = logged()
  const spillPath = join(emptyFolder(), 'spill')
  writeFileSync(spillPath, 'line\n'.repeat(1_000_000))
  const job = start({
    output: [Object.assign(source(), { next: { text: 'line\n', nextOffset: 5e6, lossy: true, spillPath } })],
  })
  rmSync(spillPath)
  await job.end()
  await written(file)
  expect(bytesOnDisk(file)).toBe(5e6)
})
