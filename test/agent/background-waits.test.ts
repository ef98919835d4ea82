import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Reaction } from '../../src/wait/reaction/reaction.ts'
import { waitedFor } from '../../src/wait/waited-for.ts'
import { agentHost, APIS } from '../support/agent-host.ts'
import { flush, obey } from '../support/producer.ts'

const inBackground = (agent, args) => agent.call('job_wait', { ...args, run_in_background: true })
const untilQueued = (agent) => expect.poll(agent.notices).toHaveLength(1)

describe.each(APIS)('on the %s API', (api) => {
  test('a second wait gives the next error', async () => {
    const { ann } = await agentHost(api)
    const job = ann.start()
    for (const number of [1, 2]) {
      await inBackground(ann, { pattern: 'Error' })
      job.append(`Error ${number}\n`)
      expect(await ann.hear()).toEqual([
        `From job_wait:\ntask-1 (make) printed a match [status: running]\n  ${number}: Error ${number}`,
      ])
    }
  })

  test('a match and the end that follows it are one notice, for any number of waits', async () => {
    const { ann } = await agentHost(api)
    const job = ann.start()
    for (const pattern of ['FAIL', 'AIL', null]) await inBackground(ann, { pattern })
    job.append('FAIL\n')
    await sleep(100)
    ann.beginTurn()
    await job.end({ status: 'completed', detail: 'exit code: 1' })
    expect([await ann.hear(), await ann.beginStep()]).toEqual([
      [
        'From job_wait:\ntask-1 (make) printed a match and ended [status: completed, exit code: 1]\n  1: FAIL',
      ],
      [],
    ])
  })

  test('a queued match is dropped when the agent kills the job, and has the true status when it ends', async () => {
    const { ann } = await agentHost(api)
    for (const [end, notices] of [
      [(job) => ann.kill(job.id), []],
      [(job) => job.end(), [expect.stringContaining('printed a match and ended [status: completed]')]],
    ]) {
      const job = ann.start()
      job.append('up\n')
      await inBackground(ann, { pattern: 'up' })
      await untilQueued(ann)
      await end(job)
      expect((await ann.beginStep([])).filter((text) => text.startsWith('From'))).toEqual(notices)
    }
  })

  test("a watch's last matches share the request of the stock notice", async () => {
    const { ann } = await agentHost(api)
    const job = ann.start()
    await ann.call('job_wait', { pattern: 'Error', repeat: true })
    ann.beginTurn()
    job.append('Error 1\n')
    await job.end()
    expect(await ann.beginStep([])).toEqual([
      expect.stringMatching(/^background job task-1 /),
      expect.stringMatching(/printed a match and ended .*\n {2}1: Error 1$/),
    ])
    expect(await ann.call('job_wait', { cancel: true })).toBe('You have no wait in the background.')
  })
})

describe('a notice is worded as it is delivered', () => {
  async function queued(args) {
    const { ann } = await agentHost('ring')
    const job = ann.start()
    job.append('Found 0 errors\n')
    await inBackground(ann, args)
    await untilQueued(ann)
    return { ann, job }
  }

  test('a pass that an edit has made void is not told, and the wait goes on', async () => {
    const { ann, job } = await queued({ pattern: 'Found 0' })
    await ann.edit()
    const look = vi.spyOn(Reaction.prototype, 'noteLook')
    onTestFinished(() => look.mockRestore())
    job.append('File change detected.\nFound 1 error\n')
    await vi.waitUntil(
      () => look.mock.contexts.some(({ results }) => results[0]?.outcome === 'failed'),
      20_000,
    )
    expect(await ann.beginStep([])).toEqual([])
    job.append('File change detected.\nFound 0 errors\n')
    expect(await ann.hear()).toEqual([expect.stringContaining('5: Found 0 errors')])
  })

  test('a match from before a later tool call says so', async () => {
    const { ann } = await queued({ pattern: 'Found 0' })
    await ann.edit()
    expect(await ann.beginStep()).toEqual([
      expect.stringMatching(/a match \ds ago, before your last tool call/),
    ])
  })

  test('a match that has come since the timeout is the answer', async () => {
    const { ann, job } = await queued({ pattern: 'ready', timeout_ms: 1 })
    job.append('ready\n')
    await sleep(20)
    expect(await ann.beginStep()).toEqual([
      expect.stringMatching(/^From job_wait:\ntask-1 .* printed a match \[/),
    ])
  })

  test('a match that the model has been shown meanwhile is not told, and the next is', async () => {
    const { ann, job } = await queued({ pattern: 'Found' })
    await ann.call('job_wait', { pattern: 'Found' })
    expect(await ann.beginStep()).toEqual([])
    job.append('Found 1 error\n')
    expect(await ann.hear()).toEqual([expect.stringMatching(/running\]\n {2}2: Found 1 error$/)])
  })
})

test("a server's own restart neither hides its error nor holds it back", async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start()
  await ann.edit()
  await inBackground(ann, { pattern: 'Error' })
  job.append('Error: worker crashed\nRestarting worker\n')
  expect(await ann.hear()).toEqual([expect.stringMatching(/a match \[status: running\]\n {2}1: Error/)])
})

test.each([
  [{ completionDelivery: 'quiet' }, 0],
  [{ maxConsecutiveWakes: 2 }, 2],
])('with %j on the stock tools, three notices wake %i times', async (stock, wakes) => {
  const { ann } = await agentHost('callback', { stock })
  async function notify() {
    const job = ann.start()
    await inBackground(ann, { job_id: job.id })
    await job.end()
    expect(await ann.beginStep()).toEqual([expect.stringContaining(`${job.id} (make) ended`)])
  }
  for (let count = 0; count < 3; count++) await notify()
  expect(ann.wakes).toBe(wakes)
  ann.hearUser()
  await notify()
  expect(ann.wakes).toBe(wakes && wakes + 1)
})

test.each([
  ['user', 0, 'user'],
  ['user', 0, 'retry'],
  ['parent', 1, 'user'],
])(
  'after a turn that the %s cancelled a notice wakes %i times, until a %s message',
  async (kind, wakes, source) => {
    const { ann } = await agentHost('ring')
    const jobs = [ann.start(), ann.start()]
    for (const { id } of jobs) await inBackground(ann, { job_id: id })
    ann.endTurn({ kind: 'aborted', reason: { kind } })
    await jobs[0].end()
    await ann.prepared()
    expect(ann.wakes).toBe(wakes)
    ann.hearUser(source)
    expect(await ann.beginStep()).toEqual([expect.stringContaining('task-1 (make) ended')])
    await jobs[1].end()
    await expect.poll(() => ann.wakes).toBe(wakes + 1)
  },
)

test('a job that the agent kills drops out of its waits, which go on for the others', async () => {
  const { ann, jobs } = await agentHost('ring')
  const [killed, other] = [ann.start(), ann.start()]
  await inBackground(ann, { job_id: killed.id })
  await inBackground(ann, { pattern: 'up' })
  ann.kill(killed.id)
  await flush()
  expect([await ann.beginStep(), waitedFor(jobs.monitor, other.id)]).toEqual([[], ['a line matching "up"']])
  other.append('up\n')
  expect(await ann.hear()).toEqual([
    'From job_wait:\ntask-2 (make) printed a match [status: running]\n  1: up',
  ])
})

test("a wait stops with its agent, even on an unowned job, and the row's end tells the others", async () => {
  const { ann, addAgent, row, start, jobs } = await agentHost('ring')
  const [bob, { id }] = [await addAgent('bob'), start({ onCancel: obey })]
  await inBackground(bob, { job_id: id, pattern: 'never' })
  await inBackground(ann, { job_id: id })
  expect(waitedFor(jobs.monitor, id)).toEqual(['a line matching "never"', 'the end'])
  await bob.dispose()
  expect(waitedFor(jobs.monitor, id)).toEqual(['the end'])
  await row.dispose()
  await expect.poll(ann.notices).toEqual([expect.stringContaining('its plugin was stopped')])
  expect([ann.wakes, bob.notices(), waitedFor(jobs.monitor, id)]).toEqual([0, [], []])
})

test('of 30 calls at once 20 are taken, and a wait that ends makes room', async () => {
  const { ann } = await agentHost('ring')
  const [first, second] = [ann.start(), ann.start()]
  const watch = ({ id }) => inBackground(ann, { job_id: id, pattern: 'never' })
  const answers = await Promise.all(Array(30).fill(first).map(watch))
  expect(answers.map((answer) => answer.slice(0, 26))).toEqual([
    ...Array(20).fill('Waiting in the background '),
    ...Array(10).fill('Error: you already have 20'),
  ])
  await first.end()
  await ann.hear()
  expect(await watch(second)).toMatch(/^Waiting/)
})

describe('repeat', () => {
  const WATCH = { pattern: 'Error', repeat: true }

  test('matches that come together share a notice, each with its trace, and none is given twice', async () => {
    const { ann } = await agentHost('ring')
    const job = ann.start()
    await ann.call('job_wait', WATCH)
    expect(await ann.call('job_wait', WATCH)).toMatch(/^Already waiting/)
    job.append(
      `Error 1\n  at one\n${'GET /health\n'.repeat(900)}Error 2\n  at two\n${'GET /\n'.repeat(900)}Error 3`,
    )
    expect(await ann.hear()).toEqual([
      expect.stringMatching(/printed 3 matches, in lines 1-1805 [^]*at one[^]*at two[^]*1805: Error 3\n/),
    ])
    job.append(' goes on\nError 4\n')
    expect(await ann.hear()).toEqual([expect.stringMatching(/printed a match [^]*1806: Error 4$/)])
    expect(ann.wakes).toBe(2)
  })

  test('each of six errors among noise has its trace', async () => {
    const { ann } = await agentHost('ring')
    const job = ann.start()
    await ann.call('job_wait', WATCH)
    job.append(`${'GET /api/products 200\n'.repeat(100)}Error\n  at a\n  at b\n  at c\n`.repeat(6))
    expect((await ann.hear())[0].match(/: Error\n.*at a\n.*at b\n.*at c\n/g)).toHaveLength(6)
  })

  test('a flood is summed up, wakes only so often, prolongs no turn, and loses no match', async () => {
    const { ann } = await agentHost('callback', { stock: { maxConsecutiveWakes: 1 } })
    const job = ann.start()
    const flood = () => job.append('Error again\n'.repeat(1000))
    await ann.call('job_wait', WATCH)
    ann.beginTurn()
    flood()
    await sleep(800)
    expect(ann.notices()).toEqual([])
    ann.endTurn()
    const [first] = await ann.hear()
    expect([first, first.length < 1000]).toEqual([
      expect.stringMatching(/ 1000 matches[^]*will not wake you/),
      true,
    ])
    flood()
    await sleep(2000)
    flood()
    await sleep(100)
    expect([ann.wakes, await ann.beginStep()]).toEqual([
      1,
      [expect.stringContaining('2000 matches, in lines 1001-3000')],
    ])

    // Its wakes are its own.
    await inBackground(ann, {})
    await job.end()
    await expect.poll(() => ann.wakes).toBe(2)
  })

  test('cancel ends the waits that it names, and hands over what they had found', async () => {
    const { ann, jobs } = await agentHost('ring')
    const job = ann.start()
    for (const pattern of ['Error', 'Warning']) await ann.call('job_wait', { pattern, repeat: true })
    job.append('Error 1\n')
    await sleep(50)
    expect(await ann.call('job_wait', { cancel: true, pattern: 'nope' })).toMatch(
      /^No such wait.*Error.*Warning/,
    )
    expect(await ann.call('job_wait', { ...WATCH, cancel: true })).toBe(
      'No longer waiting for each line matching "Error" (task-1). No job was stopped.',
    )
    expect([await ann.beginStep(), waitedFor(jobs.monitor, job.id), job.cancels]).toEqual([
      [expect.stringContaining('1: Error 1')],
      ['each line matching "Warning"'],
      [],
    ])
  })

  test('a match that the model has meanwhile read wakes nobody', async () => {
    const { ann } = await agentHost('ring')
    const job = ann.start()
    await ann.call('job_wait', WATCH)
    job.append('Error 1\n')
    await ann.call('job_output', { job_id: job.id })
    await sleep(800)
    expect([ann.wakes, await ann.beginStep()]).toEqual([0, []])
  })
})
