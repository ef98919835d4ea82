// Stopping, and what lives on, as the command, the chat, the page and the agent each see it.
import { expect, onTestFinished, test } from 'vitest'
import { agentHost } from '../support/agent-host.ts'
import { command } from '../support/commands.ts'
import { execute, storedJobs } from '../support/history.ts'
import { fail } from '../support/producer.ts'
import { linuxTest } from '../support/system.ts'
import { hostIn } from '../support/terminal.ts'

const PATIENT = { timeout: 20_000 }
const SERVER = `$NODE -e "net.createServer().listen(0, '127.0.0.1', function () { console.log(process.pid + ' ' + this.address().port) })"`

/** A job whose server is in a session of its own, and holds none of its pipes. */
async function withServer({ jobs }, spec) {
  const id = jobs.start(
    command(`setsid ${SERVER} > >(head -1) 2>&- & sleep 900`, { label: 'serve', ...spec }),
  )
  const printed = () => jobs.monitor.tail(id, 0).chunks[0]?.text
  await expect.poll(printed, PATIENT).toMatch(/^\d+ \d+\n/)
  const [pid, port] = printed().split(' ').map(Number)
  onTestFinished(() => {
    try {
      process.kill(pid)
    } catch {
      // The test has ended it.
    }
  })
  return { id, pid, port, named: new RegExp(`node -e net.createServer.* \\(pid ${pid}, port ${port}\\)`) }
}

linuxTest.each([
  ['the command', async (host, id) => (await host.cli('stop', id)).stdout],
  ['the chat', async (host, id) => (await host.chat('ann', `stop ${id}`)).text],
])(
  'a stop from %s names the server that lives on, as the page does, and a second one ends it',
  async (_name, stop) => {
    const host = await hostIn()
    const { id, pid, port, named } = await withServer(host, { owner: 'ann' })
    const answer = await stop(host, id)
    expect(answer).toMatch(
      new RegExp(`^Stopped ${id} \\(serve\\)\\. It left running: ${named.source}.* stop ${id}`),
    )
    const news = (await host.chat('ann', 'inspect')).text.replace(/.* (http.*)\/\?/, '$1/news?')
    await expect
      .poll(async () => (await (await fetch(news)).json()).update.jobs, PATIENT)
      .toMatchObject([{ leftovers: [{ name: 'node', pid, ports: [port] }] }])
    expect(await stop(host, id)).toMatch(new RegExp(`^Ended what ${id} left running: ${named.source}`))
  },
)

linuxTest(
  'the agent is told once, with its next request, and not of a job that left nothing or was not stopped',
  async () => {
    const { ann, ctx } = await agentHost('ring', { journal: false })
    const { id, pid, named } = await withServer(ctx, { owner: 'ann' })
    const [clean, ended] = [ann.run(command('sleep 60')), ann.run(command('sleep 60 >&- 2>&- &'))]
    // The registry's own samples find it.
    await expect
      .poll(() => ctx.jobs.monitor.processesOf(id), PATIENT)
      .toContainEqual(expect.objectContaining({ pid }))
    for (const job of [id, clean]) ann.kill(job)
    for (const job of [id, clean, ended]) await ctx.jobs.wait(job, 20_000, 'ann')
    const told = await ann.beginStep()
    expect([
      told.filter((text) => !text.startsWith('background job')),
      await ann.beginStep(),
      ann.wakes,
    ]).toEqual([
      [
        expect.stringMatching(
          `(^|\n)1 stopped background job has left something running:\n- ${id} \\(serve\\): ${named.source}\n`,
        ),
      ],
      [],
      0,
    ])
  },
)

test('a stop that stopDeadlineMs gives up on is not confirmed', async () => {
  const { start, cli, chat } = await hostIn(undefined, { config: { stopDeadlineMs: 50 } })
  const [first, second] = [1, 2].map(() => start({ owner: 'ann', onCancel() {} }))
  const words = /the stop of .* was not confirmed: failed, .*work may be orphaned/
  expect([await cli('stop', first.id), await chat('ann', `stop ${second.id}`)]).toEqual([
    { status: 1, stdout: '', stderr: expect.stringMatching(words) },
    { kind: 'error', text: expect.stringMatching(words) },
  ])
})

test.each([
  [
    'the command',
    async (host, ...ids) => {
      const { status, stdout, stderr } = await host.cli('stop', ...ids)
      return [status === 0, (stdout + stderr).trimEnd().split('\n')]
    },
  ],
  [
    'the chat',
    async (host, ...ids) => {
      const { kind, text } = await host.chat('ann', `stop ${ids.join(', ')}`)
      return [kind === 'success', text.split('\n')]
    },
  ],
])('%s stops several jobs, none if an id is unknown, and the rest if one refuses', async (_name, stop) => {
  const host = await hostIn()
  const jobs = ['a', 'b', 'c'].map((label) => host.start({ owner: 'ann', label }))
  const [a, b, c] = jobs.map(({ id }) => id)
  const stuck = host.start({ owner: 'ann', onCancel: () => fail('no way') })
  expect(await stop(host, a, 'bash-99')).toEqual([false, [expect.stringContaining('bash-99')]])
  expect(await stop(host, a, b, a)).toEqual([true, [`Stopped ${a} (a).`, `Stopped ${b} (b).`]])
  expect(await stop(host, c, stuck.id)).toEqual([
    false,
    [`Stopped ${c} (c).`, expect.stringMatching(`${stuck.id} .*no way`)],
  ])
  expect(jobs.map(({ cancels }) => cancels.length)).toEqual([1, 1, 1])
})

test('in the chat each id can have a run, and a mistyped run stops nothing', async () => {
  const { start, chat, run } = await hostIn()
  const [a, b, c] = ['a', 'b', 'c'].map((label) => start({ owner: 'ann', label }).id)
  expect((await chat('ann', 'stop 4 7')).text).toContain('has no job "4", so')
  for (const slip of [`${a} ${run}x`, `${a} --run ${b}`])
    expect((await chat('ann', `stop ${slip}`)).text).toContain('nothing was stopped')
  expect((await chat('ann', `stop ${a} ${run} ${b} ${c} --run ${run.slice(0, 2)}`)).text).toBe(
    `Stopped ${a} (a).\nStopped ${b} (b).\nStopped ${c} (c).`,
  )
})

/** A harness that is gone without a word had, in this order, a server, a job that left nothing and a finished one. */
async function afterCrash() {
  const crashed = await hostIn()
  const server = await withServer(crashed, { owner: 'ann' })
  crashed.start({ owner: 'ann', label: 'lost' })
  await crashed.start({ owner: 'ann', label: 'tests' }).end({ status: 'completed', exitCode: 1 })
  await expect.poll(() => storedJobs(crashed.file).at(-1).processes.length, PATIENT).toBeGreaterThan(1)
  await crashed.control.dispose()
  execute(crashed.file, `UPDATE jobs SET process_start = 'gone'`)
  return { server, oldRun: crashed.run, host: await hostIn(crashed.home) }
}

linuxTest(
  'after a crash what holds a port comes first, /jobs has the recent jobs, and stop asks which',
  async () => {
    const { server, oldRun, host } = await afterCrash()
    expect((await host.cli('list')).stdout).toMatch(/ interrupted .* serve\n[^]*\nNothing else is live\.\n$/)
    const { id, cancels } = host.start({ owner: 'bob', label: 'new' })
    host.start({ label: 'shared' })
    expect(id).toBe(server.id)

    expect((await host.cli('list')).stdout.split('\n')).toEqual([
      expect.stringMatching(/^ID /),
      expect.stringMatching(`^${id} +${oldRun} .* interrupted +${server.port} .* serve$`),
      expect.stringMatching(`^  left running: ${server.named.source}`),
      `  to end it: stop ${id} --run ${oldRun}`,
      expect.stringMatching(/ new$/),
      expect.stringMatching(/ shared$/),
      '',
    ])
    expect(JSON.parse((await host.cli('list', '--json')).stdout)).toMatchObject([
      { label: 'new' },
      { label: 'shared' },
    ])
    expect((await host.chat('ann')).text.split('\n')).toEqual([
      'Background jobs: 1 live, 1 finished, 2 interrupted when an earlier harness ended.',
      expect.stringMatching(/^bash-1 \[interrupted, started .*\] serve$/),
      expect.stringMatching(`${server.named.source}.*; /jobs stop ${id} ${oldRun} ends it$`),
      expect.stringMatching(/\[running, .*\] shared$/),
      expect.stringMatching(/\[failed, started .*, exit code: 1\] tests$/),
      expect.stringMatching(/\[interrupted, .*\] lost$/),
    ])

    expect([await host.cli('stop', id), cancels]).toMatchObject([
      {
        status: 1,
        stderr: expect.stringContaining(
          `--run ${host.run} (running: new) or --run ${oldRun} (interrupted, left running: serve)`,
        ),
      },
      [],
    ])
    await host.cli('stop', id, '--run', oldRun)
    expect((await host.cli('stop', id)).stdout).toBe(`Stopped ${id} (new).\n`)
  },
)
