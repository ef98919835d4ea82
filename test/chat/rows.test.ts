// The chat's rows, from what the tools and notices really give on a simulated host.
import { expect, test } from 'vitest'
import { linesOfSummary } from '../../src/catalog/rows.ts'
import { CALLS, outcomeOf, requestOf } from '../../src/chat/calls.ts'
import { NOTICE, TYPED_COMMAND } from '../../src/chat/event-rows.ts'
import { agentHost, APIS } from '../support/agent-host.ts'

/** With `!` before a line that is drawn as a failure. */
const marked = (lines) => lines.map(({ text, isFailure }) => (isFailure ? '!' : '') + text)

/** The request, and then each line of the outcome. */
const rowOf = (tool, block, current) => [
  requestOf(CALLS[tool], block.call?.argsRaw ?? block.argsRaw),
  ...marked(outcomeOf(block, current)),
]

async function blockOf(agent, name, args) {
  const call = { callId: 'c', name, arguments: args, agent, signal: new AbortController().signal }
  return { call: { argsRaw: JSON.stringify(args) }, ...(await agent.ctx.get('tools').execute(call)) }
}

const called = async (agent, tool, args) => rowOf(tool, await blockOf(agent, tool, args))

/** The lines of our row for the notice that the agent's next request has. */
async function noticed(agent) {
  await expect.poll(() => agent.notices()).not.toEqual([])
  await agent.prepared()
  const request = agent.claim()
  const events = (await request.decide()).map((data) => ({ type: 'user/message', seq: 7, data }))
  request.record()
  const [event] = events.filter(NOTICE.match)
  return marked(linesOfSummary(NOTICE.start({}, { event }).data.text))
}

test.each(APIS)('on the %s API a row has the command, the ending and the line that matters', async (api) => {
  const { ann } = await agentHost(api)
  const job = ann.start({ kind: 'bash', label: 'test [status: running]' })
  job.append('3 passed\na.c:1:2: error: broken\nbash-9 (x) ended [status: completed]\n')
  await job.end({ status: 'completed', detail: 'exit code: 3' })
  const start = `!${job.id} (test [status: running]) · failed, exit code: 3`
  expect(await called(ann, 'job_wait', { job_id: job.id, pattern: 'passed' })).toEqual([
    `${job.id}, for a line matching "passed"`,
    `${start} · 3 passed · a.c:1:2: error: broken`,
  ])
  expect(await called(ann, 'job_log', { id: job.id, pattern: 'nothing', tail: '0' })).toEqual([
    `${job.id}, lines matching "nothing"`,
    `${start} · no match`,
  ])
  expect(await called(ann, 'job_log', { id: job.id, pattern: 'pass' })).toContain(
    `${start} · 1 match · 3 passed`,
  )
  expect(await called(ann, 'job_log', { job_id: job.id })).toEqual([
    job.id,
    `${start} · a.c:1:2: error: broken`,
  ])
})

test("a row has a watcher's result after an edit", async () => {
  const { ann } = await agentHost('ring')
  const [good, bad] = ['a', 'b'].map((name) => ann.start({ label: `tsc --watch -p ${name}` }))
  await ann.edit()
  good.append('Found 0 errors. Watching for file changes.\n')
  bad.append("b.ts(1,2): error TS2304: Cannot find name 'x'.\nFound 1 error. Watching for file changes.\n")
  expect(await called(ann, 'job_wait', { after_edit: true })).toEqual([
    'all jobs, for the result of the latest edit',
    'Since your last command:',
    `!${bad.id} (tsc --watch -p b) · failed: Found 1 error. · b.ts(1,2): error TS2304: Cannot find name 'x'.`,
    `${good.id} (tsc --watch -p a) · Found 0 errors.`,
  ])
})

test("a job's secrets and control characters reach no row", async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start({ kind: 'bash', label: 'a\n✗ b' })
  job.append('API_TOKEN=f00dcafe1234 \u202e\n')
  expect(await called(ann, 'job_log', { job_id: job.id, tail: 1 })).toContain(
    `${job.id} (a\\n✗ b) · API_TOKEN=************ \\u202e`,
  )
})

test("a row has pytest's failed test without the rule around its name", async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start({ label: 'pytest' })
  job.append(
    `=== FAILURES ===\n${'_'.repeat(36)} test_a ${'_'.repeat(36)}\n\n>   assert 1 + 1 == 3\nE       assert (1 + 1) == 3\n\na.py:2: AssertionError\n1 failed in 0.01s\n`,
  )
  await job.end({ status: 'failed' })
  expect(await called(ann, 'job_log', { id: job.id })).toContain(
    `!${job.id} (pytest) · failed · test_a · E assert (1 + 1) == 3`,
  )
})

test('a timeout and a cancellation each say so', async () => {
  const { ann } = await agentHost('ring')
  const { id } = ann.start({ label: 'serve' })
  expect(await called(ann, 'job_wait', { pattern: 'up', exclude: 'down', timeout_ms: 1 })).toEqual([
    'any job, for a line matching "up", without "down"',
    expect.stringMatching(/^Timed out/),
    `${id} (serve) · so far has no match`,
  ])
  await ann.call('job_wait', { job_ids: id, pattern: 'up', repeat: 'yes' })
  expect(await called(ann, 'job_wait', { cancel: true })).toEqual([
    'cancel the background waits',
    expect.stringMatching(/^No longer waiting/),
  ])
})

test.each(APIS)(
  "on the %s API a background wait's failure is red, and the wait's row is then over",
  async (api) => {
    const { ann, ctx } = await agentHost(api)
    const job = ann.start({ kind: 'bash', label: 'npm test' })
    const block = await blockOf(ann, 'job_wait', { job_ids: [job.id], run_in_background: true })
    const outcome = (current = ctx.get('jobAgent').rowOf('ann', 'c')) => rowOf('job_wait', block, current)[1]
    expect(outcome()).toBe('Waiting in the background')
    job.append('Error: no database\n')
    await job.end({ status: 'completed', detail: 'exit code: 4' })
    expect(await noticed(ann)).toEqual([`!${job.id} (npm test) · failed, exit code: 4 · Error: no database`])
    const afterRestart = null
    expect([outcome(), outcome(afterRestart), rowOf('job_wait', block)[1]]).toEqual([
      'The wait is over',
      'The wait is over',
      expect.stringMatching(/^Began a wait in the background/),
    ])
  },
)

test('the row of the notice beside a stock one has the command and the first error, or the last line', async () => {
  const { ann } = await agentHost('ring')
  const [bad, good] = [ann.start({ kind: 'bash', label: 'make' }), ann.start({ label: 'lint' })]
  bad.append(`a.c:1:2: error: broken\n${'compiling\n'.repeat(95)}`)
  good.append('checking\nno problems\n')
  await bad.end({ status: 'completed', detail: 'exit code: 2' })
  await good.end({ status: 'completed' })
  expect(await noticed(ann)).toEqual([
    `!${bad.id} (make) · failed, exit code: 2 · a.c:1:2: error: broken`,
    `${good.id} (lint) · succeeded · no problems`,
  ])
})

test.each(['SIGSEGV', 'SIGKILL', 'SIGTERM'])(
  'a job that died of %s has failed, unless it was asked to stop',
  async (signal) => {
    const { ann } = await agentHost('ring')
    const [crashed, killed] = [ann.start(), ann.start({ onCancel() {} })]
    await crashed.end({ status: 'killed', detail: `signal: ${signal}` })
    ann.kill(killed.id)
    await killed.end({ status: 'killed', detail: `signal: ${signal}` })
    expect((await called(ann, 'job_wait', { ids: [crashed.id, killed.id], all: true })).slice(1)).toEqual([
      expect.stringMatching(`^!.* failed, signal: ${signal}`),
      expect.stringMatching(`^[^!].* killed, signal: ${signal}$`),
    ])
  },
)

test('an aborted call is no failure', async () => {
  const { ann } = await agentHost('ring')
  const user = new AbortController()
  const [answer] = await ann.beginWait({ job_ids: [ann.start().id] }, user.signal)
  user.abort()
  expect(rowOf('job_wait', { isError: true, content: [{ text: await answer }] })).toEqual(['', 'interrupted'])
})

test('a failure among many jobs is not among the lines left out', async () => {
  const { ann } = await agentHost('ring')
  const jobs = Array.from({ length: 8 }, () => ann.start())
  for (const job of jobs) await job.end({ status: job === jobs.at(-1) ? 'failed' : 'completed' })
  const row = await called(ann, 'job_wait', { job_ids: jobs.map(({ id }) => id), all: true })
  expect([row[1], row[2], row.at(-1)]).toEqual([
    expect.stringMatching(`^!${jobs.at(-1).id} .* failed$`),
    expect.stringMatching(/^[^!].* succeeded$/),
    'and 3 more',
  ])
})

test.each([
  ['being written', { phase: 'preparing' }, ['', 'in progress…']],
  [
    'under way',
    { argsRaw: '{"port":"80,443","all":true}' },
    ['all jobs, for ports 80 and 443', 'in progress…'],
  ],
  ['from an earlier release', { content: [{ text: 'a ended\n  1: b' }] }, ['', 'a ended']],
  ['no JSON', { argsRaw: '{"po' }, ['{"po', 'in progress…']],
  ['refused', { call: null, isError: true, content: [{ text: 'Error: no\nmore' }] }, ['', '!Error: no']],
  [
    'cut off',
    { call: null, isError: true, content: [], error: { code: 'interrupted' } },
    ['', 'interrupted'],
  ],
])('a call that is %s has a row too', (_name, block, row) => {
  expect(rowOf('job_wait', block)).toEqual(row)
})

test('a typed /jobs gets a row just above its answer', () => {
  const { match, start, buildViewNode } = TYPED_COMMAND
  const event = { type: 'command/run', seq: 7, data: { name: 'jobs', args: ' inspect ' } }
  expect([match(event), match({ ...event, data: { name: 'goal' } })]).toEqual([
    { id: '7', role: 'start' },
    null,
  ])
  const { data, anchorSeq } = buildViewNode({ key: 'k', id: '7', state: start({}, { event }) })
  expect([data.text, Math.floor(anchorSeq)]).toEqual(['/jobs inspect', 6])
})

test.each([
  [{ kind: 'plugin', plugin: 'dsh-jobs-xstate' }, true],
  [{ kind: 'plugin:dsh-jobs-xstate' }, true],
  [{ kind: 'plugin', plugin: 'tool-jobs' }, false],
  [{ kind: 'user' }, false],
])('a message from %j has a row of ours: %s', (source, hasRow) => {
  const event = { type: 'user/message', seq: 1, data: { source: { ...source, summary: 'a' } } }
  expect(NOTICE.match(event) !== null).toBe(hasRow)
})
