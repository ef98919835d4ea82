import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { dshPlugin } from '../../../scripts/harness/install.ts'
import { inNode, jobId } from '../../../scripts/harness/shell.ts'
import { headless, webSession } from '../../support/real-harness.ts'
import { linuxTest, posixTest } from '../../support/system.ts'
import { runCli } from '../../support/terminal.ts'

const SERVER = inNode(
  `http.createServer((_, answer) => answer.end()).listen(0, '127.0.0.1', function () { console.log('port ' + this.address().port) })`,
)

test('a failure is explained after the harness has gone, and its exit leaves no socket', async () => {
  const { home, model, harness } = await headless()
  await model.startJob(
    inNode(
      `console.log('one'); setTimeout(() => console.error('Error: two'), 200); setTimeout(() => { console.log('three'); process.exitCode = 1 }, 400)`,
    ),
  )
  await model.call('job_output', { job_id: jobId(1), wait: true })
  await model.say('done')
  expect([await harness.exited, readdirSync(join(home, 'jobs-xstate/run'))]).toEqual([0, []])
  const installed = (...args) => dshPlugin(home, 'headless', 'exec', 'dsh-jobs-xstate', ...args)
  expect(JSON.parse(await installed('history', '--failed', '--json'))).toMatchObject([
    { status: 'completed', exitCode: 1, title: 'go', folder: expect.stringContaining('workspace') },
  ])
  expect(await installed('logs', jobId(1))).toBe('one\nError: two\nthree\n')
})

posixTest(
  'a server is listed, read and stopped from a terminal, and one that outlives a kill -9 is ended',
  async () => {
    const { home, model, harness } = await webSession()
    const cli = async (...args) => (await runCli(home, ...args)).stdout
    await model.startJob(SERVER)
    await model.startJob(SERVER)
    onTestFinished(() => cli('stop', jobId(2)))
    const live = async () => JSON.parse(await cli('list', '--json'))
    await expect.poll(live).toMatchObject(Array(2).fill({ activity: 'listening', owner: 'one' }))
    const [first, second] = (await live()).map(({ ports }) => ports[0])
    expect(await cli('logs', jobId(1))).toBe(`port ${first}\n`)
    expect(await cli('stop', jobId(1))).toMatch(/^Stopped/)
    expect(await model.call('job_output', { job_id: jobId(1) })).toEqual([
      `port ${first}\n[status: killed, signal: SIGTERM; stopped by the user]`,
      expect.stringContaining('stopped by the user'),
    ])

    await harness.stop('SIGKILL')
    expect(await runCli(home, 'list')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(`^ID .*\n${jobId(2)} .* interrupted +${second} `),
      stderr: expect.stringContaining('without shutting down'),
    })
    expect(JSON.parse(await cli('history', '--json'))[0]).toMatchObject({
      status: 'interrupted',
      leftRunning: true,
      leftovers: [{ ports: [second] }],
    })
    expect(await cli('logs', jobId(2))).toBe(`port ${second}\n`)
    expect(await cli('stop', jobId(2))).toMatch(/^Ended what/)
    await expect(fetch(`http://127.0.0.1:${second}`)).rejects.toThrow()
  },
)

linuxTest(
  "a server that outlives a stop is named in the answer, and in the request that has the agent's notice",
  async () => {
    const { home, web, model } = await webSession()
    await model.startJob(`setsid ${SERVER} & sleep 900`)
    onTestFinished(() => runCli(home, 'stop', jobId(1)))
    const [, port] = /1: port (\d+)/.exec(
      (await model.call('job_wait', { job_ids: [jobId(1)], pattern: 'port' }))[0],
    )
    await model.say('done')
    const named = expect.stringMatching(`node -e .* \\(pid \\d+, port ${port}\\)`)
    expect((await runCli(home, 'stop', jobId(1))).stdout).toEqual(named)
    expect(await model.listen()).toEqual([expect.stringContaining('stopped by the user'), named])
    await web.call('session.rename', { sessionId: 'one', title: 'Nightly' })
    await expect
      .poll(async () => (await runCli(home, 'history', '--grep', 'nightly')).stdout)
      .toContain(jobId(1))
  },
)
