import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import CallbackJobs from '../../src/harness/callback/plugin.ts'
import journalRow, { readHistory } from '../../src/journal.ts'
import { execute, newFile } from '../support/history.ts'
import { simulatedHost } from '../support/simulated-host.ts'
import { provideWorkingDirectories } from '../support/stand-in/newest.ts'

test('new limits apply to the history at once, and a live job ends in both the old file and the new', async () => {
  const [file, otherFile] = [newFile(), newFile()]
  const { ctx, start } = await simulatedHost(CallbackJobs)
  const { fiber } = (await ctx.plugin(journalRow, { file })).ctx
  onTestFinished(() => fiber.dispose())
  const journal = ctx.get('jobJournal')
  const labels = () => journal.history().map(({ label }) => label)
  for (const label of ['old', 'a', 'b']) await start({ label }).end()
  const live = start({ label: 'live' })
  execute(file, `UPDATE jobs SET finished_at = ${Date.now() - 7_200_000} WHERE label = 'old'`)

  fiber.update({ file, maxAgeDays: '1h' })
  expect(labels()).toEqual(['live', 'b', 'a'])
  fiber.update({ file, maxRows: 2 })
  expect(labels()).toEqual(['live', 'b'])

  const printed = vi.spyOn(console, 'error').mockImplementation(() => {})
  fiber.update({ file: join(file, 'under-a-file') })
  expect([journal.file, ...printed.mock.lastCall]).toEqual([
    file,
    expect.stringMatching(/row: file: .*last good/),
  ])
  printed.mockRestore()

  fiber.update({ file: otherFile })
  await live.end()
  await start({ label: 'later' }).end()
  expect([journal.file, labels()[0]]).toEqual([otherFile, 'later'])
  expect(readHistory({ file })).toMatchObject([{ label: 'live', status: 'completed' }, { label: 'b' }])
})

test("a chat's new title reaches all its records, of earlier runs too", async () => {
  const file = newFile()
  async function run() {
    const host = await simulatedHost(CallbackJobs)
    onTestFinished(() => host.ctx.fiber.dispose())
    await host.ctx.plugin(journalRow, { file })
    for (const id of ['ann', 'bob']) await host.start({ owner: host.addAgent(id) }).end()
    return host
  }
  await run()
  const { ctx } = await run()
  ctx.emit('session/event', { id: 'ann' }, { type: 'session/title', data: { title: 'Nightly' } })
  expect(readHistory({ file, grep: /nightly/i }).map(({ owner }) => owner)).toEqual(['ann', 'ann'])
})

test.each(['working-directory/change', 'workspace-root/change'])(
  'after a %s new jobs are recorded in the worktree, and a running one stays where it began',
  async (eventType) => {
    const { ctx, start, addAgent } = await simulatedHost(CallbackJobs)
    onTestFinished(() => ctx.fiber.dispose())
    const move = provideWorkingDirectories(ctx, eventType)
    await ctx.plugin(journalRow, { file: newFile() })
    const owner = Object.assign(addAgent('ann'), { session: { id: 'ann', header: { cwd: '/shop' } } })
    const folders = () =>
      ctx
        .get('jobJournal')
        .history()
        .map(({ folder }) => folder)
    const server = start({ owner })
    expect(folders()).toEqual(['/shop'])
    move(owner.session, '/shop/.worktrees/fix')
    await start({ owner }).end()
    await server.end()
    expect(folders()).toEqual(['/shop/.worktrees/fix', '/shop'])
  },
)

test("a subagent's job names the chat at the top of its parents, whatever that is called later; a fork's does not", async () => {
  const { ctx, start, addAgent } = await simulatedHost(CallbackJobs)
  onTestFinished(() => ctx.fiber.dispose())
  const titles = { ann: 'Nightly', child: 'Review' }
  ctx.provide('sessionTitle', { get: ({ id }) => ({ title: titles[id] }) })
  await ctx.plugin(journalRow, { file: newFile() })
  const headers = {
    ann: {},
    child: { origin: 'subagent', parentSession: 'ann' },
    grandchild: { origin: 'subagent', parentSession: 'child' },
    fork: { parentSession: 'ann' },
  }
  const agents = Object.entries(headers).map(([id, header]) =>
    Object.assign(addAgent(id), { session: { id, header } }),
  )
  for (const owner of agents) await start({ owner }).end()
  const chats = () =>
    ctx
      .get('jobJournal')
      .history()
      .flatMap(({ owner, chat, chatTitle }) => (chat ? `${owner}: ${chat} ${chatTitle}` : []))
  expect(chats()).toEqual(['grandchild: ann Nightly', 'child: ann Nightly'])
  ctx.emit('session/event', { id: 'ann' }, { type: 'session/title', data: { title: (titles.ann = 'Daily') } })
  await start({ owner: agents[1] }).end()
  expect(chats()).toEqual(['child: ann Daily', 'grandchild: ann Daily', 'child: ann Daily'])
})
