import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { excerptLog, searchLog } from '../../src/core.ts'
import { written } from '../support/history.ts'
import { posixTest } from '../support/system.ts'
import { hostIn, startCli } from '../support/terminal.ts'

const PATIENT = { timeout: 20_000 }
const printing = (text) => ({ onRun: ({ append }) => append(text) })
const numbers = (count) => Array.from({ length: count }, (_, index) => `${index + 1}\n`).join('')

async function withEnded(text, options) {
  const host = await hostIn(undefined, options)
  const job = host.start(printing(text))
  await job.end()
  await written(host.file)
  return { ...host, id: job.id, logs: (...args) => host.cli('logs', job.id, ...args) }
}

test('--tail and --grep pick lines, and the model still gets them all', async () => {
  const text = 'Error one\n\x1b[31merr\x1b[39mor two\nfine\nerror three'
  const { logs, jobs, id } = await withEnded(text)
  const asked = [
    ['-n', '2'],
    ['--grep', '^error', '--tail=2'],
    ['--grep', 'Error'],
    ['--grep', '31m'],
  ]
  expect(await Promise.all(asked.map((args) => logs(...args)))).toMatchObject([
    { stdout: 'fine\nerror three\n' },
    { stdout: '\x1b[31merr\x1b[39mor two\x1b[0m\nerror three\n' },
    { stdout: 'Error one\n' },
    { status: 0, stdout: '', stderr: 'dsh-jobs-xstate: no line matches\n' },
  ])
  expect(jobs.read(id).chunks[0].text).toBe(text)
})

test('--grep has context as grep has, while following too', async () => {
  const { logs, home, start } = await withEnded(numbers(12))
  const asked = [
    ['-C', '1'],
    ['-B', '2'],
    ['-C', '5', '-A', '0', '-n', '3'],
  ]
  const printed = await Promise.all(asked.map((args) => logs('--grep', '^(1|3|9)$', ...args)))
  expect(printed.map(({ stdout }) => stdout.trim().split('\n').join(' '))).toEqual([
    '1 2 3 4 -- 8 9 10',
    '1 2 3 -- 7 8 9',
    '7 8 9',
  ])
  expect(await logs('-C', '1')).toMatchObject({ status: 2, stderr: expect.stringContaining('needs --grep') })

  const job = start(printing('a\nb\nerror\n'))
  const run = startCli(home, ['logs', job.id, '-f', '--grep', 'error', '-C', '1'])
  await expect.poll(() => run.printed, PATIENT).toBe('b\nerror\n')
  job.append('c\nd\ne\nerror\n')
  await job.end()
  expect((await run.done).stdout).toBe('b\nerror\nc\n--\ne\nerror\n')
})

test('--errors prints the excerpt, and goes with no other choice of lines', async () => {
  const text = `${numbers(3000)}\x1b]0;title\x07a.c:1:2: error: no \x07\n${numbers(3000)}`
  const { logs } = await withEnded(text)
  const [{ stdout }, refused] = await Promise.all([logs('--errors'), logs('--errors', '-f')])
  expect(stdout).toBe(`${(await excerptLog(text)).text}\n`)
  expect(stdout).toContain('\n3001: a.c:1:2: error: no \\x07\n')
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot be used with') })
})

test('of all control sequences only colour gets through, and not that with NO_COLOR', async () => {
  const { home, id, logs } = await withEnded('\x1b]0;title\x07\x1b[2J\x1b[1mbold\x9b2J \x07\n1%\r100%\r\n')
  expect((await logs()).stdout).toBe('\x1b[1mbold \\x07\x1b[0m\n100%\n')
  expect((await startCli(home, ['logs', id], { env: { NO_COLOR: '1' } }).done).stdout).toBe(
    'bold \\x07\n100%\n',
  )
})

test('redraws and patterns read as they do for job_log', async () => {
  const { logs, jobs, id, cli } = await withEnded('a 1\nb 1\n\x1b[2Aa 2\nb 2\nwait |\b/\b-\bOK\n')
  const { lines } = await searchLog(jobs, id)
  const printed = await Promise.all([
    logs(),
    logs('--grep', '(?i)Ok'),
    logs('--grep', '^(?!a)\\w 2'),
    logs('--grep', '1'),
  ])
  expect(printed.map(({ stdout }) => stdout)).toEqual(['a 2\nb 2\nwait OK\n', 'wait OK\n', 'b 2\n', ''])
  expect(printed[0].stdout).toBe(lines.map(({ text }) => `${text}\n`).join(''))
  expect((await cli('history', '--grep', '(?i)MAKE')).stdout).toContain(id)
})

test('--follow prints a frame that is redrawn again below', async () => {
  const { home, start } = await hostIn()
  const job = start(printing('a 1\nb 1\n'))
  const run = startCli(home, ['logs', job.id, '-f'])
  await expect.poll(() => run.printed, PATIENT).toBe('a 1\nb 1\n')
  job.append('\x1b[2A\x1b[Ja 2\nb 1\ndone\n')
  await job.end()
  expect((await run.done).stdout).toBe('a 1\nb 1\na 2\nb 1\ndone\n')
})

test('--follow prints a long unfinished line once', async () => {
  const { home, start } = await hostIn()
  const dots = '.'.repeat(20_000)
  const job = start(printing(dots))
  const run = startCli(home, ['logs', job.id, '-f'])
  await expect.poll(() => run.printed, PATIENT).toBe(dots)
  job.append('done\n')
  await job.end()
  expect((await run.done).stdout).toBe(`${dots}done\n`)
})

test('a gap that no harness can fill is marked in the log, and beside a search', async () => {
  const { logs, control } = await withEnded(numbers(1000), { journal: { maxLogBytes: 64 } })
  expect((await logs()).stdout).toBe(numbers(1000))
  await control.dispose()
  expect((await logs()).stdout).toMatch(
    /^1\n2\n[^[]*\[38\d\d bytes of output were dropped here\]\n[^[]*\n1000\n$/,
  )
  expect(await logs('--grep', '^(1|500|1000)$')).toMatchObject({
    stdout: '1\n1000\n',
    stderr: expect.stringContaining('not searched'),
  })
})

posixTest('| head ends quietly', async () => {
  const { home, id } = await withEnded(numbers(200_000))
  expect(await startCli(home, ['logs', id], { pipeTo: 'head -1' }).done).toEqual({
    status: 0,
    stdout: '1\n',
    stderr: '',
  })
})

test.each([
  ['its log', {}, ''],
  ['memory, with keepOutput off', { keepOutput: false }, 'has no log on disk'],
  ['memory, with no journal', false, 'has no log on disk'],
])('--follow prints from %s, an unfinished line too, until the job ends', async (_name, journal, note) => {
  const { home, start } = await hostIn(undefined, { journal })
  const job = start(printing('old\nnew\nContinue? '))
  const run = startCli(home, ['logs', job.id, '-fn2'])
  await expect.poll(() => run.printed, PATIENT).toBe('new\nContinue? ')
  job.append('yes\n10%')
  await expect.poll(() => run.printed, PATIENT).toContain('10%')
  job.append('\r100%\nbye')
  await job.end({ status: 'failed', detail: 'broke' })
  expect(await run.done).toEqual({
    status: 0,
    stdout: 'new\nContinue? yes\n10%\n100%\nbye\n',
    stderr: expect.stringMatching(`${note}[^]*has ended: failed, broke\n$`),
  })
})

test('--follow from memory fails, and marks no gap, when the harness goes', async () => {
  const { home, start, control } = await hostIn(undefined, { journal: false })
  const run = startCli(home, ['logs', start(printing('one\n')).id, '-f'])
  await expect.poll(() => run.printed, PATIENT).toBe('one\n')
  await control.dispose()
  expect(await run.done).toEqual({
    status: 1,
    stdout: 'one\n',
    stderr: expect.stringContaining('cannot be had'),
  })
})

test('a past job with no log says why', async () => {
  const off = await withEnded('secret', { journal: { keepOutput: false } })
  await off.control.dispose()
  expect(await off.logs()).toMatchObject({ status: 1, stderr: expect.stringContaining('keepOutput was off') })

  const tight = await withEnded('x'.repeat(60), { journal: { maxTotalLogBytes: 100 } })
  await tight.start(printing('y'.repeat(60))).end()
  await written(tight.file)
  await tight.control.dispose()
  expect((await tight.logs()).stderr).toContain('maxTotalLogBytes')
})

test("a running harness's own history file is found with no --file", async () => {
  const { home } = await hostIn()
  const { start, cli, jobs } = await hostIn(home, { journal: { file: join(home, 'elsewhere.sqlite') } })
  const job = start(printing('found'))
  await job.end()
  jobs.remove(job.id)
  expect(await cli('logs', job.id)).toEqual({ status: 0, stdout: 'found\n', stderr: '' })
})

test('output that the disk has not taken comes from memory, and is not called nothing', async () => {
  const { start, cli, file, control } = await hostIn()
  writeFileSync(`${file}-logs`, '')
  vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  const { id } = start(printing('here'))
  expect((await cli('logs', id)).stdout).toBe('here\n')
  await control.dispose()
  expect((await cli('logs', id)).stderr).toContain('has reached its log')
})
