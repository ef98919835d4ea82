import { describe, expect, test } from 'vitest'
import agentRow from '../../src/agent/plugin.ts'
import { readHistory } from '../../src/journal.ts'
import { agentHost, APIS, toolNamed } from '../support/agent-host.ts'
import { written } from '../support/history.ts'
import { flush } from '../support/producer.ts'
import { messageOf } from '../support/simulated-agent.ts'

const FAILED = { status: 'failed' }
const ADVICE = 'job_output is not needed unless you want more than this.'

const noise = (count) => Array.from({ length: count }, (_, index) => `compiled page ${index}\n`).join('')
const errorIn = (file) => `${file}:1:2: error: ${file} is broken\n    1 | broken(\n`
const noisyFailure = (file = 'cart.c') => noise(500) + errorIn(file) + noise(4000)

async function ended(agent, output, outcome = FAILED, options) {
  const job = agent.start(options)
  job.append(output)
  await job.end(outcome)
  return job
}

/** What the row adds to the next request. */
const addedFor = async (agent) => (await agent.beginStep([])).filter((text) => !/^background job/.test(text))

describe.each(APIS)('on the %s API', (api) => {
  test('a failure comes with the stock notice, once and with no wake, and job_output still has it all', async () => {
    const { ann, file } = await agentHost(api)
    const { id } = await ended(ann, noisyFailure())
    const [wakes, waiting] = [ann.wakes, ann.notices()]
    const [stock, ours, ...others] = await ann.beginStep([])
    expect([[stock], others, ann.wakes]).toEqual([waiting, [], wakes])
    expect(ours).toMatch(
      /^From the log of task-1, by line number:\n[^]* {2}501: cart.c:1:2: error.*\n {2}502: /,
    )
    expect(ours).toMatch(/4502: compiled page 3999\n\[\d+ of 4502 lines left out\]\njob_output is not needed/)
    expect(await ann.beginStep()).toEqual([])
    expect(await ann.call('job_wait', { job_ids: [id] })).toMatch(
      /failed\]\n\[4502 of 4502 lines left out; nothing that you were given before is repeated\]$/,
    )
    await written(file)
    expect(readHistory({ file })[0].unread).toBe(false)
    expect(await ann.call('job_output', { job_id: id })).toContain(noisyFailure().trimEnd())
  })

  test('a success gets its last lines, and the advice only if that is all', async () => {
    const { ann } = await agentHost(api)
    const told = []
    for (const output of [noisyFailure(), 'one\ntwo\n', '']) {
      await ended(ann, output, { status: 'completed' })
      told.push(...(await addedFor(ann)))
    }
    expect(told).toEqual([
      `The last lines of task-1 (job_output has the rest):${[5, 6, 7, 8, 9].map((n) => `\n  compiled page 399${n}`).join('')}`,
      `The output of task-2:\n  one\n  two\n${ADVICE}`,
      `task-3 printed nothing.\n${ADVICE}`,
    ])
  })

  test('what the model has been shown is not sent again, and what it has only passed is', async () => {
    const { ann } = await agentHost(api)
    const job = ann.start()
    job.append(errorIn('read.c') + noise(10))
    await ann.call('job_output', { job_id: job.id })
    job.append(errorIn('passed.c') + noise(1000) + errorIn('awaited.c'))
    await ann.call('job_wait', { pattern: 'awaited' })
    job.append(noise(1000) + errorIn('searched.c') + noise(1000) + 'last line at the timeout\n')
    await ann.call('job_log', { job_id: job.id, pattern: 'searched' })
    await ann.call('job_wait', { timeout_ms: 1 })
    job.append(errorIn('new.c'))
    await job.end(FAILED)
    const [ours] = await addedFor(ann)
    expect(ours.match(/\w+\.c(?=:1:2)|last line/g)).toEqual(['passed.c', 'new.c'])
  })

  test.each(['compaction/summary', 'compaction/prune'])(
    'after %s, before the failure or after it, errors that were read are sent again but match no wait',
    async (type) => {
      const { ann } = await agentHost(api)
      for (const isBefore of [true, false]) {
        const job = ann.start()
        job.append(errorIn('read.c'))
        await ann.call('job_output', { job_id: job.id })
        if (isBefore) ann.record(type)
        expect(await ann.call('job_wait', { pattern: 'error', timeout_ms: 1 })).toMatch(/^Timed out/)
        job.append(noise(1000))
        await job.end(FAILED)
        if (!isBefore) ann.record(type)
        expect(await addedFor(ann)).toEqual([expect.stringContaining('read.c is broken')])
      }
    },
  )

  test.each([
    ['job_output', {}],
    ['job_log', {}],
    ['job_wait', { pattern: 'error' }],
  ])(
    'what a Code Mode program reads with %s counts only if it gives that to the model',
    async (tool, args) => {
      const { ann, ctx } = await agentHost(api)
      const endings = { discard: () => 'ok', print: (text) => text, json: (text) => JSON.stringify({ text }) }
      // A program gets the tool's value, and not its rendering.
      let value
      ctx.on('tools/result', (_call, result) => void (value = result.value))
      const program = async ({ job_id, ending }, call) => {
        await ann.call(tool, { job_id, ...args }, undefined, call)
        return endings[ending](value.text ?? value)
      }
      ctx.tools.register(toolNamed('program', program))
      const told = []
      for (const ending of Object.keys(endings)) {
        const job = ann.start()
        job.append(errorIn('read.c'))
        await ann.call('program', { job_id: job.id, ending })
        job.append(noise(1000))
        await job.end(FAILED)
        told.push((await addedFor(ann))[0].includes('read.c is broken'))
      }
      expect(told).toEqual([true, false, false])
    },
  )

  test('after a read of the end only an error that the read was too long for is sent', async () => {
    const { ann } = await agentHost(api)
    const told = []
    for (const output of [
      '',
      errorIn('a.c') + noise(500),
      noise(4000) + errorIn('b.c'),
      noisyFailure('c.c'),
    ]) {
      await ann.call('job_output', { job_id: (await ended(ann, output)).id })
      told.push((await addedFor(ann)).map((text) => text.match(/\w\.c(?=:1:2)/g)))
    }
    expect(told).toEqual([[], [], [], [['c.c']]])
  })

  test('job_wait gives the excerpt in place of the notice, with its match', async () => {
    const { ann } = await agentHost(api)
    const [first, second] = [ann.start(), ann.start()]
    const [answer] = await ann.beginWait({ job_ids: [first.id], pattern: 'ready' })
    first.append(noisyFailure())
    await first.end(FAILED)
    expect(await answer).toMatch(
      /^task-1 \(make\) ended with no match .*\n[^]* {2}501: cart.c:1:2[^]*left out\]$/,
    )
    expect(await ann.beginStep([])).toEqual([])

    // A routine line, which the excerpt would not have.
    await ann.call('job_wait', { job_ids: [second.id], pattern: 'page 7777', run_in_background: true })
    second.append(`${noise(500)}compiled page 7777\n${noisyFailure()}`)
    await second.end(FAILED)
    expect(await ann.hear()).toEqual([
      expect.stringMatching(
        /\n {2}500- .*\n {2}501: compiled page 7777\n[^]*\nFrom the rest of its log:\n[^]*1002: cart.c/,
      ),
    ])
  })
})

test('a read that was cut counts for nothing where it had both streams, since it gives them apart', async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start()
  job.append(noise(2000), { channel: 'stderr' })
  job.append(noise(2000) + errorIn('cut.c'))
  await ann.call('job_output', { job_id: job.id })
  await job.end(FAILED)
  expect(await addedFor(ann)).toEqual([expect.stringContaining('cut.c is broken')])
})

test('the block of an error that has been shown is sent without it', async () => {
  const { ann } = await agentHost('callback')
  const job = ann.start()
  job.append('panic: nil map\n')
  await ann.call('job_wait', { pattern: 'panic' })
  job.append(`\tledger.go:6\n${noise(2000)}`)
  await job.end(FAILED)
  expect(await addedFor(ann)).toEqual([expect.stringMatching(/number:\n {2}2: \tledger.go:6\n/)])
})

test('the advice names its jobs where it is not for all', async () => {
  const { ann } = await agentHost('callback')
  await ended(ann, noisyFailure())
  await ended(ann, noisyFailure(), { status: 'completed' })
  expect(await addedFor(ann)).toEqual([expect.stringMatching(/\njob_output is not needed for task-1 unless/)])
})

test('job_log gives a failed job its excerpt when it has only an id, after a restart too', async () => {
  const { ann, ctx, file } = await agentHost('callback')
  const [{ id }, passed] = [
    await ended(ann, noisyFailure()),
    await ended(ann, noisyFailure(), { status: 'completed' }),
  ]
  const answer = await ann.call('job_log', { job_id: id, pattern: '', tail: 0 })
  expect(answer).toMatch(/\n501: cart.c:1:2[^]*left out\]\n\[from_line, .*\n\[status: failed\]$/)
  expect(await ann.call('job_log', { job_id: id, tail: 40 })).toMatch(/^4463: /)
  expect(await ann.call('job_log', { job_id: passed.id })).toMatch(/^4463: /)
  expect(await addedFor(ann)).toEqual([])
  await ctx.fiber.dispose()
  expect(await (await agentHost('callback', { file })).ann.call('job_log', { job_id: id })).toBe(answer)
})

test('jobs that end together share the bytes, and a short one leaves its share to the others', async () => {
  const { ann } = await agentHost('callback', { config: { excerptBytes: '2 kB' } })
  const many = (name) =>
    Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => errorIn(`${name}-${letter}.c`)).join('')
  for (const output of [many('one') + noise(999), 'no space left\n', many('two') + noise(999)])
    await ended(ann, output)
  const [ours, ...others] = await addedFor(ann)
  expect(ours).toMatch(/one-a.c[^]*no space left[^]*two-a.c/)
  expect([Buffer.byteLength(ours) > 1750, Buffer.byteLength(ours) <= 2000, others]).toEqual([true, true, []])
})

test('a job that was left no room is not taken for shown', async () => {
  const { ann } = await agentHost('callback', { config: { excerptBytes: 500 } })
  for (let count = 0; count < 10; count++) await ended(ann, noisyFailure())
  const [ours] = await addedFor(ann)
  expect([Buffer.byteLength(ours) <= 500, ours.includes(ADVICE)]).toEqual([true, false])
  expect(await ann.call('job_wait', { job_ids: ['task-10'] })).toContain('cart.c is broken')
})

test('a stop by the agent gets nothing, by the user the last lines, and by a limit the excerpt', async () => {
  const { ann, ctx } = await agentHost('callback', { jobs: { kinds: { limited: { maxRuntimeMs: 50 } } } })
  const [own, users] = [ann.start(), ann.start()]
  for (const job of [own, users]) job.append(noisyFailure())
  ann.kill(own.id)
  await flush()
  expect(await ann.beginStep([])).toEqual([])
  ctx.jobs.monitor.stop(users.id)
  await flush()
  expect(await addedFor(ann)).toEqual([expect.stringMatching(/^The last lines of task-2/)])
  ann.start({ kind: 'limited' }).append(noisyFailure())
  expect((await ann.hear())[1]).toContain('cart.c is broken')
})

test('a notice that has its output gets nothing more, but one that has only taken it does', async () => {
  const { ann } = await agentHost('ring', { stock: { inlineOutputBytes: 2048 } })
  const { id } = await ended(ann, errorIn('short.c'))
  expect(await ann.beginStep([])).toEqual([expect.stringContaining('Output:\nshort.c')])
  expect(await ann.call('job_wait', { job_ids: [id] })).not.toContain('short.c')
  await ended(ann, errorIn('held.c') + noise(1).repeat(122))
  expect(await addedFor(ann)).toEqual([expect.stringContaining('1: held.c')])
})

test("a watch's last matches are not in the excerpt too", async () => {
  const { ann } = await agentHost('callback')
  const job = ann.start()
  await ann.call('job_wait', { pattern: 'watched', repeat: true })
  job.append(errorIn('other.c') + noise(1000) + errorIn('watched.c') + noise(1000))
  await job.end(FAILED)
  expect((await addedFor(ann)).map((text) => text.match(/\w+\.c(?=:1:2)/g))).toEqual([
    ['watched.c', 'other.c'],
  ])
})

test("a producer's own limit holds, and a user's text that reads like a notice is none", async () => {
  const { ann } = await agentHost('callback')
  await ended(ann, noisyFailure().replaceAll('compiled', 'FAIL'), FAILED, {
    outputLimitBytes: 300,
  })
  const [notice] = ann.notices()
  const [ours] = await addedFor(ann)
  expect(ours.split('\n').slice(1, -1).join('\n').length).toBeLessThanOrEqual(300)
  ann.inject(messageOf(notice, 'user'))
  expect(await ann.beginStep([])).toEqual([notice])
})

test('with excerptBytes off there is no notice, and the tools give the last lines', async () => {
  const { ann } = await agentHost('callback', { config: { excerptBytes: 'off' } })
  const { id } = await ended(ann, noisyFailure())
  expect(await addedFor(ann)).toEqual([])
  expect(await ann.call('job_wait', { job_ids: [id] })).toMatch(/failed\]\n {2}compiled page 3990\n/)
  expect(await ann.call('job_log', { job_id: id })).toMatch(/^4463: /)
})

test('a result from before the row began is not taken for silence', async () => {
  const { ann, ctx, row } = await agentHost('ring')
  await row.dispose()
  await ann.start().end({ status: 'completed', result: 'the answer' })
  await ctx.plugin(agentRow)
  expect(await addedFor(ann)).toEqual([expect.stringContaining('The output of task-1:\n  the answer\n')])
})

test('an excerptBytes too small to explain anything is refused, with the range', () => {
  expect(() => agentRow.Config.parse({ excerptBytes: 4 })).toThrow('from 500 to 32000')
})

test('the system prompt has our line after the stock one, while the agent has both tools', async () => {
  const { ann, ctx, row } = await agentHost('callback')
  const namesFor = async (scope) =>
    (await ctx.systemPrompt.assemble({ scope })).sections.flatMap(({ name }) => name.match(/^tool:.*/) ?? [])
  expect([await namesFor(ann), await namesFor()]).toEqual([['tool:jobs', 'tool:jobs-xstate'], ['tool:jobs']])
  await row.dispose()
  expect(await namesFor(ann)).toEqual(['tool:jobs'])
})
