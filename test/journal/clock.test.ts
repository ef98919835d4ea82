import { afterEach, expect, test, vi } from 'vitest'
import { livenessTest, storedIdOf } from '../../src/processes/identity.ts'
import { runProgram } from '../../src/processes/macos/programs.ts'
import { journalled } from '../support/history.ts'

const system = vi.hoisted(() => ({ uptimeS: 1000 }))
vi.mock('node:os', async (original) => ({ ...(await original()), uptime: () => system.uptimeS }))
vi.mock('../../src/processes/macos/programs.ts', { spy: true })

afterEach(() => void vi.useRealTimers())

const DAY_MS = 86_400_000
const step = (days) => vi.setSystemTime(Date.now() + days * DAY_MS)

function pass(days) {
  step(days)
  system.uptimeS += (days * DAY_MS) / 1000
}

/** What is left once a harness has started, run these jobs and gone. */
async function run(file, ...labels) {
  const host = journalled({ file })
  for (const label of labels) await host.start({ label }).end()
  host.journal.close()
  return { file: host.file, labels: host.labels().sort() }
}

test.each([400, -400])(
  'a step of %i days, and one back, empties nothing, and records still age',
  async (days) => {
    const { file } = await run(undefined, 'a')
    step(days)
    expect((await run(file)).labels).toEqual(['a'])
    expect((await run(file)).labels).toEqual(['a'])
    step(-days)
    expect((await run(file)).labels).toEqual(['a'])
    pass(20)
    expect((await run(file, 'b')).labels).toEqual(['a', 'b'])
    pass(20)
    expect((await run(file)).labels).toEqual(['b'])
  },
)

test('after a step that stays, what came before it goes within the limit', async () => {
  const { file } = await run(undefined, 'before')
  step(400)
  await run(file)
  pass(16)
  expect((await run(file, 'after')).labels).toEqual(['after'])
})

test('days with the machine off count', async () => {
  const { file } = await run(undefined, 'a')
  for (const expected of [['a'], ['a'], []]) {
    step(12)
    system.uptimeS /= 2
    expect((await run(file)).labels).toEqual(expected)
  }
})

test('maxRows keeps the latest jobs when the clock has gone back', async () => {
  const { start, labels } = journalled({ maxRows: 2 })
  for (const label of ['a', 'b']) await start({ label }).end()
  step(-1)
  for (const label of ['c', 'd']) await start({ label }).end()
  expect(labels().sort()).toEqual(['c', 'd'])
})

test.each([400, -400])('a live job is still running after a step of %i days', (days) => {
  const { start, file } = journalled()
  start()
  step(days)
  expect(journalled({ file }).journal.history()).toMatchObject([{ status: 'running' }])
})

test('where ps moves start times with the clock, a live process is still told from a later one', () => {
  const psSays = (first, ours) =>
    runProgram.mockImplementation(
      (_ps, args) => `9 1 9 S 0:00.01 Thu Jan 15 ${args.at(-1) === '1' ? first : ours} 2026 node`,
    )
  psSays('08:00:00', '09:00:00')
  const harness = storedIdOf(process.ppid, 'darwin')
  psSays('11:00:00', '12:00:01')
  expect(livenessTest('darwin')(harness)).toBe(true)
  psSays('08:00:00', '12:00:01')
  expect(livenessTest('darwin')(harness)).toBe(false)
})
