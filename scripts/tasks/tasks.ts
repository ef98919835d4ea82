// Everyday tasks, each played with the stock job tools as well as they allow, and with ours.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect, createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Cost, Model, Play } from './player.ts'
import { SUITES } from './project.ts'

export interface Task {
  name: string
  stock: Play
  ours: Play
  /** The most that ours may cost. */
  limits: Partial<Cost>
}

/** A shorter wait would cost more calls, and a longer one more delay. */
const POLL_MS = 1000
const MOST_POLLS = 60

function need(told: string, wanted: RegExp): RegExpExecArray {
  const match = wanted.exec(told)
  if (match === null)
    throw new Error(`expected the model to be told ${wanted}, and not: ${told.slice(-1000)}`)
  return match
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function whenOpen(port: number): Promise<number> {
  for (;;) {
    const socket = connect(port, '127.0.0.1')
    const isOpen = await once(socket, 'connect').then(Boolean, () => false)
    socket.destroy()
    if (isOpen) return Date.now()
    await sleep(5, undefined, { ref: false })
  }
}

const withServer =
  (learn: (model: Model, id: string, port: number) => Promise<unknown>): Play =>
  async (model) => {
    const port = await freePort()
    const id = await model.start(`tsc -p site; vite site --host 127.0.0.1 --port ${port}`)
    const knowableAt = whenOpen(port)
    await learn(model, id, port)
    return { knowableAt }
  }

const pollServer = withServer(async (model, id) => {
  let told = ''
  // The harness adds a reproach to the answer when a call is repeated exactly.
  for (let polls = 0; polls < MOST_POLLS && !told.includes('ready in'); polls++)
    told = await model.call('job_output', { job_id: id, wait: true, timeout_ms: POLL_MS + polls })
  need(told, /ready in/)
})

const withSuites =
  (learn: (model: Model, ids: string[]) => Promise<string>): Play =>
  async (model) => {
    const ids: string[] = []
    for (const name of Object.keys(SUITES)) ids.push(await model.start(`node ${name}.mjs`))
    need(await learn(model, ids), /pass 1/)
    return { knowableAt: Number(readFileSync(join(model.workspace, 'api.ended'), 'utf8')) }
  }

const withFailedBuild =
  (find: (model: Model, id: string) => Promise<string>): Play =>
  async (model) => {
    const id = await model.start('tsc -p api --pretty; vite build site')
    await model.finish()
    const knowableAt = Date.now()
    need(await find(model, id), /is not assignable to type/)
    return { knowableAt }
  }

export const TASKS: Task[] = [
  {
    name: 'A server is ready, by its output',
    limits: { calls: 1, delayMs: 250 },
    stock: pollServer,
    ours: withServer(async (model, id) =>
      need(await model.call('job_wait', { job_ids: [id], pattern: 'ready in' }), /printed a match/),
    ),
  },
  {
    name: 'A server is ready, by its port',
    limits: { calls: 1, delayMs: 250 },
    stock: pollServer,
    ours: withServer(async (model, id, port) =>
      need(await model.call('job_wait', { job_ids: [id], port }), /is listening|is open/),
    ),
  },
  {
    name: 'The first of three test suites',
    limits: { calls: 1 },
    // Better than polling: the completion notice wakes the agent.
    stock: withSuites(async (model) => {
      const [, first] = need(await model.rest(), /background job (\S+) .* finished/)
      return model.call('job_output', { job_id: first })
    }),
    ours: withSuites((model, ids) => model.call('job_wait', { job_ids: ids })),
  },
  {
    name: 'The error in a noisy build',
    limits: { calls: 1, bytes: 2000 },
    stock: withFailedBuild(async (model, id) => {
      const told = await model.call('job_output', { job_id: id })
      if (told.includes('is not assignable')) return told
      const [, path] = need(told, /full output: ([^\]\n]+)/)
      return model.call('grep', { pattern: 'error', path })
    }),
    ours: withFailedBuild((model, id) => model.call('job_log', { job_id: id, pattern: 'error' })),
  },
]
