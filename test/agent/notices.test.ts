import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { readHistory } from '../../src/journal.ts'
import { pidSpace } from '../../src/processes/identity.ts'
import { askWorker } from '../../src/processes/worker.ts'
import { agentHost, APIS } from '../support/agent-host.ts'
import { crash, execute } from '../support/history.ts'
import { fail, flush } from '../support/producer.ts'
import { provideSubagents } from '../support/stand-in/newest.ts'

vi.mock('../../src/processes/worker.ts', { spy: true })

const session = vi.hoisted(() => ({ format: 0 }))
vi.mock('@deepseek-ai/dsh-session', async (original) => ({
  ...(await original()),
  get SESSION_FORMAT_VERSION() {
    return session.format
  },
}))

/** A history in which the Session `ann` has a finished job and an interrupted one, and `bob` a later one. */
async function crashedHistory(api) {
  const { ann, addAgent, file, ctx } = await agentHost(api)
  await ann.start({ label: 'done' }).end()
  await ann.beginStep()
  ann.start({ label: 'serve' }).append('up\n')
  ;(await addAgent('bob')).start()
  await ctx.fiber.dispose()
  crash(file)
  return file
}

describe.each(APIS)('on the %s API', (api) => {
  test('after a crash the next request is told once, over any number of restarts, and nobody is woken', async () => {
    const file = await crashedHistory(api)
    const before = readHistory({ file })
    const { ann } = await agentHost(api, { file })
    expect([await ann.beginStep([]), await ann.beginStep(), await ann.beginStep(), ann.wakes]).toEqual([
      [],
      [expect.stringMatching(/1 background job was interrupted:\n- task-2 \(serve\)/)],
      [],
      0,
    ])
    expect(await ann.call('job_log', { job_id: 'task-2' })).toBe(
      '1: up\n[Lines 1-1 of 1]\n[status: interrupted]',
    )
    expect(await ann.call('job_wait', { job_ids: ['task-2'] })).toBe(
      'task-2 (serve) was lost in a restart [status: interrupted]\n  up',
    )
    expect(await ann.call('job_log', { job_id: 'task-3' })).toMatch(/^Error: unknown job/)

    const again = await agentHost(api, { file })
    expect([await again.ann.beginStep(), readHistory({ file })]).toEqual([[], before])
  })

  test("ids go on after the Session's own, and an old one is not hidden by another Session's new job", async () => {
    const { ann, addAgent } = await agentHost(api, { file: await crashedHistory(api) })
    expect((await addAgent('new')).start().id).toBe('task-1')
    expect(await ann.call('job_wait', { job_ids: ['task-1'] })).toMatch(/^task-1 \(done\) ended/)
    expect([ann.start().id, ann.start({ kind: 'other' }).id]).toEqual(['task-3', 'other-1'])
    expect((await addAgent('fork', { header: { parentSession: 'bob' } })).start().id).toBe('task-4')
  })

  test('the request after a compaction is reminded of live jobs and waits, once', async () => {
    const { ann, addAgent, ctx } = await agentHost(api)
    const bob = await addAgent('bob')
    const compact = ({ session }) => ctx.emit('session/event', session, { type: 'compaction/summary' })
    await bob.start().end()
    await bob.beginStep()
    const { id } = ann.start({ label: 'serve' })
    await ann.call('job_wait', { job_ids: [id], pattern: 'error', repeat: true })
    for (const agent of [ann, bob]) compact(agent)
    expect([ann.notices(), ann.wakes, await bob.beginStep()]).toEqual([[], 0, []])
    expect([await ann.beginStep(), await ann.beginStep()]).toEqual([
      [
        [
          'From before the compaction you still have 1 live background job:',
          `- ${id} (serve) [status: running]`,
          `job_wait is still waiting in the background, and will send notices, for each line matching "error" (${id}).`,
        ].join('\n'),
      ],
      [],
    ])
  })

  test('a long silence is reported with no process in sight, unless a line that was waited for has come', async () => {
    const { ann, row } = await agentHost(api)
    const [ready, unready, watched] = [ann.start(), ann.start(), ann.start()]
    await ann.call('job_wait', { job_ids: [watched.id], pattern: 'up', repeat: true })
    for (const job of [ready, unready, watched]) job.append('up\n')
    await ann.call('job_wait', { job_ids: [ready.id], pattern: 'up' })
    await ann.call('job_wait', { job_ids: [unready.id], pattern: 'ready', timeout_ms: 1 })
    await ann.hear()
    await row.update({ silenceNoticeMs: 300 })
    expect(await ann.hear()).toEqual([
      expect.stringMatching(
        `^2 background jobs have gone silent:\n${unready.id} .*: no output for .*\n  up\n${watched.id} `,
      ),
    ])
  })

  test("a parent is told in one notice of the jobs that its subagent's end cancelled", async () => {
    const { ann, addAgent } = await agentHost(api)
    const child = await addAgent('child', { header: { origin: 'subagent', parentSession: 'ann' } })
    const fork = await addAgent('fork', { header: { parentSession: 'ann' } })
    child.start({ label: 'serve' })
    child.start({ label: 'stubborn', onCancel: () => fail('no') })
    await child.start().end()
    const killed = child.start({ onCancel() {} })
    child.kill(killed.id)
    fork.start()
    await Promise.all([child.dispose(), fork.dispose(), flush().then(() => killed.end())])
    expect([await ann.beginStep(), ann.wakes]).toEqual([
      [
        expect.stringMatching(
          /^The end of subagent child cancelled 2 background jobs .*:\n- task-1 \(serve\)\n- task-2 \(stubborn\)\n/,
        ),
      ],
      0,
    ])
  })
})

test('a subagent has the name that its parent knows, in the notice and the history', async () => {
  const { ann, addAgent, ctx } = await agentHost('ring')
  provideSubagents(ctx, { child: 'agent-1' })
  for (const id of ['gone', 'child']) {
    const child = await addAgent(id, { header: { origin: 'subagent', parentSession: 'ann' } })
    child.start()
    await child.dispose()
  }
  const titles = ctx
    .get('jobJournal')
    .history()
    .map(({ title }) => title)
  expect([await ann.beginStep(), titles]).toEqual([
    [expect.stringMatching(/^The end of subagents gone, agent-1 cancelled 2 background jobs /)],
    ['Subagent agent-1', undefined],
  ])
})

test('a notice takes the id of the draft that woke its agent, which a newer chat looks for', async () => {
  const { ann, ctx } = await agentHost('ring')
  const job = ann.start()
  await ann.call('job_wait', { run_in_background: true })
  await job.end()
  const [draft] = await vi.waitUntil(() => ann.inbox.nextStep.length > 0 && ann.inbox.nextStep)
  const step = { agent: ann, messages: [draft], step: 1, signal: new AbortController().signal }
  const { messages } = await ctx.waterfall('agent/pre-step', step, async () => ({ kind: 'enter', ...step }))
  expect(messages).toMatchObject([{ id: draft.id, content: [{ text: expect.stringContaining('ended') }] }])
})

test.each([
  [0, [{ kind: 'plugin', plugin: 'dsh-jobs-xstate' }]],
  [3, [{ kind: 'plugin', plugin: 'dsh-jobs-xstate' }]],
  [4, [{ kind: 'plugin:dsh-jobs-xstate' }]],
  [5, [{ kind: 'plugin:dsh-jobs-xstate' }]],
  [undefined, []],
])("in Session format %s a notice's source is %j", async (format, senders) => {
  const stderr = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => void ((session.format = 0), stderr.mockRestore()))
  session.format = format
  const { ann } = await agentHost('ring')
  ann.start({ label: `${'x'.repeat(50)}\ud800` }).append('up\n')
  await ann.call('job_wait', { job_ids: ['task-1'], pattern: 'up', run_in_background: true })
  await expect.poll(() => ann.notices().length + stderr.mock.calls.length).toBe(1)
  const [drafts, notices] = [[...ann.inbox.nextStep], await ann.claim().decide()]
  const summaries = ['News of background jobs', expect.stringMatching(/^task-1 \(x+\ufffd\) · up$/)]
  expect([...drafts, ...notices].map(({ source }) => source)).toEqual(
    senders.flatMap((sender) => summaries.map((summary) => ({ ...sender, form: 'notice', summary }))),
  )
})

test('after a crash, a sample that fails is not taken for one that found nothing', async () => {
  const file = await crashedHistory('ring')
  execute(file, `UPDATE jobs SET processes = '[{"pid":5000000,"born":1}]', system = '${pidSpace()}'`)
  askWorker.mockRejectedValue(new Error('no reader'))
  onTestFinished(() => askWorker.mockReset())
  const { ann } = await agentHost('ring', { file })
  await expect.poll(() => askWorker).toHaveBeenCalled()
  expect(await ann.beginStep()).toEqual([expect.stringContaining('(serve): may or may not have stopped')])
})
