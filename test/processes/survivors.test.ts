import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { endProcesses } from '../../src/processes/ending.ts'
import { Family } from '../../src/processes/family.ts'
import { survivorFinder } from '../../src/processes/survivors.ts'
import { linuxTest } from '../support/system.ts'

const AT = Date.UTC(2026, 0, 15, 9)
const row = (pid, group, afterS, parent = 1) => ({
  pid,
  parent,
  leaders: [group],
  name: 'node',
  start: new Date(AT + afterS * 1000).toUTCString().replace(' GMT', ''),
})

test.each([
  [
    'the process itself, to the second, and its child',
    [row(100, 100, 1), row(101, 101, 900, 100)],
    [100, 101],
  ],
  ['what is left of its group', [row(101, 100, 5), row(102, 100, 900)], [101, 102]],
  ['not a later process with its id, or that group', [row(100, 100, 30), row(101, 100, 31)], []],
  ['not a much later group with its id', [row(101, 100, 900)], []],
])('by what ps gives, a birth finds %s', (_name, table, pids) => {
  const found = survivorFinder('darwin', table)([{ pid: 100, born: AT + 400 }])
  expect(found.map(({ pid }) => pid)).toEqual(pids)
})

async function familyAfter(line) {
  const child = spawn('bash', ['-c', line], { detached: true, stdio: 'ignore' })
  const family = new Family(child.pid)
  family.add(child)
  onTestFinished(() => endProcesses(family.births))
  await once(child, 'exit')
  return family
}

linuxTest('a leftover that ignores SIGTERM is killed', async () => {
  const { births } = await familyAfter(`trap '' TERM; sleep 60 & sleep 0.1`)
  expect(await endProcesses(births)).toMatchObject({ ended: [{ name: 'sleep' }], remaining: [] })
  expect(survivorFinder()(births)).toEqual([])
})

linuxTest('a brief command is plainly over only if it left nothing, in its group or in another', async () => {
  for (const line of ['sleep 60 &', 'set -m; sleep 60 &'])
    expect((await familyAfter(line)).hasDiedOut).toBe(false)
  // On a busy machine it may not be plain the first time.
  await expect.poll(async () => (await familyAfter('true | true')).hasDiedOut, { timeout: 20_000 }).toBe(true)
})
