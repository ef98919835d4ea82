import { homedir } from 'node:os'
import { resolve } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { FAILURES } from '../../scripts/failures.ts'
import { reportsFailure } from '../../src/logs/excerpt/verdict.ts'
import { hiderOfFailure, holderIn } from '../../src/shell/pipes.ts'
import { redirectsOf } from '../../src/shell/redirects.ts'
import { parseCommand } from '../../src/shell/syntax.ts'
import { takenPortsIn } from '../../src/text/ports.ts'
import { check } from '../support/seeded.ts'

const redirects = (command, kind = 'bash') => redirectsOf(parseCommand(command, kind), resolve('/shop'))
const log = (path) => ({ path: resolve(path), isLog: true })
const data = (path) => ({ path: resolve(path), isLog: false })

test.each([
  ['make > out.txt 2>&1', [log('/shop/out.txt')]],
  ['make &>out.txt', [log('/shop/out.txt')]],
  ['make >& "my out"', [log('/shop/my out')]],
  ['make >> build.log', [log('/shop/build.log')]],
  ['make 2>&1 > out.txt', [data('/shop/out.txt')]],
  ['pg_dump > dump.sql 2> errors', [data('/shop/dump.sql'), log('/shop/errors')]],
  ['git-cliff > changelog.txt; report > log.csv', [data('/shop/changelog.txt'), data('/shop/log.csv')]],
  ['cd api && nohup npm start > ../a.log 2>&1 &', [log('/shop/a.log')]],
  ['cd /srv || exit; (cd web; make >a.log); make >b.log', [log('/srv/web/a.log'), log('/srv/b.log')]],
  ['L=/tmp/t; make > "${L}.txt" 2>&1', [log('/tmp/t.txt')]],
  ['export D=logs; make &> $PWD/$D/a', [log('/shop/logs/a')]],
  ['make &> ~/a', [log(`${homedir()}/a`)]],
  ['{ make; make test; } > a 2>&1', [log('/shop/a')]],
  ['for p in a b; do make $p; done &> all', [log('/shop/all')]],
  ['exec > a 2>&1\nmake', [log('/shop/a')]],
  [`timeout 60 bash -lc 'cd api; make &> a'`, [log('/shop/api/a')]],
  ['make 2>&1 | tee a.log | tail -5', [log('/shop/a.log')]],
  ['make | grep -v x > a.log', [log('/shop/a.log')]],
  ['make > /dev/null', [{ name: '/dev/null', isLog: false }]],
  ['make > $(mktemp) 2>&1', [{ name: '$(mktemp)', path: undefined }]],
  ['cd "$(git rev-parse --show-toplevel)" && make &> a', [{ name: 'a', path: undefined }]],
  ['for p in a b; do make > $p.log; done', [{ name: '$p.log', path: undefined }]],
  ['make 2>&1 | tee a.log', []],
  ['make &> a.log & tail -f a.log', []],
  ['make >&2 >/dev/stderr 1>&-; cd a 2>/dev/null', []],
  ['make 2>/dev/null', [{ name: '/dev/null', isLog: false }]],
  ['run() { cd api; make &> a; }; run; eval "make > b.log"', [log('/shop/api/a'), log('/shop/b.log')]],
  [`echo "a > b.log"; node -e 'x => 1'; v=$(make 2>&1) # > c.log`, []],
  ["cat > run.py <<'E'\nprint(1 > 2)\nE\npython run.py < in.log", []],
  [`ssh box 'make > a.log 2>&1'; docker run x sh -c 'make > b.log'`, []],
])('%j sends its output to %j', (command, expected) => {
  expect(redirects(command)).toMatchObject(expected)
})

test.each([
  ['mkdir -p a; make > a.log', 'at once'],
  ['sleep 5; make > a.log', 'later'],
  ['make >> a.log', 'never'],
  ['echo start > a.log; make >> a.log', 'at once'],
])('%j empties its log %s', (command, emptied) => {
  expect(redirects(command)).toMatchObject([{ emptied }])
})

test.each([
  ['npm test *> logs\\out.txt', 'logs/out.txt'],
  ['npm test 2>&1 | Out-File -FilePath out.txt', 'out.txt'],
  ['npm test > $null', '/dev/null'],
])('in PowerShell, %j names %s', (command, name) => {
  expect(redirects(command, 'pwsh')).toMatchObject([{ name }])
})

test.each([
  ['pytest 2>&1 | tail -40', 'tail'],
  ['cd api && pytest | tee a.log && echo done', 'tee'],
  ['pytest || true', 'true'],
  ['pytest && echo ok || echo failed', 'echo'],
  ['pytest; echo "exit: $?"', 'echo'],
  ['pytest > a.log 2>&1\ntail -5 a.log', 'tail'],
  ['pytest; exit 0', 'exit'],
  ['(pytest | cat) 2>&1', 'cat'],
  [`timeout 9 sh -c 'pytest | head'`, 'head'],
  ['set -e; pytest || true; echo done', 'true'],
  ['pytest && echo done', undefined],
  ['cd api; source env/bin/activate; pytest', undefined],
  ['set -euo pipefail; pytest | tail; echo done', undefined],
  ['pytest | tail; exit ${PIPESTATUS[0]}', undefined],
  ['pytest; code=$?; echo done; exit $code', undefined],
  ['pytest || pytest --lf', undefined],
  ['cat old.log | grep failed | tail', undefined],
  ['gh run view --log | tail', undefined],
  ['docker compose logs ci | tail', undefined],
])('the exit code 0 of %j hides a failure behind %s', (command, program) => {
  expect(hiderOfFailure(parseCommand(command, 'bash'), () => '1 failed, 3 passed in 0.1s\n')).toBe(program)
})

test.each([
  ['make | tail -5', 'tail'],
  ['cd a && (make 2>&1 | grep error); echo done', 'grep'],
  ['make | grep --line-buffered error', undefined],
  ['make | stdbuf -oL cut -c1-80', undefined],
  ['make | tee a.log', undefined],
  ['ls | head -3; make', undefined],
])('in %j, output is held back by %s', (command, program) => {
  expect(holderIn(parseCommand(command, 'bash'))).toBe(program)
})

test('no text makes a reader of commands throw', () => {
  const parts = [
    'make',
    ' ',
    '>',
    '2>&1',
    '|',
    '&&',
    '||',
    ';',
    '(',
    ')',
    '{ ',
    '"',
    "'",
    '$',
    'cd',
    'bash -c',
    '\n',
  ]
  return check(300, fc.array(fc.constantFrom(...parts, 'exec', 'tee', 'timeout', 'x=', '<<E')), (words) => {
    const script = parseCommand(`${words.join('')};`, 'bash')
    expect(() => [redirectsOf(script, '/'), holderIn(script), hiderOfFailure(script, () => '')]).not.toThrow()
  })
})

test.each([
  'Test Suites: 1 failed, 12 passed, 13 total\nTests:       480 passed, 480 total',
  '\x1b[31m=== 2 failed, 3 passed in 0.12s ===\x1b[0m\r\nexit: 1',
  'FAIL\tshop/api\t0.010s\nok  \tshop/web\t0.020s\nFAIL',
  'error: could not compile `shop` (lib) due to 2 previous errors',
  "a.ts(1,14): error TS2322: Type 'string' is not assignable to type 'number'.",
  '✖ 3 problems (1 error, 2 warnings)',
  '3 examples, 1 failure',
  'ℹ pass 3\nℹ fail 1\nℹ cancelled 0',
  'a.c:1:20: error: ‘x’ undeclared',
  '  File "a.py", line 1, in <module>\n    run()\nValueError: no cart',
  'test result: FAILED. 3 passed; 1 failed; 0 ignored',
  '# shop/api\napi/a.go:3:2: undefined: total',
  'Failed!  - Failed:     1, Passed:     9, Skipped:     0',
  '50% tests passed, 1 tests failed out of 2',
  '[INFO] BUILD FAILURE\n[INFO] Total time: 1 s',
  'make: *** [Makefile:5: all] Error 1',
  '--- FAIL: TestVat (0.00s)\n--- PASS: TestSum (0.00s)',
  'FAIL src/cart.test.js\nPASS src/vat.test.js',
  'FAILED test_shop.py::test_vat - assert 379 == 380',
  'test_shop.py::test_vat FAILED       [ 50%]',
  'test shop::vat ... FAILED',
])('%j reports a failure', (output) => {
  expect(reportsFailure(output, false)).toBe(true)
})

test.each([
  '✓ reports 2 errors\n✓ logs FAIL\nTests: 2 passed, 2 total',
  'ERROR connection refused\nError: boom\n    at run (a.js:1:2)\n=== 3 passed in 0.1s ===',
  'import finished with 2 errors\n4 passed, 1 xfailed',
  'Found 2 errors\nok  \tshop/lint\t0.020s',
  'a.c:1:2: error: no such member\n  3 passing (2ms)',
  '✖ 3 problems (0 errors, 3 warnings)',
  'Tests run: 14, Failures: 0, Errors: 0\n[INFO] BUILD SUCCESS',
  'test result: ok. 3 passed; 0 failed; 0 ignored',
  '2026-03-01 10:00:00 INFO 3 failed jobs were queued again',
  '3 errors were expected and handled',
  '3 failed rows written to rejects.csv',
  '1 failed in 0.1s\n.\n1 passed in 0.1s',
  '  File "a.py", line 1, in <module>\n    run()\nValueError: no cart\nwent on',
  'make: *** [clean] Error 1 (ignored)',
  '    --- FAIL: TestOfAFixture (0.00s)\n--- PASS: TestRunner (0.00s)\nPASS',
  'FAIL is the word that a broken check prints\n✗ not installed: ccache',
  'a.go:3:1: exported function lacks a comment',
  '',
])('%j reports none', (output) => {
  expect(reportsFailure(output, false)).toBe(false)
})

test('of several runs, one that passes does not make up for one that has failed', () => {
  const output = `1 failed in 0.1s\n${'building\n'.repeat(9)}5 passed in 0.2s`
  expect([reportsFailure(output, true), reportsFailure(output, false)]).toEqual([true, false])
})

test("real test runners' and compilers' failures are told by their last lines", () => {
  const runners = FAILURES.filter(({ name }) =>
    /jest|vitest|pytest|go-test|cargo|maven|mocha|tsc|unittest|make/.test(name),
  )
  expect(
    runners.filter(({ log }) => !reportsFailure(log.slice(-32_000), false)).map(({ name }) => name),
  ).toEqual([])
})

test.each([
  [['OSError: [WinError 10048] 通常每个套接字地址只允许使用一次。'], [4517]],
  [['PermissionError: [WinError 10013] Access denied'], [4517]],
  [['Error: listen EADDRINUSE: address already in use :::3000'], [3000]],
  [['2026/03/01 10:20:30 listen tcp 10.0.0.12:8080: bind: address already in use'], [8080]],
  [
    ["[Errno 98] error while attempting to bind on address ('127.0.0.1', 8000): address already in use"],
    [8000],
  ],
  [['Port 5173 is in use, trying another one...'], [5173]],
  [['Bind for 0.0.0.0:5432 failed: port is already allocated'], [5432]],
  [['  File "server.py", line 472, in bind', 'OSError: [Errno 98] Address already in use'], [4517]],
  [
    ['Serving on port 81', 'Os { code: 98, kind: AddrInUse }'],
    [4517, 81],
  ],
  [['listening on port 3000', 'Error: user 3000 already exists'], []],
])('%j calls the ports %j taken', (lines, ports) => {
  expect(takenPortsIn(lines, 'python3 -m http.server 4517').ports).toEqual(ports)
})
