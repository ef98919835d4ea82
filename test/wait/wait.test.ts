import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { connect } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { waitForJobs } from '../../src/core.ts'
import { BUDGET_BYTES } from '../../src/logs/write/memory.ts'
import { command, ownServer } from '../support/commands.ts'
import { journalled, written } from '../support/history.ts'
import { flush, nextCallOf, registry, source } from '../support/producer.ts'
import { emptyFolder } from '../support/real-harness.ts'
import { check } from '../support/seeded.ts'
import { linuxTest } from '../support/system.ts'

vi.mock('node:fs/promises', { spy: true })

const reasonsIn = ({ jobs }) => jobs.map(({ reason }) => reason)

/** Resolves once the wait is listening, to what it will resolve to. */
async function begun(jobs, ids, options) {
  const subscribed = nextCallOf(jobs.monitor, 'subscribe')
  const wait = { isOver: false }
  wait.result = waitForJobs(jobs, ids, options).finally(() => (wait.isOver = true))
  await subscribed
  return wait
}

test('a line after a spinner of very many frames is found', async () => {
  const { jobs, start } = registry({ retainBytes: '1 MiB' })
  const job = start()
  job.append(`${'|\b/\b'.repeat(100_000)}\nREADY\n`)
  await job.end()
  expect((await waitForJobs(jobs, [job.id], { pattern: 'READY' })).jobs[0].line.number).toBe(2)
})

test('the same line is found wherever the writes are split, and whenever the wait begins', () => {
  const output = 'already\n1%\r99%\n\x1b[32mListening\x1b[0m on \x1b[1m3000\x1b[0m\rbusy\nListening on 4000\n'
  return check(60, fc.nat(output.length), fc.integer({ min: 1, max: 9 }), async (before, size) => {
    const { jobs, start } = registry()
    const job = start()
    job.append(output.slice(0, before))
    jobs.read(job.id)
    const wait = await begun(jobs, [job.id], { pattern: '^listening on \\d{4}' })
    for (let at = before; at < output.length; at += size) job.append(output.slice(at, at + size))
    expect((await wait.result).jobs).toMatchObject([
      { reason: 'matched', line: { number: 3, text: 'Listening on 3000' } },
    ])
  })
})

test('a line that has not ended counts, before the call and after it, and nothing is taken from read', async () => {
  const { jobs, start } = registry()
  const job = start()
  job.append('Name? ')
  expect(reasonsIn(await waitForJobs(jobs, [job.id], { pattern: 'name', timeoutMs: 0 }))).toEqual(['matched'])
  const wait = await begun(jobs, [job.id], { pattern: 'password: $' })
  job.append('\nPassword: ')
  expect((await wait.result).jobs[0].line).toEqual({ number: 2, text: 'Password: ', isMatch: true })
  expect(jobs.read(job.id).chunks).toHaveLength(2)
})

test('a line that begins in the log and ends after the call is found, with its number', async () => {
  const { jobs, start, journal } = journalled({ keepOutput: true })
  const job = start()
  job.append(`first\n${'noise\n'.repeat(100_000)}rea`)
  expect(reasonsIn(await waitForJobs(jobs, [job.id], { pattern: 'first', journal }))).toEqual(['matched'])
  job.append('d')
  const wait = await begun(jobs, [job.id], { pattern: '^ready$', journal })
  job.append('y\n')
  expect((await wait.result).jobs[0].line).toMatchObject({ number: 100_002, text: 'ready' })
})

test("a line that a ring host's shell has only in its spill file is found", async () => {
  const { jobs, start } = registry({ pumpPollMs: 5 })
  const [stdout, spillPath] = [source('stdout'), join(emptyFolder(), 'spill')]
  writeFileSync(spillPath, 'ready\nnoise\n')
  const job = start({ output: [stdout] })
  onTestFinished(() => job.end())
  const wait = await begun(jobs, [job.id], { pattern: 'ready' })
  stdout.next = { text: 'noise\n', nextOffset: 12, lossy: true, spillPath }
  expect(reasonsIn(await wait.result)).toEqual(['matched'])
})

test('the first job to end is given with its last lines, and with all, each', async () => {
  const { jobs, start } = registry()
  const three = [start(), start(), start()]
  const ids = three.map(({ id }) => id)
  const [first, each] = [
    await begun(jobs, ids, { pattern: 'up' }),
    await begun(jobs, ids, { pattern: 'up', all: true }),
  ]
  three[1].append(`${'old\n'.repeat(20)}${'50%\r'.repeat(9000)}\x1b[31mboom\n\n`)
  await three[1].end({ status: 'completed', exitCode: 0 })
  expect(reasonsIn(await first.result)).toEqual([undefined, 'ended', undefined])
  expect((await first.result).jobs[1]).toMatchObject({
    job: { exitCode: 0 },
    lastLines: [...Array(9).fill('old'), 'boom'],
  })

  const later = await begun(jobs, [ids[0]], { pattern: 'up' })
  three[0].append('up\n')
  await later.result.then(flush)
  expect(each.isOver).toBe(false)
  await three[2].end({ status: 'completed', result: 'up and done' })
  expect(reasonsIn(await each.result)).toEqual(['matched', 'ended', 'ended'])
  expect((await each.result).jobs[2].line.text).toBe('up and done')
})

test('with all, a death ends a wait for a line at once, but not a wait for the ends', async () => {
  const { jobs, start } = registry()
  const two = [start(), start()]
  const ids = two.map(({ id }) => id)
  const [ready, ends] = [
    await begun(jobs, ids, { pattern: 'up', all: true }),
    await begun(jobs, ids, { all: true }),
  ]
  await two[0].end({ status: 'completed', exitCode: 3 })
  expect([reasonsIn(await ready.result), ends.isOver]).toEqual([['ended', undefined], false])
  await two[1].end()
  expect(reasonsIn(await ends.result)).toEqual(['ended', 'ended'])
})

/** Each opening of a log's file awaits `before` first. */
async function onOpen(before) {
  const actual = await vi.importActual('node:fs/promises')
  open.mockImplementation((...args) => before().then(() => actual.open(...args)))
  onTestFinished(() => open.mockReset())
}

test("a finished job's log is searched to its end, however long that takes", async () => {
  const { jobs, start, file } = journalled({ keepOutput: true })
  const job = start()
  job.append(`${'noise\n'.repeat(700_000)}error\n`)
  await job.end()
  await written(file)
  await onOpen(() => sleep(600))
  expect((await waitForJobs(jobs, [job.id], { pattern: 'error' })).jobs[0].line).toMatchObject({
    number: 700_001,
  })
})

test('a job that is removed as it ends is still given', async () => {
  const { jobs, start } = registry()
  jobs.events.subscribe({ owners: 'all' }, ({ type, job }) => type === 'settled' && jobs.remove(job.id))
  const job = start()
  const wait = await begun(jobs, [job.id], { pattern: 'never' })
  job.append('bye\n')
  await job.end()
  expect((await wait.result).jobs).toMatchObject([{ reason: 'ended', lastLines: ['bye'] }])
})

test('a job that goes on printing after a timeout was still searched to the end', async () => {
  const { jobs, start } = registry()
  const job = start()
  const printing = setInterval(() => job.append('noise\n'.repeat(1000)), 5)
  onTestFinished(() => clearInterval(printing))
  const [waited] = (await waitForJobs(jobs, [job.id], { pattern: 'ready', timeoutMs: 100 })).jobs
  expect([waited.isCutShort, waited.lastLines.at(-1)]).toEqual([undefined, 'noise'])
})

test('a timeout says that some output could not be searched', async () => {
  const { jobs, start } = registry({ retainBytes: 5 })
  const job = start()
  job.append('ready\nbusy\n')
  expect(await waitForJobs(jobs, [job.id], { pattern: 'ready', timeoutMs: 1 })).toMatchObject({
    timedOut: true,
    jobs: [{ hasGaps: true, lastLines: ['busy'] }],
  })
})

test('a log that cannot be read hides no new output, and one that hangs not the end', async () => {
  const { jobs, start, journal } = journalled({ keepOutput: true })
  const job = start()
  job.append('noise\n'.repeat(100_000))
  await expect.poll(() => journal.history()[0].logBytes).toBe(600_000)
  await onOpen(() => Promise.reject(new Error('EIO')))
  const broken = await begun(jobs, [job.id], { pattern: 'up' })
  job.append('up\n')
  expect(reasonsIn(await broken.result)).toEqual(['matched'])
  await onOpen(() => new Promise(() => {}))
  const hung = await begun(jobs, [job.id], { pattern: 'up' })
  await job.end()
  expect((await hung.result).jobs).toMatchObject([{ reason: 'ended', isCutShort: true }])
})

test('an abort rejects, and no wait leaves a timer or a listener', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const { jobs, start } = registry({ quietAfterMs: false })
  const [job, controller] = [start(), new AbortController()]
  const { result } = await begun(jobs, [job.id], { pattern: 'x', timeoutMs: 5000, signal: controller.signal })
  await flush()
  expect(vi.getTimerCount()).toBeGreaterThan(0)
  controller.abort()
  await expect(result).rejects.toMatchObject({ name: 'AbortError' })
  expect(vi.getTimerCount()).toBe(0)
})

test('a foreign job, an unknown one and a bad option are refused', async () => {
  const { jobs, start } = registry()
  const { id } = start({ owner: 'ann' })
  await expect(waitForJobs(jobs, [id], { caller: 'bob' })).rejects.toThrow('belongs to another session')
  await expect(waitForJobs(jobs, [id, 'x-1'], { caller: 'ann' })).rejects.toThrow('unknown job x-1')
  await expect(waitForJobs(jobs, [], {})).rejects.toThrow('invalid job ids')
  await expect(waitForJobs(jobs, [id], { port: 0 })).rejects.toThrow(/at port/)
})

test('latest, fromLine and exclude choose among the matches, of which the first is the default', async () => {
  const { jobs, start } = registry()
  const job = start()
  job.append('errors=0\nerror 2\nerror 3\nerror 4\n')
  const lineFor = async (options) =>
    (await waitForJobs(jobs, [job.id], { pattern: 'error', ...options })).jobs[0].line
  expect(await lineFor({})).toEqual({ number: 1, text: 'errors=0', isMatch: true })
  const lines = await Promise.all([{ exclude: /=0/ }, { fromLine: 3 }, { latest: true }].map(lineFor))
  expect(lines.map(({ number }) => number)).toEqual([2, 3, 4])
})

test('waits that fall behind share one budget, and the furthest behind skip ahead and say so', async () => {
  const { jobs, start } = registry()
  const [quiet, ...loud] = [start(), start(), start(), start()]
  const ids = [quiet, ...loud].map(({ id }) => id)
  const wait = await begun(jobs, ids, { pattern: 'needle', all: true })
  const mebibyte = `${'x'.repeat(2 ** 20)}\n`
  quiet.append('needle\n')
  for (let count = 0; count < BUDGET_BYTES / 2 ** 20 / 3 + 1; count++)
    for (const job of loud) job.append(mebibyte)
  for (const job of loud) await job.end()
  const [first, ...others] = (await wait.result).jobs
  expect([first.reason, others.some(({ hasGaps }) => hasGaps)]).toEqual(['matched', true])
})

test('a very long line is whole for each wait', async () => {
  const { jobs, start } = registry({ retainBytes: 2 ** 21 })
  const job = start()
  job.append(`${'x'.repeat(1_000_000)}needle${'x'.repeat(100_000)}y\nxx\n`)
  const lineFor = async (pattern) => (await waitForJobs(jobs, [job.id], { pattern })).jobs[0].line
  expect(await lineFor('needle')).toMatchObject({ number: 1, fullLength: 1_100_007 })
  const lines = await Promise.all([...Array(20).fill('needle'), 'xx$'].map(lineFor))
  expect(lines.map(({ number }) => number)).toEqual([...Array(20).fill(1), 2])
})

linuxTest(
  "only a job's own port counts, nothing connects to it, and a timeout says what each job is doing",
  async () => {
    const { jobs } = registry()
    const stranger = await ownServer()
    const { port } = stranger
    const cwd = emptyFolder()
    const listen = `$NODE -e "net.createServer(() => process.exit(1)).listen(${port}, '127.0.0.1')"`
    const ids = [
      jobs.start(command('sleep 60')),
      jobs.start(command(`mkfifo go; cat go; ${listen}`, { cwd })),
    ]
    await expect
      .poll(() => waitForJobs(jobs, ids, { port, timeoutMs: 200 }), { timeout: 20_000 })
      .toMatchObject({
        timedOut: true,
        jobs: [{ job: { activity: 'sleeping' } }, { job: { waitsOn: 'pipe' } }],
      })
    const dead = jobs.start(command('exit 1'))
    await jobs.wait(dead, 10_000)
    await waitForJobs(jobs, [dead], { port })
    // Connections are accepted in order, so ours would not be the first.
    await once(connect(port, '127.0.0.1').resume(), 'close')
    expect(stranger.visits).toBe(1)

    await once(stranger.close(), 'close')
    writeFileSync(join(cwd, 'go'), '')
    expect(reasonsIn(await waitForJobs(jobs, ids, { port }))).toEqual([undefined, 'listening'])
  },
)

test('where no process can be seen, an open port is reported as no more than that', async () => {
  const { jobs, start } = registry()
  const [{ id }, server] = [start(), await ownServer()]
  expect(reasonsIn(await waitForJobs(jobs, [id], { port: server.port }))).toEqual(['port-open'])
  expect((await waitForJobs(jobs, [id], { port: [server.port] })).jobs[0].ports).toEqual([server.port])
  await once(server.close(), 'close')
  expect((await waitForJobs(jobs, [id], { port: server.port, timeoutMs: 1 })).timedOut).toBe(true)
})
