import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { backgroundJob } from '../../../scripts/harness/model.ts'
import { inNode, SHELL } from '../../../scripts/harness/shell.ts'
import { freePorts } from '../../../scripts/tasks/polling.ts'
import { writeProject } from '../../../scripts/tasks/project.ts'
import { ownServer } from '../../support/commands.ts'
import { headless, heldUntil, release, webSession } from '../../support/real-harness.ts'
import { linuxTest } from '../../support/system.ts'

const waitFor = (args) => ({ tool: 'job_wait', args })
const inShell = (command) => ({ tool: SHELL, args: { command, description: 'Run a command' } })

test("under tsc --watch each wait gives that edit's errors, and an old pass is no match", async () => {
  const { model, harness } = await headless()
  const compilerOptions = { noEmit: true, types: [], lib: ['es5'] }
  writeFileSync(join(harness.workspace, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
  writeFileSync(join(harness.workspace, 'a.ts'), '')
  const add = (name) => inShell(inNode(`fs.appendFileSync('a.ts', 'let ${name}: string = 1;')`))
  const count = waitFor({ pattern: 'Found \\d+ error' })
  expect((await model.callAll(backgroundJob('tsc --watch'), count))[1]).toContain('Found 0 errors')
  expect((await model.callAll(add('a'), count))[1]).toMatch(/TS2322.*\n.*Found 1 error/)
  expect((await model.callAll(add('b'), count))[1]).toMatch(/TS2322.*\n.*TS2322.*\n.*Found 2 errors/)
  expect((await model.call('job_wait', { pattern: 'Found 0', timeout_ms: 1 }))[0]).toMatch(
    /^Timed out[^]*earlier/,
  )
})

linuxTest('Vite is started and waited for in one reply, and its move to another port is told', async () => {
  const [{ model, harness }, stranger] = [await headless(), await ownServer()]
  const { port } = stranger
  mkdirSync(join(harness.workspace, 'site'))
  const vite = backgroundJob(`vite site --host 127.0.0.1 --port ${port}`)
  expect((await model.callAll(vite, waitFor({ port })))[1]).toMatch(
    new RegExp(`^bash-1 .* has come to rest on port \\d+, and not on port ${port} [^]*is in use`),
  )
  expect(stranger.visits).toBe(0)
})

/** A server under `node --watch`, and `tsc`, each after a good first run. */
async function withWatchers({ model, harness }) {
  const [port] = await freePorts(1)
  writeProject(harness.workspace)
  const [, , first] = await model.callAll(
    backgroundJob(`node --watch shop/server.js ${port}`),
    backgroundJob('tsc --watch -p shop'),
    afterEdit(),
  )
  expect(first).toMatch(/API listening[^]*Found 0 errors/)
  return port
}

let calls = 0
/** The harness reproaches a call that is repeated exactly. */
const afterEdit = () => waitFor({ after_edit: true, timeout_ms: 100_000 + calls++ })
const setRoute = (pattern) =>
  inShell(
    inNode(
      `fs.writeFileSync('shop/routes.ts', 'export const cartRoute = new RegExp(' + JSON.stringify('${pattern}') + ')')`,
    ),
  )

linuxTest(
  'after_edit shows a crash beside a passing check, and a port wait gets the new server',
  async () => {
    const run = await headless()
    const [port, { model }] = [await withWatchers(run), run]
    expect((await model.callAll(setRoute('('), afterEdit()))[1]).toMatch(
      new RegExp(
        `^Since your last command:\nbash-1 crashed, and no longer listens on ${port}\n.*Invalid regular.*\n.* at shop/routes.ts:1.*\nbash-2: Found 0 errors\\.$`,
      ),
    )
    for (const path of ['new', 'newer']) {
      const [, , body] = await model.callAll(
        setRoute(`^/${path}$`),
        waitFor({ port }),
        inShell(`curl -s 127.0.0.1:${port}/${path}`),
      )
      expect(body).toBe('3')
    }
  },
)

test('a headless run goes on once when its last edit has crashed a server, and ends after a good one', async () => {
  const run = await headless()
  const { model, harness } = run
  await withWatchers(run)
  await model.callAll(setRoute('('))
  await model.say('All is well.')
  expect(await model.listen()).toEqual([
    expect.stringMatching(/^You have not seen[^]*crashed[^]*Invalid regular/),
  ])
  await model.callAll(setRoute('mended'))
  await model.say('Now it is.')
  expect([await harness.exited, harness.output.stderr]).toEqual([0, ''])
})

test('a match and its end are one request, /jobs shows the wait, and after a cancel nobody is woken', async () => {
  const { web, model, harness } = await webSession()
  const failing = (name) => backgroundJob(`${heldUntil(name)}; echo FAIL; exit 1`)
  const watch = waitFor({ pattern: 'FAIL', run_in_background: true })
  const history = async () => JSON.stringify(await web.call('session.history', { sessionId: 'one' }))
  await model.callAll(failing('first'), watch)
  await model.say('waiting')
  expect((await web.command('one', '/jobs')).text).toContain('awaited for a line matching "FAIL"')
  release(harness, 'first')
  expect(await model.listen()).toEqual([
    expect.stringMatching(/a match and ended .*exit code: 1\]\n {2}1: FAIL\n.*$/),
  ])

  expect(await model.callAll(failing('second'), watch)).toHaveLength(2)
  const next = model.call('job_wait', { pattern: 'never', timeout_ms: 60_000 })
  await expect.poll(async () => (await web.command('one', '/jobs')).text).toContain('"never"')
  await web.call('session.cancel', { sessionId: 'one' })
  await expect.poll(history).toContain('"aborted"')
  release(harness, 'second')
  await expect.poll(async () => (await web.command('one', '/jobs')).text).toContain('0 live')
  await web.prompt('one', 'again')
  expect((await next).slice(1)).toEqual([
    'again',
    expect.stringMatching(/^From job_wait:\n.*\n\w+-2 .* ended/),
  ])
})
