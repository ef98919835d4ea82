import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { test } from 'node:test'
import { readHistory } from '../../src/journal.ts'
import { connect } from '../../src/journal/format.ts'
import { areAllTraceable } from '../../src/processes/identity.ts'
import { endLeftovers, findLeftovers } from '../../src/processes/leftovers.ts'
import { asModule, eventually, IDLE, isAlive, newFolder, registry, starting } from './support.ts'

const pidsOf = (processes) => processes.map(({ pid }) => pid)

/** Another process, whose `body` has `jobs` with a history in `file`. */
const harnessOn = (file, body) =>
  spawn(
    process.execPath,
    asModule(
      `const jobs = core.createJobRegistry(); journal.attachJournal(jobs, { file: ${JSON.stringify(file)} }); ${body}`,
    ),
  )

for (const inRunner of [false, true])
  test(`what a brief job leaves is listed and can be stopped, ${inRunner ? 'in' : 'without'} a runner`, async (context) => {
    const { jobs, start, printed } = registry(context)
    const [id, bystander] = [start(starting(IDLE), { inRunner }), start(IDLE)]
    const pid = await printed(id, 'pid')
    await eventually(() => assert.deepEqual(pidsOf(jobs.monitor.job(id).leftovers), [pid]))
    assert.equal(areAllTraceable(jobs.monitor.processesOf(id)), inRunner)
    const { ended, remaining } = await endLeftovers(jobs.monitor.processesOf(id))
    assert.deepEqual([pidsOf(ended), ended[0].name, remaining], [[pid], 'node', []])
    assert.match(ended[0].command, /setTimeout/)
    await eventually(() => assert.deepEqual([pid, jobs.monitor.job(id).pid].filter(isAlive), []))
    assert.ok(isAlive(jobs.monitor.job(bystander).pid))
  })

test('a later process with a recorded id is neither listed nor stopped', async (context) => {
  const { jobs, start } = registry(context)
  const [id] = jobs.monitor.processesOf(start(IDLE))
  const earlier = { pid: id.pid, born: id.born - 30_000, ended: id.born - 29_000 }
  assert.deepEqual((await findLeftovers([[id], [earlier]])).map(pidsOf), [[id.pid], []])
  assert.deepEqual(await endLeftovers([earlier]), { ended: [], remaining: [] })
  assert.ok(isAlive(id.pid))
})

test("after a crash the history says what still runs, even if a live process has the harness's id", async (context) => {
  const file = join(newFolder(context), 'jobs.sqlite')
  const harness = harnessOn(
    file,
    `jobs.start(support.nodeJob(support.starting(support.IDLE) + support.IDLE))`,
  )
  context.after(() => harness.kill())
  function inDatabase(use) {
    const database = connect(file, false, 5000)
    try {
      return use(database)
    } finally {
      database.close()
    }
  }
  await eventually(() => assert.equal(readHistory({ file })[0].status, 'running'))
  const ids = await eventually(() => {
    const ids = JSON.parse(
      inDatabase((database) => database.prepare('SELECT processes FROM jobs').get()).processes,
    )
    assert.equal(ids.length, 2)
    return ids
  })
  context.after(() => endLeftovers(ids))
  harness.kill()
  await once(harness, 'exit')
  inDatabase((database) => database.exec(`UPDATE jobs SET pid = ${process.pid}`))
  await eventually(() => {
    const [{ status, leftovers }] = readHistory({ file })
    assert.deepEqual([status, pidsOf(leftovers)], ['interrupted', [ids[1].pid]])
  })
})

test('a harness that is frozen still counts as live, however often the history is read', async (context) => {
  const file = join(newFolder(context), 'jobs.sqlite')
  const harness = harnessOn(
    file,
    `jobs.start({ kind: 'k', label: 'l', run: () => ({ cancel() {}, done: new Promise(() => {}) }) })
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120_000)`,
  )
  try {
    await eventually(() => assert.equal(readHistory({ file }).length, 1))
    for (let read = 0; read < 20; read++) assert.equal(readHistory({ file })[0].status, 'running')
  } finally {
    harness.kill()
    await once(harness, 'exit')
  }
})
