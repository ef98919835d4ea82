import { describe, expect, test } from 'vitest'
import { agentHost, APIS } from '../support/agent-host.ts'

const OURS = ['job_wait', 'job_log']
const numbers = (count, filler = '') =>
  Array.from({ length: count }, (_, index) => `line ${index + 1}${filler}\n`).join('')

describe.each(APIS)('on the %s API', (api) => {
  test('job_wait says which job and why, and job_output still gives everything', async () => {
    const { ann } = await agentHost(api)
    const [server] = [ann.start({ label: 'serve' }), ann.start()]
    server.append('starting\n')
    const [answer] = await ann.beginWait({ job_ids: ['task-1', 'task-2'], pattern: 'ready' })
    server.append('\x1b[1mReady\x1b[0m on 3000')
    expect(await answer).toBe(
      'task-1 (serve) printed a match [status: running]\n  1- starting\n  2: Ready on 3000\nStill running: task-2',
    )
    expect(await ann.call('job_log', { job_id: 'task-1' })).toBe(
      '1: starting\n2: Ready on 3000\n[Lines 1-2 of 2]\n[status: running]',
    )
    expect(await ann.call('job_output', { job_id: 'task-1' })).toContain(
      'starting\n\x1b[1mReady\x1b[0m on 3000',
    )
  })

  test("a death ends the wait, whose answer stands in for that job's notice and no other", async () => {
    const { ann } = await agentHost(api)
    const [dying, other] = [ann.start(), ann.start()]
    const [answer] = await ann.beginWait({ job_ids: [dying.id, other.id], timeout_ms: 60_000 })
    dying.append('EADDRINUSE\n')
    await dying.end({ status: 'completed', detail: 'exit code: 1' })
    expect(await answer).toBe(
      'task-1 (make) ended [status: completed, exit code: 1]\n  EADDRINUSE\nStill running: task-2',
    )
    await other.end()
    expect(ann.notices()).toEqual([expect.stringMatching(/^background job task-2 /)])
  })

  test('an aborted wait hands on the ending that it had kept quiet', async () => {
    const { ann } = await agentHost(api)
    const [jobs, abort] = [[ann.start(), ann.start()], new AbortController()]
    const [answer] = await ann.beginWait({ job_ids: ['task-1', 'task-2'], all: true }, abort.signal)
    await jobs[0].end()
    abort.abort({ kind: 'user' })
    expect(await answer).toBe('Error: job_wait aborted')
    expect([await ann.beginStep(), ann.wakes]).toEqual([
      [expect.stringMatching(/^task-1 \(make\) ended \[status: completed\]\ntask-1 printed nothing/)],
      0,
    ])
  })

  test("it ends when the stock wait would: at that row's limits, and when the user types", async () => {
    const { ann } = await agentHost(api, { stock: { waitTimeoutMs: 10, maxWaitTimeoutMs: 900 } })
    ann.start().append('a\nb\nc\nd\n')
    expect(await ann.call('job_wait', { job_ids: ['task-1'] })).toBe(
      'Timed out after 10ms, waiting for the end.\ntask-1 (make) has not ended [status: running]\n  b\n  c\n  d',
    )
    const endless = { job_ids: ['task-1'], timeout_ms: 1e9 }
    const [capped] = await ann.beginWait(endless)
    ann.inject({ content: [], source: { kind: 'plugin' } })
    expect(await capped).toMatch(/^Timed out after 900ms/)
    const [steered] = await ann.beginWait(endless)
    ann.inject({ content: [], source: { kind: 'user' } })
    for (const answer of [steered, ann.call('job_wait', endless)])
      expect(await answer).toMatch(/^The wait ended early: the user/)
  })

  test('in the background the answer is one notice, which wakes an idle agent', async () => {
    const { ann } = await agentHost(api, { stock: { waitTimeoutMs: 1 } })
    const jobs = [ann.start(), ann.start()]
    expect(
      await ann.call('job_wait', { job_ids: ['task-1', 'task-2'], all: true, run_in_background: true }),
    ).toMatch(/^Waiting in the background/)
    // It has no timeout, so it outlasts a later wait that has the usual one.
    expect(await ann.call('job_wait', { job_ids: ['task-1'] })).toMatch(/^Timed out after 1ms/)
    for (const job of jobs) await job.end()
    expect(await ann.hear()).toEqual([
      expect.stringMatching(/^From job_wait:\ntask-1 .* ended.*\ntask-2 .* ended/),
    ])
    expect(ann.wakes).toBe(1)
  })

  test("another Session's job is out of reach, and an unknown id is answered with the agent's own", async () => {
    const { ann, addAgent } = await agentHost(api)
    const bob = await addAgent('bob')
    ann.start({ label: 'secret' }).append('secret')
    for (const tool of OURS)
      expect(await bob.call(tool, { job_id: 'task-1' })).toBe(
        'Error: job task-1 belongs to another session. You have no jobs now; start one with run_in_background.',
      )
    expect(await ann.call('job_wait', { job_ids: [7] })).toBe(
      'Error: unknown job 7. Use one of your jobs: task-1 (secret) running.',
    )
  })
})

test.each([
  { job_ids: 'task-1', pattern: 'up', timeout_ms: '5000', all: 'false' },
  { job_ids: '["task-1", "task-2"]', pattern: ['never', 'up'], timeout_ms: '5s' },
  { job_ids: 'task-2,task-1', pattern: 3000, port: 0, timeout_ms: 0, all: null },
  { job_id: 'task-1', pattern: 'up', port: '', wait: true, description: 'Wait for the server' },
  { job_ids: [], pattern: 'up', exclude: '', port: [0], from_line: 0, repeat: false, cancel: false },
  { ids: [' task-1 ', 'task-1'], pattern: '/UP/i', timeout_ms: 1500.5 },
])('job_wait takes %j', async (args) => {
  const { ann } = await agentHost('ring')
  ann.start().append('up on 3000\n')
  ann.start()
  expect(await ann.call('job_wait', args)).toMatch(/^task-1 \(make\) printed a match/)
})

test.each([
  ['job_wait', { job_ids: Array(31).fill('task-1') }, 'job_ids: expected a list of up to 30 job ids'],
  ['job_wait', { repeat: true }, 'repeat needs a pattern'],
  ['job_wait', { pattern: 'x', exclude: '(' }, 'exclude: invalid pattern'],
  [
    'job_wait',
    { job_ids: ['task-1'], port: 'http' },
    'port.0: expected a whole number from 1 to 65535, got "http"',
  ],
  ['job_wait', { job_ids: ['task-1'], pattern: '[', run_in_background: true }, 'for plain text use "\\\\["'],
  [
    'job_log',
    { job_id: 'task-1', grep: 'x' },
    '"grep" (the fields are job_id, pattern, exclude, context, tail, from_line)',
  ],
  ['job_log', { job_ids: ['task-1', 'task-2'] }, 'job_id: expected one job id'],
  ['job_log', { job_id: 'task-1', from_line: -5 }, 'from_line: expected a whole number from 1'],
])('%s answers %j with what to do', async (tool, args, advice) => {
  const { ann } = await agentHost('ring')
  ann.start()
  expect(await ann.call(tool, args)).toContain(advice)
})

test('the quoted line has its match, wherever that is', async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start()
  job.append(`${'x'.repeat(900)} NEEDLE 42\n${numbers(12)}`)
  await job.end()
  expect(await ann.call('job_wait', { job_id: job.id, pattern: 'needle' })).toMatch(
    /\n {2}1: x+…x+ NEEDLE 42\n {2}2- line 1\n/,
  )
})

test.each(OURS)("%s explains grep's way of writing or, if it matched nothing", async (tool) => {
  const { ann } = await agentHost('ring')
  await ann.start().end({ status: 'completed', result: 'error' })
  expect(await ann.call(tool, { job_id: 'task-1', pattern: 'error\\|fail' })).toContain('| means "or"')
})

test('job_log leaves out what exclude matches, from the context too', async () => {
  const { ann } = await agentHost('ring')
  ann.start().append('start\nerrors=0\nError: boom\nerrors=0\nend\n')
  const log = (args) => ann.call('job_log', { job_id: 'task-1', exclude: 'errors=0', ...args })
  expect(await log({ pattern: 'error', context: 1 })).toBe(
    '1- start\n--\n3: Error: boom\n--\n5- end\n[1 match in 5 lines. exclude left out 2 lines]\n[status: running]',
  )
  expect(await log({ tail: 2 })).toMatch(/^3: Error: boom\n5: end\n\[Lines 3-5 of 5; from_line/)
  expect(await log({ exclude: '.' })).toMatch(/^\[No line is left/)
})

test('job_log says what it left out and how to get it', async () => {
  const { ann } = await agentHost('ring')
  ann.start().append(`${numbers(3000)}${'x'.repeat(9000)}\n`)
  const ending = async (args) => (await ann.call('job_log', { job_id: 'task-1', ...args })).split('\n').at(-2)
  expect(await ending({ from_line: '1' })).toBe('[Lines 1-461 of 3001; from_line: 462 gives the next]')
  expect(await ending({ pattern: 'line', context: 0 })).toMatch(
    /^\[The first (\d+) of 3000 matches in 3001 lines; from_line: \d+ gives the next\]$/,
  )
  expect(await ending({ pattern: '^line 1', tail: 2 })).toBe(
    '[The last 2 of 1111 matches in 3001 lines; without tail they come from the first]',
  )
  expect(await ending({})).toMatch(
    /^\[Lines 2962-3001 of 3001; from_line or pattern gives earlier ones. Long lines are cut/,
  )
  expect([await ending({ pattern: 'nope' }), await ending({ from_line: 9999 })]).toEqual([
    '[No match in 3001 lines]',
    '[The log ends at line 3001]',
  ])
  expect(await ann.call('job_log', { job_id: 'task-1', pattern: ' [15]$', context: 1 })).toMatch(
    /^1: line 1\n2- line 2\n--\n4- line 4\n5: line 5\n6- line 6\n\[2 matches/,
  )
})

test.each([false, { keepOutput: false }])(
  'with the journal at %j, job_log reads memory and says so',
  async (journal) => {
    const { ann } = await agentHost('ring', { journal, jobs: { retainBytes: 5 } })
    ann.start().append('lost\nkept\n')
    expect(await ann.call('job_log', { job_id: 'task-1' })).toMatch(
      /^2: kept\n\[Lines 2-2 of 2\. .*no log on disk.*still in memory. 5 bytes of output were not kept, at the start/,
    )
  },
)

test('no answer is over 8 kB, however wide the text and however many the jobs', async () => {
  const { ann } = await agentHost('ring', {
    jobs: { maxConcurrentJobsPerOwner: 30, retainBytes: 60_000 },
    journal: false,
  })
  const wide = '字'.repeat(3000)
  const jobs = Array.from({ length: 30 }, () => ann.start({ label: wide }))
  for (const job of jobs) job.append(numbers(40, wide))
  const job_ids = jobs.map(({ id }) => id)
  const answers = [await ann.call('job_wait', { job_ids, pattern: `${wide.slice(0, 400)}!`, timeout_ms: 1 })]
  for (const job of jobs) await job.end({ status: 'failed', detail: wide })
  for (const count of [1, 5, 30])
    answers.push(await ann.call('job_wait', { job_ids: job_ids.slice(0, count), all: true, pattern: 'line' }))
  for (const args of [
    {},
    { from_line: 2 },
    { pattern: 'line', context: 99 },
    { tail: 1e6 },
    { job_id: wide },
    { [wide]: 1 },
  ])
    answers.push(await ann.call('job_log', { job_id: 'task-1', ...args }))
  for (const answer of answers) expect(Buffer.byteLength(answer)).toBeLessThanOrEqual(8000)
})
