// The browser half in a simulated web client, with the answers that the tools really give.
import { expect, test, vi } from 'vitest'
import { agentHost, APIS } from '../support/agent-host.ts'

let module
vi.stubGlobal('__ModuleLoader__', { load: (given) => (module = given) })
await import('../../src/chat/index.ts')

function clientWith(services = {}, refusedKey) {
  const views = {}
  function register({ key }, view) {
    if (key === refusedKey) throw new Error('taken')
    views[key] = view
    return () => delete views[key]
  }
  const client = {
    ...services,
    slots: { inject: (_slot, use) => use(), register },
    inject: ([name], use) => name in services && use(client),
  }
  const createElement = (_tag, props, ...children) => ({ props, children })
  module.factory(() => ({ createElement })).apply(client)
  return views
}

/** The request, and then each line of the outcome, with `!` before one that is drawn as an error. */
function rowOf(tool, block) {
  const [, request, ...lines] = clientWith()[tool]({ block }).children[0].children
  return [
    request,
    ...lines.map(({ props, children }) => (/error/.test(props.style.color) ? '!' : '') + children),
  ]
}

const called = async (agent, tool, args) =>
  rowOf(tool, { call: { argsRaw: JSON.stringify(args) }, content: [{ text: await agent.call(tool, args) }] })

test.each(APIS)('on the %s API a match in a job that exited with 3 reads as a failure', async (api) => {
  const { ann } = await agentHost(api)
  const job = ann.start({ kind: 'bash', label: 'test [status: running]' })
  job.append('3 passed\nbash-9 (x) ended [status: completed]\n')
  await job.end({ status: 'completed', detail: 'exit code: 3' })
  expect(await called(ann, 'job_wait', { job_id: job.id, pattern: 'passed' })).toEqual([
    `${job.id}, for a line matching "passed"`,
    `!${job.id} (test [status: running]) printed a match and ended · failed, exit code: 3`,
  ])
  expect(await called(ann, 'job_log', { id: job.id, pattern: 'nothing', tail: '0' })).toEqual([
    `${job.id}, lines matching "nothing"`,
    '!No match in 2 lines · failed, exit code: 3',
  ])
  expect(await called(ann, 'job_log', { job_id: job.id, tail: 1 })).toEqual([
    `${job.id}, the last 1 line`,
    '!Lines 2-2 of 2 · failed, exit code: 3',
  ])
})

test.each([
  ['bash-2 crashed, and no longer listens on 4111', '!'],
  ['bash-2 [api] no longer listens on 4111', '!'],
  ['bash-2 did not run again, and still fails: Found 1 error.', '!'],
  ['bash-2: failed to find a cache', ''],
  ['bash-2 [web]: crashed dumps are off', ''],
  ['No new output: bash-1', ''],
])('after an edit, the row has the line %j', (line, mark) => {
  const text = `Since your edit of a.ts:\n${line}\n  17: failed`
  const [request, ...lines] = rowOf('job_wait', {
    call: { argsRaw: '{"after_edit":true}' },
    content: [{ text }],
  })
  expect([request, new Set(lines)]).toEqual([
    'all jobs, for the result of the latest edit',
    new Set(['Since your edit of a.ts:', mark + line]),
  ])
})

test('a log with a mask in it still reads as a failure', async () => {
  const { ann } = await agentHost('ring')
  const job = ann.start({ kind: 'bash' })
  job.append('API_TOKEN=f00dcafe1234\n')
  await job.end({ status: 'completed', detail: 'exit code: 3' })
  const [, outcome] = await called(ann, 'job_log', { job_id: job.id, tail: 1 })
  expect(outcome).toBe('!Lines 1-1 of 1 · failed, exit code: 3')
})

test('a timeout, a wait in the background and its cancellation each say so', async () => {
  const { ann } = await agentHost('ring')
  const { id } = ann.start({ label: 'serve' })
  expect(await called(ann, 'job_wait', { pattern: 'up', exclude: 'down', timeout_ms: 1 })).toEqual([
    'any job, for a line matching "up", without "down"',
    expect.stringMatching(/^Timed out/),
    `${id} (serve) so far has no match · running`,
  ])
  expect(await called(ann, 'job_wait', { job_ids: id, pattern: 'up', repeat: 'yes' })).toEqual([
    `${id}, for each line matching "up", in the background`,
    expect.stringMatching(/^Waiting in the background .* until you cancel\.$/),
  ])
  expect(await called(ann, 'job_wait', { cancel: true })).toEqual([
    'cancel the background waits',
    expect.stringMatching(/^No longer waiting/),
  ])
})

test('a crash is a failure, and neither a kill nor an aborted call is', async () => {
  const { ann } = await agentHost('ring')
  const [crashed, killed, live] = [ann.start(), ann.start({ onCancel() {} }), ann.start()]
  await crashed.end({ status: 'killed', detail: 'signal: SIGSEGV' })
  ann.kill(killed.id)
  await killed.end({ status: 'killed', detail: 'signal: SIGTERM' })
  expect((await called(ann, 'job_wait', { ids: [crashed.id, killed.id], all: true })).slice(1)).toEqual([
    expect.stringMatching(/^!.* failed, signal: SIGSEGV$/),
    expect.stringMatching(/^[^!].* killed, signal: SIGTERM$/),
  ])
  const user = new AbortController()
  const [answer] = await ann.beginWait({ job_ids: [live.id] }, user.signal)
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

test.each([
  ['0.1.0-rc.8', (rows) => ({ conversationEvents: rows })],
  ['0.2.2', (rows) => ({ uiConversation: { events: rows } })],
])('on %s a typed /jobs gets a row above its answer, unless that could not be drawn', (_name, servicesOf) => {
  const definitions = []
  const services = servicesOf({ register: (definition) => definitions.push(definition) })
  const views = clientWith(services)
  const [{ kind, match, start, buildViewNode }] = definitions
  const event = { type: 'command/run', seq: 7, data: { name: 'jobs', commandId: 'c', args: ' inspect ' } }
  expect([match(event), match({ ...event, data: { name: 'goal' } })]).toEqual([
    { id: 'c', role: 'start' },
    null,
  ])
  const node = buildViewNode({ key: 'k', id: 'c', state: start({}, { event }) })
  expect([views[node.kind]({ node }).children, Math.ceil(node.anchorSeq)]).toEqual([['/jobs inspect'], 7])
  expect(Object.keys(clientWith(services, kind))).toEqual(['jobs', 'job_wait', 'job_log'])
  expect(definitions).toHaveLength(1)
})
