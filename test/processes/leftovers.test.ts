import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { endLeftovers, findLeftovers } from '../../src/processes/leftovers.ts'
import { ProcessTree, treeFinder } from '../../src/processes/tree.ts'
import { linuxTest } from '../support/system.ts'

const AT = Date.UTC(2026, 0, 15, 9)
const row = (pid, group, afterS, parent = 1) => ({
  pid,
  parent,
  leaders: [group],
  name: 'node',
  born: AT + afterS * 1000,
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
])('by what ps gives, a recorded id finds %s', (_name, table, pids) => {
  const found = treeFinder(table, 'darwin')(new ProcessTree([{ pid: 100, born: AT + 400 }]))
  expect(found.map(({ pid }) => pid)).toEqual(pids)
})

async function treeAfter(line) {
  const child = spawn('bash', ['-c', line], { detached: true, stdio: 'ignore' })
  const tree = new ProcessTree()
  tree.add(child)
  onTestFinished(() => endLeftovers(tree.ids))
  await once(child, 'exit')
  return tree
}

linuxTest('a leftover that ignores SIGTERM is killed', async () => {
  const { ids } = await treeAfter(`trap '' TERM; sleep 60 & sleep 0.1`)
  expect(await endLeftovers(ids)).toMatchObject({
    ended: [{ name: 'sleep', command: 'sleep 60' }],
    remaining: [],
  })
  expect(await findLeftovers([ids])).toEqual([[]])
})

linuxTest('a brief command is plainly over only if it left nothing, in its group or in another', async () => {
  for (const line of ['sleep 60 &', 'set -m; sleep 60 &'])
    expect((await treeAfter(line)).hasDiedOut).toBe(false)
  // On a busy machine it may not be plain the first time.
  await expect.poll(async () => (await treeAfter('true | true')).hasDiedOut, { timeout: 20_000 }).toBe(true)
})
