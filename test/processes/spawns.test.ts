// Real child processes, paired with their jobs.
import { spawn } from 'node:child_process'
import { hasSubscribers } from 'node:diagnostics_channel'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Spawns, unnoticed } from '../../src/processes/spawns.ts'
import { fakeSpawn } from '../support/fake-processes.ts'
import { command } from '../support/commands.ts'
import { fail, registry } from '../support/producer.ts'
import { posixTest } from '../support/system.ts'

const shortLived = () => spawn(process.execPath, ['--version'], { stdio: 'ignore' })

posixTest('jobs that start together and spawn late, in any order, each get their own process', async () => {
  const { jobs } = registry({ maxConcurrentJobsPerOwner: 30 })
  const ids = Array.from({ length: 30 }, (_, index) =>
    jobs.start(command('echo $$', { prepare: index % 3 ? () => sleep((index * 7) % 20) : undefined })),
  )
  shortLived()
  for (const id of ids) await jobs.wait(id, 20_000)
  expect(ids.map((id) => jobs.monitor.job(id).pid)).toEqual(
    ids.map((id) => Number(jobs.read(id).chunks[0].text)),
  )
})

test("what a listener or an inner job spawns is not the producer's", async () => {
  const { jobs, start } = registry()
  jobs.events.subscribe({ owners: 'all' }, () => shortLived())
  let inner
  const outer = start({
    async onRun(job) {
      inner = start({ onRun: (self) => (self.child = shortLived()) })
      await null
      job.append('text')
      job.updateProgress('half')
    },
  })
  await once(inner.child, 'exit')
  expect(jobs.monitor.jobs().map(({ pid }) => pid)).toEqual([inner.child.pid, undefined])
  await Promise.all([outer.end(), inner.end()])
})

test('the first report has the pid, and a late one is told to observers', async () => {
  const { jobs, start } = registry()
  const heard = []
  jobs.monitor.subscribe(({ type, job }) => heard.push([type, job.pid]))
  const prompt = start({ onRun: (job) => (job.child = shortLived()) })
  const late = start({ onRun: (job) => sleep(1).then(() => (job.child = shortLived())) })
  await expect.poll(() => heard).toHaveLength(3)
  expect(heard).toEqual([
    ['registered', prompt.child.pid],
    ['registered', undefined],
    ['processes', late.child.pid],
  ])
  await Promise.all([prompt.end(), late.end()])
})

test('a job that ends in the tick of its late spawn has the pid', async () => {
  const { jobs } = registry()
  let child
  const work = () => sleep(1).then(() => ((child = shortLived()), { status: 'completed' }))
  const id = jobs.start({ kind: 'launcher', label: 'daemon', run: () => ({ cancel() {}, done: work() }) })
  await jobs.wait(id, 20_000)
  expect(jobs.monitor.job(id).pid).toBe(child.pid)
})

test('a program that cannot be started is no process', async () => {
  const { jobs, start } = registry()
  const job = start({ onRun: (self) => (self.failed = once(spawn('no-such-program'), 'error')) })
  await job.failed
  expect(jobs.monitor.job(job.id)).not.toHaveProperty('pid')
  await job.end()
})

test('nothing listens once no job is live, even after a refused start', async () => {
  const { start } = registry()
  const job = start()
  expect(() => start({ onRun: () => fail('broke') })).toThrow('broke')
  expect(hasSubscribers('child_process')).toBe(true)
  await job.end()
  expect(hasSubscribers('child_process')).toBe(false)
})

test('a child of our own is not put down to the job in whose context it is spawned', () => {
  const heard = []
  const spawns = new Spawns({ noteSpawn: (child) => heard.push(child) })
  const [, jobs] = spawns.follow(() => [unnoticed(fakeSpawn), fakeSpawn()])
  spawns.flush()
  spawns.close()
  expect(heard).toEqual([jobs])
})
