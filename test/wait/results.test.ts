// What a job's lines alone say of its tools' runs. The lines are those of real programs, shortened.
import { expect, test } from 'vitest'
import { RunOutput } from '../../src/wait/reaction/run-output.ts'
import * as play from '../support/watchers.ts'

/** Each tool's outcome and its problems' lines, once every run has followed an edit and come to rest. A run's first line may name the edit. */
function resultsOf(runs, { isServer = false } = {}) {
  const output = Object.assign(new RunOutput(), { isServer })
  let [number, now] = [0, 0]
  for (const run of runs) {
    output.editedFrom = number
    if (number > 0) output.coverage.noteEdit(number, /^edit: (.*)/.exec(run)?.[1] ?? '')
    now += 1000
    for (const text of run
      .replace(/^edit: .*/, '')
      .replaceAll('\x1bc\x1b[3J', '')
      .split('\n'))
      output.add({ number: ++number, at: number - 1, end: number, text }, now)
    output.settle({ reopened: [] }, number)
  }
  return output.results.all.map(({ source, tool, outcome, problems, isUnconfirmed }) =>
    [
      `${source} ${tool} ${isUnconfirmed ? 'unconfirmed' : outcome}`.trim(),
      ...problems.flatMap(({ lines }) => lines.map(({ text }) => text.trim())),
    ].join(' ‖ '),
  )
}

const tagged = (tag, text) => text.replace(/^/gm, `${tag} `)
const TRACEBACK = `Traceback (most recent call last):
  File "/py/lib/python3.12/site-packages/flask/cli.py", line 245, in locate_app
    __import__(module_name)
  File "/shop/app.py", line 5, in <module>
    nope()
NameError: name 'nope' is not defined`
const NAME_ERROR = `File "/shop/app.py", line 5, in <module> ‖ NameError: name 'nope' is not defined`
const PATH_ERROR = 'PathError: Unexpected ? at index 13'
const TWO_COPIES = [play.tscRun() + play.tscRun(), play.tscRun(play.typeError(1))]
const NODE_TEST_FAILS = '✖ sum (1ms)\n  AssertionError: 1 == 3\nℹ pass 0\nℹ fail 1'
const VITE_FAILS = '9:28:38 PM [vite] Internal server error: Transform failed\n   ╭─[ src/main.ts:2:7 ]'
const RELOAD = " * Detected change in '/shop/app.py', reloading\n * Restarting with stat"

test.each([
  [
    'tsc, with an error that goes on below',
    [
      "a.ts(1,7): error TS2322: Type 'A' is not assignable to type 'B'.\n  Property 'id' is missing.\n\nFound 1 error. Watching for file changes.",
    ],
    [
      "types failed ‖ a.ts(1,7): error TS2322: Type 'A' is not assignable to type 'B'. ‖ Property 'id' is missing.",
    ],
  ],
  [
    'Jest',
    [
      'FAIL ./sum.test.js\n  ✕ GET /sum adds (9 ms)\n\n  ● GET /sum adds\n\n    expect(received).toBe(expected)\n\n    Expected: 3\n    Received: -1\n\n      at Object.toBe (sum.test.js:1:58)\n\nTest Suites: 1 failed, 1 total\nTests:       1 failed, 1 total\nRan all test suites.',
    ],
    ['tests failed ‖ ● GET /sum adds ‖ Expected: 3 ‖ Received: -1 ‖ at Object.toBe (sum.test.js:1:58)'],
  ],
  [
    'Vitest, which says PASS though a file that it did not run again still fails',
    [
      play.VITEST_FAILS,
      ' RERUN  test/other.test.ts\n ❯ test/cart.test.ts (1 test | 1 failed) 49ms\n   × total 43ms\nError: expected noise\n ✓ test/other.test.ts (1 test) 15ms\n Test Files  1 failed | 1 passed (2)\n      Tests  1 failed | 1 passed (2)\n PASS  Waiting for file changes...',
    ],
    ['tests failed ‖ × total 43ms'],
  ],
  [
    'Vitest, with a suite that cannot be loaded',
    [
      ' FAIL  test/cart.test.ts [ test/cart.test.ts ]\nError: Transform failed with 1 error:\n\n[PARSE_ERROR] Unexpected token\n   ╭─[ src/cart.ts:3:7 ]\n Test Files  1 failed (1)\n FAIL  Tests failed. Watching for file changes...',
    ],
    [
      'tests failed ‖ FAIL  test/cart.test.ts [ test/cart.test.ts ] ‖ [PARSE_ERROR] Unexpected token ‖ ╭─[ src/cart.ts:3:7 ]',
    ],
  ],
  [
    'tests that print errors, a ready line and a crash of their own',
    [
      play.VITEST_PASSES,
      `a.ts:1:2: error: on purpose\nlistening on 3000\n${play.CRASH}${play.VITEST_PASSES}`,
    ],
    ['tests passed'],
  ],
  [
    'pytest under nodemon',
    [
      'FAILED test_a.py::test_a - assert 1 == 2\n===== 1 failed in 0.02s =====\n[nodemon] app crashed - waiting for file changes before starting...',
    ],
    ['tests failed ‖ FAILED test_a.py::test_a - assert 1 == 2'],
  ],
  [
    'go test under a watcher that prints nothing, with a package that passes last',
    [
      '--- FAIL: TestVat (0.00s)\n    vat_test.go:9: total is 379, want 380\nFAIL\nFAIL\tshop/vat\t0.002s\nok  \tshop/web\t0.003s',
    ],
    ['program failed ‖ --- FAIL: TestVat (0.00s) ‖ vat_test.go:9: total is 379, want 380'],
  ],
  [
    'nodemon',
    [`${play.CRASH}[nodemon] app crashed - waiting for file changes before starting...`],
    [`program crashed ‖ ${PATH_ERROR}`],
  ],
  ['a script under tsx that runs again', [play.CRASH, `${play.RESTARTING}total: 3`], ['other unjudged']],
  [
    "Vite's build",
    [
      'Build failed with 1 error:\n\n[builtin:vite-transform] Unexpected token\n   ╭─[ src/cart.ts:3:7 ]\n 3 │ const = ;',
    ],
    [
      'build failed ‖ Build failed with 1 error: ‖ [builtin:vite-transform] Unexpected token ‖ ╭─[ src/cart.ts:3:7 ]',
    ],
  ],
  [
    "Vite's build, mended",
    ['Build failed with 1 error:\nUnexpected token', 'build started...\nbuilt in 46ms.'],
    ['build passed'],
  ],
  [
    'a tool that gives no result this time',
    [play.tscRun(), 'File change detected.'],
    ['types unjudged', 'other unjudged'],
  ],
  [
    'two copies of tsc, of which one runs',
    [...TWO_COPIES, `edit: lib/b.ts\n${play.tscRun()}`],
    [`types unconfirmed ‖ ${play.typeError(1)}`, 'types passed'],
  ],
  [
    'two copies of tsc, after an edit of the file that failed',
    [...TWO_COPIES, `edit: sed -i s/a/b/ src/a.ts\n${play.tscRun()}`],
    ['types passed'],
  ],
  ['two copies of tsc that both run', [...TWO_COPIES, play.tscRun() + play.tscRun()], ['types passed']],
  [
    "Node's runner, on another file",
    [NODE_TEST_FAILS, '✔ other (1ms)\nℹ pass 1\nℹ fail 0'],
    ['program unconfirmed ‖ ✖ sum (1ms) ‖ AssertionError: 1 == 3', 'program passed'],
  ],
  [
    "Node's runner, on the same test",
    [NODE_TEST_FAILS, '✔ sum (1ms)\nℹ pass 1\nℹ fail 0'],
    ['program passed'],
  ],
  [
    'Vitest, once the failing file is deleted',
    [play.VITEST_FAILS, 'Test removed... [ test/cart.test.ts ]'],
    ['tests passed'],
  ],
  [
    'Mocha, with a file that cannot be loaded',
    [
      '  1 passing\nℹ [mocha] waiting for changes...',
      "Error: Cannot find module './nope'\nRequire stack:\n- /shop/a.spec.js\n    at load (node:internal/modules:1:1)",
    ],
    ["tests failed ‖ Error: Cannot find module './nope'"],
  ],
  [
    'a runner that waits again after an exception, with no summary',
    ["SyntaxError: Unexpected token ';'\nℹ [mocha] waiting for changes..."],
    ["tests failed ‖ SyntaxError: Unexpected token ';'"],
  ],
  [
    'webpack',
    [
      'ERROR in ./lib/sum.js 1:26\nModule parse failed: Unexpected token (1:26)\nwebpack 5.1 compiled with 1 error in 9 ms',
    ],
    ['build failed ‖ ERROR in ./lib/sum.js 1:26 ‖ Module parse failed: Unexpected token (1:26)'],
  ],
  [
    'esbuild',
    [
      '✘ [ERROR] Unexpected ";"\n\n    lib/sum.js:1:26:\n      1 │ const = ;\n\n1 error\n[watch] build finished',
    ],
    ['build failed ‖ ✘ [ERROR] Unexpected ";" ‖ lib/sum.js:1:26:'],
  ],
])('%s', (_name, runs, results) => {
  expect(resultsOf(runs)).toEqual(results)
})

test.each([
  [
    'Flask, whose app cannot be loaded',
    [`${RELOAD}\n${TRACEBACK}\n * Debugger is active!`],
    [`program failed ‖ ${NAME_ERROR}`],
  ],
  [
    'Flask, with a request that fails after a good reload',
    [`${RELOAD}\n * Debugger is active!\n${TRACEBACK}`],
    ['program passed'],
  ],
  [
    'Vite, after an update of another module',
    [VITE_FAILS, '[vite] (client) hmr update /src/style.css'],
    [expect.stringMatching(/^build unconfirmed/), 'build passed'],
  ],
  [
    'Vite, after an update of the same module',
    [VITE_FAILS, '[vite] (client) page reload src/main.ts'],
    ['build passed'],
  ],
  [
    'a crash in the line that prints the ready line',
    ["app.listen(80, () => { nope(); console.log('listening on 80') })"],
    ['other unjudged'],
  ],
  [
    "Django's checks",
    [
      'Exception in thread django-main-thread:\nSystemCheckError: System check identified some issues:\n\nERRORS:\n?: (urls.E004) Your URL pattern is invalid.',
    ],
    [expect.stringMatching(/^program crashed .*urls\.E004/)],
  ],
  ['Django', [`Exception in thread django-main-thread:\n${TRACEBACK}`], [`program crashed ‖ ${NAME_ERROR}`]],
  [
    'a server that logs a traceback',
    ['INFO:     Application startup complete.', TRACEBACK],
    ['program passed', `other unjudged ‖ ${NAME_ERROR}`],
  ],
  [
    'a crash after errors in requests',
    [`Error: no such cart\n    at get (/shop/node_modules/a.js:1:1)\n${play.CRASH}`],
    [`program crashed ‖ ${PATH_ERROR}`],
  ],
  [
    'a crash beside a passing check, with no prefixes',
    [play.CRASH + play.tscRun(), play.tscRun()],
    [`program crashed ‖ ${PATH_ERROR}`, 'types passed'],
  ],
  ...['[API]', 'api-1 |', '@shop/api:dev:'].map((tag) => [
    `two servers behind prefixes such as ${tag}`,
    [`${tagged(tag, play.CRASH)}\n${tagged('[web]', 'listening on 3000')}`],
    [`${tag.replace(/[ |:]+$/, '')} program crashed ‖ ${PATH_ERROR}`, '[web] program passed'],
  ]),
])('%s', (_name, runs, results) => {
  expect(resultsOf(runs, { isServer: true })).toEqual(results)
})
