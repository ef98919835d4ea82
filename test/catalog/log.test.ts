import { appendFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { findJob } from '../../src/catalog/find.ts'
import { openLog } from '../../src/catalog/log.ts'
import { historyIn, localSources } from '../../src/catalog/sources.ts'
import { searchLog } from '../../src/core.ts'
import { attachJournal, readHistory } from '../../src/journal.ts'
import { folderOf } from '../../src/logs/layout.ts'
import { readSamples } from '../../src/processes/read.ts'
import { agentHost, APIS } from '../support/agent-host.ts'
import { command } from '../support/commands.ts'
import { execute, journalled, newFile, storedJobs, written } from '../support/history.ts'
import { flush } from '../support/producer.ts'
import { emptyFolder } from '../support/real-harness.ts'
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
      /^1: error: two\n.*100000 bytes of output were not kept/,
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
    for (const text of ['error: lost\n', ...Array(50).fill(noise(100))]) job.append(text)
    await journalRow.update(second)
    await flush()
    job.append('last\n')
    async function expectGap() {
      expect(await ann.call('job_log', { job_id: job.id, pattern: 'error' })).toMatch(
        /^\[No match .* bytes of output were not kept/,
      )
      expect(await ann.call('job_log', { job_id: job.id, tail: 1 })).toMatch(/^\d+: last\n/)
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

test.each(['[some output was lost here]', '[no more output was kept]'])(
  'the line %s in a stored log is a gap, wherever a read cuts it',
  async (line) => {
    const { jobs, start, journal, file } = journalled({ keepOutput: true })
    const job = start()
    job.append(`${'x'.repeat(64 * 1024 - 10)}\n`)
    await job.end()
    await written(file)
    jobs.remove(job.id)
    appendFileSync(`${folderOf(file, journal.history()[0])}.log`, `${line}\n[a]`)
    execute(file, `UPDATE jobs SET log_end = log_end + ${line.length + 4}`)
    expect(await searchLog(jobs, job.id, { journal, tail: 1 })).toMatchObject({
      lines: [{ number: 2, text: '[a]' }],
      gaps: [{ afterLine: 1 }],
    })
    expect((await Array.fromAsync(journal.readLog(journal.history()[0]))).join('')).toContain(
      `x\n${line}\n[a]`,
    )
  },
)

test('bytes that are not UTF-8 put nothing from memory in the wrong place', async () => {
  const path = join(emptyFolder(), 'log')
  const raw = Buffer.from('caf\xe9 1\ncaf\xe9 2\nend\n', 'latin1')
  writeFileSync(`${path}.log`, raw.subarray(0, 7))
  const log = { path, end: raw.length, written: raw.length, isOpen: false }
  const registry = { output: () => ({ pieces: [{}, String(raw)], hasEnded: true, log }) }
  const { pieces } = await openLog({ record: {}, registry })
  expect(await Array.fromAsync(pieces)).toEqual(['caf\ufffd 1\n', { bytes: 4 }, ' 2\nend\n'])
})

test('a harness that tells nothing of its log does not hide a result that only the log has', async () => {
  const { start, file } = journalled({ keepOutput: true })
  await start().end({ status: 'completed', result: 'the answer' })
  await written(file)
  const registry = { output: () => ({ pieces: [], hasEnded: true }) }
  const { pieces } = await openLog({ ...storedJobs(file)[0], history: historyIn(file), registry })
  expect(await Array.fromAsync(pieces)).toEqual(['the answer'])
})

test('a result that a read has taken, and that no log has, is a gap', async () => {
  const { jobs, start } = journalled()
  const job = start()
  await job.end({ status: 'completed', result: 'the answer' })
  jobs.read(job.id)
  expect((await searchLog(jobs, job.id)).gaps).toEqual([{ bytes: 10, afterLine: 0 }])
})

test('whatever the disk and memory have lost, each piece is the output at its place, and no byte that either has is a gap', () =>
  check(
    25,
    fc.array(fc.record({ size: fc.integer({ min: 1, max: 60 }), thenDelete: fc.boolean() }), {
      minLength: 1,
      maxLength: 8,
    }),
    fc.integer({ min: 1, max: 200 }),
    fc.constantFrom('live', 'ended', 'read'),
    fc.constantFrom({}, { cursor: {} }),
    async (steps, retainBytes, ending, options) => {
      const { jobs, start, journal, file } = journalled({ keepOutput: true, maxLogBytes: 160 })
      jobs.configure({ retainBytes })
      const job = start()
      let all = ''
      for (const { size, thenDelete } of steps) {
        const text = Array.from({ length: size }, (_, at) =>
          String.fromCharCode(48 + ((all.length + at) % 71)),
        ).join('')
        all += text
        job.append(text)
        if (!thenDelete) continue
        await Array.fromAsync(journal.readLog({ id: job.id, runId: jobs.monitor.runId }))
        deleteLogs(file)
      }
      if (ending !== 'live') await job.end({ status: 'completed', result: 'result' })
      if (ending === 'read') jobs.read(job.id)
      const { earliest } = jobs.get(job.id).output
      if (ending !== 'live') all += '\nresult'
      const log = await openLog(
        findJob(localSources({ monitor: jobs.monitor, journal }), { id: job.id }),
        options,
      )
      let at = 0
      for await (const piece of log.pieces) {
        if (typeof piece === 'string') expect(piece).toBe(all.slice(at, at + piece.length))
        else expect(at + piece.bytes).toBeLessThanOrEqual(earliest)
        at += piece.bytes ?? piece.length
      }
      expect(at).toBe(all.length)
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
