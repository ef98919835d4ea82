// What a Stop, a failed request or a restart does to a notice. `test/installed/harness/stop.test.ts` has rc.8 itself.
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Excerpts } from '../../src/agent/excerpts.ts'
import agentRow from '../../src/agent/plugin.ts'
import { WaitNotices } from '../../src/agent/wait/notices.ts'
import { agentHost, APIS, toolNamed } from '../support/agent-host.ts'
import { crash, storedJobs } from '../support/history.ts'
import { flush } from '../support/producer.ts'
import { messageOf } from '../support/simulated-agent.ts'

const FAILURE = `cart.c:1:2: error: broken\n${'compiled a page\n'.repeat(500)}the last line\n`
const STOP = { kind: 'aborted', reason: { kind: 'user' } }

async function fail(job) {
  job.append(FAILURE)
  await job.end({ status: 'failed' })
}

/** No excerpt is ready until the returned function is called. */
function slowExcerpts() {
  const [{ promise, resolve }, { digestOf }] = [Promise.withResolvers(), Excerpts.prototype]
  const slow = vi.spyOn(Excerpts.prototype, 'digestOf').mockImplementation(function (...args) {
    return promise.then(() => digestOf.apply(this, args))
  })
  onTestFinished(() => slow.mockRestore())
  const release = () => resolve()
  // The last lines are read first.
  return Object.assign(release, { begun: () => vi.waitUntil(() => slow.mock.calls.length, 20_000) })
}

/** A hold then lasts until the test ends it. */
function stopClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
}

const isHeld = (deciding) => Promise.race([deciding.then(() => false), flush().then(() => true)])

const countsIn = ({ transcript }, words) => words.map((word) => transcript.join('\n').split(word).length - 1)

/** Each brings about a fact, and gives the words that must reach the model once. */
const FACTS = {
  async 'a failure'(agent) {
    await fail(agent.start())
    return ['[status: failed]', 'error: broken', 'the last line']
  },
  async 'a failure that a background wait keeps quiet'(agent) {
    const job = agent.start()
    await agent.call('job_wait', { run_in_background: true })
    await fail(job)
    await vi.waitUntil(() => agent.notices().length, 20_000)
    return ['[status: failed]', 'error: broken', 'the last line']
  },
  async "a watch's match"(agent) {
    const job = agent.start()
    job.append('Error 1\n')
    await agent.call('job_wait', { pattern: 'Error', repeat: true })
    await vi.waitUntil(() => agent.notices().length, 20_000)
    return ['1: Error 1']
  },
  async 'a compaction'(agent) {
    agent.start()
    agent.record('compaction/summary')
    agent.inject(messageOf('a message', 'other'))
    return ['you still have 1 live']
  },
}

/** Each takes a request as far as that point. */
const POINTS = {
  'before the inbox is taken': (agent) => ({ abort() {}, end: agent.endTurn }),
  'before our hook': (agent) => agent.claim(),
  'within our hook'(agent) {
    const request = agent.claim()
    return { ...request, deciding: request.decide() }
  },
  async 'after our hook'(agent) {
    const request = agent.claim()
    return (await agent.prepared(), await request.decide(), request)
  },
  async 'once the step is open'(agent) {
    const request = await POINTS['after our hook'](agent)
    return (request.open(), request)
  },
  async 'once the Session has the messages'(agent) {
    const request = await POINTS['after our hook'](agent)
    return (request.record(), request)
  },
}

const ENDINGS = {
  'a Stop': (request) => request.end(STOP),
  'a Stop that clears the inbox': (request, { inbox }) => (inbox.nextStep.splice(0), request.end(STOP)),
  'a failed request': (request) => request.end({ kind: 'error' }),
}

describe.each([
  ['0.1.0-rc.8', 'callback', false],
  ['0.2.3-alpha.3', 'ring', true],
])('as on %s', (_version, api, returnsClaims) => {
  const cases = Object.keys(FACTS).flatMap((fact) => Object.keys(ENDINGS).map((ending) => [fact, ending]))

  test.each(cases)('%s is told once after %s at any point', async (fact, ending) => {
    const { addAgent } = await agentHost(api, { journal: false })
    const play = async ([point, reach]) => {
      const agent = await addAgent(point, { returnsClaims })
      const words = await FACTS[fact](agent)
      const wakes = agent.wakes
      agent.beginTurn()
      const request = await reach(agent)
      request.abort()
      await request.deciding
      ENDINGS[ending](request, agent)
      await flush()
      const queued = agent.notices().filter((text) => !/^background job|^a message/.test(text))
      await agent.beginStep(['again'])
      await agent.beginStep(['more'])
      expect([countsIn(agent, [...words, 'There is news']), queued, agent.wakes], point).toEqual([
        [...words.map(() => 1), 0],
        [],
        wakes,
      ])
    }
    await Promise.all(Object.entries(POINTS).map(play))
  })

  test('a Stop ends a hold at once, and the stock notice then goes with the next message', async () => {
    const [{ addAgent }, finish] = [await agentHost(api), slowExcerpts()]
    const agent = await addAgent('bob', { returnsClaims })
    await fail(agent.start())
    await finish.begun()
    stopClock()
    const stock = [...agent.inbox.nextStep]
    const request = agent.claim()
    const deciding = request.decide()
    expect(await isHeld(deciding)).toBe(true)
    request.abort()
    expect(await isHeld(deciding)).toBe(false)
    request.end(STOP)
    expect(agent.inbox).toMatchObject({ nextStep: stock, nextTurn: [] })
    finish()
    expect(await agent.beginStep()).toEqual([
      expect.stringMatching(/^background job task-1 /),
      expect.stringContaining('error: broken'),
    ])
  })
})

describe('while an excerpt is not ready', () => {
  async function unready() {
    const [{ ann, ...host }, finish] = [await agentHost('callback'), slowExcerpts()]
    await fail(ann.start())
    await finish.begun()
    return { ...host, ann, finish }
  }

  test.each([
    ["the user's message", (ann) => ann.inject(messageOf('wait', 'user'))],
    ["another plugin's message", (ann) => ann.inject(messageOf('hello', 'other'))],
    ["a tool's result", (ann) => ann.edit()],
    [
      'a message queued behind it',
      (ann) => ann.inbox.nextTurn.push(...['a', 'b'].map((text) => messageOf(text, 'user'))),
    ],
  ])(
    'a request with %s is not held: it has the last lines, and the next has the excerpt',
    async (_name, add) => {
      const { ann, finish } = await unready()
      await add(ann)
      stopClock()
      const stepping = ann.stepNow([])
      expect(await isHeld(stepping)).toBe(false)
      expect((await stepping).at(-1)).toMatch(
        /^The last lines of task-1 \(job_log has its errors\):\n[^]*the last line$/,
      )
      finish()
      await ann.prepared()
      expect([ann.inbox.nextStep, ann.wakes]).toEqual([[], 1])
      for (let count = 0; count < 2; count++) await ann.beginStep()
      expect(countsIn(ann, ['error: broken', 'the last line'])).toEqual([1, 1])
    },
  )

  test.each([
    ['the excerpt', ({ finish, ann }) => (finish(), ann.prepared()), 'error: broken'],
    ['under a second', () => vi.advanceTimersByTime(999), 'job_log has its errors'],
    ["the user's next message", ({ ann }) => ann.inject(messageOf('wait', 'user')), 'job_log has its errors'],
  ])('a request with only job notices waits for %s', async (_name, end, words) => {
    const host = await unready()
    stopClock()
    const stepping = host.ann.stepNow([])
    expect(await isHeld(stepping)).toBe(true)
    await end(host)
    expect([await isHeld(stepping), (await stepping)[1]]).toEqual([false, expect.stringContaining(words)])
  })

  test('no excerpt follows once the model has read the log itself', async () => {
    const { ann, finish } = await unready()
    await ann.stepNow()
    await ann.call('job_output', { job_id: 'task-1' })
    finish()
    expect(await ann.beginStep()).toEqual([])
  })

  test("a background wait's answer has the last lines, and the excerpt follows", async () => {
    const [{ ann }, finish] = [await agentHost('ring'), slowExcerpts()]
    const words = await FACTS['a failure that a background wait keeps quiet'](ann)
    expect(await ann.stepNow()).toEqual([expect.stringMatching(/^From job_wait:[^]*the last line$/)])
    finish()
    for (let count = 0; count < 2; count++) await ann.beginStep()
    expect(countsIn(ann, words)).toEqual([1, 1, 1])
  })

  test('an ending that is told after a restart has the last lines, and the excerpt follows', async () => {
    const first = await agentHost('callback')
    await fail(first.ann.start())
    await first.ctx.fiber.dispose()
    const finish = slowExcerpts()
    const { ann } = await agentHost('callback', { file: first.file })
    await finish.begun()
    expect(await ann.stepNow()).toEqual([expect.stringMatching(/^task-1 \(make\) ended [^]*the last line$/)])
    finish()
    expect(await ann.beginStep()).toEqual([expect.stringContaining('error: broken')])
  })

  test('the excerpt follows after a restart too', async () => {
    const { ann, ctx, file, finish } = await unready()
    await ann.stepNow()
    await ctx.fiber.dispose()
    finish()
    expect(await (await agentHost('callback', { file })).ann.beginStep()).toEqual([
      expect.stringMatching(/^From the log of task-1, by line number:\n {2}1: cart.c/),
    ])
  })
})

describe('between the wording of a request and its record', () => {
  async function worded(args) {
    const { ann } = await agentHost('ring')
    const job = ann.start()
    job.append('Error 1\n')
    await ann.call('job_wait', { pattern: 'Error', run_in_background: true, ...args })
    await vi.waitUntil(() => ann.notices().length, 20_000)
    const request = await POINTS['after our hook'](ann)
    return { ann, job, request }
  }

  test("a job's end is not lost with the wait that kept it quiet", async () => {
    const { ann, job, request } = await worded()
    await job.end()
    request.record()
    expect(await ann.hear()).toEqual([expect.stringMatching(/^task-1 \(make\) ended \[status: completed\]/)])
  })

  test("a watch's next match is not taken for told", async () => {
    const { ann, job, request } = await worded({ repeat: true })
    job.append('Error 2\n')
    await flush()
    request.record()
    await ann.hear()
    expect(countsIn(ann, ['1: Error 1', '2: Error 2'])).toEqual([1, 1])
  })
})

test("an answer of job_wait that a Stop replaces counts for nothing, and the job's end is told", async () => {
  const { ann, ctx } = await agentHost('callback')
  const [job, abort] = [ann.start(), new AbortController()]
  ctx.on('tools/post-execute', (_call, _result, next) => (abort.abort(), next()))
  const [answer] = await ann.beginWait({}, abort.signal)
  await fail(job)
  expect(await answer).toMatch(/^Error/)
  expect(await ann.beginStep()).toEqual([expect.stringMatching(/^task-1 \(make\) ended [^]*error: broken/)])
})

test('a wake that is no longer needed makes no request for a notice that can wait', async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start()
  job.append('up\n')
  await ann.call('job_wait', { pattern: 'up', run_in_background: true })
  await ann.stepNow()
  await vi.waitUntil(() => ann.notices().length, 20_000)
  ann.start()
  ann.record('compaction/summary')
  ann.kill(job.id)
  expect([await ann.beginStep([]), await ann.beginStep()]).toEqual([
    [],
    [expect.stringContaining('compaction')],
  ])
})

test('a draft that comes just as a turn completes wakes the agent', async () => {
  const { ann } = await agentHost('ring')
  ann.beginTurn()
  await FACTS['a failure that a background wait keeps quiet'](ann)
  ann.endTurn()
  await expect.poll(() => [ann.wakes, ann.notices().length]).toEqual([1, 1])
})

test('all that one request tells comes as one message of at most 8 kB', async () => {
  const { ann } = await agentHost('callback', { jobs: { maxConcurrentJobsPerOwner: 40 } })
  const errors = Array.from(
    { length: 200 },
    (_, index) => `${'ab'.repeat(index)}.c:1:2: error: broken\n`,
  ).join('')
  const jobs = Array.from({ length: 40 }, () => ann.start({ label: '字'.repeat(60) }))
  await ann.call('job_wait', {
    job_ids: jobs.slice(0, 5).map(({ id }) => id),
    all: true,
    run_in_background: true,
  })
  for (const job of jobs.slice(0, 10)) await (job.append(errors), job.end({ status: 'failed' }))
  ann.record('compaction/summary')
  await ann.beginStep()
  const [ours, ...others] = ann.transcript.filter((text) => !/^background job|^go$/.test(text))
  expect(ours).toMatch(/^From job_wait:[^]*From the log of task-10,[^]*30 live background jobs/)
  expect([Buffer.byteLength(ours) > 6000, Buffer.byteLength(ours) <= 8000, others]).toEqual([true, true, []])
})

describe.each(APIS)('after a restart on the %s API', (api) => {
  /** The notices of the first request after each of two restarts. */
  async function restarted({ ctx, file }, end = () => {}) {
    await ctx.fiber.dispose()
    end(file)
    const told = []
    for (let count = 0; count < 2; count++) {
      const again = await agentHost(api, { file })
      told.push(await again.ann.beginStep())
      await again.ctx.fiber.dispose()
    }
    return told
  }

  test('an ending that the Session had not recorded is told once, and no other', async () => {
    const host = await agentHost(api)
    await fail(host.ann.start({ label: 'told' }))
    await host.ann.beginStep()
    await fail(host.ann.start())
    expect(await restarted(host)).toEqual([
      [expect.stringMatching(/^task-2 \(make\) ended \[status: failed\]\nFrom the log of task-2[^]*broken/)],
      [],
    ])
  })

  test('a job whose output was not kept is not said to have printed nothing', async () => {
    const host = await agentHost(api, { journal: { keepOutput: false } })
    await fail(host.ann.start())
    expect(await restarted(host)).toEqual([['task-1 (make) ended [status: failed]'], []])
  })

  test.each([
    ['a shutdown', undefined, ' It also stopped task-1.'],
    ['a crash', crash, ''],
  ])(
    'the agent hears once that %s ended its background waits, but not of a cancelled one',
    async (_name, end, more) => {
      const host = await agentHost(api)
      host.ann.start()
      for (const pattern of ['ready', 'cancelled'])
        await host.ann.call('job_wait', { pattern, run_in_background: true })
      await host.ann.call('job_wait', { pattern: 'cancelled', cancel: true })
      const [[first], second] = await restarted(host, end)
      expect([first.split('\n').find((line) => line.includes('job_wait')), second]).toEqual([
        `A restart ended your background job_wait for a line matching "ready" (task-1), so no answer will come.${more}`,
        [],
      ])
    },
  )
})

test('a row that is switched off tells of its waits there and then, and not again when it is back', async () => {
  const { ann, ctx, row, file } = await agentHost('ring')
  ann.start()
  await ann.call('job_wait', { run_in_background: true })
  await row.dispose()
  await expect.poll(ann.notices).toEqual([expect.stringContaining('its plugin was stopped')])
  await ctx.plugin(agentRow)
  expect([await ann.beginStep(), storedJobs(file)[0].agentState]).toEqual([[expect.any(String)], {}])
})

test('the crash notice tells a foreground command from one that was moved to the background', async () => {
  const { ann, ctx, file } = await agentHost('ring')
  const shell = async ({ command, run_in_background }) => {
    const { id: jobId } = ann.start({ kind: 'bash', label: command })
    if (command.endsWith('in front')) await new Promise(() => {})
    return { kind: run_in_background ? 'background' : 'promoted', jobId }
  }
  ctx.tools.register(toolNamed('bash', shell, 'object'))
  await ann.call('bash', { command: 'promoted' })
  await ann.call('bash', { command: 'behind', run_in_background: true })
  void ann.call('bash', { command: 'API_TOKEN=abc123 in front' })
  await expect.poll(() => storedJobs(file)).toHaveLength(3)
  await ctx.fiber.dispose()
  crash(file)
  expect(await (await agentHost('ring', { file })).ann.beginStep()).toEqual([
    expect.stringMatching(
      /2 background jobs and 1 foreground command were interrupted:\n.*\(promoted\):.*\n.*\(behind\):.*\n.*\(API_TOKEN=\*+ in front\), in the foreground:/,
    ),
  ])
})

describe('when the row stops', () => {
  test.each(['row', 'harness'])(
    "a request that another plugin is working on goes on at the %s's end",
    async (whose) => {
      const { ann, ctx, row } = await agentHost('ring')
      const other = Promise.withResolvers()
      ctx.on('agent/pre-step', (_step, next) => other.promise.then(next))
      await fail(ann.start())
      const stepping = ann.stepNow()
      await (whose === 'row' ? row : ctx.fiber).dispose()
      await flush()
      other.resolve()
      expect(await stepping).toEqual([expect.stringMatching(/^background job task-1 /)])
    },
  )

  test('a request that is held has the news, and the inbox does not get it too', async () => {
    const [{ ann, row }, finish] = [await agentHost('ring'), slowExcerpts()]
    await FACTS['a failure that a background wait keeps quiet'](ann)
    await finish.begun()
    stopClock()
    const stepping = ann.stepNow([])
    await row.dispose()
    expect([await stepping, ann.notices()]).toEqual([[expect.stringContaining('From job_wait')], []])
  })
})

test.each([
  ["a tool's answer", ({ ann }) => ann.call('job_wait', { job_ids: ['task-1'] })],
  ['the stock notice alone', ({ row }) => row.dispose().then(flush)],
])('an ending that was left to %s is not told again after a restart', async (_name, tell) => {
  const host = await agentHost('callback')
  await fail(host.ann.start())
  await tell(host)
  await host.ctx.fiber.dispose()
  expect(await (await agentHost('callback', { file: host.file })).ann.beginStep()).toEqual([])
})

test('after a restart the last lines point to job_log, since job_output no longer knows the job', async () => {
  const { ann, ctx, file } = await agentHost('callback')
  const job = ann.start()
  job.append(FAILURE)
  await job.end()
  await ctx.fiber.dispose()
  expect(await (await agentHost('callback', { file })).ann.beginStep()).toEqual([
    expect.stringContaining('(job_log has the rest)'),
  ])
})

test('an agent that comes back in the same run is not told of a restart', async () => {
  const { addAgent, ctx } = await agentHost('ring')
  const bob = await addAgent('bob')
  bob.start()
  await bob.call('job_wait', { run_in_background: true })
  await bob.dispose()
  bob.unregister()
  expect([await (await addAgent('bob')).beginStep(), ctx.jobs.monitor.jobs()]).toEqual([
    [expect.stringMatching(/^The closing of this Session ended your background job_wait/)],
    [],
  ])
})

test("a timeout's answer has the last lines as they are when it is told, even if a survey failed", async () => {
  const { ann, jobs } = await agentHost('ring')
  const job = ann.start()
  job.append('old line\n')
  vi.spyOn(jobs.monitor, 'survey').mockRejectedValue(new Error('no'))
  await ann.call('job_wait', { timeout_ms: 1, run_in_background: true })
  await vi.waitUntil(() => ann.notices().length, 20_000)
  job.append('new line\n')
  await ann.call('job_output', { job_id: 'none' })
  await flush()
  expect(await ann.beginStep()).toEqual([expect.stringMatching(/Timed out[^]*old line\n {2}new line$/)])
})

test('a wait that is cancelled while its answer is prepared wakes nobody', async () => {
  const { ann, jobs } = await agentHost('ring')
  const survey = Promise.withResolvers()
  const surveys = vi.spyOn(jobs.monitor, 'survey').mockReturnValue(survey.promise)
  ann.start()
  await ann.call('job_wait', { timeout_ms: 1, run_in_background: true })
  await vi.waitUntil(() => surveys.mock.calls.length, 20_000)
  await ann.call('job_wait', { cancel: true })
  survey.resolve([])
  await ann.prepared()
  expect(ann.wakes).toBe(0)
})

test.each([
  ['max-tokens', 1],
  ['error', 0],
])("after a turn that ends with %s, a watch's match wakes %i times", async (kind, wakes) => {
  const { ann } = await agentHost('ring')
  const due = vi.spyOn(WaitNotices.prototype, 'wakeFor')
  onTestFinished(() => due.mockRestore())
  ann.start().append('Error 1\n')
  ann.beginTurn()
  await ann.call('job_wait', { pattern: 'Error', repeat: true })
  await vi.waitUntil(() => due.mock.calls.length, 20_000)
  ann.endTurn({ kind })
  await flush()
  expect(ann.wakes).toBe(wakes)
})
