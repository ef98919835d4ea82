// Everyday tasks, each played three ways, and each way as well as its tools allow.
import { once } from 'node:events'
import { connect } from 'node:net'
import type { ToolCall } from '../harness/model.ts'
import { USER_ASKS, type Model, type Play } from './player.ts'
import { freePorts, pollUntil } from './polling.ts'
import { SUITE_TASKS } from './suites.ts'
import { read, run, start, wait, type Task } from './task.ts'
import { WATCHERS_TASK } from './watchers.ts'

function isOpen(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1')
  return once(socket, 'connect')
    .then(Boolean, () => false)
    .finally(() => socket.destroy())
}

/** It is right if all three take connections once the model thinks so. */
const withServices =
  (bringUp: (model: Model, starts: ToolCall[], ports: number[]) => Promise<unknown>): Play =>
  async (model) => {
    const ports = await freePorts(3)
    const [site, api, search] = ports
    const commands = [
      `vite site --host 127.0.0.1 --port ${site}`,
      `node api.mjs ${api} 1`,
      `node api.mjs ${search} 5`,
    ]
    await bringUp(model, commands.map(start), ports)
    return (await Promise.all(ports.map(isOpen))).every(Boolean)
  }

const WATCH = 'tsc --watch -p cart'
const FOUND = /Found (\d+) error/
/** With the errors that each leaves. */
const EDITS: [command: string, errors: number][] = [
  [`echo "export const total: number = 'a'" > cart/cart.ts`, 1],
  [`echo "export const total: number = 'a', count: string = 1" > cart/cart.ts`, 2],
  [`echo "export const total: number = 1" > cart/cart.ts`, 0],
]

/** `build` is called with no edit first. It is right if each count of errors is that edit's. */
const withEdits =
  (build: (model: Model, edit: string | undefined) => Promise<string>): Play =>
  async (model) => {
    const counts = []
    for (const edit of [undefined, ...EDITS.map(([command]) => command)])
      counts.push(FOUND.exec(await build(model, edit))?.[1])
    return counts.join() === [0, ...EDITS.map(([, errors]) => errors)].join()
  }

const TRACE = /TypeError: Cannot read[^]*at totalOf/

const withFailedRequest =
  (redirect: string, look: (model: Model) => Promise<string>): Play =>
  async (model) => {
    const [port] = await freePorts(1)
    await model.call(start(`node api.mjs ${port}${redirect}`), run(`node shoppers.mjs ${port}`))
    return TRACE.test(await look(model))
  }

const NO_ADDRESS = /order 15 has no address[^]*worker\.mjs:\d/
/** Well after the worker's error. */
const USER_RETURNS_MS = 8000

export const TASKS: Task[] = [
  WATCHERS_TASK,
  {
    name: 'Bring up three services',
    prompted: withServices(async (model, starts) => {
      await model.call(...starts)
      await pollUntil(model, (told) => told.split('ready ').length > 3)
    }),
    shell: withServices((model, starts, ports) =>
      model.call(
        ...starts,
        run(`for p in ${ports.join(' ')}; do until curl -so /dev/null 127.0.0.1:$p; do sleep .1; done; done`),
      ),
    ),
    ours: withServices((model, starts, ports) => model.call(...starts, wait({ port: ports, all: true }))),
  },
  {
    name: 'Three edits under a watcher',
    prompted: withEdits(async (model, edit) => {
      if (edit === undefined) await model.call(start(WATCH))
      return pollUntil(model, (told) => FOUND.test(told), ...(edit ? [run(edit)] : []))
    }),
    shell: withEdits((model, edit) => {
      const look = 'until grep -qs Found log; do sleep .1; done; cat log; >log'
      return edit ? model.call(run(`${edit}; ${look}`)) : model.call(start(`${WATCH} >>log`), run(look))
    }),
    ours: withEdits((model, edit) => model.call(edit ? run(edit) : start(WATCH), wait({ pattern: 'Found' }))),
  },
  {
    name: 'The trace of a failed request',
    prompted: withFailedRequest('', async (model) => {
      const told = await model.call(read(model.ids[0]))
      const [, path] = /full output: ([^\]\n]+)/.exec(told) ?? []
      return TRACE.test(told)
        ? told
        : model.call({ tool: 'grep', args: { pattern: 'checkout|Error|  at ', path } })
    }),
    shell: withFailedRequest(' >log 2>&1', (model) => model.call(run('grep -A4 checkout log'))),
    ours: withFailedRequest('', (model) =>
      model.call({ tool: 'job_log', args: { job_id: model.ids[0], pattern: 'checkout', context: 4 } }),
    ),
  },
  {
    name: 'An error while the agent is idle',
    async prompted(model) {
      await model.call(start('node worker.mjs'))
      const isWoken = !(await model.rest(USER_RETURNS_MS)).includes(USER_ASKS)
      return NO_ADDRESS.test(await model.call(read(model.ids[0]))) && isWoken
    },
    async shell(model) {
      const watch = 'until grep -qs ERROR log; do sleep .5; done; grep -A4 ERROR log'
      await model.call(start('node worker.mjs >log 2>&1'), start(watch))
      const isWoken = !(await model.rest(USER_RETURNS_MS)).includes(USER_ASKS)
      return NO_ADDRESS.test(await model.call(read(model.ids[1]))) && isWoken
    },
    async ours(model) {
      await model.call(start('node worker.mjs'), wait({ pattern: 'ERROR', run_in_background: true }))
      const told = await model.rest(USER_RETURNS_MS)
      return NO_ADDRESS.test(told) && !told.includes(USER_ASKS)
    },
  },
  ...SUITE_TASKS,
]
