import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { endingOf } from '../../src/catalog/describe.ts'
import { readHistory } from '../../src/journal.ts'
import { APIS } from '../support/agent-host.ts'
import { logOf, written } from '../support/history.ts'
import { exited, shellHost } from '../support/shell-tool.ts'
import { linuxTest } from '../support/system.ts'

const system = vi.hoisted(() => ({ kills: 0 }))
vi.mock('../../src/processes/linux/proc.ts', async (original) => {
  const proc = await original()
  return { ...proc, textAt: (path) => (path === 'vmstat' ? `oom_kill ${system.kills}\n` : proc.textAt(path)) }
})

const passes = (count) => Array.from({ length: count }, (_, index) => `  ✓ case ${index}\n`).join('')
const FAILURE = '  ● rounds up\n    Expected: 380\n    Received: 379\n'
const SUITE = `${passes(400)}${FAILURE}${passes(3000)}Tests: 1 failed, 3400 passed\n`
const NOT_NEEDED = 'job_output is not needed unless you want more than this.'

describe.each(APIS)('redirected output, on the %s API', (api) => {
  const STOCK = { stock: api === 'ring' ? { inlineOutputBytes: 2048 } : undefined }

  test("is in the notice and the job's log, and never in job_output", async () => {
    const { ann, folder, file } = await shellHost(api, STOCK)
    mkdirSync(join(folder, 'web/api'), { recursive: true })
    const [path, command] = [join(folder, 'web/api/out.txt'), 'cd api && jest >> out.txt 2>&1']
    writeFileSync(path, 'Error: from an earlier run\n')
    const job = await ann.begin(command, { workdir: 'web' })
    appendFileSync(path, SUITE)
    await job.end(exited(1))
    expect(await ann.added()).toMatch(
      /^bash-1 failed: output in out.txt.\n.*\n {2}401: +● rounds up\n.*380\n/,
    )
    expect(await ann.call('job_output', { job_id: job.id })).not.toContain('rounds up')
    await written(file)
    expect(await logOf(file, command)).toBe(SUITE)
    expect(readHistory({ file })[0].shell).toEqual({ outputFiles: [{ name: 'out.txt', isRead: true }] })
  })

  test.each([{}, false])('can be waited for and searched, with the journal %j', async (journal) => {
    const { ann, folder } = await shellHost(api, { journal })
    const job = await ann.begin('echo begin; serve &> a')
    job.append('begin\n')
    await ann.call('job_output', { job_id: job.id })
    const [answer] = await ann.beginWait({ pattern: 'ready' })
    writeFileSync(join(folder, 'a'), 'ready\n')
    expect(await answer).toMatch(/match \[status: running, output in a\]\n[^]*2: ready$/)
    appendFileSync(join(folder, 'a'), 'GET /\n')
    await ann.call('job_output', { job_id: job.id })
    expect(await ann.call('job_wait', { pattern: 'GET' })).toContain('3: GET /')
    expect(await ann.call('job_log', { job_id: job.id })).toMatch(/^1: begin\n2: ready\n3: GET \/\n/)
  })

  test('ends a silence', async () => {
    const { ann, folder, ctx } = await shellHost(api, { jobs: { quietAfterMs: 300 } })
    const { id } = await ann.begin('make &> a')
    await expect.poll(() => ctx.jobs.monitor.job(id).quiet, { timeout: 20_000 }).toBe(true)
    const states = []
    ctx.jobs.monitor.subscribe(({ job }) => states.push(job.quiet))
    writeFileSync(join(folder, 'a'), 'compiling\n')
    await expect.poll(() => states[0], { timeout: 20_000 }).toBe(false)
  })

  test('follows an answer of job_output that has only the end', async () => {
    const { ann, folder, ctx } = await shellHost(api)
    const job = await ann.begin('jest &> a')
    writeFileSync(join(folder, 'a'), SUITE)
    const waiting = ctx.jobs.wait(job.id, 60_000, api === 'ring' ? ann.id : ann)
    await Promise.all([waiting, job.end(exited(1))])
    await ann.call('job_output', { job_id: job.id })
    expect(await ann.stepNow()).toEqual([expect.stringContaining('Received: 379')])
    await ann.call('job_output', { job_id: job.id })
    expect(await ann.added()).toBe('')
  })

  test('is all read before the job ends, however much came last', async () => {
    const { ann, folder } = await shellHost(api)
    const job = await ann.begin('jest &> a')
    writeFileSync(join(folder, 'a'), `${`${'x'.repeat(99)}\n`.repeat(70_000)}Error: last\n`)
    await job.end(exited(1))
    expect(await ann.call('job_wait', { job_ids: [job.id] })).toContain('70001: Error: last')
  })

  test.each([
    ['bash', 'pg_dump > a', 'a (not read)'],
    ['bash', 'make > "$(pick)" 2>&1', '$(pick) (not read)'],
    ['bash', 'false && make &> b', 'b (not read)'],
    ['bash', 'make &> /dev/null', '/dev/null'],
    ['pwsh', 'npm test > a 2>&1', 'a (not read)'],
  ])('is named where it is not followed: %s, %s', async (kind, command, name) => {
    const { ann, folder } = await shellHost(api, { kind, ...STOCK })
    const job = await ann.begin(command)
    writeFileSync(join(folder, 'a'), 'Error: a row of data\n')
    await job.end(exited(1))
    expect(await ann.added()).toBe(`${kind}-1 failed: output sent to ${name}.`)
    expect(await ann.call('job_log', { job_id: job.id })).toMatch(/^\[This log is empty\]/)
  })
})

describe.each(APIS)('a pipe, on the %s API', (api) => {
  const HIDDEN = "its output reports a failure and the exit code is only tee's"

  test("hides no failure from the model or the person, and the status stays the harness's", async () => {
    const { ann, file } = await shellHost(api)
    const told = await ann.runJob('jest | tee a', SUITE, exited(0))
    expect(told).toMatch(new RegExp(`^bash-1 failed: ${HIDDEN}.\n[^]*Received: 379`))
    expect(await ann.call('job_log', { job_id: 'bash-1' })).toContain(`completed, exit code: 0, ${HIDDEN}]`)
    const [record] = readHistory({ file, failed: true })
    expect([record.status, record.exitCode, endingOf(record)]).toEqual([
      'completed',
      0,
      `failed, exit code: 0, ${HIDDEN}`,
    ])
  })

  test('leaves alone a run that passes, and one whose exit code is its own', async () => {
    const { ann, file } = await shellHost(api)
    const told = [
      await ann.runJob('jest | tail', 'Error: provoked\nTests: 9 passed\n', exited(0)),
      await ann.runJob('./report', SUITE, exited(0)),
    ]
    expect(told).toEqual([expect.stringMatching(/^The output of/), expect.stringMatching(/^The last lines/)])
    expect(readHistory({ file, failed: true })).toEqual([])
  })

  test('is named by a wait that times out behind it', async () => {
    const { ann } = await shellHost(api)
    await ann.begin('serve | tail -5')
    expect(await ann.call('job_wait', { pattern: 'ready', timeout_ms: 50 })).toContain(
      'its pipe to tail holds output back',
    )
  })
})

describe('a death', () => {
  const killed = (detail) => ({ status: 'killed', detail })
  const OUTSIDE = 'came from outside and not from job_kill or a limit'

  test.each([
    [killed('signal: SIGTERM'), `SIGTERM ${OUTSIDE}`],
    [killed('signal: SIGUSR2'), `SIGUSR2 ${OUTSIDE}`],
    [exited(137), `SIGKILL ${OUTSIDE}`],
    [killed('killed before exit'), 'it could not be started'],
  ])('by %j is explained', async (outcome, remark) => {
    const { ann } = await shellHost('callback')
    expect((await ann.runJob('make', '', outcome)).split('\n')[0]).toBe(`bash-1 failed: ${remark}.`)
  })

  test('is not put down to the outside after a crash or a stop', async () => {
    const { ann, ctx } = await shellHost('callback')
    const told = await ann.runJob('make', '', killed('signal: SIGSEGV'))
    const job = await ann.begin('make')
    job.resolve(exited(137))
    ctx.jobs.monitor.stop(job.id)
    expect(told + (await ann.call('job_wait', { job_ids: [job.id] }))).not.toContain('outside')
  })

  test('of a command that never ran reads as failed', async () => {
    const { ann, file } = await shellHost('ring')
    await ann.runJob('make', '', killed('killed before exit'))
    expect(await ann.call('job_log', { job_id: 'bash-1' })).toMatch(
      /\[status: failed, it could not be started\]$/,
    )
    expect(endingOf(readHistory({ file })[0])).toBe('failed, it could not be started')
  })

  linuxTest("is put down to memory only if the system's count has risen", async () => {
    const { ann } = await shellHost('ring')
    expect(await ann.runJob('make', '', exited(137))).not.toContain('memory')
    const job = await ann.begin('make')
    system.kills++
    await job.end(exited(137))
    expect(await ann.added()).toContain(`${OUTSIDE}: the system killed a process for memory at that time.`)
  })
})

describe('a foreground command', () => {
  test.each([
    ['jest', 1],
    ['jest | tee a', 0],
  ])('%j gets the first error that was cut, after its result and with no secret', async (command, code) => {
    const { ann } = await shellHost('ring')
    const output = SUITE.replace(': 379', `: ghp_${'Ab3dE6gH9j'.repeat(4)}`)
    const [result, added] = await ann.runInForeground(command, output, code)
    expect(result).toBe(output.slice(-20_000))
    expect(added).toMatch(
      /^The first error was cut.*\nFrom the whole output of jest.*\n {2}401: +● rounds up\n/,
    )
    expect(added).toMatch(/Received: ghp_\*+\n/)
    expect(await ann.added()).toBe('')
  })

  test.each([
    ['whose result has the first error', `${passes(4000)}${FAILURE}`, 1],
    ['whose result is whole', FAILURE, 1],
    ['that succeeds', SUITE, 0],
    ['with no error to be found', 'copied\n'.repeat(9000), 1],
  ])('%s gets nothing', async (_name, output, code) => {
    const { ann } = await shellHost('callback')
    expect((await ann.runInForeground('jest', output, code))[1]).toBe('')
  })
})

describe.each(APIS)('a command that fails again, on the %s API', (api) => {
  /** An edit moves every line. */
  let place = 0
  const NAMES = Array.from('abcdefghijklmnopqr', (letter) => `adds ${letter}`)
  const block = (name, got = 1) =>
    `  ● ${name}\n    Expected: 2\n    Received: ${got}\n    at ${name} (a.js:${++place}:1)\n`
  const suite = (names, more = '') =>
    `${names.map((name) => block(name)).join('')}${more}${passes(3000)}Tests: ${names.length} failed\n`

  test('has what is new first, a line for each that is known, and those that are gone', async () => {
    const { ann } = await shellHost(api)
    await ann.runJob('jest', suite(NAMES))
    const told = await ann.runJob(
      'jest',
      suite(NAMES.slice(2, -1), block(NAMES.at(-1), 7) + block('rounds up', 379)),
    )
    expect(told.match(/^\S.*/gm)).toEqual([
      'From the log of bash-2, by line number:',
      'New since bash-1:',
      'Failing differently than in bash-1:',
      '15 failing as in bash-1:',
      '2 no longer listed:',
      'Summary:',
      expect.stringMatching(/left out/),
      NOT_NEEDED,
    ])
    expect(told).toMatch(/New.*\n.*rounds up\n.*\n.*379\n[^]*differently.*\n.*adds r\n.*\n.*Received: 7\n/)
    expect([told.match(/adds c/g).length, told.includes('Received: 1')]).toEqual([1, false])
    expect(told).toContain('listed:\n  adds a\n  adds b\n')
    expect(await ann.call('job_log', { job_id: 'bash-2' })).toMatch(/^1: +● adds c\n.*\n.*Received: 1/)
  })

  test('is compared with no run of another command, folder or Session, nor with one before a pass', async () => {
    const { ann, addAgent } = await shellHost(api)
    const output = suite(NAMES)
    await ann.runJob('jest', output)
    const told = [
      await ann.runJob('jest -i', output),
      await ann.runJob('jest', output, exited(1), { workdir: 'web' }),
      await (await addAgent('cy')).runJob('jest', output),
      await ann.runJob('jest', passes(9), exited(0)),
      await ann.runJob('jest', output),
    ]
    expect(told.join()).not.toContain('as in')
    expect(await ann.runJob('jest', output)).toContain('18 failing as in bash-6:')
  })

  test('gives the causes again once the model has none, and shows a line that was added to debug', async () => {
    const { ann } = await shellHost(api)
    await ann.runJob('jest', suite(NAMES))
    const debugged = await ann.runJob('jest', suite(NAMES).replace('  ● adds d', 'cart is empty\n$&'))
    expect(debugged).toMatch(/did not print:\n {2}13: cart is empty\n18 failing/)
    expect(await ann.runJob('jest', suite(NAMES))).not.toContain('Received')
    ann.record('compaction/summary', {})
    expect(await ann.runJob('jest', suite(NAMES))).toMatch(/as in bash-3:\n.*adds a\n.*\n.*Received: 1/)
  })

  test("tells apart two packages' tests of one name, and compares no list that is cut short", async () => {
    const { ann } = await shellHost(api)
    const failing = (name) =>
      `--- FAIL: TestNew (0.00s)\n    a_test.go:3: db is nil\nFAIL\nFAIL\tshop/${name}\t0.1s\n`
    await ann.runJob('go test', failing('a'))
    expect(await ann.runJob('go test', failing('a') + failing('b'))).toMatch(
      /New since bash-1:\n {2}5: [^]*shop\/b[^]*1 failing as in/,
    )

    const cut = (names) => `${names.map((name) => block(name)).join('')}Tests: 9 failed\n`
    await ann.runJob('jest | tail', cut(NAMES.slice(0, 3)))
    expect(await ann.runJob('jest | tail', cut(NAMES.slice(1, 4)))).not.toMatch(/New since|no longer/)
  })

  test('is compared with a run in the foreground, and with one that job_output has read', async () => {
    const { ann } = await shellHost(api)
    await ann.runInForeground('jest', suite(NAMES))
    const [, added] = await ann.runInForeground('jest', suite([...NAMES, 'rounds up']))
    expect(added).toMatch(/New since the last run:\n.*rounds up\n[^]*18 failing as in the last run/)

    const job = await ann.begin('mocha')
    job.append(block('adds a'))
    await ann.call('job_output', { job_id: job.id })
    await job.end(exited(1))
    await ann.added()
    expect(await ann.runJob('mocha', suite(['adds a', 'adds b']))).toMatch(/New since bash-1:\n.*adds b\n/)
  })
})

test('job_output is called needless only beside a cause or the whole log', async () => {
  const { ann } = await shellHost('ring')
  const routine = Array.from({ length: 900 }, (_, index) => `copied page ${index}\n`).join('')
  const told = []
  for (const output of [
    `${routine}make: *** [all] Error 1\n`,
    `--- FAIL: TestVat\n${passes(900)}`,
    SUITE,
    'bye\n',
  ])
    told.push((await ann.runJob(`make ${told.length}`, output)).split('\n').at(-1))
  const DOUBT = 'The cause may not be among these lines; job_log searches the rest.'
  expect(told).toEqual([DOUBT, DOUBT, NOT_NEEDED, NOT_NEEDED])
})
