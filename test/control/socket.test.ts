import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readAddresses } from '../../src/control/address.ts'
import { ask } from '../../src/control/client.ts'
import { ControlServer } from '../../src/control/server.ts'
import { cli } from '../support/history.ts'
import { emptyFolder } from '../support/real-harness.ts'
import { posixTest } from '../support/system.ts'
import { hostIn, runCli } from '../support/terminal.ts'

const modeOf = (path) => statSync(path).mode & 0o777

function longFolder() {
  const folder = join(emptyFolder(), '很长的名字'.repeat(8))
  mkdirSync(folder)
  return folder
}

posixTest.each([
  ['an ordinary home', emptyFolder, {}],
  ['a long home', longFolder, {}],
  ['a long home and a long TMPDIR', longFolder, { isTemporaryLong: true }],
])(
  'with %s the socket is private, works, and goes with the row',
  async (_name, newHome, { isTemporaryLong }) => {
    const home = newHome()
    mkdirSync(join(home, 'jobs-xstate/run'), { recursive: true, mode: 0o777 })
    if (isTemporaryLong) vi.stubEnv('TMPDIR', home)
    const host = await hostIn(home)
    host.start({ label: 'serve' })
    const { file, socket } = await host.address()
    expect([file, socket, dirname(file), dirname(socket)].map(modeOf)).toEqual([0o600, 0o600, 0o700, 0o700])
    expect((await host.cli('list')).stdout).toContain('serve')
    await host.control.dispose()
    expect([readdirSync(dirname(file)), readdirSync(home)]).toEqual([[], ['jobs-xstate']])
    expect(existsSync(dirname(socket))).toBe(dirname(socket) === dirname(file))
  },
)

test('a request without the token is refused, and neither that nor garbage harms the harness', async () => {
  const host = await hostIn()
  const { id, cancels } = host.start()
  const address = await host.address()
  await expect(ask({ ...address, token: 'guess' }, 'stop', { id })).rejects.toThrow(
    'token is missing or wrong',
  )
  await once(connect(address.socket).end('\0garbage\r\n\r\n').resume(), 'close')
  await expect(ask(address, 'constructor')).rejects.toThrow('another release')
  await expect(ask(address, 'log', { id: `${id}x` })).rejects.toThrow('unknown job')
  expect([cancels, await ask(address, 'list')]).toMatchObject([[], [{ id }]])
})

test('a frozen harness is a message, and a stop that it could not take does not land later', async () => {
  const host = await hostIn()
  const { id, cancels } = host.start()
  // This blocks the process that the host is in.
  expect(cli(host.home, 'stop', id)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/did not answer within 3s.*\n.*was not stopped/),
  })
  expect([(await host.cli('list')).stdout, cancels]).toEqual([expect.stringContaining(id), []])
})

test('a stale address is one message, and is cleared away, without the file that it points to', async () => {
  const host = await hostIn()
  host.start({ label: 'alive' })
  const address = await host.address()
  const precious = join(host.home, 'precious')
  writeFileSync(precious, '')
  const beside = (name) => join(dirname(address.file), name)
  writeFileSync(beside('old.json'), JSON.stringify({ ...address, pid: 7, socket: `${address.socket}-old` }))
  writeFileSync(beside('odd.json'), JSON.stringify({ ...address, socket: precious }))
  writeFileSync(beside('half.json'), '{"pi')
  expect(await host.cli('list')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('alive'),
    stderr: expect.stringContaining('ended without shutting down'),
  })
  expect([existsSync(beside('old.json')), existsSync(precious)]).toEqual([false, true])
})

function serverIn(home) {
  vi.stubEnv('DSH_HOME', home).useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const warnings = []
  const handlerFor = () => async (_request, response) => void response.end('[]')
  const server = new ControlServer({ runId: 'run', handlerFor, warn: (message) => warnings.push(message) })
  onTestFinished(() => server.close().then(() => vi.useRealTimers().unstubAllEnvs()))
  const reach = () =>
    vi.waitFor(async () => {
      vi.advanceTimersByTime(10_000)
      const [address] = await readAddresses()
      await ask(address, 'list')
      return address
    }, 10_000)
  return { warnings, reach }
}

posixTest('a socket or an address that is deleted comes back', async () => {
  const { reach } = serverIn(emptyFolder())
  for (const part of ['socket', 'file']) rmSync((await reach())[part])
  expect(readdirSync(dirname((await reach()).file))).toHaveLength(2)
})

test('a folder that cannot be made is one warning, and is tried again', async () => {
  const home = emptyFolder()
  writeFileSync(join(home, 'jobs-xstate'), '')
  const { warnings, reach } = serverIn(home)
  await vi.waitFor(() => expect(warnings).not.toEqual([]), 10_000)
  rmSync(join(home, 'jobs-xstate'))
  await reach()
  expect(warnings).toEqual([expect.stringContaining('cannot reach this harness')])
})

test('with no harness, each command says so, and creates nothing', async () => {
  const home = emptyFolder()
  const commands = [['list'], ['list', '--json'], ['inspect'], ['logs', 'bash-1']]
  expect(await Promise.all(commands.map((args) => runCli(home, ...args)))).toMatchObject([
    { status: 0, stdout: `No live jobs: no harness is running in ${home}\n` },
    { status: 0, stdout: '[]\n' },
    { status: 1, stderr: expect.stringContaining('no harness is running') },
    { status: 1, stderr: expect.stringContaining('there is no job bash-1') },
  ])
  expect(readdirSync(home)).toEqual([])
})

test('inspect prints a link that works, or says that the row is off', async () => {
  const { stdout } = await (await hostIn()).cli('inspect')
  expect((await fetch(stdout.trim().replace('/?', '/history?'))).status).toBe(200)
  expect(await (await hostIn(undefined, { inspector: false })).cli('inspect')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('jobs-xstate-inspector is disabled'),
  })
})
