import { expect, test } from 'vitest'
import CallbackJobs from '../../../src/harness/callback/plugin.ts'
import { fail, flush, NOW, obey, useFakeClock } from '../../support/producer.ts'
import { simulatedHost } from '../../support/simulated-host.ts'

useFakeClock()

test('the id is taken after run, and the owner must be the registered Agent', async () => {
  const { jobs, start, addAgent } = await simulatedHost(CallbackJobs)
  const owner = addAgent('ann')
  expect(() => start({ onRun: () => fail('broke') })).toThrow('broke')
  expect(() => start({ owner: { ...owner } })).toThrow('agent "ann" is not the registered agent instance')
  start({ owner })
  expect(jobs.list(owner)).toStrictEqual([
    {
      id: 'bash-1',
      kind: 'bash',
      label: 'make',
      ownerSession: 'ann',
      status: 'running',
      startedAt: NOW,
      reported: false,
    },
  ])
})

test('read gives the stream if there is one, else the output on every finished read', async () => {
  const { jobs, start } = await simulatedHost(CallbackJobs)
  const texts = ['a', 'b']
  const started = [start({ hooks: { readOutput: () => texts.shift() ?? '' } }), start()]
  const readAll = () => started.map(({ id }) => jobs.read(id).text)
  expect(readAll()).toEqual(['a', ''])
  for (const job of started) await job.end({ status: 'completed', output: 'final' })
  expect([readAll(), readAll()]).toEqual([
    ['b', 'final'],
    ['', 'final'],
  ])
})

test.each([
  ['nothing', false, () => {}],
  ['a live read', false, (jobs, id) => jobs.read(id)],
  ['a kill', true, (jobs, id) => jobs.kill(id, undefined, 'why')],
  ['a waiter', true, (jobs, id) => void jobs.wait(id, 100)],
])('after %s the notice sees reported: %s', async (_name, reported, act) => {
  const { jobs, start } = await simulatedHost(CallbackJobs)
  const notices = []
  jobs.onJobDone((snapshot) => notices.push(snapshot))
  const job = start()
  act(jobs, job.id)
  await job.end({ status: 'killed', detail: 'SIGTERM' })
  expect(notices).toMatchObject([{ reported, detail: 'SIGTERM' }])
})

test('listeners that throw or reject are warnings', async () => {
  const { jobs, start, warnings } = await simulatedHost(CallbackJobs)
  const job = start()
  for (const listener of [() => fail('a'), async () => fail('b')]) {
    jobs.onJobsChanged(listener)
    jobs.onJobDone(listener)
  }
  await job.end()
  expect(warnings.sort()).toEqual([
    'jobs: onJobDone listener rejected for bash-1: Error: b',
    'jobs: onJobDone listener threw for bash-1: Error: a',
    'jobs: onJobsChanged listener rejected: Error: b',
    'jobs: onJobsChanged listener threw: Error: a',
  ])
})

test('onJobDone hears owner disposal but not service disposal', async () => {
  const { jobs, start, addAgent, service } = await simulatedHost(CallbackJobs)
  const [ann, bob] = [addAgent('ann'), addAgent('bob')]
  for (const owner of [ann, bob, bob]) start({ owner, onCancel: obey })
  const heard = []
  jobs.onJobDone(({ reported }, owner) => heard.push(`done ${owner.id} ${reported}`))
  jobs.onJobsChanged((owner) => heard.push(owner.id))
  await ann.dispose()
  await service.dispose()
  await flush()
  expect(heard).toEqual(['ann', 'ann', 'done ann true', 'ann', ...Array(5).fill('bob')])
})
