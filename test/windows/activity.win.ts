import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { test } from 'node:test'
import { waitForJobs } from '../../src/core.ts'
import { internalsOf } from '../../src/core/observe/types.ts'
import { loadsOf } from '../../src/wait/loads.ts'
import {
  BUSY,
  eventually,
  IDLE,
  isAlive,
  newFolder,
  registry,
  serverOn,
  starting,
  WITH_COUNTS,
  WITH_TCP_OWNERS,
} from './support.ts'

const QUICK = { quietAfterMs: 1000 }
const OWN_PORT = 20_000 + (process.pid % 20_000)
const shows = (jobs, id, note) => eventually(() => assert.match(jobs.get(id).progress, note))
const treeOf = async (jobs, id) => (await loadsOf(jobs.monitor, [id])).get(id).processes

test("a sample has the job's tree, with each process's start, command and CPU time", async (context) => {
  const { jobs, start, printed } = registry(context)
  const began = Date.now()
  const [id] = [start(`${starting(BUSY)} ${IDLE}`, { args: ['héllo \u2028家'] }), start(IDLE)]
  const [parent, child] = [jobs.monitor.job(id).pid, await printed(id, 'pid')]
  await eventually(async () => {
    const [first, second, ...others] = await treeOf(jobs, id)
    assert.deepEqual([first.pid, second.pid, others], [parent, child, []])
    assert.deepEqual([first.name, first.isParent, second.isParent], ['node', true, false])
    assert.match(first.command, / "héllo \u2028家"$/)
    assert.ok(began - 50 <= first.born && first.born <= second.born && second.born <= Date.now())
    assert.ok(second.cpuMs > first.cpuMs + 300 && second.cpuMs < 2 * (Date.now() - began))
  })
})

test('silent jobs are told apart, and maxStalledMs stops none', async (context) => {
  const { jobs, start, warnings } = registry(context, { ...QUICK, maxStalledMs: 1000 })
  const udp = `dgram.createSocket('udp4').bind(${OWN_PORT}, '127.0.0.1'); ${IDLE}`
  const ids = [start(BUSY), start(IDLE), start(IDLE, { args: ['--watch'] }), start(udp)]
  const notes = [/working$/, /no activity$/, /watching files$/, new RegExp(`listening on ${OWN_PORT}$`)]
  for (const [index, id] of ids.entries()) await shows(jobs, id, notes[index])
  assert.equal((await jobs.wait(ids[1], 5000)).status, 'running')
  await eventually(() => assert.equal(jobs.monitor.job(ids[1]).activityState, 'idle'))
  assert.deepEqual(warnings, [])
})

test('the silence notice is for an idle job, and not for a busy one', async (context) => {
  const { jobs, start } = registry(context)
  const heard = new Set()
  internalsOf(jobs.monitor).listenToStalls({
    stallNoticeMs: 3000,
    silenceNoticeMs: 4000,
    hear: (id) => heard.add(id),
  })
  const [, idle] = [start(BUSY), start(IDLE)]
  await eventually(() => assert.deepEqual([...heard], [idle]))
  await jobs.wait(idle, 2000)
  assert.deepEqual([...heard], [idle])
})

test("the harness's runner is left out, and does not make an idle job look busy", async (context) => {
  const { jobs, start, printed } = registry(context, QUICK)
  const id = start(`console.log('pid ' + process.pid); ${IDLE}`, { inRunner: true })
  const pid = await printed(id, 'pid')
  assert.deepEqual(
    (await treeOf(jobs, id)).map(({ pid }) => pid),
    [pid],
  )
  await shows(jobs, id, /no activity$/)
})

test('a job that only writes a little is working', WITH_COUNTS, async (context) => {
  const { jobs, start } = registry(context, QUICK)
  const file = JSON.stringify(join(newFolder(context), 'out'))
  const id = start(
    `setInterval(() => fs.appendFileSync(${file}, fs.readFileSync(${file}, { flag: 'a+' }).length + '\\n'), 200)`,
  )
  await eventually(async () => assert.ok((await treeOf(jobs, id))[0].bytesWritten > 40))
  await shows(jobs, id, /working$/)
})

test(
  "a runner's Job Object gives the CPU time of processes that have ended",
  WITH_COUNTS,
  async (context) => {
    const { jobs, start, printed } = registry(context)
    const compile = `child_process.spawnSync(process.execPath, ['-e', 'while (process.cpuUsage().user < 600_000);'])`
    const id = start(`${compile}; console.log('done 1'); ${IDLE}`, { inRunner: true })
    await printed(id, 'done')
    assert.ok((await treeOf(jobs, id))[0].childCpuMs > 500)
  },
)

test('without a runner, a server whose parent has gone unseen still answers a wait', async (context) => {
  const { jobs, start, printed } = registry(context)
  const server = `net.createServer().listen(${OWN_PORT}, '127.0.0.1')`
  const launch = `child_process.spawnSync(process.execPath, ['-e', ${JSON.stringify(starting(server))}], { stdio: 'inherit' })`
  const id = start(`${launch}; ${IDLE}`)
  const pid = await printed(id, 'pid')
  context.after(() => isAlive(pid) && process.kill(pid))
  const answer = await waitForJobs(jobs, [id], { port: OWN_PORT, timeoutMs: 30_000 })
  // A routine sample may have seen the parent after all.
  assert.match(answer.jobs[0].reason, /port-open|listening/)
})

for (const host of ['127.0.0.1', '::1'])
  test(
    `a server on ${host} is listening, and answers a wait for its port`,
    WITH_TCP_OWNERS,
    async (context) => {
      const { jobs, start, printed } = registry(context, QUICK)
      const id = start(serverOn(host))
      const port = await printed(id, 'port')
      assert.equal((await waitForJobs(jobs, [id], { port, timeoutMs: 60_000 })).jobs[0].reason, 'listening')
      await shows(jobs, id, new RegExp(`listening on ${port}$`))
    },
  )

test("another program's port does not answer a wait", WITH_TCP_OWNERS, async (context) => {
  const { jobs, start } = registry(context)
  const stranger = createServer().listen(0, '127.0.0.1')
  context.after(() => stranger.close())
  await once(stranger, 'listening')
  const ids = [start(IDLE), start(IDLE, { inRunner: true })]
  const answer = await waitForJobs(jobs, ids, { port: stranger.address().port, timeoutMs: 3000 })
  assert.deepEqual(
    answer.jobs.map(({ reason }) => reason),
    [undefined, undefined],
  )
})
