// The samples follow the formats in the two programs' manuals. They were not taken from a Mac.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { runProgram } from '../../src/processes/macos/programs.ts'
import { sampleMacOs } from '../../src/processes/macos/sample.ts'
import { signsOf } from '../../src/processes/signs.ts'
import { IS_WINDOWS } from '../support/system.ts'

vi.mock('../../src/processes/macos/programs.ts', { spy: true })

const fromSamples = (program) => readFileSync(new URL(`samples/${program}.txt`, import.meta.url), 'utf8')
beforeEach(() => void runProgram.mockReset().mockImplementation(fromSamples))

const query = (fields) => ({ living: [], exited: [], known: [], recorded: [], detail: 'activity', ...fields })
const treeOf = (fields) => sampleMacOs([query(fields)])[0]

test.each([
  ['a dev server', { living: [500] }, { listens: true, ports: [5173, 24678] }],
  ['sleep', { living: [600] }, { listens: false, hasTimer: true }],
  ['a client', { living: [700] }, { listens: false, hasTimer: null, waitsOn: 'connection' }],
  ['lockf', { living: [900] }, { hasTimer: false, waitsOn: 'lock' }],
  ['an orphan on a Unix socket', { exited: [1000] }, { listens: true, ports: [], waitsOn: 'resumption' }],
])('the signs of %s', (_name, fields, signs) => {
  expect(signsOf(treeOf(fields), false)).toMatchObject(signs)
})

test('a sleeper cannot be ruled out without a connection, and a watcher is known by its command', () => {
  const commands = '  800 node /usr/local/bin/tsc --watch\n  900 bash -c lockf x make; tsc --watch\n'
  runProgram.mockImplementation((program, args) => (args.includes('args=') ? commands : fromSamples(program)))
  expect([600, 700, 800, 900].map((pid) => signsOf(treeOf({ living: [pid] }), false))).toMatchObject([
    { maySleep: true, watchesFiles: false },
    { maySleep: false, watchesFiles: false },
    { maySleep: true, watchesFiles: true },
    { maySleep: false, watchesFiles: false },
  ])
})

test('only a connection within the machine has a peer', () => {
  expect(treeOf({ living: [501, 700] }).map(({ awaits }) => awaits)).toEqual([['port 50122'], []])
})

test('times, names and sizes are read, and a zombie is left out', () => {
  expect(treeOf({ living: [800, 501] })).toMatchObject([
    { name: 'Google Chrome He', cpuMs: 7_503_500, isRunnable: true, bytesWritten: 4096 },
    {
      name: 'node',
      cpuMs: 1270,
      isRunnable: false,
      bytesWritten: 0,
      born: Date.UTC(2026, 11, 26, 19, 52, 9),
    },
  ])
})

test('what macOS does not tell is left out', () => {
  const [process] = treeOf({ living: [600] })
  for (const field of ['bytesRead', 'childCpuMs', 'childMark', 'receiveMark', 'writes', 'hasUnixClient'])
    expect(process).not.toHaveProperty(field)
})

test('the programs run for all trees together, and only the first for none', () => {
  sampleMacOs([query({ living: [600] }), query({ living: [700] })])
  sampleMacOs([query({ living: [4] })])
  expect(runProgram.mock.calls.map(([program]) => program)).toEqual(['ps', 'lsof', 'ps', 'ps'])
  expect(runProgram.mock.calls[1][1].at(-1)).toBe('600,601,700')
})

test.runIf(!IS_WINDOWS && spawnSync('lsof', ['-v']).status === 0)(
  "this system's own ps and lsof take the same arguments, and show a real server",
  async () => {
    const program = `net.createServer().listen(0, '127.0.0.1', function () { console.log(String(this.address().port)) })`
    const child = spawn(process.execPath, ['-e', program])
    onTestFinished(() => child.kill())
    const [port] = await once(child.stdout, 'data')
    runProgram.mockReset()
    expect(treeOf({ living: [child.pid], detail: 'commands' })).toMatchObject([
      { ports: [Number.parseInt(port)], command: expect.stringContaining('createServer') },
    ])
  },
)
