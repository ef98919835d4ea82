// The command, and simulated hosts for it to reach.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, vi } from 'vitest'
import { PROJECT_ROOT } from '../../scripts/harness/install.ts'
import { readAddresses } from '../../src/control/address.ts'
import controlRow from '../../src/control/plugin.ts'
import RingJobs from '../../src/harness/ring/plugin.ts'
import inspectorRow from '../../src/inspector/index.ts'
import journalRow from '../../src/journal.ts'
import { COMMAND } from './bundle-command.ts'
import { fileIn } from './history.ts'
import { obey } from './producer.ts'
import { emptyFolder } from './real-harness.ts'
import { simulatedHost } from './simulated-host.ts'

export const CLI = [process.execPath, '--no-warnings', COMMAND]

/** `printed` grows as it runs. */
export function startCli(home, args, { env, pipeTo } = {}) {
  const command = [...CLI, ...args]
  const [program, ...rest] = pipeTo
    ? ['bash', '-o', 'pipefail', '-c', `"$@" | ${pipeTo}`, '-', ...command]
    : command
  const child = spawn(program, rest, {
    cwd: PROJECT_ROOT,
    env: { ...process.env, DSH_HOME: home, DSH_SESSION_ID: '', NO_COLOR: '', COLUMNS: '', ...env },
  })
  onTestFinished(() => void child.kill())
  const run = { printed: '' }
  child.stdout.setEncoding('utf8').on('data', (more) => (run.printed += more))
  run.done = Promise.all([text(child.stderr), once(child, 'close')]).then(([stderr, [status]]) => ({
    status,
    stdout: run.printed,
    stderr,
  }))
  return run
}

export const runCli = (home, ...args) => startCli(home, args).done

/** Every default row, with the agents `ann` and `bob`. A row given as `false` is left out. */
export async function hostIn(
  home = emptyFolder(),
  { Jobs = RingJobs, config, journal = {}, inspector = {} } = {},
) {
  vi.stubEnv('DSH_HOME', home)
  const host = await simulatedHost(Jobs, config)
  const agents = { ann: host.addAgent('ann'), bob: host.addAgent('bob') }
  let command
  host.ctx.provide('commands', { register: (given) => (command = given) })
  const rows = []
  for (const [row, settings] of [
    [journalRow, journal],
    [inspectorRow, inspector],
    [controlRow, {}],
  ])
    if (settings) rows.push(await host.ctx.plugin(row, settings))
  const { runId } = host.jobs.monitor
  const address = async () => (await readAddresses()).find((one) => one.runId === runId)
  await expect.poll(address, { timeout: 10_000 }).toBeDefined()
  const started = []
  onTestFinished(async () => {
    for (const job of started) await job.end()
    for (const row of rows) await row.dispose()
    vi.unstubAllEnvs()
  })
  return {
    ...host,
    agents,
    home,
    file: fileIn(home),
    run: runId.slice(0, 8),
    address,
    control: rows.at(-1),
    cli: (...args) => runCli(home, ...args),
    cliOf: (agent, ...args) => startCli(home, args, { env: { DSH_SESSION_ID: agent } }).done,
    chat: (agent, rawInput = '') => command.handler({ agent: agents[agent], rawInput }),
    start: (options) => started[started.push(host.start({ onCancel: obey, ...options })) - 1],
  }
}
