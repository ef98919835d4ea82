import { expect, onTestFinished, test } from 'vitest'
import { dshPlugin } from '../../../scripts/harness/install.ts'
import { inNode, jobId } from '../../../scripts/harness/shell.ts'
import { connect } from '../../../scripts/harness/web-client.ts'
import { boot, headless, heldUntil, release, turnsEnded, webSession } from '../../support/real-harness.ts'
import { linuxTest } from '../../support/system.ts'
import { runCli } from '../../support/terminal.ts'

const oursIn = ({ tools }) => tools.filter((tool) => ['job_wait', 'job_log'].includes(tool.function.name))

const SERVER = inNode(
  `const server = http.createServer().listen(0, '127.0.0.1', () => process.stdout.write('on port ' + server.address().port)); setTimeout(process.exit, 60000)`,
)

test('a server, a noisy build and its error take one call each, and the harness exits with a wait in the background', async () => {
  const { model, harness } = await headless()
  const request = await model.request()
  const [, line] = /stopped mattering\.\n\n(.*job_wait.*)/.exec(request.messages[0].content)
  expect([oursIn(request).length, (JSON.stringify(oursIn(request)) + line).length <= 2000]).toEqual([2, true])

  await model.startJob(SERVER)
  const [ready] = await model.call('job_wait', { job_ids: jobId(1), pattern: 'port \\d+' })
  const [, port] = /1: on port (\d+)/.exec(ready)
  expect(await model.call('job_wait', { job_ids: [jobId(1)], port })).toEqual([
    expect.stringContaining(`port ${port}`),
  ])

  const noise = `for (let i = 0; i < 30000; i++) process.stdout.write('\\r\\x1b[Kbuilding ' + i); console.log()`
  await model.startJob(inNode(`${noise}; console.log('ERROR in cart.ts'); ${noise}; process.exitCode = 2`))
  const [ended] = await model.call('job_wait', { job_ids: [jobId(1), jobId(2)] })
  expect(ended).toMatch(/-2 .* ended \[status: completed, exit code: [12]\]\n[^]*Still running: \w+-1$/)
  expect((await model.call('job_output', { job_id: jobId(2) }))[0]).not.toContain('ERROR')
  expect((await model.call('job_log', { job_id: jobId(2), pattern: 'error' }))[0]).toMatch(
    /^1- building 29999\n2: ERROR in cart.ts\n3- building 29999\n\[1 match in 3 lines\]/,
  )

  await model.call('job_wait', { job_ids: [jobId(1)], pattern: 'never', run_in_background: true })
  await model.say('done')
  expect([await harness.exited, harness.output.stderr]).toEqual([0, ''])
})

test('a preset without the job tools has neither of ours', async () => {
  const { web, model } = await webSession()
  await model.say('done')
  await web.createSession('two', 'minimal')
  await web.prompt('two', 'go')
  expect(JSON.stringify(await model.request())).not.toMatch(/job_wait|job_log/)
})

test('the request after a compaction has the live jobs, and the next has not', async () => {
  const { web, model } = await webSession()
  await model.startJob(SERVER)
  await model.call('job_wait', { pattern: 'port' })
  await model.say('It is up. '.repeat(500))
  await expect.poll(() => turnsEnded(web)).toBe(1)
  await Promise.all([web.command('one', '/compact'), model.say('We began.')])
  await web.prompt('one', 'next')
  expect((await model.listen()).at(-1)).toMatch(
    /^From before the compaction .* 1 live background job:\n.*\n- \w+-1 /,
  )
  expect(await model.call('job_list')).toHaveLength(1)
})

linuxTest(
  'each notice reaches the model, and the Session loads after a crash and after the plugin is removed',
  async () => {
    const { home, web, model, harness } = await webSession([
      { id: 'jobs-xstate-agent', config: { stallNoticeMs: '1s' } },
    ])
    await model.startJob(SERVER)
    const [, port] = /1: on port (\d+)/.exec(
      (await model.call('job_wait', { job_ids: [jobId(1)], pattern: 'port' }))[0],
    )

    await model.call('subagent', { description: 'Serve', prompt: 'serve', run_in_background: false })
    await model.startJob('sleep 60')
    await model.say('It is up.')
    expect(await model.listen()).toEqual([
      'It is up.',
      expect.stringMatching(/cancelled 1 background job [^]*bash-2 \(sleep 60\)/),
    ])

    await model.startJob(heldUntil('go'))
    await model.call('job_wait', { job_ids: [jobId(3)], run_in_background: true })
    await model.say('waiting')
    await expect.poll(() => turnsEnded(web)).toBe(1)
    release(harness, 'go')
    expect(await model.listen()).toEqual([expect.stringMatching(/^From job_wait:\n.*\nbash-3 .* ended/)])

    await model.startJob(`${heldUntil('fail')}; echo 'a.c:1:2: error: broken' >&2; seq 30000; exit 2`)
    await model.say('waiting')
    await expect.poll(() => turnsEnded(web)).toBe(2)
    release(harness, 'fail')
    expect(await model.listen()).toEqual([
      expect.stringMatching(/^background job bash-4 .* Read its output with job_output\.$/),
      expect.stringMatching(/^.*\nFrom the log of bash-4[^]*error: broken[^]*30000\n/),
    ])

    await model.startJob('echo locking; mkfifo lock; cat lock')
    await model.say('waiting')
    expect(await model.listen()).toEqual([
      expect.stringMatching(/^1 background job has stalled:\n.*\nbash-5 .*\n {2}locking\n/),
    ])
    await model.call('job_kill', { job_id: jobId(5) })
    await model.call('job_wait', { job_ids: [jobId(5)] })
    await model.say('done')
    await expect.poll(() => turnsEnded(web)).toBe(4)
    await new Promise((resolve) => setTimeout(resolve, 500))
    await harness.stop('SIGKILL')

    async function resume() {
      const again = await boot(home, 'web')
      const web = await connect(again.harness)
      await web.prompt('one', 'again')
      expect(JSON.stringify((await again.model.request()).messages)).toMatch(
        /cancelled 1 .*From job_wait.*From the log.*has stalled.*was interrupted/,
      )
      return { ...again, web }
    }
    const resumed = await resume()
    const [, notice] = await resumed.model.listen()
    const [, pid] = new RegExp(`bash-1 .*: still running: node -e .* \\(pid (\\d+), port ${port}\\)`).exec(
      notice,
    )
    onTestFinished(() => runCli(home, 'stop', jobId(1)))
    expect((await resumed.model.call('job_log', { job_id: jobId(1) }))[0]).toMatch(`1: on port ${port}`)
    await resumed.model.say('done')
    await expect.poll(() => turnsEnded(resumed.web)).toBe(5)
    expect(JSON.stringify(await resumed.web.call('session.history', { sessionId: 'one' }))).toContain(
      '1 background job was interrupted, and 1 is still running: bash-1',
    )
    await runCli(home, 'stop', jobId(1))
    await resumed.web.prompt('one', 'next')
    expect(await resumed.model.listen()).toEqual([
      'next',
      expect.stringMatching(`^The user has ended .*:\n.*\n- bash-1 .*pid ${pid}, port ${port}`),
    ])
    await resumed.model.say('done')
    await expect.poll(() => turnsEnded(resumed.web)).toBe(6)
    await resumed.harness.stop()

    await dshPlugin(home, 'web', 'remove', 'dsh-jobs-xstate')
    expect(await (await resume()).model.listen()).toEqual(['again'])
  },
)
