// Eight edits in a project with four watchers: Vite, a server under `node --watch`, `tsc` and Vitest.
import type { ToolCall } from '../harness/model.ts'
import type { Model, Play } from './player.ts'
import { freePorts, pollUntil } from './polling.ts'
import { run, start, wait, type Task } from './task.ts'

const CART = (sum: string): string =>
  `export const total = (prices: number[]): number => prices.reduce((a, b) => ${sum}, 0)`
const ROUTES = (pattern: string): string => `export const cartRoute = new RegExp('${pattern}')`
const MAIN = (price: string): string =>
  `import { total } from './cart.ts'; document.title = String(total([${price}]))`

export const SHOP_FILES = {
  'shop/package.json': '{ "type": "module" }',
  'shop/tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      module: 'nodenext',
      allowImportingTsExtensions: true,
      types: [],
    },
  }),
  'shop/index.html': '<script type="module" src="/main.ts"></script>',
  'shop/main.ts': MAIN('1'),
  'shop/cart.ts': CART('a + b'),
  'shop/routes.ts': ROUTES('^/cart'),
  'shop/server.js': [
    "import { createServer } from 'node:http'",
    "import { total } from './cart.ts'",
    "import { cartRoute } from './routes.ts'",
    'const port = Number(process.argv[2])',
    "createServer(({ url }, answer) => answer.end(cartRoute.test(url) ? String(total([1, 2])) : ''))",
    "  .listen(port, '127.0.0.1', () => console.log(`API listening on ${port}`))",
  ].join('\n'),
  'shop/cart.test.js': [
    "import { total } from './cart.ts'",
    "test('adds the prices', () => expect(total([1, 2])).toBe(3))",
    "test('an empty cart is free', () => expect(total([])).toBe(0))",
  ].join('\n'),
}

const GOOD = { types: /Found 0 errors/, server: /API listening/, tests: /Tests +2 passed/ }
const BAD = {
  types: /main\.ts\(1,\d+\): error TS2322/,
  server: /SyntaxError: Invalid regular expression/,
  tests: /adds the prices[^]*expected -3 to be 3/,
}

const write = (file: string, text: string): string => `echo "${text}" > shop/${file}`

/** Each with what the model must be shown of it. */
const EDITS: [command: string, results: RegExp[]][] = [
  [write('routes.ts', ROUTES('^/cart/(?<id>')), [BAD.server, GOOD.types]],
  [write('routes.ts', ROUTES('^/cart/(?<id>.+)')), [GOOD.server, GOOD.types]],
  [write('cart.ts', CART('a - b')), [BAD.tests, GOOD.server, GOOD.types]],
  [write('cart.ts', CART('b + a')), Object.values(GOOD)],
  [write('main.ts', MAIN("'1'")), [BAD.types]],
  [write('main.ts', MAIN('2')), [GOOD.types]],
  [write('README.md', '# Shop'), []],
  [write('cart.ts', CART('a + b')), Object.values(GOOD)],
]

type Check = (model: Model, calls: ToolCall[], results: RegExp[]) => Promise<string>

/** The play is right if the model is shown each edit's results, and no failure that the edit does not have. */
const withWatchers =
  (check: Check, begin: (commands: string[]) => ToolCall[] = (commands) => commands.map(start)): Play =>
  async (model) => {
    const [site, api] = await freePorts(2)
    const commands = [
      `vite shop --host 127.0.0.1 --port ${site}`,
      `node --watch shop/server.js ${api}`,
      'tsc --watch -p shop',
      'vitest --watch --globals --root shop',
    ]
    const steps: [ToolCall[], RegExp[]][] = [
      [begin(commands), Object.values(GOOD)],
      ...EDITS.map(([command, results]): [ToolCall[], RegExp[]] => [[run(command)], results]),
    ]
    let isRight = true
    for (const [calls, results] of steps) {
      const told = await check(model, calls, results)
      const isShown = (result: RegExp): boolean => result.test(told)
      isRight &&=
        results.every(isShown) && !Object.values(BAD).some((bad) => !results.includes(bad) && isShown(bad))
    }
    return isRight
  }

/** Gives each watcher time to begin, waits for the last line of each that has, and shows only results and errors. */
const CHECK_SCRIPT = `sleep $1
for log in *.log; do
  [ -s $log ] || continue
  until grep -qE 'ready in|reload|listening|Failed running|for file changes' $log; do sleep .1; done
  echo "== $log"
  grep -A3 -E 'Error|FAIL ' $log
  grep -E 'error|ready in|reload|listening|Tests ' $log
  : >$log
done`

export const LOGS = ['vite.log', 'api.log', 'tsc.log', 'vitest.log']

export const WATCHERS_TASK: Task = {
  name: 'Eight edits under four watchers',
  // The script knows which results to wait for, where a model would have to guess.
  prompted: withWatchers(async (model, calls, results) => {
    if (model.ids.length === 0) await model.call(...calls.splice(0))
    return pollUntil(model, (told) => told !== '' && results.every((result) => result.test(told)), ...calls)
  }),
  shell: withWatchers(
    (model, calls) =>
      model.ids.length === 0
        ? model.call(
            ...calls,
            run(
              `cat >check <<'END'\n${CHECK_SCRIPT}\nEND\nuntil [ -s vitest.log ]; do sleep .1; done; sh check 2`,
            ),
          )
        : model.call(run(`${(calls[0]!.args as { command: string }).command}; sh check 1`)),
    (commands) => commands.map((command, index) => start(`${command} >>${LOGS[index]} 2>&1`)),
  ),
  ours: withWatchers((model, calls) => model.call(...calls, wait({ after_edit: true }))),
}
