// With stand-ins for the tools of harness 0.2.2 and later.
import { DatabaseSync } from 'node:sqlite'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { journalled } from '../../support/history.ts'
import { flush, obey } from '../../support/producer.ts'
import { ringHost } from '../../support/ring-host.ts'

describe("the web UI's Stop button", () => {
  test("is the user's stop, and the producer and the model get the words that stock gives them", async () => {
    const { jobs, tools, background, history } = await ringHost()
    const [stopped, outran] = [background('stopped'), background('outran')]
    for (const { id } of [stopped, outran]) expect(tools.stopButton(id)).toBe('requested')
    await stopped.end({ status: 'killed', detail: 'signal: SIGTERM' })
    await outran.end({ status: 'completed', detail: 'exit code: 0' })
    expect(stopped.cancels).toEqual(['cancelled by the user'])
    expect(tools.notices).toEqual([
      'stopped finished [status: killed, signal: SIGTERM; cancelled by the user]',
      'outran finished [status: completed, exit code: 0]',
    ])
    expect(history()).toMatchObject(Array(2).fill({ stoppedBy: 'user', cause: 'kill' }))
    expect(jobs.monitor.job(stopped.id).steps[1]).toMatchObject({ by: 'user', note: 'cancelled by the user' })
  })

  test("so is archiving the Session, but job_kill is the agent's in any words", async () => {
    const { jobs, tools, background } = await ringHost()
    const [archived, quoted, other] = ['archived', 'quoted', 'other'].map((label) => background(label))
    jobs.kill(archived.id, 'ann', 'session archived')
    tools.jobKill(quoted.id, 'cancelled by the user')
    jobs.kill(other.id, 'ann', 'not needed')
    expect(jobs.monitor.jobs().map(({ stoppedBy }) => stoppedBy)).toEqual(['user', 'caller', 'caller'])
  })
})

const labelsIn = (records) => records.map(({ label }) => label)

async function runInForeground(host, label) {
  const job = host.foreground(label)
  await job.end()
  return job.answer
}

describe('the history', () => {
  test('has a foreground command only while it runs, however it ends', async () => {
    const { foreground, tools, history } = await ringHost()
    const call = new AbortController()
    const [done, stopped, aborted] = [
      foreground('done'),
      foreground('stopped', {}, { onCancel: obey }),
      foreground('aborted', { signal: call.signal }, { onCancel: obey }),
    ]
    expect(history().map(({ status }) => status)).toEqual(['running', 'running', 'running'])
    done.resolve({ status: 'completed' })
    tools.stopButton(stopped.id)
    call.abort()
    await Promise.all([done.answer, stopped.answer, aborted.answer])
    expect([history(), tools.notices]).toEqual([[], []])
  })

  test('has no command that ended between an aborted wait and the next', async () => {
    const { foreground, history } = await ringHost()
    const call = new AbortController()
    const job = foreground('ls', { signal: call.signal })
    job.resolve({ status: 'completed' })
    call.abort()
    expect([await job.answer, history()]).toEqual(['[status: completed]', []])
  })

  test('keeps a command that went on in the background, even if it is then waited for and removed', async () => {
    const { jobs, foreground, tools, history } = await ringHost()
    const job = foreground('slow', { timeoutMs: 1 })
    const { promoted } = await job.answer
    await Promise.all([tools.jobOutput(promoted, { wait: true }), job.end()])
    jobs.remove(promoted, 'ann')
    expect(history()).toMatchObject([{ label: 'slow', status: 'completed', unread: false }])
  })

  test('keeps a background job, whoever removes it from the registry', async () => {
    const { jobs, background, tools, history, listed, service } = await ringHost({
      maxSettledJobsPerOwner: 1,
    })
    for (const label of ['evicted', 'torn down']) {
      const job = background(label)
      await Promise.all([tools.jobOutput(job.id, { wait: true }), job.end()])
    }
    await flush()
    expect(listed()).toEqual(['torn down'])
    const cleared = background('cleared', { onCancel: obey })
    jobs.events.subscribe(
      { owners: 'all' },
      ({ type, job }) => type === 'settled' && jobs.remove(job.id, 'ann'),
    )
    await cleared.end()
    await service.dispose()
    expect(labelsIn(history())).toEqual(['cleared', 'torn down', 'evicted'])
  })

  test('keeps a background job that the model has read, when some plugin clears it later', async () => {
    const { jobs, background, tools, history } = await ringHost()
    const [noticed, awaited] = [background('noticed'), background('awaited')]
    await noticed.end()
    await Promise.all(
      [noticed, awaited].flatMap((job) => [tools.jobOutput(job.id, { wait: true }), job.end()]),
    )
    await flush()
    for (const { id } of [noticed, awaited]) jobs.remove(id, 'ann')
    expect(labelsIn(history())).toEqual(['awaited', 'noticed'])
  })

  test('drops no record for a foreground command, and still keeps to maxRows', async () => {
    const host = await ringHost({}, { maxRows: 2 })
    for (const label of ['a', 'b']) await host.background(label).end()
    await Promise.all(['ls', 'pwd'].map((label) => runInForeground(host, label)))
    expect(labelsIn(host.history())).toEqual(['b', 'a'])
    const awaited = host.background('c')
    await Promise.all([host.tools.jobOutput(awaited.id, { wait: true }), awaited.end()])
    expect(labelsIn(host.history())).toEqual(['c', 'b'])
  })

  test('while its file is locked, foreground commands do not crowd out the jobs to be written', async () => {
    const host = await ringHost()
    const stderr = vi.spyOn(console, 'error').mockImplementation(() => {})
    onTestFinished(() => stderr.mockRestore())
    const early = host.foreground('written before the lock')
    const holder = new DatabaseSync(host.file)
    holder.exec('BEGIN IMMEDIATE')
    await early.end()
    for (let count = 0; count < 1000; count++) await runInForeground(host, 'ls')
    await host.background('build').end()
    holder.close()
    await runInForeground(host, 'ls')
    expect(labelsIn(host.history())).toEqual(['build'])
  })

  test('of the standalone core keeps a job that is waited for and removed', async () => {
    const { jobs, start, journal } = journalled()
    const job = start()
    await Promise.all([jobs.wait(job.id, 1000), job.end()])
    jobs.remove(job.id)
    expect(journal.history()).toMatchObject([{ status: 'completed', unread: false }])
  })
})

describe('with maxSettledJobsPerOwner: 1', () => {
  const ONE = { maxSettledJobsPerOwner: 1 }
  const LONG = 'x'.repeat(3000)
  const COMPLETED = '[status: completed]'
  const three = (start) => ['a', 'b', 'c'].map((label) => start(label))
  const endTogether = (jobs, result) =>
    Promise.all(jobs.map((job) => job.end({ status: 'completed', result })))

  test('foreground commands that end together all get their answer, and push nothing out', async () => {
    const { background, foreground, listed, warnings } = await ringHost(ONE)
    await background('unread').end({ status: 'completed', result: LONG })
    const jobs = three(foreground)
    await endTogether(jobs)
    expect(await Promise.all(jobs.map(({ answer }) => answer))).toEqual(Array(3).fill(COMPLETED))
    await flush()
    expect([listed(), warnings]).toEqual([['unread'], []])
  })

  test('waiters on jobs that end together all read them, and then the limit holds', async () => {
    const { background, tools, listed, warnings } = await ringHost(ONE)
    const jobs = three(background)
    const answers = [...jobs, jobs[0]].map(({ id }) => tools.jobOutput(id, { wait: true }))
    await endTogether(jobs, 'result')
    expect(await Promise.all(answers)).toEqual([...Array(3).fill(`result${COMPLETED}`), COMPLETED])
    await flush()
    expect([listed(), warnings]).toEqual([['c'], []])
  })

  test('a waiter may take its time to read', async () => {
    const { jobs, background } = await ringHost(ONE)
    const started = three(background)
    await Promise.all([...started.map(({ id }) => jobs.wait(id, 1000, 'ann')), endTogether(started, 'kept')])
    await flush()
    expect(started.map(({ id }) => jobs.read(id, 'ann').result)).toEqual(['kept', 'kept', 'kept'])
  })

  test('a caller that waits on every job again and again, and never reads, cannot make the records grow', async () => {
    const { jobs, background, listed } = await ringHost(ONE)
    for (let round = 0; round < 20; round++) {
      const started = three(background)
      await Promise.all([
        ...jobs.list('ann').map(({ id }) => jobs.wait(id, 1000, 'ann')),
        endTogether(started),
      ])
      await flush()
      expect(listed()).toEqual(['a', 'b', 'c'])
    }
  })

  test('short jobs that end together are each in their notice, and the limit holds', async () => {
    const { background, tools, listed, warnings } = await ringHost(ONE)
    await endTogether(three(background), 'result')
    expect(tools.notices).toEqual(three((label) => `${label} finished ${COMPLETED} result`))
    expect([listed(), warnings]).toEqual([['c'], []])
  })

  test.each([
    ['output, which the notice leaves', { onRun: (job) => job.append(LONG) }, undefined],
    ['a result, which the notice reads and keeps', {}, LONG],
  ])('jobs with long %s, stay until job_output has had it', async (_name, options, result) => {
    const host = await ringHost(ONE)
    const jobs = three((label) => host.background(label, options))
    for (const job of jobs) await job.end({ status: 'completed', result })
    await runInForeground(host, 'ls')
    for (const { id } of jobs) {
      expect(await host.tools.jobOutput(id)).toBe(LONG + COMPLETED)
      await flush()
    }
    expect([host.listed(), host.warnings]).toEqual([['c'], []])
  })

  test("a short result stays too when the job's own limit keeps it out of the notice", async () => {
    const { background, tools } = await ringHost(ONE)
    const jobs = three((label) => background(label, { outputLimitBytes: 40 }))
    await endTogether(jobs, 'x'.repeat(30))
    expect(await tools.jobOutput(jobs[0].id)).toBe('x'.repeat(30) + COMPLETED)
  })

  test('a result that the notice keeps outlasts jobs whose notice said it all', async () => {
    const { background, tools } = await ringHost(ONE)
    const long = background('long')
    await long.end({ status: 'completed', result: LONG })
    for (const label of ['a', 'b']) await background(label).end()
    expect(await tools.jobOutput(long.id)).toBe(LONG + COMPLETED)
  })

  test('unread jobs give way, with a warning, to one that started after their notice', async () => {
    const { background, listed, warnings } = await ringHost(ONE)
    await endTogether(three(background), LONG)
    await background('later').end({ status: 'completed', result: LONG })
    expect(listed()).toEqual(['later'])
    expect(warnings).toEqual(Array(3).fill(expect.stringContaining('removed before its result was read')))
  })
})
