import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseArguments } from '../../src/cli/arguments.ts'
import { cli, execute, fileIn, journalled } from '../support/history.ts'
import { emptyFolder } from '../support/real-harness.ts'

const NASTY = 'x\x1b[2J\x9b\u202e\ny'

async function homeWithJobs() {
  const home = emptyFolder()
  const { start, file } = journalled({ file: fileIn(home) })
  await start({ label: 'old', owner: 'ann' }).end({ status: 'failed', detail: 'broke' })
  await start({ label: NASTY, owner: 'bob' }).end()
  start({ label: 'live', owner: 'ann' })
  execute(file, `UPDATE jobs SET started_at = 86400000, finished_at = 86490000 WHERE label = 'old'`)
  return home
}

test('the table is newest first, with durations, and a label stays text', async () => {
  const home = await homeWithJobs()
  const [head, ...rows] = cli(home, 'history').stdout.trimEnd().split('\n')
  expect(head).toMatch(/^STARTED +DURATION +STATUS/)
  expect(rows).toEqual([
    expect.stringMatching(/running .* ann +live$/),
    expect.stringContaining(String.raw`x\x1b[2J\x9b\u202e\ny`),
    expect.stringMatching(/^1970-01-02 00:00:00 +1m +failed .* old +broke; unread$/),
  ])
  expect(cli(home, 'history', '--limit', '2').stdout).toContain('There are older jobs')
  expect(cli(home, 'history', '--owner', "' OR 1 --").stdout).toBe('No job matches.\n')
})

test('--json is whole, plain ASCII here, and filtered by status, owner and age', async () => {
  const home = await homeWithJobs()
  const labels = (...args) =>
    JSON.parse(cli(home, 'history', '--json', ...args).stdout).map(({ label }) => label)
  expect(cli(home, 'history', '--json').stdout).toMatch(/^[ -~\n]+$/)
  expect(labels('--status', 'Failed, completed')).toEqual([NASTY, 'old'])
  expect(labels('--owner', 'ann')).toEqual(['live', 'old'])
  expect(labels('--since', '1h 30m')).toEqual(['live', NASTY])
  expect(labels('--file', '$DSH_HOME/jobs-xstate/history.sqlite', '--limit', 'off')).toHaveLength(3)
})

test('--failed has non-zero exits and crashes, --grep looks at the words, and the table has the code and title', async () => {
  const home = emptyFolder()
  const { jobs, start, file } = journalled({ file: fileIn(home) })
  for (const [label, status, detail] of [
    ['passed', 'completed', 'exit code: 0'],
    ['exited', 'completed', 'exit code: 1; a note'],
    ['crashed', 'killed', 'signal: SIGSEGV'],
    ['broke', 'failed'],
  ])
    await start({ label, owner: 'ann' }).end({ status, detail })
  const stopped = start({ label: 'stopped' })
  jobs.kill(stopped.id, undefined, 'No longer needed')
  await stopped.end({ status: 'killed', detail: 'signal: SIGTERM' })
  execute(file, `UPDATE jobs SET title = 'Nightly tests' WHERE label = 'exited'`)
  const records = (...args) => JSON.parse(cli(home, 'history', '--json', ...args).stdout)
  expect(records('--failed').map(({ label }) => label)).toEqual(['broke', 'crashed', 'exited'])
  expect(records('--grep', 'no longer|nightly')).toMatchObject([
    { reason: 'No longer needed' },
    { exitCode: 1 },
  ])
  expect(cli(home, 'history', '--failed').stdout).toMatch(
    /failed +SEGV .*\n.* failed +1 .* Nightly tests +exited /,
  )
})

async function homeWithEndings() {
  const home = emptyFolder()
  const { jobs, start, file } = journalled({ file: fileIn(home) })
  await start({ label: 'passed', owner: 'ann' }).end({ status: 'completed', detail: 'exit code: 0' })
  await start({ label: 'exited', owner: 'ann' }).end({ status: 'completed', detail: 'exit code: 4' })
  await start({ label: 'crashed', owner: 'bob' }).end({ status: 'killed', detail: 'signal: SIGKILL' })
  const stopped = start({ label: 'stopped' })
  jobs.kill(stopped.id)
  await stopped.end({ status: 'killed', detail: 'signal: SIGTERM' })
  for (const label of ['live', 'lost long ago', 'lost lately']) start({ label })
  for (const change of [
    `title = 'Fix the shopping cart' WHERE owner = 'ann'`,
    `title = 'Subagent agent-1', chat = 'ann', chat_title = 'Fix the shopping cart' WHERE owner = 'bob'`,
    `started_at = 1000 WHERE status IS NULL`,
    `pid = 0x7ffffff0 WHERE label LIKE 'lost%'`,
    `run_id = 'earlier' WHERE label = 'lost long ago'`,
  ])
    execute(file, `UPDATE jobs SET ${change}`)
  return home
}

test.each([
  [
    ['--status', 'failed'],
    ['crashed', 'exited'],
  ],
  [['--status', 'killed'], ['stopped']],
  [['--status', 'succeeded'], ['passed']],
  [
    ['--status', 'completed'],
    ['exited', 'passed'],
  ],
  [['--status', 'completed', '--failed'], ['exited']],
  [
    ['--since', '1h', '--status', 'running,interrupted'],
    ['lost lately', 'live'],
  ],
  [
    ['--owner', 'ann'],
    ['crashed', 'exited', 'passed'],
  ],
  [['--owner', 'an'], []],
  [
    ['--owner', 'fix the shopping cart'],
    ['crashed', 'exited', 'passed'],
  ],
  [['--owner', 'Fix the shopping cart › Subag…'], ['crashed']],
  [
    ['--grep', 'interrupted'],
    ['lost lately', 'lost long ago'],
  ],
])('history %j lists %j, as the page does', async (flags, labels) => {
  const { stdout } = cli(await homeWithEndings(), 'history', '--json', ...flags)
  expect(JSON.parse(stdout).map(({ label }) => label)).toEqual(labels)
})

test('flags take values as people type them', async () => {
  const optionsOf = async (line) => (await parseArguments(line)).options
  const ageOf = async (text) => (await optionsOf(['history', '--since', text])).since
  expect(await Promise.all(['90s', '1.5 h', '1.250s', '1.25s', '1H30m', '0s', '1 day'].map(ageOf))).toEqual([
    90_000, 5_400_000, 1250, 1250, 5_400_000, 0, 86_400_000,
  ])
})

test.each([
  ['history --json=Yes --failed --failed=off --limit=off', { json: true, limit: Infinity }],
  [
    'history --status failed --status=Killed,running --limit on',
    { status: ['failed', 'killed', 'running'], limit: 50 },
  ],
  ['logs --follow bash-1 -n all', { follow: true, tail: Infinity }],
  ['logs bash-1 -fn0', { follow: true, tail: 0 }],
  ['-fn 5 logs bash-1', { follow: true, tail: 5 }],
  ['--json --run list list', { json: true, run: 'list' }],
])('%s gives %j', async (line, options) =>
  expect((await parseArguments(line.split(' '))).options).toEqual(options),
)

test.each([[[]], [['help', 'me']], [['-h']]])('%j prints every option', (args) => {
  const { status, stdout } = cli(emptyFolder(), ...args)
  const flags = new Set(stdout.match(/--[\w-]+/g))
  expect([status, [...flags].sort().join(' ')]).toEqual([
    0,
    '--after-context --before-context --context --errors --failed --file --follow --grep --help --json --limit --owner --run --since --status --tail --version',
  ])
})

test('with no history it says so, and creates nothing', () => {
  const home = emptyFolder()
  expect(cli(home, 'history')).toMatchObject({ status: 0, stdout: `No job history yet in ${fileIn(home)}\n` })
  expect([cli(home, 'history', '--json').stdout, readdirSync(home)]).toEqual(['[]\n', []])
  expect(cli(home, 'history', '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--since'),
  })
})

test.each([
  [['history', '--since', '5'], /--since .*expects an age/],
  [['history', '--since', '1M'], 'minutes or months'],
  [['history', '--status', 'done'], 'one of running, succeeded'],
  [['history', '--limit', '0'], /--limit .*expects/],
  [['history', '--jsno'], 'Did you mean --json?'],
  [['history', '--json=maybe'], /--json:[^]*on, off/],
  [['histroy'], 'Did you mean history?'],
  [['history', '--grep', 'f('], 'for plain text use "f\\\\("'],
  [['logs'], "missing required argument 'id'"],
  [['logs', 'a', '-n', 'ten'], /--tail .*expects a number of lines/],
  [['logs', 'a', 'b'], "too many arguments for 'logs'"],
  [['stop', 'a', '--run', ''], /--run .*expects a run/],
  [['list', '-f'], "unknown option '-f'"],
])('%j is refused', (args, why) => expect(parseArguments(args)).rejects.toThrow(why))

test('a refusal has the exit code 2, and points to the help', () => {
  expect(cli(emptyFolder(), 'histroy')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--help'),
  })
})

test('a file that cannot be read is named', () => {
  const file = join(emptyFolder(), 'notes')
  writeFileSync(file, 'my notes '.repeat(100))
  expect(cli('', 'history', '--file', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${file}: file is not a database`),
  })
})
