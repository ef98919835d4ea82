// With a fake clock and a fake system. `test/installed/harness/agent.test.ts` has a real hang.
import { expect, test, vi } from 'vitest'
import { agentHost } from '../support/agent-host.ts'
import { sample } from '../support/fake-processes.ts'
import { pass, spawnWith, useOneFakeClock } from '../support/fake-system.ts'
import { flush } from '../support/producer.ts'

vi.mock('../../src/processes/worker.ts', () => import('../support/fake-system.ts'))
vi.mock('../../src/processes/read.ts', () => ({ canSample: true }))
useOneFakeClock()

const [SECOND, MINUTE] = [1000, 60_000]
const hostWith = (options) => agentHost('ring', { journal: false, ...options })

function start(agent, fieldsNow = () => ({ waitsOn: 'pipe' })) {
  const onRun = ({ append }) => (spawnWith(() => [sample(fieldsNow())]), append('taking the lock\n'))
  return agent.start({ onRun })
}

test.each([{}, { quietAfterMs: 'off' }])(
  'with %j, jobs that stall together share one notice, which wakes, and none is for a job that works, listens or sleeps',
  async (jobs) => {
    const { ann, addAgent } = await hostWith({ jobs })
    const bob = await addAgent('bob')
    start(bob, () => ({ hasTimer: true }))
    start(bob, () => ({ listens: true }))
    start(bob, () => ({ runMark: performance.now() }))
    bob.start()
    const first = start(ann)
    await pass(15 * SECOND)
    const second = start(ann, () => ({ hasTimer: null }))
    await pass(5 * MINUTE)
    expect(ann.notices()).toEqual([])
    await pass(31 * SECOND)
    expect(ann.notices()).toEqual([
      expect.stringMatching(
        `^2 background jobs have stalled:\n${first.id} .*: for 5m no output and no activity, waiting on a pipe\n  taking the lock\n${second.id} `,
      ),
    ])
    await pass(60 * MINUTE)
    expect([ann.notices().length, ann.wakes, bob.notices()]).toEqual([1, 1, []])
  },
)

test('the notice and maxStalledMs are two deadlines on one clock, which work sets back', async () => {
  const { ann } = await hostWith({ jobs: { maxStalledMs: '10m' } })
  let runMark = 0
  const job = start(ann, () => ({ runMark }))
  await pass(5 * MINUTE)
  runMark++
  await pass(5 * MINUTE)
  expect(ann.notices()).toEqual([])
  await pass(31 * SECOND)
  expect([ann.notices().length, job.cancels]).toEqual([1, []])
  await pass(5.5 * MINUTE)
  expect(job.cancels).toEqual(['maxStalledMs exceeded after 10m'])
})

test('a busy agent is not woken, and a notice that it has not seen leaves out a job that has ended or works again', async () => {
  const { ann } = await hostWith()
  ann.beginTurn()
  const [killed, resumed, stuck] = [start(ann), start(ann), start(ann)]
  await pass(6 * MINUTE)
  expect([ann.notices().length, ann.wakes]).toEqual([1, 0])
  ann.kill(killed.id)
  resumed.append('got it\n')
  expect(await ann.beginStep()).toEqual([
    expect.stringMatching(`^1 background job has stalled:\n${stuck.id} `),
  ])
  await pass(6 * MINUTE)
  expect(ann.notices()).toEqual([expect.stringContaining(resumed.id)])
  ann.kill(resumed.id)
  expect(await ann.beginStep([])).toEqual([])
})

test('the notice can be off, and an edit reaches jobs that have stalled already', async () => {
  const { ann, row } = await hostWith()
  await row.update({ stallNoticeMs: 'off' })
  await flush()
  start(ann)
  await pass(60 * MINUTE)
  expect(ann.notices()).toEqual([])
  await row.update({ stallNoticeMs: '30m' })
  await flush()
  await pass(16 * SECOND)
  expect(ann.notices()).toEqual([expect.stringContaining('for 59m no output')])
})
