import { expect, test } from 'vitest'
import RingJobs from '../../../src/harness/ring/plugin.ts'
import { fail, NOW, obey, useFakeClock } from '../../support/producer.ts'
import { simulatedHost } from '../../support/simulated-host.ts'

useFakeClock()

const labelsOn = (ctx) => ctx.fiber.getEffects().map(({ label }) => label)

test('the config defaults are the stock ones, for a missing or an empty config', () => {
  const stock = {
    maxConcurrentJobsPerOwner: 10,
    retainBytes: 262144,
    settledRetainBytes: 16384,
    pumpPollMs: 150,
  }
  for (const config of [undefined, null, {}]) expect(RingJobs.Config.parse(config)).toMatchObject(stock)
})

test('preflight checks the owner, then the controller, then the spec', async () => {
  const bare = await simulatedHost(RingJobs, {}, { agents: false, controller: false })
  expect(() => bare.start({ owner: 'ann' })).toThrow('background job ownership requires the agent registry')
  expect(() => bare.start({ kind: '' })).toThrow('no job controller serves this agent')
  const { start } = await simulatedHost(RingJobs)
  expect(() => start({ owner: 'ann', kind: '' })).toThrow(
    'session "ann" has no live agent (background job owner must be live)',
  )
  expect(() => start({ kind: '' })).toThrow('invalid job kind')
})

test('up to harness 0.2.0 it counts ids per kind before run, and writes no record', async () => {
  const { start, addAgent } = await simulatedHost(RingJobs)
  const ann = addAgent('ann')
  expect(() => start({ onRun: () => fail('broke') })).toThrow('broke')
  expect([start({ owner: 'ann' }).id, start({ kind: 'pty' }).id]).toEqual(['bash-2', 'pty-1'])
  expect(ann.session.records).toEqual([])
})

test('from harness 0.2.1 it writes both records, and a failing append is only a warning', async () => {
  const { jobs, start, addAgent, warnings } = await simulatedHost(RingJobs, {}, { records: true })
  const { session } = addAgent('ann')
  const job = start({ owner: 'ann', toolCall: { callId: 'c', rootCallId: 'r' } })
  jobs.kill(job.id, 'ann', 'why')
  await job.end({ status: 'killed', result: 'private' })
  const first = {
    jobId: job.id,
    owner: 'ann',
    kind: 'bash',
    label: 'make',
    startedAt: NOW,
    toolCall: { callId: 'c', rootCallId: 'r' },
  }
  expect(session.records).toStrictEqual([
    ['job/registered', first],
    [
      'job/settled',
      { ...first, finishedAt: NOW, status: 'killed', cause: 'kill', producerReported: true, detail: 'why' },
    ],
  ])
  const broken = start({ owner: 'ann' })
  await broken.end({})
  expect(session.records.at(-1)[1].producerReported).toBe(false)

  session.append = () => fail('closed')
  const unrecorded = start({ owner: 'ann' })
  await unrecorded.end()
  expect(warnings.slice(1)).toEqual(
    Array(2).fill(`jobs: failed to record lifecycle for ${unrecorded.id}: Error: closed`),
  )
})

test("a preset's controller and scoped listener serve its own agents, until its fiber ends", async () => {
  const { jobs, start, addAgent, addPreset } = await simulatedHost(RingJobs, {}, { controller: false })
  const heard = []
  const mount = (name) =>
    addPreset((scoped) => {
      scoped.attachController(name)
      scoped.events.subscribe({ owners: 'scope' }, () => heard.push(name))
    })
  const [first] = [await mount('first'), await mount('second')]
  jobs.events.subscribe({ owners: 'scope' }, () => heard.push('unscoped'))
  jobs.events.subscribe({ owners: 'all' }, () => heard.push('all'))
  addAgent('ann', first.key)
  addAgent('bob')
  const job = start({ owner: 'ann' })
  expect(heard).toEqual(['all', 'unscoped', 'first'])
  expect(() => start({ owner: 'bob' })).toThrow('no job controller')
  await first.fiber.dispose()
  expect(() => start({ owner: 'ann' })).toThrow('no job controller')
  expect(jobs.get(job.id, 'ann').status).toBe('running')
})

test('capacity and cleanup follow the Agent object, and access follows its id', async () => {
  const { jobs, start, addAgent } = await simulatedHost(RingJobs, { maxConcurrentJobsPerOwner: 1 })
  const old = addAgent('ann')
  start({ owner: 'ann', onCancel: obey })
  await old.unregister()
  addAgent('ann')
  const { id } = start({ owner: 'ann' })
  expect(jobs.list('ann')).toHaveLength(2)
  await old.dispose()
  expect(jobs.list('ann')).toMatchObject([{ id, status: 'running' }])
})

test('a disposed agent is refused, and service disposal takes its cleanups off the others', async () => {
  const { start, addAgent, service } = await simulatedHost(RingJobs)
  const [ann, bob] = [addAgent('ann'), addAgent('bob')]
  await bob.dispose()
  expect(() => start({ owner: 'bob' })).toThrow('inactive context')
  start({ owner: 'ann', onCancel: obey })
  start({ owner: 'ann', onCancel: obey })
  expect(labelsOn(ann.ctx)).toEqual(['jobs.ownerCleanup()'])
  expect(labelsOn(service.ctx)).toContain('jobs teardown')
  await service.dispose()
  expect(() => start({ owner: 'ann' })).toThrow()
  expect(labelsOn(ann.ctx)).toEqual([])
})

test.each([
  ['completed', 'the user asked to stop it'],
  ['killed', 'stopped by the user; cancelled by the user'],
])(
  "a job that both the inspector and the host's button stopped, and that is %s, says so",
  async (status, detail) => {
    const { jobs, start } = await simulatedHost(RingJobs)
    const job = start()
    jobs.monitor.stop(job.id)
    jobs.kill(job.id, undefined, 'cancelled by the user')
    await job.end({ status })
    expect(jobs.get(job.id).detail).toBe(detail)
  },
)
