// Which match `job_wait` gives. `test/installed/harness/watchers.test.ts` has real watchers.
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Pattern } from '../../src/logs/read/pattern.ts'
import { agentHost, APIS, toolNamed } from '../support/agent-host.ts'
import { command } from '../support/commands.ts'
import { obey } from '../support/producer.ts'
import { check } from '../support/seeded.ts'
import { linuxTest } from '../support/system.ts'

const COUNT = { pattern: 'Found \\d+ error' }
const build = (...errors) => `${errors.map((error) => `${error}\n`).join('')}Found ${errors.length} errors\n`
const noise = (count) => 'compiled a module of the project\n'.repeat(count)

/** The model has seen its first build. */
async function watcher(api = 'ring', options) {
  const { ann, ...host } = await agentHost(api, options)
  const job = ann.start({ label: 'tsc' })
  job.append(build())
  await ann.call('job_wait', COUNT)
  return { ...host, ann, job }
}

describe.each(APIS)('on the %s API', (api) => {
  test("each wait gives that rebuild's count with its errors, whether it comes before the call or after", async () => {
    const { ann, job } = await watcher(api)
    await ann.edit()
    job.append(build('a.ts: wrong'))
    expect(await ann.call('job_wait', COUNT)).toBe(
      'task-1 (tsc) printed a match [status: running]\n  2- a.ts: wrong\n  3: Found 1 errors',
    )
    await ann.edit()
    const [answer] = await ann.beginWait(COUNT)
    job.append(build('b.ts: wrong', 'c.ts: wrong'))
    expect(await answer).toMatch(/\]\n {2}4- b.ts: wrong\n {2}5- c.ts: wrong\n {2}6: Found 2 errors$/)
  })

  test('an old pass is no match: the timeout has what came instead, and from_line reaches back', async () => {
    const { ann, job } = await watcher(api)
    await ann.edit()
    job.append(build('a.ts: wrong'))
    expect((await ann.call('job_wait', { pattern: 'Found 0', timeout_ms: 1 })).split('\n')).toEqual([
      'Timed out after 1ms, waiting for a line matching "Found 0".',
      'task-1 (tsc) so far has no new match [status: running]',
      '  2- a.ts: wrong',
      '  3- Found 1 errors',
      expect.stringMatching(
        /^An earlier match, \d+s ago, no longer counts; from_line: 1 reaches back to it:$/,
      ),
      '  1: Found 0 errors',
    ])
    expect(await ann.call('job_wait', { pattern: 'Found 0', from_line: 1 })).toMatch(
      /^task-1 .*\n {2}1: Found 0 errors\n/,
    )
  })

  test('what job_output has shown does not match again, and what job_log has shown does', async () => {
    const { ann } = await agentHost(api)
    const job = ann.start()
    job.append('réady 1\nréady 2')
    await ann.call('job_output', { job_id: job.id })
    job.append('\n')
    expect(await ann.call('job_wait', { pattern: 'réady', timeout_ms: 1 })).toMatch(
      /^Timed out[^]*2: réady 2$/,
    )
    job.append('réady 3\n')
    await ann.call('job_log', { job_id: job.id })
    expect(await ann.call('job_wait', { pattern: 'réady' })).toMatch(/a match \[.*\n {2}3: réady 3$/)
  })
})

test.each([{}, false])(
  'with the journal at %j, wherever a read falls, just the matches after it count',
  async (journal) => {
    const { ann } = await agentHost('ring', { journal, jobs: { retainBytes: 200 } })
    const filler = fc.constantFrom('', 'é字😀\n', '10%\r20%\n', '\x1b[2J\x1b[H', 'x\0y\0\n', noise(9))
    await check(12, filler, filler, fc.boolean(), fc.boolean(), async (before, between, isOpen, hasNew) => {
      const job = ann.start()
      job.append(`${before}ready 1${isOpen ? '' : '\n'}`)
      await ann.call('job_output', { job_id: job.id })
      job.append(`\n${between}${hasNew ? 'ready 2\n' : ''}`)
      const answer = await ann.call('job_wait', { job_id: job.id, pattern: 'ready', timeout_ms: 1 })
      expect(answer).toMatch(hasNew ? /^task.* printed a match \[[^]*: ready 2$/ : /^Timed out/)
      await job.end()
    })
  },
)

test('of a long log only the end is searched, and the answers are the same', async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start()
  const searches = vi.spyOn(Pattern.prototype, 'matchesIn')
  onTestFinished(() => searches.mockRestore())
  job.append(`${`${'é'.repeat(300)}\n`.repeat(20_000)}Found 0 errors`)
  expect(await ann.call('job_wait', COUNT)).toContain('20001: Found 0 errors')
  job.append('.\n')
  expect(await ann.call('job_wait', { ...COUNT, timeout_ms: 1 })).toMatch(/^Timed out[^]*from_line: 20001/)
  job.append(build('wrong'))
  expect(await ann.call('job_wait', COUNT)).toMatch(/\]\n {2}20002- wrong\n {2}20003: Found 1 errors$/)
  expect(Math.min(...searches.mock.calls.map(([{ line }]) => line))).toBeGreaterThan(19_000)
})

test.each([
  ['list_agents', false],
  ['terminal_read', false],
  ['ask_user_question', false],
  ['session_search', false],
  ['user_terminal_read', false],
  ['deploy', true],
])('after a call of %s, whether an earlier match is doubted is %s', async (tool, isDoubted) => {
  const { ann, job, ctx } = await watcher()
  ctx.tools.register(toolNamed(tool))
  job.append(build('a.ts: wrong'))
  await ann.call(tool, {})
  expect(/ ago/.test(await ann.call('job_wait', COUNT))).toBe(isDoubted)
})

test.each([
  ['promoted', false],
  ['foreground', true],
])(
  'after a command whose result is %s, whether an earlier match is doubted is %s',
  async (kind, isDoubted) => {
    const { ann, job, ctx } = await watcher()
    ctx.tools.register(toolNamed('bash', async () => ({ kind }), 'object'))
    job.append(build('a.ts: wrong'))
    await ann.call('bash', {})
    expect(/ ago/.test(await ann.call('job_wait', COUNT))).toBe(isDoubted)
  },
)

test('each agent has its own place in an unowned job', async () => {
  const { ann, addAgent, start } = await agentHost('ring')
  const [bob, job] = [await addAgent('bob'), start({ onCancel: obey })]
  job.append('up\n')
  await ann.call('job_output', { job_id: job.id })
  const wait = (agent) => agent.call('job_wait', { job_id: job.id, pattern: 'up', timeout_ms: 1 })
  expect([await wait(ann), await wait(bob)]).toEqual([
    expect.stringMatching(/^Timed out/),
    expect.stringMatching(/^\S+ \(make\) printed a match/),
  ])
})

test("of two rebuilds the latest is the answer, without the first one's errors", async () => {
  const { ann, job } = await watcher()
  for (const error of ['first', 'second']) await ann.edit().then(() => job.append(build(error)))
  expect((await ann.call('job_wait', COUNT)).split('\n')).toEqual([
    'task-1 (tsc) printed a match (the latest of 2) [status: running]',
    '  4- second',
    '  5: Found 1 errors',
    '[2 of 4 new lines; job_log has them from_line 2]',
  ])
})

test('a match from before the last edit gives way to one that comes a moment later', async () => {
  const { ann, job } = await watcher()
  await ann.edit().then(() => job.append(build('first')))
  await ann.edit()
  const [answer] = await ann.beginWait(COUNT)
  await sleep(250)
  job.append(build())
  expect(await answer).toMatch(/\n {2}4: Found 0 errors\n/)
})

test('a match that was under way at the last edit gives way to the rebuild that is announced after it', async () => {
  const { ann, job } = await watcher()
  await ann.edit().then(ann.edit)
  const [answer] = await ann.beginWait(COUNT)
  job.append(`${build('first')}File change detected.\n`)
  await sleep(1000)
  job.append(build())
  expect(await answer).toMatch(/\]\n {2}4- File change detected.\n {2}5: Found 0 errors\n/)
})

test('a run that began before the last edit is not its result, however many matches came before', async () => {
  const { ann, job } = await watcher()
  await ann.edit()
  job.append('File change detected.\n')
  await ann.edit()
  job.append(`${build('first')}File change detected.\n`)
  await ann.edit()
  const [answer] = await ann.beginWait({ pattern: 'error' })
  job.append(build('error one', 'error two'))
  await sleep(250)
  job.append('File change detected.\n')
  await sleep(600)
  job.append(build())
  expect(await answer).toMatch(/\]\n {2}9- File change detected.\n {2}10: Found 0 errors\n/)
})

test('a job that has ended gives its match plainly, whatever was edited since', async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start()
  job.append('FAIL\n')
  await ann.edit()
  await job.end()
  expect(await ann.call('job_wait', { pattern: 'FAIL' })).toBe(
    'task-1 (make) printed a match and ended [status: completed]\n  1: FAIL',
  )
})

test('with exclude, a line counts only once it or the output has ended', async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start()
  job.append('step 1 errors=')
  const [answer] = await ann.beginWait({ pattern: 'error', exclude: 'errors=0' })
  await sleep(200)
  job.append('0\nfatal error')
  await job.end()
  expect(await answer).toMatch(/a match and ended .*\n {2}2: fatal error$/)
})

test('an old pass that other output has followed is not called a match', async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start()
  job.append(build())
  await ann.edit()
  const [answer] = await ann.beginWait({ pattern: 'Found 0' })
  await sleep(600)
  job.append(noise(200) + build('a.ts: wrong'))
  expect(await answer).toMatch(
    /^task-1 \(make\) has no new match [^]*: Found 0 errors\n[^]*- Found 1 errors\n/,
  )
})

test("another job's old match is left for later when one job has a new one", async () => {
  const { ann } = await agentHost('ring')
  ann.start().append(build())
  await ann.edit()
  const quick = ann.start()
  const [answer] = await ann.beginWait(COUNT)
  quick.append(build('wrong'))
  expect(await answer).toMatch(/^task-2 [^]*\nStill running: task-1$/)
})

linuxTest.each([
  ['a silent rebuild is waited for', 'timeout 2.5 sh -c "while :; do :; done"; echo ready 2', /: ready 2$/m],
  ['a heartbeat is not', 'while sleep 0.2; do echo beat; done', /^bash-1 .*\n {2}1: ready 1\n/],
])('with real processes, %s', async (_name, work, answer) => {
  const { ann } = await agentHost('ring')
  const id = ann.run(command(`echo ready 1; ${work}; sleep 60`))
  await expect.poll(() => ann.call('job_log', { job_id: id })).toContain('1: ready 1')
  await ann.edit()
  expect(await ann.call('job_wait', { pattern: 'ready' })).toMatch(answer)
})

test('an answer has the lines on both sides of its match within 2 kB, and the rest can still match', async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start()
  const [answer] = await ann.beginWait({ pattern: 'error', exclude: 'errors=0' })
  job.append(`errors=0\n${noise(500)}GET /cart\nerrors=0\nTypeError: no cart\n`)
  await sleep(50)
  job.append(`    at total (cart.js:3)\n${noise(500)}listening\n`)
  const text = await answer
  expect(text).toContain('  502- GET /cart\n  504: TypeError: no cart\n  505-     at total (cart.js:3)\n')
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2000)
  expect(await ann.call('job_wait', { pattern: 'listening' })).toContain('1006: listening')
})

test('with all, a timeout says which jobs to wait for again', async () => {
  const { ann } = await agentHost('ring')
  ann.start().append('up\n')
  ann.start()
  expect(await ann.call('job_wait', { pattern: 'up', all: true, timeout_ms: 1 })).toMatch(
    /wait again only for task-2\.$/,
  )
})

test('with no ids, a wait is for the live jobs and the ends that the agent has not heard of', async () => {
  const { ann, addAgent, start } = await agentHost('ring')
  ;(await addAgent('bob')).start()
  start({ onCancel: obey })
  await ann.start({ label: 'heard' }).end()
  await ann.beginStep()
  const stopping = ann.start({ onCancel() {} })
  onTestFinished(() => stopping.end())
  ann.kill(stopping.id)
  const read = ann.start({ label: 'read' })
  await read.end()
  await ann.call('job_output', { job_id: read.id })
  const [live, died] = [ann.start({ label: 'live' }), ann.start({ label: 'died' })]
  await died.end({ status: 'failed' })
  expect(await ann.call('job_wait', {})).toBe(
    `${died.id} (died) ended [status: failed]\nStill running: ${live.id}`,
  )
  expect(await ann.call('job_wait', { timeout_ms: 1 })).toMatch(/^Timed out.*\n\S+ \(live\) has not ended.*$/)
})
