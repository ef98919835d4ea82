// The samples follow the formats in the two programs' manuals. They were not taken from a Mac.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { lookAtMacOs } from '../../src/processes/macos/look.ts'
import { signsOf } from '../../src/processes/signs.ts'
import { IS_WINDOWS } from '../support/system.ts'

const fromSamples = async (program) =>
  readFileSync(new URL(`samples/${program}.txt`, import.meta.url), 'utf8')
const ancestry = (fields) => ({ living: [], exited: [], known: [], ...fields })
const familyOf = async (fields, run) => (await lookAtMacOs([ancestry(fields)], run)).families[0]

test.each([
  ['a dev server', { living: [500] }, { listens: true, ports: [5173, 24678] }],
  ['sleep', { living: [600] }, { listens: false, hasTimer: true }],
  ['a client', { living: [700] }, { listens: false, hasTimer: null, waitsOn: 'connection' }],
  ['lockf', { living: [900] }, { hasTimer: false, waitsOn: 'lock' }],
  ['an orphan on a Unix socket', { exited: [1000] }, { listens: true, ports: [], waitsOn: 'resumption' }],
])('the signs of %s', async (_name, fields, signs) => {
  expect(signsOf(await familyOf(fields, fromSamples), false)).toMatchObject(signs)
})

test('times, names and sizes are read, and a zombie is left out', async () => {
  expect(await familyOf({ living: [800, 501] }, fromSamples)).toMatchObject([
    { name: 'Google Chrome He', cpuMs: 7_503_500, isRunnable: true, bytesWritten: 4096 },
    { name: 'node', cpuMs: 1270, isRunnable: false, bytesWritten: 0, start: 'Sat Dec 26 19:52:09 2026' },
  ])
})

test('each program runs once for all families, and lsof not at all for none', async () => {
  const run = vi.fn(fromSamples)
  await lookAtMacOs([ancestry({ living: [600] }), ancestry({ living: [700] })], run)
  await lookAtMacOs([ancestry({ living: [4] })], run)
  expect(run.mock.calls.map(([program]) => program)).toEqual(['ps', 'lsof', 'ps'])
  expect(run.mock.calls[1][1].at(-1)).toBe('600,601,700')
})

test.runIf(!IS_WINDOWS && spawnSync('lsof', ['-v']).status === 0)(
  "this system's own ps and lsof take the same arguments, and show a real server",
  async () => {
    const program = `net.createServer().listen(0, '127.0.0.1', function () { console.log(String(this.address().port)) })`
    const child = spawn(process.execPath, ['-e', program])
    onTestFinished(() => child.kill())
    const [port] = await once(child.stdout, 'data')
    expect(await familyOf({ living: [child.pid] })).toMatchObject([{ ports: [Number.parseInt(port)] }])
  },
)
