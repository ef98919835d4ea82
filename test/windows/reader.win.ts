// In this order, since the last test pauses sampling for the whole process.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { ownReaders } from '../../scripts/own-readers.ts'
import { eventually, IDLE, isAlive, registry, runModule } from './support.ts'

test('the reader keeps no host alive, and ends with it', async () => {
  const { status, stdout } = runModule(`
    import { readProcesses } from '${import.meta.resolve('../../src/processes/windows/process-table.ts')}'
    const jobs = core.createJobRegistry()
    const id = jobs.start(support.nodeJob(support.IDLE))
    await jobs.monitor.findProcesses([id])
    await jobs.dispose()
    const children = readProcesses().filter(({ parent, name }) => parent === process.pid && name === 'node')
    console.log(JSON.stringify(children.map(({ pid }) => pid)))`)
  const children = JSON.parse(stdout)
  assert.deepEqual([status, children.length], [0, 1])
  await eventually(() => assert.ok(!isAlive(children[0])))
})

test('no reader starts for a job without a process, or for a brief command in a runner', async (context) => {
  const { jobs, start } = registry(context)
  jobs.start({
    kind: 'k',
    label: 'l',
    run: () => ({ cancel() {}, done: sleep(1000, { status: 'completed' }) }),
  })
  await jobs.monitor.survey()
  await jobs.wait(start('', { inRunner: true }), 30_000)
  await sleep(1500)
  assert.deepEqual(ownReaders(), [])
})

test('when the reader dies, jobs go on unseen, with one warning', async (context) => {
  const { jobs, start, warnings } = registry(context, { quietAfterMs: 1000 })
  const ids = [start(IDLE), start(IDLE)]
  const allShow = (note) => eventually(() => ids.forEach((id) => assert.match(jobs.get(id).progress, note)))
  await allShow(/no activity$/)
  process.kill(ownReaders()[0].pid)
  ids.push(start(IDLE))
  await allShow(/^running for \w+$/)
  await jobs.monitor.survey()
  jobs.kill(ids[0])
  assert.equal((await jobs.wait(ids[0], 30_000)).status, 'killed')
  await sleep(1000)
  assert.deepEqual(warnings, [
    'jobs: cannot sample the processes of any job: Error: the process reader has ended',
  ])
  assert.deepEqual(ownReaders(), [])
})
