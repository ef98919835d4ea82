import { rmSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { digestOfJob } from '../../src/catalog/excerpt.ts'
import { findJob } from '../../src/catalog/find.ts'
import { localSources } from '../../src/catalog/sources.ts'
import { searchLog, waitForJobs } from '../../src/core.ts'
import { attachJournal, readHistory } from '../../src/journal.ts'
import { writeNow } from '../../src/logs/write/queue.ts'
import { readSamples } from '../../src/processes/read.ts'
import { agentHost, APIS } from '../support/agent-host.ts'
import { command } from '../support/commands.ts'
import { journalled, newFile, written } from '../support/history.ts'
import { flush } from '../support/producer.ts'
import { check } from '../support/seeded.ts'
import { linuxTest } from '../support/system.ts'

vi.mock('../../src/processes/read.ts', { spy: true })

const noise = (bytes) => `${'.'.repeat(99)}\n`.repeat(bytes / 100)
const deleteLogs = (file) => rmSync(`${file}-logs`, { recursive: true, force: true })

function silenceWarnings() {
  const stderr = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => stderr.mockRestore())
}

describe.each(APIS)('on the %s API', (api) => {
  test.each([
    ['the disk takes nothing', (file) => writeFileSync(`${file}-logs`, ''), () => {}],
    ['the logs were deleted', () => {}, deleteLogs],
  ])('where %s, job_log has what is in memory, after job_output too', async (_name, before, after) => {
    silenceWarnings()
    const { ann, file } = await agentHost(api)
    before(file)
    const [short, long] = [ann.start(), ann.start()]
    short.append('error: one\n')
    long.append(noise(100_000))
    await ann.call('job_log', { job_id: long.id })
    long.append('error: two\n')
    for (const job of [short, long]) await job.end()
    await written(file)
    after(file)
    for (const { id } of [short, long]) await ann.call('job_output', { job_id: id })
    expect(await ann.call('job_log', { job_id: short.id })).toMatch(/^1: error: one\n\[Lines 1-1 of 1/)
    expect(await ann.call('job_log', { job_id: long.id })).toMatch(
      /^1001: error: two\n.*100000 bytes of output were not kept/,
    )
  })

  test('a job that the agent has read with either tool is not unread in the history, and job_output still has it', async () => {
    const { ann, file, ctx } = await agentHost(api)
    const jobs = ['logged', 'awaited', 'logged while live', 'ignored'].map((label) => ann.start({ label }))
    for (const job of jobs) job.append('text\n')
    await ann.call('job_log', { job_id: jobs[2].id })
    const [answer] = await ann.beginWait({ job_ids: [jobs[1].id, jobs[2].id] })
    await jobs[1].end()
    await answer
    for (const job of jobs) await job.end()
    await ann.call('job_log', { job_id: jobs[0].id })
    const unread = () => readHistory({ file }).flatMap(({ label, unread }) => (unread ? label : []))
    expect(unread()).toEqual(['ignored', 'logged while live'])
    attachJournal(ctx.jobs, { file }).close()
    expect(unread()).toEqual(['ignored', 'logged while live'])
    expect(await ann.call('job_output', { job_id: jobs[0].id })).toContain('text')

    await (await agentHost(api, { file })).ann.call('job_log', { job_id: jobs[3].id })
    expect(unread()).toEqual(['logged while live'])
  })
})

test.each([
  ['keepOutput is switched off and on', (file) => [{ file, keepOutput: 'off' }, { file }]],
  ['the file is changed', (file) => [{ file }, { file: newFile() }]],
])(
  'where %s under a job, a search says that there is a gap, and still has the end',
  async (_name, editsFor) => {
    const { ann, file, journalRow } = await agentHost('ring', {
      jobs: { retainBytes: 1000, settledRetainBytes: 1000 },
    })
    const [first, second] = editsFor(file)
    const job = ann.start()
    job.append('start\n')
    await journalRow.update(first)
    await flush()
    writeNow()
    for (const text of ['error: lost\n', ...Array(1500).fill(noise(100))]) job.append(text)
    writeNow()
    await journalRow.update(second)
    await flush()
    job.append('last\n')
    async function expectGap() {
      expect(await ann.call('job_log', { job_id: job.id, pattern: 'error' })).toMatch(
        /^\[No match .* bytes of output were not kept/,
      )
      expect(await ann.call('job_log', { job_id: job.id, tail: 1 })).toMatch(/^1503: last\n/)
    }
    await expectGap()
    await job.end()
    await written(second.file)
    await expectGap()
  },
)

test('a failure in the middle of 20 MB is found, with the default limits', async () => {
  const { jobs, start, journal } = journalled({ keepOutput: true })
  const job = start()
  for (const text of [noise(10e6), 'FAIL cart.test.ts\n', noise(10e6)]) job.append(text)
  await job.end()
  expect(await searchLog(jobs, job.id, { journal, pattern: 'FAIL', context: 0 })).toMatchObject({
    lines: [{ number: 100_001 }],
    gaps: [],
  })
})

test('a job that prints the words for a loss has printed a line', async () => {
  const { jobs, start, journal, file } = journalled({ keepOutput: true })
  const job = start()
  job.append('one\n[some output was lost here]\nthree\n')
  await job.end()
  await written(file)
  jobs.remove(job.id)
  expect(await searchLog(jobs, job.id, { journal, tail: 2 })).toMatchObject({
    lines: [{ number: 2, text: '[some output was lost here]' }, { number: 3 }],
    gaps: [],
  })
})

test.each([
  ['the job', (job) => job],
  ['the history', (job, { jobs }) => jobs.remove(job.id)],
])('a redraw on stdout erases no line of stderr, read from %s', async (_name, then) => {
  const host = journalled({ keepOutput: true })
  const job = host.start()
  job.append('10%\n', { channel: 'stdout' })
  job.append('disk is full\n', { channel: 'stderr' })
  for (const step of [20, 30]) job.append(`\x1b[1A\x1b[2K${step}%\n`, { channel: 'stdout' })
  await job.end()
  await written(host.file)
  then(job, host)
  expect((await searchLog(host.jobs, job.id, { journal: host.journal })).lines).toEqual([
    { number: 1, text: '10%' },
    { number: 2, text: 'disk is full' },
    { number: 4, text: '30%' },
  ])
})

test('a result that a read has taken, and that no log has, is a gap', async () => {
  const { jobs, start } = journalled()
  const job = start()
  await job.end({ status: 'completed', result: 'the answer' })
  jobs.read(job.id)
  expect((await searchLog(jobs, job.id)).gaps).toEqual([{ bytes: 10, lines: 1, afterLine: 0 }])
})

test('whatever is dropped, and whoever reads, a line has the number that grep gives it', () =>
  check(
    30,
    fc.array(fc.record({ count: fc.integer({ min: 1, max: 9000 }), cut: fc.nat(20), then: fc.nat(5) }), {
      minLength: 1,
      maxLength: 6,
    }),
    fc.constantFrom(false, 300, 20_000, 300_000),
    fc.constantFrom('live', 'ended', 'removed'),
    fc.nat(),
    async (steps, maxLogBytes, ending, seed) => {
      const { jobs, start, journal, file } = journalled({ keepOutput: maxLogBytes !== false, maxLogBytes })
      const job = start()
      let [total, rest] = [0, '']
      for (const { count, cut, then } of steps) {
        const text =
          rest + Array.from({ length: count }, () => `\x1b[32m字\x1b[0m line ${++total}.\n`).join('')
        job.append(text.slice(0, text.length - cut))
        rest = text.slice(text.length - cut)
        if (then === 0) deleteLogs(file)
        if (then === 1) await sleep(120)
      }
      job.append(`${rest}FAIL line ${++total}.\n`)
      if (ending !== 'live') await job.end().then(() => written(file))
      if (ending === 'removed' && maxLogBytes) jobs.remove(job.id)
      const search = (options) => searchLog(jobs, job.id, { journal, ...options })
      const { lines: last, totalLines } = await search({ tail: 3 })
      const lines = [
        ...(await search({ fromLine: 1 + (seed % total) })).lines,
        ...(await search({ pattern: '77' })).lines,
        ...(
          await digestOfJob(findJob(localSources({ monitor: jobs.monitor, journal }), { id: job.id }))
        ).excerpt().lines,
      ]
      const waited = await waitForJobs(jobs, [job.id], { pattern: 'line', latest: true, journal })
      expect([totalLines, last.at(-1).number, waited.jobs[0].line.number]).toEqual([total, total, total])
      for (const { number, text } of lines)
        expect(/line (\d+)\./.exec(text)?.[1] ?? number).toBeOneOf([number, `${number}`])
      await job.end()
    },
  ))

linuxTest("a search names what a past job left running, with no sample on the host's thread", async () => {
  const { ann, ctx } = await agentHost('ring')
  const id = ann.run(command('sleep 60 >&- 2>&- &'))
  await ctx.jobs.wait(id, 20_000, 'ann')
  ctx.jobs.read(id, 'ann')
  await flush()
  await ann.dispose()
  readSamples.mockClear()
  const { job } = await searchLog(ctx.jobs, id, { caller: 'ann', journal: ctx.get('jobJournal') })
  expect([job.runId, job.leftovers, readSamples.mock.calls]).toMatchObject([
    ctx.jobs.monitor.runId,
    [{ name: 'sleep' }],
    [],
  ])
  ctx.get('jobJournal').history()
  expect(readSamples).toHaveBeenCalledOnce()
})
