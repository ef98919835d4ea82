import { Readable } from 'node:stream'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { FAILURES, missedIn } from '../../scripts/failures.ts'
import { excerptLog, searchLog } from '../../src/core.ts'
import { digestOf } from '../../src/logs/excerpt/digest.ts'
import { blocksIn } from '../../src/logs/read/block.ts'
import { chunksIn } from '../../src/logs/read/text.ts'
import { markerOf } from '../../src/logs/excerpt/kinds.ts'
import { registry } from '../support/producer.ts'
import { check } from '../support/seeded.ts'

const noise = (count, line = (index) => `compiled page ${index}`) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('')

const logNamed = (wanted) => FAILURES.find(({ name }) => name === wanted).log

test.each(FAILURES)('$name keeps what its diagnosis needs, within 4 kB', async (failure) => {
  const { text } = await excerptLog(failure.log)
  expect([missedIn(text, failure), Buffer.byteLength(text) <= 4000]).toEqual([[], true])
})

test.each([
  ['jest-middle', /^FAIL test\/discount/],
  ['eslint-warnings', /'defaultTtl' is not defined/],
  ['make-parallel-early', /no member named ‘sock_fd’/],
  ['segfault-script', /Segmentation fault/],
  ['node-server-rejection', /serialize a BigInt/],
])('the first error of %s is not one that the program went on from', async (name, expected) => {
  expect((await excerptLog(logNamed(name))).firstError.text).toMatch(expected)
})

test.each([
  ['a time', '2026-01-02T10:11:12.345Z '],
  ["a task runner's name", '@shop/api:test: '],
  ["a container's name", 'api-1  | '],
  ['a number', '[0] '],
])('with %s before each line, each still keeps what it needs', async (_, prefix) => {
  const missed = []
  for (const failure of FAILURES)
    missed.push(...missedIn((await excerptLog(failure.log.replace(/^/gm, prefix))).text, failure))
  expect(missed).toEqual([])
})

test('a long line keeps its start, its error and its end', async () => {
  const filler = 'value, '.repeat(2000)
  const { text } = await excerptLog(`insert ${filler}Error: duplicate key ${filler}in orders\n`)
  expect(text).toMatch(/^1: insert .*….*Error: duplicate key .*….*in orders$/)
})

test('an assertion that differs from the rest comes with the name of its test', async () => {
  const block = (index) =>
    `FAIL ${'abcdefghij'.slice(index % 10)} ${index}\n${noise(9)}AssertionError: ${index === 55 ? 'other' : 'same'}\n`
  expect((await excerptLog(noise(80, block))).text).toMatch(/FAIL fghij 55.*\n(?:(?!.*FAIL).*\n)*.*other/)
})

test('a log that only has such a word has no first error, and gets its end', async () => {
  const { firstError, lines } = await excerptLog(`cannot find a cache, so starting afresh\n${noise(2000)}`)
  expect([firstError, lines.at(-1)]).toEqual([undefined, { number: 2001, text: 'compiled page 1999' }])
})

test.each([
  ['a.ts(1,14): error TS2322: no', 'diagnostic'],
  ['a.c:3:1: 错误：未声明', 'diagnostic'],
  ["a.c:9:3: error: 'x' is SKIPPED here", 'diagnostic'],
  ['CMake Error at CMakeLists.txt:5 (find_package):', 'diagnostic'],
  ['Could not load user info: Error: was PASSED over', 'exception'],
  ['test_a.py::test_raises[ValueError] PASSED [ 3%]', undefined],
  ['sh: 1: pnpm: not found', 'diagnostic'],
  ['web:test:  FAIL  a.test.ts', 'failure'],
  ['  ✖ rounds up (3ms)', 'failure'],
  ['Tests: 1,200 failed, 3 passed', 'summary'],
  ['2026-01-01 ERROR pool: gone', 'exception'],
  ['  ✓ throws a TypeError: no id', undefined],
  ['test a::fails_with_error ... ok', undefined],
  ['Tests run: 14, Failures: 0, Errors: 0', undefined],
  ['INFO rows=200 failed=0', undefined],
  ["a.c:1:1: warning: unused variable 'error'", undefined],
  ['  12 | throw new Error: x', undefined],
  ['cc -Werror -c src/error.c', undefined],
])('%j is of the kind %s', (line, kind) => {
  expect(markerOf(line)?.kind).toBe(kind)
})

test('a short log is whole, as a terminal would leave it', async () => {
  expect(await excerptLog('\x1b[31mone\x1b[0m\r\n\n1%\r100%\nError: two')).toEqual({
    text: '1: one\n2:\n3: 100%\n4: Error: two',
    lines: ['one', '', '100%', 'Error: two'].map((text, index) => ({ number: index + 1, text })),
    totalLines: 4,
    hasCause: true,
    firstError: { number: 4, text: 'Error: two' },
  })
  expect(await excerptLog('')).toEqual({ text: '', lines: [], totalLines: 0, hasCause: false })
})

test('repeats are folded and counted, and hide no other error', async () => {
  const same = noise(300, (index) => `src/${index}.ts(1,2): error TS2339: Property 'name' does not exist.`)
  const { text, lines } = await excerptLog(`${same}src/z.ts(3,4): error TS2307: Cannot find module.\n${same}`)
  const quoted = lines.filter(({ text }) => text.includes('TS2339')).length
  expect(quoted).toBeLessThan(20)
  expect(text).toContain('301: src/z.ts(3,4)')
  expect(text.split('\n').slice(-2)).toEqual([
    `601: src/299.ts(1,2): error TS2339: Property 'name' does not exist. [+${600 - quoted} like it]`,
    `[${601 - lines.length} of 601 lines left out]`,
  ])
})

test('a failure that is reported twice is not taken for two', async () => {
  const failure = '✖ the tax is rounded half up\n'
  const { text } = await excerptLog(failure + noise(2000) + failure)
  expect(text.match(/✖.*/g)).toEqual(['✖ the tax is rounded half up [printed 2 times]'])
})

test('a flood of one error is given even where the log goes on long after it', async () => {
  const { text } = await excerptLog(noise(500, (at) => `${at} Error: connect ECONNREFUSED`) + noise(2000))
  expect(text).toMatch(/^1: 0 Error: connect ECONNREFUSED/)
})

test('the first of many failing tests has its block, and the others their names', async () => {
  const names = Array.from('abcdefghijklmnopqrst', (letter) => `cart adds ${letter}`)
  const block = (name) => `FAIL ${name}\n${noise(25, (index) => `    ${name}: ${'step '.repeat(index)}`)}`
  const { text } = await excerptLog(names.map((name) => block(name) + noise(50, () => '✓ fine')).join(''))
  expect(names.filter((name) => !text.includes(`FAIL ${name}`))).toEqual([])
  expect(text).toContain('cart adds a: step step step')
})

test('a stretch keeps its numbers, and a gap is told of', async () => {
  const log = `Error: one\n${noise(1000)}Error: two\n${noise(1000)}Error: three\n`
  const { text, totalLines } = await excerptLog(log, { fromLine: 2, toLine: 2000 })
  expect([text.match(/^.*Error.*/gm), totalLines]).toEqual([['1002: Error: two'], 1999])
  expect((await excerptLog(['one', { bytes: 9 }, 'two\n'])).text).toBe(
    '1: one\n2: two\n[some output was not kept]',
  )
})

test('bad input is refused with its cause, and a signal ends the work', async () => {
  await expect(excerptLog(Buffer.from('x'))).rejects.toThrow('give a file or a stream an encoding')
  await expect(excerptLog(Readable.from([Buffer.from('x')]))).rejects.toThrow('an encoding')
  await expect(excerptLog(undefined)).rejects.toThrow('expected text')
  await expect(excerptLog('x', { maxBytes: 10 })).rejects.toThrow(/500[^]*maxBytes/)
  await expect(excerptLog('x', { signal: AbortSignal.abort() })).rejects.toThrow('aborted')
})

test.each([
  ['a compiler', '\x1b[1ma.c:1:2: \x1b[31merror\x1b[0m: no such member'],
  ['a test', 'not ok 7 - adds tax'],
  ['a program', 'TypeError: no cart'],
])('an error of %s is found in the middle of a log that is only skimmed', async (_name, error) => {
  const noisy = (count) => noise(count, (index) => (index % 50 ? `page ${index}` : 'ERROR cache: retrying'))
  const { text } = await excerptLog(`${noisy(300_000)}before it\n${error}\n    its detail\n${noisy(300_000)}`)
  expect(text).toMatch(
    /300002: .*(member|tax|cart)\n300003: {5}its detail\n[^]*600003: page 299999\n.* of 600003 /,
  )
})

test('the event loop gets turns during a long log', async () => {
  let turns = 0
  const timer = setInterval(() => turns++)
  await excerptLog(noise(200_000, () => 'a.c:1:2: error: no')).finally(() => clearInterval(timer))
  expect(turns).toBeGreaterThan(1)
})

const LINES = [
  ...[
    '',
    '    at run (a.js:1:2)',
    '✓ passes',
    'FAIL 购物车 🎉',
    'Error: no',
    '3 failed',
    '10%\r20%',
    '\x1b[1Aup',
  ],
  ...['a.c:1:2: error: 错'.repeat(60), `${'🎉'.repeat(700)} Error: late`, 'warning: so', '='.repeat(80)],
]
const logs = fc
  .array(fc.tuple(fc.constantFrom(...LINES), fc.nat(30)), { maxLength: 150, size: 'max' })
  .map((lines) => lines.map(([text, tag]) => (tag > 9 ? text : `${text} ${'xyz'.repeat(tag)}`)).join('\n'))

test('any excerpt is within its size, has the lines that job_log numbers so, and counts the rest', () =>
  check(100, logs, fc.integer({ min: 500, max: 6000 }), fc.nat(5000), async (log, maxBytes, cut) => {
    const { jobs, start } = registry({ retainBytes: 10_000_000 })
    const { id } = start({ onRun: ({ append }) => append(log) })
    const all = (await searchLog(jobs, id, { maxBytes: 10_000_000 })).lines
    const excerpt = await excerptLog(log, { maxBytes })
    const { text, lines, totalLines } = excerpt
    expect([Buffer.byteLength(text) <= maxBytes, text.isWellFormed()]).toEqual([true, true])
    expect(totalLines).toBeOneOf([all.length, all.at(-1)?.number])
    for (const line of lines.filter(({ text }) => !/^…|====/.test(text)))
      expect(
        all
          .find(({ number }) => number === line.number)
          .text.slice(0, 20)
          .trimEnd(),
      ).toBe(line.text.slice(0, 20).trimEnd())
    expect(Number(/\[(\d+) of \d+ lines? left out\]$/.exec(text)?.[1] ?? 0)).toBe(totalLines - lines.length)
    expect(lines.length > 0).toBe(log.replaceAll('\n', '') !== '' || totalLines > 0)
    const at = log.slice(0, cut).isWellFormed() ? cut : cut + 1
    expect(await excerptLog([log.slice(0, at), log.slice(at)], { maxBytes })).toEqual(excerpt)
  }))

test('just the lines that end within a stretch that was shown are left out', () =>
  check(100, fc.uniqueArray(fc.nat(200), { maxLength: 6 }), fc.nat(200), async (edges, cut) => {
    const lines = Array.from({ length: 20 }, (_, index) => `é line ${String(index).padStart(2, '0')}`)
    const log = lines.map((line) => `${line}\n`).join('')
    const sorted = edges.toSorted((a, b) => a - b)
    const stretches = [0, 2, 4].flatMap((at) =>
      at + 1 in sorted ? { from: sorted[at], to: sorted[at + 1] } : [],
    )
    const shown = { stretches, numbers: new Set([20]) }
    const digest = await digestOf(blocksIn(chunksIn([log.slice(0, cut), log.slice(cut)])), () => false, {
      shown,
    })
    const isNew = (_, index) =>
      index < 19 && !stretches.some(({ from, to }) => (index + 1) * 11 > from && (index + 1) * 11 <= to)
    expect(digest.excerpt().lines.map(({ text }) => text)).toEqual(lines.filter(isNew))
  }))

const excerptOf = async (log) => (await excerptLog(log)).text

test.each([300, 30_000])("a test's message is kept, %i passing tests before its verdict", async (count) => {
  const runs = (from) => noise(count, (index) => `=== RUN   TestVat/case_${from + index}`)
  const log = `${runs(0)}=== RUN   TestVat/odd\n    vat_test.go:4: the tax is one cent short\n${runs(count)}--- FAIL: TestVat/odd (0.00s)\n`
  expect(await excerptOf(log + noise(300, (index) => `--- PASS: Test${index} (0.00s)`))).toMatch(
    /^\d+: === RUN {3}TestVat\/odd\n.*one cent short\n--\n\d+: --- FAIL: TestVat\/odd \(0.00s\)\n\[/,
  )
})

test.each([
  ['{"level":30,"msg":"no error so far"}', '{"level":50,"msg":"column is missing"}'],
  ['{"msg":"error count 0","levelno":20}', '{"msg":"column is missing","levelno":40}'],
  ['{"message":"ok","level":200}', '{"message":"column is missing","level":400}'],
])('among %s, the level tells the error', async (routine, error) => {
  const others = noise(600, () => routine)
  expect((await excerptLog(`${others}${error}\n${others}`)).firstError.text).toBe(error)
})

test.each([
  ['Warnung', 'Fehler', ' [-Wunused-variable]'],
  ['attention ', 'erreur ', ''],
  ['предупреждение', 'ошибка', ''],
  ['警告', 'エラー', ''],
  ['peringatan', 'kesalahan', ' [-Wunused-variable]'],
  ['peringatan', 'kesalahan', ''],
])('an error is found among warnings that are called %s', async (warning, error, option) => {
  const name = (index) => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])
  const warnings = noise(
    200,
    (index) => `m.c:${index}:5: ${warning}: spare_${name(index)}${option}\n    1 | int spare;`,
  )
  expect(await excerptOf(`${warnings}m.c:61:22: ${error}: missing_total\n${warnings}`)).toContain(
    'missing_total',
  )
})

test.each([200, 20_000])('a rare line is kept, after %i routine ones', async (count) => {
  const served = (length) =>
    noise(length, (index) => `2026-03-01 10:00:00,${index} INFO served order ${index} in 12ms`)
  const log = `${served(count)}INFO settings reloaded: db_pool_size 40 -> 2\n${served(5000)}ERROR no free connection\n`
  expect(await excerptOf(log)).toContain('db_pool_size 40 -> 2')
})

test.each([
  [(index) => `FAIL case ${index}\n    AssertionError: expected ${index} to be 0`],
  [(index) => `FAIL case ${'x'.repeat(index)}\n    Error: values differ\n    - ${index}`],
  [(index) => `src/a.ts(1,2): error TS${2300 + index}: Cannot find it.`],
  [(index) => `Error: the server answered with ${400 + index}`],
  [(index) => `the ${'x'.repeat(index)} upload failed`],
])('different errors are not counted as one: %#', async (errorAt) => {
  expect(await excerptOf(noise(90, (index) => `${errorAt(index)}\n${noise(9)}`))).not.toMatch(
    /like it|times\]/,
  )
})

test('a short log loses its runs of passes and its bare headers, and nothing else', async () => {
  const passes = noise(5, (index) => `✓ case ${index}`)
  const log = `=== session starts ===\n${passes}${'-'.repeat(60)}\n✖ rounds up\n  379 !== 380\nnote to self\n${passes}Warnings:\n`
  expect(await excerptOf(log)).toBe(
    '8: ✖ rounds up\n9:   379 !== 380\n10: note to self\n[13 of 16 lines left out]',
  )
})

test('of many failed tests, each has its cause before any has more of its source', async () => {
  const source = noise(12, (index) => `      ${index} | const total = priceOf(cart) + taxOf(cart)`)
  const log = noise(
    20,
    (index) => `  ● case ${'x'.repeat(index)}\n\n    Expected: 1\n    Received: ${100 + index}\n\n${source}`,
  )
  expect((await excerptOf(log)).match(/Received/g)).toHaveLength(20)
})

test("a test's one message is kept among its steps", async () => {
  const steps = noise(200, (index) => `    a_test.go:9: step ${index} done`)
  const log = `=== RUN   TestB\n${steps}    a_test.go:12: the list has 3 entries, need 4\n${steps}--- FAIL: TestB (0.00s)\n`
  expect(await excerptOf(log)).toContain('need 4')
})

test.each([
  ['Refusing to deploy: the tree is dirty', 'error: no optional plugin, going on\n'],
  ['"GET /page/7 HTTP/1.1" 500 12', ''],
])('%j is kept among routine lines', async (cause, start) => {
  const served = noise(500, (index) => `"GET /page/${index} HTTP/1.1" 200 12`)
  expect(await excerptOf(`${start}${served}${cause}\n${served}`)).toContain(cause)
})

test('a short log that ends with a copy of its lines has them once', async () => {
  const lines = 'FAIL adds\n  379 !== 380\n1 failed\n'
  expect(await excerptOf(lines + lines)).toMatch(/^1: FAIL adds.*\n2: .*\n3: .*\n\[3 of 6 lines left out\]$/)
})
