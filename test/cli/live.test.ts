import { expect, onTestFinished, test, vi } from 'vitest'
import { endedLeftovers } from '../../src/catalog/ended-leftovers.ts'
import CallbackJobs from '../../src/harness/callback/plugin.ts'
import { readHistory } from '../../src/journal.ts'
import { command } from '../support/commands.ts'
import { execute, storedJobs } from '../support/history.ts'
import { linuxTest } from '../support/system.ts'
import { hostIn } from '../support/terminal.ts'

const PATIENT = { timeout: 20_000 }
const SERVER = `$NODE -e "http.createServer().listen(0, '127.0.0.1', function () { console.log(this.address().port + '') })"`

/** Each has a live `bash-1`, labelled `older` or `newer`. */
async function twoHarnesses() {
  const older = await hostIn(undefined, { Jobs: CallbackJobs })
  const newer = await hostIn(older.home, { Jobs: CallbackJobs })
  const jobs = Object.entries({ older, newer }).map(([label, host]) => {
    const unread = [label]
    return host.start({ label, hooks: { readOutput: () => unread.pop() ?? '' } })
  })
  return { older, newer, jobs, cli: older.cli }
}

test('list has the live jobs of every harness, as a table and as records', async () => {
  const { older, newer, cli } = await twoHarnesses()
  await older.start({ label: 'ended' }).end()
  expect((await cli('list')).stdout).toMatch(
    new RegExp(`^ID +RUN .*\nbash-1 +${older.run} .* older\nbash-1 +${newer.run} .* newer\n$`),
  )
  expect(JSON.parse((await cli('list', '--json', '--run', newer.run)).stdout)).toMatchObject([
    {
      id: 'bash-1',
      label: 'newer',
      status: 'running',
      runId: newer.jobs.monitor.runId,
      harnessPid: process.pid,
    },
  ])
})

test('stop refuses to guess, --run picks, and an id never falls back on an older job', async () => {
  const { older, newer, jobs, cli } = await twoHarnesses()
  expect(await cli('stop', 'bash-1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(
      `--run ${newer.run} (running: newer) or --run ${older.run} (running: older)`,
    ),
  })
  expect((await cli('stop', 'bash-1', '--run', newer.run.toUpperCase())).stdout).toBe(
    'Stopped bash-1 (newer).\n',
  )
  expect(await cli('stop', 'bash-1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`(killed: newer) or --run ${older.run} (running: older)`),
  })
  expect((await cli('logs', 'bash-1')).stderr).toContain(`an older bash-1 is live in ${older.run}`)
  expect(jobs.map(({ cancels }) => cancels)).toEqual([[], ['stopped by the user']])
  expect(newer.jobs.get('bash-1')).toMatchObject({ detail: 'stopped by the user', reported: false })
})

test("an agent's shell stops only its Session's jobs, as the agent, and gets no link", async () => {
  const { start, cliOf } = await hostIn()
  const [own, others] = [start({ owner: 'ann' }), start({ owner: 'bob' })]
  const refusal = (words) => ({ status: 1, stdout: '', stderr: expect.stringContaining(words) })
  expect(await cliOf('ann', 'stop', own.id, others.id)).toEqual(
    refusal(`its Session has no job ${others.id}`),
  )
  expect(await cliOf('ann', 'inspect')).toEqual(refusal('/jobs inspect'))
  expect([own.cancels, others.cancels]).toEqual([[], []])
  expect((await cliOf('ann', 'stop', own.id)).stdout).toBe(`Stopped ${own.id} (make).\n`)
  expect([own.cancels, readHistory({ id: own.id })[0].stoppedBy]).toEqual([[undefined], 'caller'])
})

test('an id means the job that was started last, even if the clock has gone back', async () => {
  const { older, jobs, cli } = await twoHarnesses()
  for (const job of jobs) await job.end()
  await older.control.dispose()
  execute(older.file, `UPDATE jobs SET started_at = started_at + 1e9 WHERE label = 'older'`)
  expect((await cli('logs', 'bash-1')).stdout).toBe('newer\n')
  expect((await cli('logs', 'bash-1', '--run', older.run)).stdout).toBe('older\n')
})

async function portOf({ jobs }, id) {
  const printed = () => jobs.monitor.tail(id, 0).chunks[0]?.text
  await expect.poll(printed, PATIENT).toMatch(/^\d+\n/)
  return Number(printed())
}

linuxTest(
  "list and /jobs show a new job's activity and port, and the model's view stays as it was",
  async () => {
    const host = await hostIn()
    const id = host.jobs.start(command(SERVER, { owner: 'ann', label: 'serve' }))
    const port = await portOf(host, id)
    const before = host.jobs.get(id, 'ann')
    await expect
      .poll(async () => (await host.cli('list')).stdout, PATIENT)
      .toMatch(new RegExp(`listening +${port} `))
    expect((await host.chat('ann')).text).toContain(`listening on ${port}] serve`)
    expect([host.jobs.get(id, 'ann'), host.jobs.monitor.job(id).activity]).toEqual([before, 'listening'])
  },
)

async function leaver(host) {
  const id = host.jobs.start(
    command(`{ ${SERVER} 2>&- & } | head -1; exit 3`, { owner: 'ann', label: 'leaver' }),
  )
  const port = await portOf(host, id)
  await host.jobs.wait(id, 20_000, 'ann')
  const isServing = () =>
    fetch(`http://127.0.0.1:${port}`, { signal: AbortSignal.timeout(300) }).catch(
      ({ name }) => name === 'TimeoutError',
    )
  return { id, port, isServing }
}

linuxTest('history shows what an ended job left running, and stop ends it', async () => {
  const host = await hostIn()
  const { id, port, isServing } = await leaver(host)
  await host.control.dispose()
  expect((await host.cli('history')).stdout).toMatch(
    new RegExp(
      `\n  left running: node -e .* \\(pid \\d+, port ${port}\\)\n.* stop ${id} --run ${host.run}\n`,
    ),
  )
  expect([readHistory()[0], await isServing()]).toMatchObject([{ leftRunning: true }, true])
  expect((await host.cli('stop', id)).stdout).toContain(`Ended what ${id} left running`)
  expect([readHistory()[0].leftRunning, await isServing()]).toEqual([undefined, false])
})

linuxTest("an agent's shell ends only its own leftovers, and the user is not said to have", async () => {
  const host = await hostIn()
  const { id, isServing } = await leaver(host)
  const hear = vi.fn()
  onTestFinished(endedLeftovers.subscribe(hear))
  expect([(await host.cliOf('bob', 'stop', id)).status, await isServing()]).toEqual([1, true])
  expect([(await host.cliOf('ann', 'stop', id)).status, await isServing()]).toEqual([0, false])
  expect(hear).not.toHaveBeenCalled()
})

linuxTest("a process that only has a job's old id is neither shown nor ended", async () => {
  const host = await hostIn()
  const stranger = host.jobs.start(command('sleep 60'))
  const job = host.start({ label: 'old' })
  await job.end()
  await expect.poll(() => readHistory().at(-1).pid, PATIENT).toBeDefined()
  const { pid, processStart } = readHistory().find(({ id }) => id === stranger)
  const bornAt = (born) =>
    execute(host.file, `UPDATE jobs SET processes = '${JSON.stringify([{ pid, born }])}' WHERE label = 'old'`)
  const isLeft = () => readHistory().find(({ id }) => id === job.id).leftRunning
  bornAt(processStart)
  expect(isLeft()).toBe(true)
  bornAt(processStart - 10)
  expect([isLeft(), (await host.cli('stop', job.id)).stdout]).toEqual([
    undefined,
    expect.stringContaining('No process of it was found'),
  ])
  bornAt(processStart)
  execute(host.file, `UPDATE jobs SET system = 'an earlier boot' WHERE label = 'old'`)
  expect([isLeft(), host.jobs.get(stranger).status]).toEqual([undefined, 'running'])
})

test("/jobs shows exit codes, and /jobs stop keeps to the Session's own jobs", async () => {
  const { start, chat } = await hostIn()
  await start({ owner: 'ann', label: 'test' }).end({ status: 'completed', exitCode: 2 })
  const { id, cancels } = start({ owner: 'ann', label: 'serve' })
  expect((await chat('ann')).text).toMatch(/\[failed, \w+, exit code: 2\] test/)
  expect(await chat('bob', `stop ${id}`)).toEqual({
    kind: 'error',
    text: `This Session has no job "${id}", so nothing was stopped. /jobs lists its jobs.`,
  })
  expect([(await chat('ann', 'stop')).text, cancels]).toEqual([expect.stringContaining('Usage'), []])
  expect([await chat('ann', ` Stop  ${id} `), cancels]).toEqual([
    { kind: 'success', text: `Stopped ${id} (serve).` },
    ['stopped by the user'],
  ])
})

linuxTest('/jobs shows and ends leftovers, those of a job that the registry has let go too', async () => {
  const host = await hostIn()
  const { id, port, isServing } = await leaver(host)
  expect((await host.chat('ann')).text).toContain(`port ${port}); /jobs stop ${id} ends it`)
  host.jobs.read(id, 'ann')
  await host.agents.ann.dispose()
  expect((await host.chat('ann')).text).toContain(`port ${port}); /jobs stop ${id} ${host.run} ends it`)
  expect([(await host.chat('bob', `stop ${id}`)).kind, await isServing()]).toEqual(['error', true])
  expect([(await host.chat('ann', `stop ${id} ${host.run}`)).kind, await isServing()]).toEqual([
    'success',
    false,
  ])
})

linuxTest(
  'a server that a printing job put in a session of its own is found after the shell has died',
  async () => {
    const host = await hostIn()
    const id = host.jobs.start(command('setsid sleep 60 >&- 2>&- & while echo tick; do sleep 0.1; done'))
    await expect.poll(() => storedJobs(host.file)[0].processes.length, PATIENT).toBeGreaterThan(1)
    host.jobs.kill(id)
    await host.jobs.wait(id, 20_000)
    await host.control.dispose()
    expect((await host.cli('stop', id)).stdout).toMatch(/left running: sleep 60 \(pid \d+\)\.$/m)
  },
)

test('/jobs lists live jobs first, a line each, and only the latest finished ones', async () => {
  const { start, chat } = await hostIn()
  expect((await chat('ann')).text).toBe('No background jobs.')
  for (let count = 0; count < 22; count++) await start({ label: `old ${count}` }).end()
  start({ label: 'one\n\x1b[2Jtwo' }).updateProgress('half')
  const lines = (await chat('ann')).text.split('\n')
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([
    23,
    'Background jobs: 1 live, 22 finished.',
    expect.stringContaining('2 older'),
  ])
  expect(lines[1]).toMatch(/^bash-\w+ \[running, \d+m?s, half\] one\\n\\x1b\[2Jtwo$/)
  expect(lines[2]).toMatch(/old 21$/)
})
