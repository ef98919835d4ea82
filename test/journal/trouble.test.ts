import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readHistory } from '../../src/journal.ts'
import { execute, journalled, newFile, otherProcess } from '../support/history.ts'
import { emptyFolder } from '../support/real-harness.ts'
import { posixTest } from '../support/system.ts'

async function usedFile() {
  const { file, start, journal } = journalled()
  for (let count = 0; count < 100; count++) await start().end()
  journal.close()
  return file
}

test.each([
  ['is not a database', (file) => writeFileSync(file, 'my notes '.repeat(100)), 'file is not a database'],
  [
    'is damaged inside',
    (file) => writeFileSync(file, readFileSync(file).fill(0xff, 4096, 8192)),
    /corrupt|malformed/,
  ],
  [
    'is from a newer version',
    (file) => execute(file, 'PRAGMA user_version = 7'),
    'format version 7, from a newer release',
  ],
  ["is another program's", (file) => execute(file, 'PRAGMA application_id = 0'), 'some other program'],
])('a file that %s is one warning, and is left untouched', async (_name, spoil, why) => {
  const file = await usedFile()
  spoil(file)
  const before = readFileSync(file)
  const { jobs, start, journal, troubles } = journalled({ file })
  for (const job of [start(), start()]) await job.end()
  journal.close()
  expect(jobs.list().map(({ status }) => status)).toEqual(['completed', 'completed'])
  expect(troubles).toEqual([expect.stringMatching(why)])
  expect(() => readHistory({ file })).toThrow(why)
  expect(readFileSync(file).equals(before)).toBe(true)
})

test('a lock is waited for once, is one warning, and what it held up is written afterwards', async () => {
  const { file, start, troubles, labels } = journalled()
  const holder = new DatabaseSync(file)
  holder.exec('BEGIN IMMEDIATE')
  const statements = vi.spyOn(DatabaseSync.prototype, 'exec')
  for (const label of ['a', 'b', 'c']) await start({ label }).end()
  expect(statements.mock.calls.flat()).toEqual(['PRAGMA busy_timeout = 0'])
  statements.mockRestore()
  holder.exec('COMMIT')
  start({ label: 'd' })
  expect(labels()).toEqual(['d', 'c', 'b', 'a'])

  holder.exec('BEGIN IMMEDIATE')
  start({ label: 'e' })
  holder.close()
  await expect.poll(() => labels()[0], { timeout: 10_000 }).toBe('e')
  expect(troubles).toEqual([expect.stringContaining('database is locked')])
})

test('a passing lock does not use up the warning of a lasting fault', () => {
  const { file, start, troubles } = journalled()
  const holder = new DatabaseSync(file)
  holder.exec('BEGIN IMMEDIATE')
  start()
  holder.close()
  start()
  execute(file, 'PRAGMA user_version = 7')
  start()
  expect(troubles).toEqual([expect.stringContaining('is locked'), expect.stringContaining('newer release')])
})

test('a lock that lasts is told of, even soon after one that passed, and then no more', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  const { file, start, troubles } = journalled()
  const holder = new DatabaseSync(file)
  onTestFinished(() => (holder.close(), vi.useRealTimers()))
  for (const statement of ['BEGIN IMMEDIATE', 'COMMIT', 'BEGIN IMMEDIATE']) {
    holder.exec(statement)
    start()
  }
  await vi.advanceTimersByTimeAsync(5 * 60_000)
  expect(troubles).toEqual(Array(2).fill(expect.stringContaining('is locked')))
})

test('what a lock held up is written when the process exits', async () => {
  const file = newFile()
  const lock = `const holder = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(journal.file); holder.exec('BEGIN IMMEDIATE')`
  await otherProcess(file, `${lock}; await finish('held up'); holder.close()`)
  expect(readHistory({ file })).toMatchObject([{ status: 'completed' }])
})

test('a file that a newer release upgrades while it is open is left alone from then on', () => {
  const { file, start, troubles } = journalled()
  execute(file, 'PRAGMA user_version = 7')
  start()
  execute(file, 'PRAGMA user_version = 4')
  expect([readHistory({ file }), troubles]).toEqual([[], [expect.stringContaining('newer release')]])
})

test('a path that cannot be a file is one warning', async () => {
  const blocker = join(emptyFolder(), 'a file')
  writeFileSync(blocker, '')
  const { start, troubles } = journalled({ file: join(blocker, 'history.sqlite') })
  await start().end()
  expect(troubles).toEqual([expect.stringContaining(blocker)])
})

const MANY_JOBS = `for (let n = 0; n < 200; n++) await finish('x'.repeat(2000)); journal.close(); console.log(jobs.list().length)`
const ONE_WARNING = /^dsh-jobs-xstate: cannot record job history in [^\n]+\n$/

posixTest('a file that cannot grow, as on a full disk, is one warning and stays readable', async () => {
  const file = newFile()
  const run = await otherProcess(file, MANY_JOBS, { shell: 'ulimit -f 400' })
  expect(run).toEqual({ ending: 0, stdout: '200\n', stderr: expect.stringMatching(ONE_WARNING) })
  expect(readHistory({ file }).length).toBeGreaterThan(0)
})

posixTest('a read-only file is one warning and stays as it is, until its mode is repaired', async () => {
  const file = newFile()
  chmodSync(dirname(dirname(file)), 0o777)
  // Permissions do not bind root.
  const run = () =>
    otherProcess(file, MANY_JOBS, { before: 'if (process.getuid() === 0) process.setuid(65534)' })
  await run()
  chmodSync(file, 0o400)
  const before = readFileSync(file)
  expect(await run()).toEqual({ ending: 0, stdout: '200\n', stderr: expect.stringMatching(ONE_WARNING) })
  expect(readFileSync(file).equals(before)).toBe(true)
  chmodSync(file, 0o600)
  expect([(await run()).stderr, readHistory({ file }).length]).toEqual(['', 400])
})
