import { execFileSync } from 'node:child_process'
import { appendFileSync, mkdirSync, rmSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { FileTail } from '../../src/shell/file-tail.ts'
import { emptyFolder } from '../support/real-harness.ts'

function tailed(emptied, before) {
  const path = join(emptyFolder(), 'a.log')
  if (before !== undefined) {
    writeFileSync(path, before)
    utimesSync(path, 1, 1)
  }
  const tail = new FileTail(() => [path], emptied)
  onTestFinished(() => tail.close())
  return { path, tail, read: (hasEnded = false) => String(tail.read(hasEnded)?.data ?? '') }
}

test.each([
  ['never', appendFileSync, 'new\n', 'new\n'],
  ['later', appendFileSync, "another program's\n", "another program's\n"],
  ['later', writeFileSync, 'old\n', 'old\n'],
  ['later', writeFileSync, 'new and longer\n', 'new and longer\n'],
  ['at once', writeFileSync, 'old\nand more\n', 'old\nand more\n'],
  ['at once', writeFileSync, 'n\n', 'n\n'],
])(
  'of a file that is emptied %s, only what is written from now on is read: %#',
  (emptied, write, text, expected) => {
    const { path, tail, read } = tailed(emptied, 'old\n')
    expect([read(), tail.isTouched]).toEqual(['', false])
    write(path, text)
    expect([read(), read(), tail.isTouched]).toEqual([expected, '', true])
  },
)

test('a file is followed as it is created, written anew, deleted and created again', () => {
  const { path, read } = tailed('at once')
  const after = (change) => (change(), read())
  expect([
    read(),
    after(() => writeFileSync(path, 'one\n')),
    after(() => writeFileSync(path, 'two two\n')),
    after(() => (appendFileSync(path, 'last\n'), rmSync(path), writeFileSync(path, 'again\n'))),
    read(),
  ]).toEqual(['', 'one\n', 'two two\n', 'last\n', 'again\n'])
})

test('a character that is half written waits for its other half', () => {
  const { path, read } = tailed('never')
  const bytes = Buffer.from('a中')
  const halves = [bytes.subarray(0, 2), bytes.subarray(2)].map((half) => (appendFileSync(path, half), read()))
  expect(halves).toEqual(['a', '中'])
})

test('a file that has run far ahead is skipped to near its end, and one that grows after the job is left', () => {
  const { path, tail } = tailed('never', '')
  truncateSync(path, 100 * 2 ** 20)
  const chunks = [tail.read(true)]
  appendFileSync(path, "a leftover process's")
  while (tail.isBehind) chunks.push(tail.read(true))
  const bytes = chunks.reduce((sum, { data }) => sum + data.length, 0)
  expect([chunks[0].gapBefore, chunks[1].gapBefore, bytes]).toEqual([true, false, 64 * 2 ** 20])
})

test.skipIf(process.platform === 'win32')('neither a folder nor a FIFO is read', () => {
  const [folder, fifo] = [tailed('at once'), tailed('at once')]
  mkdirSync(folder.path)
  execFileSync('mkfifo', [fifo.path])
  expect([folder, fifo].map(({ tail, read }) => [read(), tail.isTouched])).toEqual([
    ['', false],
    ['', false],
  ])
})
