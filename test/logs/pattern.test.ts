import { RE2JS } from 're2js'
import { expect, onTestFinished, test, vi } from 'vitest'
import { compile } from '../../src/logs/read/pattern.ts'
import { flush } from '../support/producer.ts'

async function indexOf(pattern, text) {
  const line = { text }
  await (await compile(pattern)).matchesIn({ text, lines: [line] }, undefined, true)
  return line.matchAt ?? -1
}

test.each([
  ['error', 'An ERROR', 3],
  ['\\Serror', 'An xERROR', 3],
  ['Error', 'an error', -1],
  ['(?i)Error', 'an error', 3],
  ['/Error/i', 'an error', 3],
  ['/ready/', 'is ready', 3],
  ['/api/v1/', 'api/v1 /api/v1/x', 7],
  ['\\/api/', 'rapid /api/x', 6],
  ['\\u00e9|字', 'a字', 1],
  ['[[:digit:]]+\\z', 'a1 22', 3],
  ['\\pL', '1 é', 2],
  [/error/, 'ERROR', -1],
  [/Error/gi, 'ERROR', 0],
])('%s in %j', async (pattern, text, index) => expect(await indexOf(pattern, text)).toBe(index))

test.each([
  ['main(', 'missing closing )). It is a regular expression; for plain text use "main\\\\("'],
  ['*error*', 'for plain text use "\\\\*error\\\\*"'],
  ['^(?!warn)', 'Lookahead, lookbehind and backreferences are not supported'],
  ['(a)\\1', 'backreferences are not supported'],
  ['a'.repeat(501), 'keep it under 500 characters'],
  [`(?:${'a'.repeat(400)}){1000}`, 'too large'],
  ['(ab){900}', 'too large'],
  [`[${'b-\uffff'.repeat(20)}]`, 'too large'],
])('%s is refused with what to do', (pattern, advice) => expect(compile(pattern)).rejects.toThrow(advice))

test('in a very long line RE2 finds a match anywhere, and a cut is no start or end', async () => {
  const cut = await compile('x{100}needle|q{800}')
  for (let at = 0; at < 1600; at += 7)
    expect(await cut.indexIn(`${'x'.repeat(at + 100)}needle${'-'.repeat(999)}`)).toBe(at)
  for (const pattern of ['a\\s|\\pN', '[^a]|\\pN'])
    expect(await indexOf(pattern, 'a'.repeat(400_000))).toBe(-1)
  const line = `a${'x'.repeat(500_000)}b`
  expect(await Promise.all(['^x', 'x$', 'b$'].map((end) => indexOf(`${end}|\\pN`, line)))).toEqual([
    -1, -1, 500_001,
  ])
})

test('the work between two turns of the event loop is bounded, whatever the pattern and the line', async () => {
  await flush()
  const tests = vi.spyOn(RE2JS.prototype, 'test')
  let clock = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (clock += 5))
  onTestFinished(() => void vi.restoreAllMocks())
  const doneByTurn = []
  let turn
  const count = () => (turn = setImmediate(() => (doneByTurn.push(tests.mock.calls.length), count())))
  count()
  expect(await indexOf('(a+)+$|a{500}b', `${'a'.repeat(20_000)}!`)).toBe(-1)
  clearImmediate(turn)
  expect(Math.max(...tests.mock.calls.map(([text]) => text.length))).toBeLessThan(1010)
  expect(new Set(doneByTurn).size).toBeGreaterThan(tests.mock.calls.length / 4)
})
