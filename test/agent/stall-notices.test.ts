// With a fake clock and a fake system. `test/installed/harness/agent.test.ts` has a real hang.
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { agentHost } from '../support/agent-host.ts'
import { sample } from '../support/fake-processes.ts'
import { pass, spawnWith, system, useOneFakeClock } from '../support/fake-system.ts'
import { flush } from '../support/producer.ts'

vi.mock('../../src/processes/worker.ts', () => import('../support/fake-system.ts'))
vi.mock('../../src/processes/read.ts', () => ({ canSample: true }))
useOneFakeClock()

const [SECOND, MINUTE] = [1000, 60_000]
const hostWith = (options) => agentHost('ring', { journal: false, ...options })
const STALLS_ALONE = { silenceNoticeMs: 'off' }

function start(agent, fieldsNow = () => ({ waitsOn: 'pipe' }), label) {
  const onRun = ({ append }) => (spawnWith(() => [sample(fieldsNow())]), append('taking the lock\n'))
  return agent.start({ onRun, ...(label && { label }) })
}

const tick = () => ({ hasTimer: true, runMark: performance.now() })
const compute = () => ({ runMark: performance.now(), cpuMs: performance.now() })

test.each([{}, { quietAfterMs: 'off' }])(
  'with %j, jobs that stall together share one notice, which wakes, and none is for a job that works, listens or sleeps',
  async (jobs) => {
    const { ann, addAgent } = await hostWith({ jobs, config: STALLS_ALONE })
    const bob = await addAgent('bob')
    start(bob, () => ({ hasTimer: true }))
    start(bob, () => ({ listens: true }))
    start(bob, () => ({ runMark: performance.now() }))
    start(bob, () => ({ watchesFiles: true }))
    start(bob, () => ({ hasTimer: null }))
    start(bob, () => ({ hasTimer: null, waitsOn: 'lock', runMark: performance.now() }))
    start(bob, () => ({ ...tick(), sleeps: true }))
    bob.start()
    const first = start(ann)
    await pass(15 * SECOND)
    const second = start(ann, () => ({ hasTimer: null, waitsOn: 'connection' }))
    await pass(5 * MINUTE)
    expect(await ann.heard()).toEqual([])
    await pass(45 * SECOND)
    expect(await ann.heard()).toEqual([
      expect.stringMatching(
        `^2 background jobs have stalled:\n${first.id} .*: for 6m no output, and for the last 5m no activity, waiting on a pipe\n  taking the lock\n${second.id} `,
      ),
    ])
    await pass(60 * MINUTE)
    expect([await ann.beginStep(), ann.wakes, await bob.beginStep()]).toEqual([[], 1, []])
  },
)

test('the notice and maxStalledMs are two deadlines on one clock, which work sets back', async () => {
  const { ann } = await hostWith({ jobs: { maxStalledMs: '10m' } })
  let runMark = 0
  const job = start(ann, () => ({ runMark }))
  await pass(5 * MINUTE)
  runMark++
  await pass(5 * MINUTE)
  expect(await ann.heard()).toEqual([])
  await pass(31 * SECOND)
  expect([(await ann.heard()).length, job.cancels]).toEqual([1, []])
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
  // Except on Linux, a fake process has a start time, and so the request waits for a look for leftovers.
  await pass(10)
  expect(await ann.beginStep()).toEqual([
    expect.stringMatching(`^1 background job has stalled:\n${stuck.id} `),
  ])
  await pass(6 * MINUTE)
  expect(ann.notices()).toHaveLength(1)
  ann.kill(resumed.id)
  await pass(10)
  expect(await ann.beginStep([])).toEqual([])
})

test('a notice that a Stop drops is told with the next request, and then never again', async () => {
  const { ann } = await hostWith()
  start(ann)
  await pass(6 * MINUTE)
  const request = ann.claim()
  expect(await request.decide()).toHaveLength(1)
  request.end({ kind: 'aborted', reason: { kind: 'user' } })
  await pass(6 * MINUTE)
  expect([await ann.beginStep(), ann.wakes]).toEqual([[expect.stringContaining('for 12m no output')], 1])
  await pass(60 * MINUTE)
  expect(await ann.beginStep()).toEqual([])
})

test('the notice can be off, and an edit reaches jobs that have stalled already', async () => {
  const { ann, row } = await hostWith()
  await row.update({ ...STALLS_ALONE, stallNoticeMs: 'off' })
  await flush()
  start(ann)
  await pass(60 * MINUTE)
  expect(await ann.heard()).toEqual([])
  await row.update({ ...STALLS_ALONE, stallNoticeMs: '30m' })
  await flush()
  await pass(16 * SECOND)
  expect(await ann.heard()).toEqual([
    expect.stringContaining('for 1h no output, and for the last 59m no activity'),
  ])
})

test('a job that only ticks is reported once, and never stopped', async () => {
  const { ann } = await hostWith({ jobs: { maxStalledMs: '1m' } })
  const job = start(ann, () => ({ ...tick(), waitsOn: 'connection' }))
  await pass(5.5 * MINUTE + SECOND)
  expect(await ann.beginStep([])).toEqual([
    expect.stringMatching(
      `^1 background job may have stalled:\n${job.id} .*: for 5m no output and ticking, waiting on an open connection\n  taking the lock\nTicking means`,
    ),
  ])
  await pass(60 * MINUTE)
  expect([await ann.heard(), ann.wakes, job.cancels]).toEqual([[], 1, []])
})

test('ticks that are a minute apart keep the clock running', async () => {
  const { ann } = await hostWith()
  start(ann, () => ({ hasTimer: true, runMark: Math.floor(performance.now() / MINUTE) }))
  await pass(7 * MINUTE)
  expect(await ann.heard()).toEqual([expect.stringContaining('ticking')])
})

test("the notice's clock runs on when the ticks end, and the limit's starts then", async () => {
  const { ann } = await hostWith({ jobs: { maxStalledMs: '3m' } })
  const until = performance.now() + 3 * MINUTE
  const job = start(ann, () => ({
    hasTimer: performance.now() < until,
    runMark: Math.min(performance.now(), until),
  }))
  await pass(5.5 * MINUTE + SECOND)
  expect([await ann.heard(), job.cancels]).toEqual([
    [expect.stringContaining('for 5m no output and no activity')],
    [],
  ])
  await pass(1.5 * MINUTE)
  expect(job.cancels).toEqual(['maxStalledMs exceeded after 3m'])
})

test('a notice gives the real silence, and is dropped if the job has worked since it fell due', async () => {
  const { ann } = await hostWith()
  ann.beginTurn()
  let runMark = 0
  start(ann, () => ({ runMark }))
  await pass(6 * MINUTE)
  runMark++
  await pass(MINUTE + 10 * SECOND)
  expect(await ann.beginStep()).toEqual([])
  await pass(5 * MINUTE)
  expect(await ann.beginStep()).toEqual([
    expect.stringContaining('for 12m no output, and for the last 5m no activity'),
  ])
})

describe('a client of another job', () => {
  const client = (peer) => () => ({ waitsOn: 'connection', awaits: [peer] })
  const server = (fieldsNow) => () => ({
    pid: 7,
    listens: true,
    ports: [80],
    hasUnixClient: true,
    ...fieldsNow(),
  })

  test.each(['port 80', 'unix socket', 'pid 7'])(
    'that waits on %s stalls only once that job has stopped working',
    async (peer) => {
      const { ann, addAgent } = await hostWith({ jobs: { maxStalledMs: '10m' } })
      const until = performance.now() + 40 * MINUTE
      start(
        await addAgent('bob'),
        server(() => ({ cpuMs: Math.min(performance.now(), until) })),
      )
      const job = start(ann, client(peer))
      await pass(45 * MINUTE)
      expect([await ann.heard(), job.cancels]).toEqual([[], []])
      await pass(MINUTE)
      expect(await ann.heard()).toEqual([
        expect.stringContaining('for 46m no output, and for the last 5m no activity'),
      ])
    },
  )

  test('is spared by one whose work is too light to read as working', async () => {
    const { ann } = await hostWith()
    start(
      ann,
      server(() => ({ cpuMs: performance.now() / 100 })),
    )
    start(ann, client('port 80'))
    await pass(20 * MINUTE)
    expect(await ann.heard()).toEqual([])
  })

  test('is spared however far apart costly samples are, and whichever job is seen first', async () => {
    system.costMs = 300
    onTestFinished(() => pass(2 * MINUTE).then(() => (system.costMs = 0)))
    const { ann } = await hostWith()
    start(ann, client('port 80'))
    start(ann, server(compute))
    await pass(40 * MINUTE)
    expect(await ann.heard()).toEqual([])
  })

  test('is spared by one that prints, or that waits on a third in turn, and not by a stranger to it', async () => {
    const { ann } = await hostWith()
    const database = start(ann, () => ({ listens: true, ports: [5432] }))
    start(
      ann,
      server(() => ({ awaits: ['port 5432', 'port 80'] })),
    )
    start(ann, client('port 80'))
    const other = start(ann, client('port 81'))
    for (let count = 0; count < 30; count++) await pass(20 * SECOND).then(() => database.append('.'))
    expect(await ann.heard()).toEqual([expect.stringMatching(`^1 background job has stalled:\n${other.id} `)])
  })
})

describe('a long silence', () => {
  test.each([{}, { quietAfterMs: 'off' }])(
    'with %j is reported once, whatever can be seen of the job',
    async (jobs) => {
      const { ann } = await hostWith({ jobs })
      start(ann, () => ({ childMark: performance.now() }))
      await pass(10 * SECOND)
      start(ann, () => ({ hasTimer: true }))
      ann.start().append('no process\n')
      await pass(29 * MINUTE)
      expect(await ann.heard()).toEqual([])
      await pass(MINUTE + 31 * SECOND)
      expect(
        (await ann.heard())[0]
          .replaceAll(/ \(.*\)/g, '')
          .split('\n')
          .slice(0, -1),
      ).toEqual([
        '3 background jobs have gone silent:',
        'task-1: no output for 30m, working',
        '  taking the lock',
        'task-2: no output for 30m, sleeping',
        '  taking the lock',
        'task-3: no output for 30m',
        '  no process',
      ])
      await pass(60 * MINUTE)
      expect([await ann.heard(), ann.wakes]).toEqual([[], 1])
    },
  )

  test('spares a job that computes, if only in bursts or in brief children, listens, watches files or shows progress', async () => {
    const { ann } = await hostWith()
    start(ann, compute)
    start(ann, () => ({ hasTimer: true, cpuMs: Math.floor(performance.now() / (4 * MINUTE)) * 10 * SECOND }))
    start(ann, () => ({ childMark: performance.now(), childCpuMs: performance.now() }))
    start(ann, () => ({ isRunnable: true }))
    start(ann, () => ({ listens: true }))
    start(ann, () => ({ listens: true, bytesWritten: performance.now() }))
    start(ann, () => ({ watchesFiles: true }))
    ann.start({ label: 'npx tsc --watch' })
    const workflow = ann.start({ kind: 'workflow' })
    for (let phase = 0; phase < 3; phase++)
      await pass(20 * MINUTE).then(() => workflow.updateProgress(`phase ${phase}`))
    expect(await ann.heard()).toEqual([])
  })

  test('is reported once the computing is over, and for a loop that is now and then caught running', async () => {
    const { ann } = await hostWith()
    const until = performance.now() + 40 * MINUTE
    let samples = 0
    start(ann, () => ({ childMark: performance.now(), isRunnable: ++samples % 5 === 0 }))
    start(ann, () => ({ hasTimer: true, cpuMs: Math.min(performance.now(), until) }))
    await pass(47 * MINUTE)
    expect(await ann.beginStep([])).toEqual([expect.stringMatching(/^1 .*\ntask-1 /)])
    await pass(MINUTE + 16 * SECOND)
    expect(await ann.beginStep([])).toEqual([
      expect.stringMatching(/^1 .*\ntask-2 .*: no output for 48m, sleeping/),
    ])
  })

  test("spares a subagent's job for as long as a subagent is at work", async () => {
    const { ann, addAgent, ctx } = await hostWith()
    const child = await addAgent('child', { header: { origin: 'subagent', parentSession: 'ann' } })
    ann.start({ kind: 'subagent' })
    for (let step = 0; step < 3; step++)
      await pass(20 * MINUTE).then(() =>
        ctx.emit('session/event', child.session, { type: 'assistant/message' }),
      )
    await pass(29 * MINUTE)
    expect(await ann.heard()).toEqual([])
    await pass(2 * MINUTE)
    expect(await ann.heard()).toEqual([expect.stringContaining('no output for 1h 31m')])
  })

  test('spares a server through a sample that fails', async () => {
    const { ann } = await hostWith()
    let isBroken = false
    start(ann, () => (isBroken ? JSON.parse('broken') : { listens: true }))
    await pass(40 * MINUTE)
    isBroken = true
    await pass(MINUTE)
    isBroken = false
    await pass(20 * MINUTE)
    expect(await ann.heard()).toEqual([])
  })

  test('is not reported for a job that has had the stall notice, and is where that notice is off', async () => {
    const [{ ann }, { ann: other }] = [await hostWith(), await hostWith({ config: { stallNoticeMs: 'off' } })]
    for (const agent of [ann, other]) start(agent)
    await pass(60 * MINUTE)
    expect([await ann.heard(), await other.heard()]).toEqual([
      [expect.stringContaining('has stalled')],
      [expect.stringContaining('no output for 1h, no activity, waiting on a pipe')],
    ])
  })

  test("leaves out a machine's sleep", async () => {
    const { ann } = await hostWith({ jobs: { quietAfterMs: 'off' } })
    ann.start().append('.')
    await pass(MINUTE)
    const clock = performance.now.bind(performance)
    const slept = vi.spyOn(performance, 'now').mockImplementation(() => clock() + 60 * MINUTE)
    await pass(20 * MINUTE)
    const early = await ann.heard()
    await pass(10 * MINUTE)
    const late = await ann.heard()
    slept.mockRestore()
    expect([early, late]).toEqual([[], [expect.stringContaining('no output for 30m')]])
  })
})
