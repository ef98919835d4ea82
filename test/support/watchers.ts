// Watchers and servers that exist only as output and samples, on a fake clock. A test file that uses these mocks
// the sampler's worker with `fake-system.ts`.
import { vi } from 'vitest'
import { agentHost, toolNamed } from './agent-host.ts'
import { sample } from './fake-processes.ts'
import { pass, spawnWith } from './fake-system.ts'

export const tscRun = (...errors) =>
  `${errors.map((error) => `${error}\n`).join('')}\n9:10:45 PM - Found ${errors.length} error${errors.length === 1 ? '' : 's'}. Watching for file changes.\n`
export const TSC_BEGINS =
  '\x1b[2J\x1b[3J\x1b[H9:10:45 PM - File change detected. Starting incremental compilation...\n\n'
export const typeError = (line, name = 'a') =>
  `src/${name}.ts(${line},7): error TS2322: Type 'string' is not assignable to type 'number'.`

export const VITEST_BEGINS = '\x1bc\x1b[3J RERUN  src/cart.ts x1 \n\n'
export const VITEST_PASSES = ` ✓ test/cart.test.ts (1 test) 45ms

 Test Files  1 passed (1)
      Tests  1 passed (1)
   Duration  162ms

 PASS  Waiting for file changes...
       press h to show help, press q to quit
`
export const VITEST_FAILS = ` ❯ test/cart.test.ts (1 test | 1 failed) 58ms
   × total 44ms

⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

 FAIL  test/cart.test.ts > total
AssertionError: expected -3 to be 3 // Object.is equality

- Expected
+ Received

- 3
+ -3

 ❯ test/cart.test.ts:3:24
      3|   expect(total([1, 2])).toBe(3)
       |                        ^

⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

 Test Files  1 failed (1)
      Tests  1 failed (1)
   Duration  154ms

 FAIL  Tests failed. Watching for file changes...
       press h to show help, press q to quit
`

export const RESTARTING = '9:10:39 PM [tsx] change in ./server/index.ts Restarting...\n'
export const CRASH = `/shop/node_modules/path-to-regexp/src/index.ts:245
        throw new PathError(message, str);
              ^

PathError: Unexpected ? at index 13
    at parse (/shop/node_modules/path-to-regexp/src/index.ts:245:15)

Node.js v24.16.0
`

/** Lets the clock run until the promise settles, and gives its value and the time that it took. */
export async function timed(promise) {
  let isDone = false
  const began = performance.now()
  promise.finally(() => (isDone = true)).catch(() => {})
  // A wait for a pattern first loads RE2. That takes real time, which must not count on the fake clock.
  await vi.dynamicImportSettled()
  while (!isDone) await pass(25)
  return [await promise, performance.now() - began]
}

export const later = (ms, act) => void setTimeout(act, ms)

let lastPid = 100

/** With `isSeen: false`, no job has processes, as where sampling has failed. */
export async function watcherHost({ isSeen = true, ...options } = {}) {
  const { ann, ctx, ...host } = await agentHost('ring', { journal: false, ...options })
  ctx.tools.register(toolNamed('bash', async ({ prints = '' }) => prints))
  ctx.tools.register(toolNamed('write', () => Promise.reject(new Error('no such folder'))))

  /** Its first process has the fields of `job.parent`, and any second one those of `job.child`. */
  function start(label, parent = { watchesFiles: true }) {
    const scene = () => [job.parent, job.child ?? []].flat().map(sample)
    const job = ann.start({ kind: 'bash', label, onRun: () => isSeen && spawnWith(scene) })
    return Object.assign(job, { parent: { pid: ++lastPid, ...parent } })
  }

  function server(port, label = 'tsx watch server', parent = undefined) {
    const job = Object.assign(start(label, parent), {
      boot: () => (job.child = { pid: ++lastPid, isRunnable: true }),
      listen(prefix = '') {
        job.child = { pid: job.child?.pid ?? ++lastPid, listens: true, ports: [port] }
        job.append(`${prefix}API listening on ${port}\n`)
      },
      crash: (text = CRASH) => ((job.child = undefined), job.append(text)),
      /** Stops the old server soon after an edit, and has the new one do `act` after `ms`. */
      restart(act = () => job.listen(), ms = 900) {
        later(120, () => (job.append(RESTARTING), job.boot()))
        later(ms, act)
      },
    })
    return job
  }

  function tsc(...errors) {
    const job = Object.assign(start('tsc --watch'), {
      rebuild(...now) {
        later(250, () => job.append(TSC_BEGINS))
        later(400, () => job.append(tscRun(...now)))
      },
    })
    job.append(tscRun(...errors))
    return job
  }

  Object.assign(ann, {
    edit: (file = 'src/a.ts') => ann.call('edit', { file_path: file }),
    wait: (args) => timed(ann.call('job_wait', args)),
    afterEdit: async (args) => (await ann.wait({ after_edit: true, ...args }))[0],
    /** The notices that keep its turn from ending, and how long that took to decide. */
    async finish() {
      const signal = new AbortController().signal
      const [, ms] = await timed(ctx.serial('agent/turn-stopping', { agent: ann, turn: 1, signal }))
      const notices = await ann.heard()
      if (notices.length === 0) ann.endTurn()
      return [notices, ms]
    },
  })
  ann.beginTurn()
  return { ...host, ctx, ann, start, server, tsc }
}
