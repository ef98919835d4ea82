// With a fake system, and real sockets of the test's own.
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { agentHost } from '../support/agent-host.ts'
import { ownServer } from '../support/commands.ts'
import { sample } from '../support/fake-processes.ts'
import { spawnWith } from '../support/fake-system.ts'

vi.mock('../../src/processes/worker.ts', () => import('../support/fake-system.ts'))
vi.mock('../../src/processes/read.ts', () => ({ canSample: true }))

/** A shell job whose one process has the fields of `job.process`. */
function shell(agent, process = {}) {
  const job = agent.start({ kind: 'bash', onRun: () => spawnWith(() => [sample(process)]) })
  return Object.assign(job, { process })
}

test.each([
  ['hides its ports', (ann) => shell(ann, { hidesPorts: true })],
  ["is a container's client", (ann) => shell(ann, { name: 'docker' })],
  ['has no process', (ann) => ann.start({ kind: 'pty-send' })],
])('a job that %s is found by a connection, beside one that can be seen', async (_name, start) => {
  const [{ ann }, { port }] = [await agentHost('ring'), await ownServer()]
  const [seen, unseen] = [shell(ann), start(ann)]
  expect(await ann.call('job_wait', { port })).toMatch(
    new RegExp(`^${unseen.id} .* may be ready: port ${port} is open.*\nStill running: ${seen.id}$`),
  )
})

test('a port whose owner the system does not name is found by a connection, and no other is tried', async () => {
  const [{ ann }, ownerless, strangers] = [await agentHost('ring'), await ownServer(), await ownServer()]
  shell(ann, { ownerlessPorts: [ownerless.port] })
  expect(await ann.call('job_wait', { port: strangers.port, timeout_ms: 500 })).toMatch(/^Timed out/)
  expect(await ann.call('job_wait', { port: ownerless.port })).toContain('may be ready')
})

test('nothing connects for a subagent, or to a port that a job is seen to hold', async () => {
  const [{ ann }, server] = [await agentHost('ring'), await ownServer()]
  const { port } = server
  const job = shell(ann)
  ann.start({ kind: 'subagent' })
  expect(await ann.call('job_wait', { port, timeout_ms: 400 })).toMatch(/^Timed out/)
  ann.start({ kind: 'pty-send' })
  job.process.ports = [port]
  expect(await ann.call('job_wait', { port })).toMatch(/^bash-1 .* is listening .*\nStill running/)
  expect(server.visits).toBe(0)
})

test('of a list any port will do, and with all each must be open, whatever other jobs there are', async () => {
  const { ann } = await agentHost('ring')
  const job = shell(ann, { ports: [3000] })
  shell(ann)
  expect(await ann.call('job_wait', { port: '[3000, 3001]' })).toMatch(
    /on port 3000 [^]*Not open yet: port 3001/,
  )
  const [answer] = await ann.beginWait({ port: [3000, 3001], all: true })
  await sleep(200)
  job.process.ports = [3000, 3001]
  expect(await answer).toMatch(/^bash-1 .* is listening on ports 3000 and 3001 .*\nStill running: bash-2$/)
})

test('a job that says that its port is taken, and rests on another, ends the wait', async () => {
  const { ann } = await agentHost('ring')
  shell(ann)
  shell(ann, { ports: [5174] }).append('Port 5173 is in use, trying another one...\n')
  expect(await ann.call('job_wait', { port: 5173 })).toMatch(
    /^bash-2 .* has come to rest on port 5174, and not on port 5173 .*\n {2}Port 5173 is in use/,
  )
})

test('without such words it takes longer, and not while a job works, sleeps or has yet to listen', async () => {
  const { addAgent } = await agentHost('ring')
  const cases = [
    [{ ports: [5174] }],
    [{ ports: [5174], isRunnable: true }],
    [{ ports: [5174], name: 'sleep' }],
    [{ ports: [9229] }],
    [{ ports: [5174] }, {}],
    [{ ports: [5174] }, { ports: [3000] }],
  ]
  const answers = cases.map(async (processes, index) => {
    const agent = await addAgent(`agent-${index}`)
    for (const process of processes) shell(agent, process)
    return /come to rest|Timed out/.exec(
      await agent.call('job_wait', { port: [3000, 5173], all: true, timeout_ms: 7000 }),
    )[0]
  })
  expect(await Promise.all(answers)).toEqual(['come to rest', ...Array(5).fill('Timed out')])
})
