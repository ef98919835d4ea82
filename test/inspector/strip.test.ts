// The harness's side of the strip, on a simulated host with the route registry of 0.2.2 as read from its source.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import inspectorRow from '../../src/inspector/index.ts'
import { askWorker } from '../../src/processes/worker.ts'
import { currentTroubles, withdrawTrouble } from '../../src/text/troubles.ts'
import { agentHost, APIS, toolNamed } from '../support/agent-host.ts'
import { crash, newFile } from '../support/history.ts'
import { flush } from '../support/producer.ts'
import { emptyFolder } from '../support/real-harness.ts'

vi.mock('../../src/processes/worker.ts', { spy: true })

async function stripHost(api, options) {
  const host = await agentHost(api, options)
  const routes = new Map()
  host.ctx.provide('connection', { fetch: { register: (route) => routes.set(route.path, route) } })
  await host.ctx.plugin(inspectorRow, {})
  await flush()
  async function ask(payload) {
    const body = JSON.stringify({ rpcId: 'r', payload: { session: 'ann', ...payload } })
    const response = await routes
      .get('/api/jobs-xstate/chat')
      .fetch(new Request('http://x', { method: 'POST', body }))
    const { type, rpcId, result } = await response.json()
    expect([type, rpcId, result.ok]).toEqual(['server-response', 'r', true])
    return result.value
  }
  const view = async (session = 'ann') => (await ask({ type: 'view', session })).answer
  const listed = (session) =>
    expect.poll(async () =>
      (await view(session)).jobs.map(({ label, state, line }) => [label, state, line].join(' ').trim()),
    )
  return { ...host, ask, view, listed }
}

const fail = (job) => job.end({ status: 'failed' })

test.each(APIS)("on the %s API a chat has its own and its subagents' live and failed jobs", async (api) => {
  const { ann, addAgent, view, listed } = await stripHost(api)
  expect(await view()).toEqual({ jobs: [], troubles: [], isChanging: false })
  const [bob, child] = [
    await addAgent('bob'),
    await addAgent('child', { header: { origin: 'subagent', parentSession: 'ann' } }),
  ]
  ann.start({ label: 'serve\x1b[2J' })
  bob.start({ label: 'not ours' })
  await ann.start({ label: 'lint' }).end()
  ann.kill(ann.start({ label: 'unwanted' }).id)
  const suite = child.start({ label: 'make API_TOKEN=f00dcafe1234' })
  suite.append(`a.c:1:2: error: broken\n${'compiling\n'.repeat(95)}`)
  await fail(suite)
  await listed().toEqual([
    'serve\\x1b[2J running',
    'make API_TOKEN=************ failed a.c:1:2: error: broken',
  ])
  await listed('bob').toEqual(['not ours running'])
})

test('a failure stays across a restart, until it is dismissed or its own chat runs it again', async () => {
  const file = newFile()
  const first = await stripHost('ring', { file })
  for (const label of ['npm test', 'make', 'cargo test']) await fail(first.ann.start({ label }))
  await (await first.addAgent('bob')).start({ label: 'make' }).end()
  await first.ann.start({ label: 'npm test | tail' }).end()
  await first.listed().toEqual(['make failed', 'cargo test failed'])
  await first.ann.beginStep()
  await first.ctx.fiber.dispose()

  const second = await stripHost('ring', { file })
  const [{ id, runId }] = (await second.view()).jobs
  await second.ask({ type: 'dismiss', id, runId })
  await second.ctx.fiber.dispose()
  const third = await stripHost('ring', { file })
  await third.listed().toEqual(['cargo test failed'])
  expect(await third.ann.beginStep()).toEqual([])
})

test('a job that dies after its replacement has started is no failure to show', async () => {
  const { ann, listed } = await stripHost('ring')
  const old = ann.start({ label: 'npm run dev' })
  await expect.poll(() => Date.now()).toBeGreaterThan(Date.now())
  ann.start({ label: 'npm run dev' })
  await old.end({ status: 'killed', detail: 'signal: SIGTERM' })
  await listed().toEqual(['npm run dev running'])
})

test('a foreground command is not listed until it is promoted, and counts as running a failure again', async () => {
  const { ctx, ann, view, listed } = await stripHost('ring')
  const [result, started] = [Promise.withResolvers(), Promise.withResolvers()]
  function run({ command, run_in_background }) {
    const job = ann.start({ kind: 'bash', label: command })
    if (run_in_background) return fail(job).then(() => ({}))
    started.resolve(job)
    return result.promise
  }
  ctx.tools.register(toolNamed('bash', run, 'object'))
  await ann.call('bash', { command: 'npm test', run_in_background: true })
  const answered = ann.call('bash', { command: 'npm test 2>&1' })
  const job = await started.promise
  expect(await view()).toMatchObject({ jobs: [{ state: 'failed' }], isChanging: true })
  result.resolve({ kind: 'promoted', jobId: job.id })
  await answered
  await listed().toEqual(['npm test 2>&1 running'])
})

test('a foreground run removes a failure only if it passes', async () => {
  const { ctx, ann, view } = await stripHost('callback')
  const stream = (text) => ({ text, truncated: false })
  async function run({ command, run_in_background, exitCode, output = '' }) {
    if (run_in_background) await fail(ann.start({ kind: 'bash', label: command }))
    return { exitCode, stdout: stream(output), stderr: stream('') }
  }
  ctx.tools.register(toolNamed('bash', run, 'object'))
  const counts = []
  for (const args of [
    { command: 'npm test', run_in_background: true, exitCode: null },
    { command: 'npm test', exitCode: 1 },
    { command: 'npm test | tail', exitCode: 0, output: 'Tests  1 failed | 2 passed (3)\n' },
    { command: 'npm test | tail', exitCode: 0, output: 'Tests  3 passed (3)\n' },
  ]) {
    await ann.call('bash', args)
    counts.push((await view()).jobs.length)
  }
  expect(counts).toEqual([1, 1, 1, 0])
})

test('a job that a crash interrupted is listed until it is dismissed', async () => {
  const first = await stripHost('ring')
  first.ann.start({ label: 'build' })
  const { file } = first
  await first.ctx.fiber.dispose()
  crash(file)
  const second = await stripHost('ring', { file })
  await second.listed().toEqual(['build interrupted'])
  await second.ask({ ...(await second.view()).jobs[0], type: 'dismiss' })
  await second.ctx.fiber.dispose()
  expect((await (await stripHost('ring', { file })).view()).jobs).toEqual([])
})

test("a watcher's latest result is listed, whoever made the edit", async () => {
  const { ann, view } = await stripHost('ring')
  const job = ann.start({ label: 'tsc --watch' })
  const results = expect.poll(async () => (await view()).jobs[0].results)
  job.append("b.ts(1,2): error TS2304: Cannot find name 'x'.\nFound 1 error. Watching for file changes.\n")
  await results.toMatchObject([{ outcome: 'failed', text: "b.ts(1,2): error TS2304: Cannot find name 'x'." }])
  await ann.call('job_wait', { after_edit: true })
  job.append(
    'File change detected. Starting incremental compilation...\nFound 0 errors. Watching for file changes.\n',
  )
  await results.toMatchObject([{ outcome: 'passed', text: 'Found 0 errors.' }])
})

test("Stop is the user's and reaches only this chat's jobs, and a bad request is refused with its cause", async () => {
  const { ann, jobs, ask } = await stripHost('ring')
  const job = { id: ann.start().id, runId: jobs.monitor.runId }
  expect(await ask({ type: 'stop', session: 'bob', ...job })).toEqual({
    refusal: `${job.id} is not a job of this chat`,
  })
  expect(await ask({ type: 'stop', id: job.id })).toEqual({ refusal: expect.stringContaining('runId') })
  expect(await ask({ type: 'stop', ...job })).toEqual({})
  expect(jobs.monitor.job(job.id).stoppedBy).toBe('user')
})

test('a history that cannot be written is a trouble until it can be, or until it is dismissed', async () => {
  const stderr = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => (stderr.mockRestore(), currentTroubles().forEach(withdrawTrouble)))
  const obstacle = join(emptyFolder(), 'obstacle')
  writeFileSync(obstacle, '')
  const { ask, view } = await stripHost('ring', {
    file: join(obstacle, 'history.sqlite'),
    config: { checkEdit: 1 },
  })
  const troubles = expect.poll(async () => (await view()).troubles.toSorted())
  await troubles.toEqual([
    expect.stringContaining('cannot record job history'),
    expect.stringContaining('checkEdit'),
  ])
  await ask({ type: 'dismiss trouble', trouble: (await view()).troubles.toSorted()[1] })
  renameSync(obstacle, `${obstacle}.old`)
  await troubles.toEqual([])
})

test.runIf(process.platform === 'linux')(
  'a leftover is found though the first sample fails, and the strip asks until then',
  async () => {
    const stderr = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { ann, view } = await stripHost('ring')
    await view()
    let child
    const job = ann.start({
      onRun: () => (child = spawn('sleep', ['60'], { detached: true, stdio: 'ignore' })),
    })
    onTestFinished(
      () => (
        child.kill(),
        askWorker.mockReset(),
        stderr.mockRestore(),
        currentTroubles().forEach(withdrawTrouble)
      ),
    )
    await once(child, 'spawn')
    askWorker.mockRejectedValue(new Error('no reader'))
    await job.end()
    // A job's processes get a moment to exit before they are sampled.
    await sleep(400)
    expect(await view()).toMatchObject({ jobs: [], isChanging: true })
    askWorker.mockReset()
    await expect
      .poll(async () => (await view()).jobs)
      .toMatchObject([{ state: 'ended', leftovers: `sleep 60 (pid ${child.pid})` }])
  },
)
