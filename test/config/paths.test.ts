import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import journalRow from '../../src/journal.ts'

const fileOf = (file) => journalRow.Config.parse({ file }).file

afterEach(() => void vi.unstubAllEnvs())

test.each(['$DSH_HOME', '${DSH_HOME}', '%DSH_HOME%', '$env:DSH_HOME'])(
  "%s is the harness's home, set or not",
  (variable) => {
    vi.stubEnv('DSH_HOME', resolve('a $& b'))
    expect(fileOf(`${variable}/jobs.sqlite`)).toBe(resolve('a $& b', 'jobs.sqlite'))
    vi.stubEnv('DSH_HOME', undefined)
    expect(fileOf(`${variable}/jobs.sqlite`)).toBe(join(homedir(), '.dsh', 'jobs.sqlite'))
  },
)

test('~ and a variable are expanded at the start only', () => {
  vi.stubEnv('DATA', resolve('data'))
  expect(['~/a', '$DATA/a', '$DATA-old/a', '$unset.db', '~a', 'a/~/$DATA', './$DATA/a'].map(fileOf)).toEqual([
    join(homedir(), 'a'),
    ...['data/a', 'data-old/a', '$unset.db', '~a', 'a/~/$DATA', '$DATA/a'].map((path) => resolve(path)),
  ])
})

test.each([
  ['$NO_SUCH_FOLDER/a', 'NO_SUCH_FOLDER, which is not set'],
  ['~ann/a', 'write ~/'],
  ['', 'expected a path'],
])('the path %j is refused', (path, why) => {
  expect(() => fileOf(path)).toThrow(why)
})
