import { copyFileSync, cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { searchLog } from '../../src/core.ts'
import { readHistory } from '../../src/journal.ts'
import * as format from '../../src/journal/format.ts'
import { historyIn, readRecords } from '../../src/journal/read.ts'
import { journalInternalsOf } from '../../src/journal/types.ts'
import { execute, journalled, logOf } from '../support/history.ts'
import { emptyFolder } from '../support/real-harness.ts'

const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url)

function copyOf(version) {
  const file = join(emptyFolder(), 'history.sqlite')
  copyFileSync(fixture(`version-${version}.sqlite`), file)
  return { file, expected: JSON.parse(readFileSync(fixture(`version-${version}.json`))) }
}

function connect(file) {
  const database = new DatabaseSync(file)
  onTestFinished(() => database.close())
  return database
}

const versionOf = (database) => database.prepare('PRAGMA user_version').get().user_version

test.each([1, 2, 3, '3-logged', 4, 5, 6])(
  'a version %s file opens whole, and takes more',
  async (version) => {
    const { file, expected } = copyOf(version)
    expect(readHistory({ file })).toMatchObject(expected)
    const { start, journal, troubles } = journalled({ file, maxAgeDays: false })
    await start({ label: 'new' }).end()
    expect([journal.history(), troubles]).toMatchObject([[{ label: 'new' }, ...expected], []])
  },
)

test("a version 2 file's logs are read, gap and all", async () => {
  const { file, expected } = copyOf(2)
  cpSync(fixture('version-2.sqlite-logs'), `${file}-logs`, { recursive: true })
  journalled({ file, maxAgeDays: false })
  expect(await Promise.all(expected.map(({ label }) => logOf(file, label)))).toEqual([
    'serving\n',
    '',
    expect.stringMatching(/^1\n2\n[^<]*<228>[^<]*\n99\n100\n$/),
    '1 failed ✗\n',
  ])
})

test.each([
  // Format 3 has a line of text for a loss, and has not counted the lines of a gap.
  ['3-logged', ['2 done'], ['1 one', '2 [some output was lost here]', '3 two'], /^1 1,2 2,.*,112 300$/],
  [5, ['1 warning', '2 done'], ['1 one', '2 two'], /^1 1,2 2,.*,300 300$/],
])("a version %s file's logs are numbered", async (version, redraw, lossy, count) => {
  const { file, expected } = copyOf(version)
  cpSync(fixture(`version-${version}.sqlite-logs`), `${file}-logs`, { recursive: true })
  const { jobs, journal } = journalled({ file, maxAgeDays: false })
  const found = await Promise.all(
    expected.map(({ id }) => searchLog(jobs, id, { journal, caller: 'session-1' })),
  )
  const lines = found.map(({ lines }) => lines.map(({ number, text }) => `${number} ${text}`))
  expect([lines[0], lines[1], lines[2].join()]).toEqual([redraw, lossy, expect.stringMatching(count)])
  const [head, gap, tail] = (await logOf(file, 'count')).split(/[<>]/)
  expect([head.length + Number(gap) + tail.length, head.length + tail.length]).toEqual([
    1092,
    expected[2].logBytes,
  ])
})

test('reading a version 1 file changes nothing, and finds its exit codes', () => {
  const { file } = copyOf(1)
  expect(readHistory({ file }).find(({ label }) => label === 'make all').exitCode).toBe(0)
  expect(versionOf(connect(file))).toBe(1)
})

test.each([2, 3, 4])(
  "a chat's jobs are found in a version %i file, which reading leaves as it is",
  (version) => {
    const { file, expected } = copyOf(version)
    expect(readRecords(file, { chat: 'session-1' })).toMatchObject(expected.filter(({ owner }) => owner))
    expect(versionOf(connect(file))).toBe(version)
  },
)

test.each([
  [1, [{}]],
  [3, []],
  [4, [{ isForeground: true }, { waits: ['port 3000'] }, { untold: 'ending' }]],
])('in a version %i file, the open jobs have the agent states %j', (version, states) => {
  const jobs = historyIn(copyOf(version).file).jobs({ isOpen: true })
  expect(jobs.map(({ agentState }) => agentState)).toEqual(states)
})

test("changes to a job's agent state add up, and a job with none left is no longer open", async () => {
  const { start, journal, file } = journalled()
  await start().end()
  const change = (fields) => journalInternalsOf(journal).changeAgentState(journal.history()[0], fields, false)
  const states = () =>
    historyIn(file)
      .jobs({ isOpen: true })
      .map(({ agentState }) => agentState)
  change({ waits: ['the end'] })
  change({ untold: 'ending' })
  expect(states()).toEqual([{ waits: ['the end'], untold: 'ending' }])
  change({ waits: null, untold: null })
  expect(states()).toEqual([])
})

test('a version 1 file migrates under a connection that has it open and is in the middle of a read', () => {
  const { file, expected } = copyOf(1)
  const older = connect(file)
  const columns = older
    .prepare('PRAGMA table_info(jobs)')
    .all()
    .map(({ name }) => name)
  const select = older.prepare(`SELECT ${columns} FROM jobs ORDER BY seq`)
  const before = select.all()
  const reading = select.iterate()
  reading.next()
  const { journal, troubles } = journalled({ file, maxAgeDays: false })
  reading.return()
  expect([versionOf(older), select.all(), troubles]).toEqual([6, before, []])
  expect(journal.history()).toMatchObject(expected)
})

test('a migration that an older writer holds up is done afterwards, with what that one wrote', async () => {
  const { file, expected } = copyOf(1)
  const older = connect(file)
  older.exec(`BEGIN IMMEDIATE; UPDATE jobs SET label = 'renamed' WHERE label = 'make all'`)
  const { start, labels } = journalled({ file, maxAgeDays: false })
  await start({ label: 'new' }).end()
  older.exec('COMMIT')
  await expect.poll(labels, { timeout: 10_000 }).toHaveLength(expected.length + 1)
  expect([versionOf(older), labels()]).toEqual([6, expect.arrayContaining(['new', 'renamed'])])
})

test('a migration that fails part of the way leaves a whole version 1 file', () => {
  const { file, expected } = copyOf(1)
  execute(file, 'CREATE TABLE clock (taken)')
  expect(journalled({ file }).troubles).toEqual([expect.stringContaining('clock already exists')])
  const database = connect(file)
  expect([versionOf(database), database.prepare('PRAGMA table_info(jobs)').all().length]).toEqual([1, 16])
  expect(readHistory({ file })).toMatchObject(expected)
})

test('where Node has the new name of the database class, the deprecated one is not touched', () => {
  const sqlite = Object.defineProperty({ Database: DatabaseSync }, 'DatabaseSync', {
    get: () => expect.unreachable(),
  })
  vi.spyOn(process, 'getBuiltinModule').mockReturnValueOnce(sqlite)
  const database = format.connect(':memory:', false, 0)
  expect(database).toBeInstanceOf(DatabaseSync)
  database.close()
})
