import { chmodSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { attachJournal, readHistory } from '../../src/journal.ts'
import { storedIdOf } from '../../src/processes/identity.ts'
import { execute, journalled, newFile, otherProcess } from '../support/history.ts'
import { fail, obey, registry } from '../support/producer.ts'
import { IS_WINDOWS, posixTest } from '../support/system.ts'

const filesBeside = (file) => readdirSync(dirname(file)).map((name) => join(dirname(file), name))

test('a record says what ran, how it ended and who stopped it, and holds no output', async () => {
  const { jobs, start, journal, file } = journalled()
  const label = "it's \0 é; DROP TABLE jobs"
  const job = start({ owner: 'ann', label, onRun: ({ append }) => append('OUTPUT') })
  const { id, startedAt } = jobs.get(job.id, 'ann')
  const running = {
    id,
    runId: jobs.monitor.runId,
    kind: 'bash',
    label,
    owner: 'ann',
    status: 'running',
    startedAt,
  }
  expect(journal.history()).toStrictEqual([running])
  jobs.monitor.stop(id)
  await job.end({ status: 'killed', result: 'OUTPUT' })
  const { finishedAt } = jobs.get(id, 'ann')
  const ending = {
    status: 'killed',
    finishedAt,
    detail: 'stopped by the user',
    cause: 'kill',
    stoppedBy: 'user',
  }
  expect(journal.history()).toStrictEqual([{ ...running, ...ending, producerReported: true, unread: true }])
  jobs.read(id, 'ann')
  await start().end(null)
  expect(journal.history()).toMatchObject([{ status: 'failed', producerReported: false }, { unread: false }])
  for (const path of filesBeside(file)) expect(readFileSync(path, 'latin1')).not.toContain('OUTPUT')
})

posixTest('only its owner can read the file, even one that was copied into place', () => {
  const { file, journal } = journalled()
  const modes = () => [...new Set(filesBeside(file).map((path) => statSync(path).mode & 0o777))]
  expect(modes()).toEqual([0o600])
  journal.close()
  chmodSync(file, 0o644)
  journalled({ file })
  expect(modes()).toEqual([0o600])
})

test('attached late it takes the jobs already there, and closed early it still records their end', async () => {
  const { jobs, start } = registry()
  start({ label: 'before', onCancel: obey })
  const journal = attachJournal(jobs, { file: newFile() })
  journal.close()
  start({ label: 'after', onCancel: obey })
  await jobs.dispose()
  expect(filesBeside(journal.file)).toEqual([journal.file])
  expect(journal.history()).toMatchObject([
    { label: 'before', status: 'killed', stoppedBy: 'service-teardown' },
  ])
})

test.each([
  ['registered', 'interrupted'],
  ['settled', 'completed'],
])('a kill -9 from inside the %s announcement leaves the job %s', async (type, status) => {
  const file = newFile()
  const body = `jobs.events.subscribe({ owners: 'all' }, ({ type }) => type === '${type}' && process.kill(process.pid, 9)); await finish('x')`
  expect((await otherProcess(file, body)).ending).toBe(IS_WINDOWS ? 1 : 'SIGKILL')
  const [record] = readHistory({ file })
  expect([record.status, 'finishedAt' in record]).toEqual([status, status === 'completed'])
})

test('a reused process id does not bring a job back to life', async () => {
  const file = newFile()
  await otherProcess(file, `start('dead')`)
  execute(file, `UPDATE jobs SET pid = ${process.pid}`)
  const { start, labels } = journalled({ file })
  start({ label: 'alive' })
  expect([labels({ statuses: ['running'] }), labels({ statuses: ['interrupted'] })]).toEqual([
    ['alive'],
    ['dead'],
  ])
})

posixTest('without /proc, a process is told by the start time that ps gives', () => {
  expect(storedIdOf(process.pid, 'darwin').process_start).toMatch(/^\w{3} \w{3} +\d+ [\d:]{8} \d{4}$/)
})

test('processes that create and write the file at once lose nothing', async () => {
  const file = newFile()
  const body = `for (let n = 0; n < 100; n++) await finish('job')
    const linger = setInterval(() => journal.history().filter(({ runId, finishedAt }) => runId === jobs.monitor.runId && finishedAt).length === 100 && clearInterval(linger), 50)`
  const runs = await Promise.all([1, 2, 3, 4].map(() => otherProcess(file, body)))
  expect(runs.map(({ ending }) => ending)).toEqual([0, 0, 0, 0])
  expect(readHistory({ file, statuses: ['completed'] })).toHaveLength(400)
})

test('maxRows drops for good what ended first, so never a running job or the end of a long one', async () => {
  const { jobs, start, labels } = journalled({ maxRows: 3 })
  const long = start({ label: 'long' })
  const started = ['a', 'b', 'c'].map((label) => start({ label }))
  for (const job of started) await job.end()
  jobs.read(started[0].id)
  expect(labels()).toEqual(['c', 'b', 'long'])
  await long.end()
  start({ label: 'd' })
  expect(labels()).toEqual(['d', 'c', 'long'])
})

test('interrupted jobs outlast finished ones, in up to half of the rows', async () => {
  const file = newFile()
  await otherProcess(file, `for (const label of ['x', 'y', 'z']) start(label)`)
  const { start, labels } = journalled({ file, maxRows: 4 })
  for (const label of ['a', 'b', 'c']) await start({ label }).end()
  expect(labels()).toEqual(['c', 'b', 'z', 'y'])
})

posixTest('a history that is deleted while in use begins again, with the jobs still running', () => {
  const { start, labels, file } = journalled()
  start({ label: 'before' })
  rmSync(dirname(file), { recursive: true })
  start({ label: 'after' })
  expect(labels().sort()).toEqual(['after', 'before'])
})

posixTest(
  'a history that is deleted under an idle harness is begun anew by a second, and both write to it',
  async () => {
    const { start, labels, file, troubles } = journalled()
    await start({ label: 'deleted' }).end()
    rmSync(file)
    const second = await otherProcess(file, `await finish('second'); process.kill(process.pid, 9)`)
    await start({ label: 'first' }).end()
    expect([second.stderr, troubles, labels()]).toEqual(['', [], ['first', 'second']])
  },
)

test('a job that an earlier listener ends on the spot is recorded as ended', () => {
  const { jobs, start } = registry({ onWarning() {} })
  jobs.monitor.subscribe(({ type }) => type === 'registered' && jobs.dispose())
  const journal = attachJournal(jobs, { file: newFile() })
  start({ onCancel: () => fail('stuck') })
  journal.close()
  expect(journal.history()).toMatchObject([{ status: 'failed' }])
})

test('maxAgeDays drops what ended or was interrupted longer ago, by default 30 days', async () => {
  const file = newFile()
  await otherProcess(file, `start('interrupted'); await finish('old'); await finish('ended lately')`)
  journalled({ file }).start({ label: 'running' })
  const daysAgo = (days) => Date.now() - days * 86_400_000
  execute(
    file,
    `UPDATE jobs SET started_at = ${daysAgo(40)}, finished_at = CASE label WHEN 'old' THEN ${daysAgo(31)} WHEN 'ended lately' THEN ${daysAgo(29)} END`,
  )
  expect(journalled({ file, maxAgeDays: false }).labels()).toHaveLength(4)
  expect(journalled({ file }).labels()).toEqual(['running', 'ended lately'])
})
