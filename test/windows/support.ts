// What the Windows tests share. They use `node:test`, because Wine 8 cannot load Vitest's native parts.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createJobRegistry } from '../../src/core.ts'
import { endLeftovers } from '../../src/processes/leftovers.ts'
import { readProcesses } from '../../src/processes/windows/process-table.ts'

/** `npm run wine` sets this. On Windows itself no test is skipped. */
const wine = Number(process.env.WINE_MAJOR_VERSION)

export const WITH_COUNTS = { skip: wine > 0 && "Wine counts no I/O, and no Job's CPU time" }
export const WITH_TCP_OWNERS = { skip: wine < 10 && 'this Wine names no owner for a TCP socket' }

export const IDLE = 'setTimeout(() => {}, 600_000)'
export const BUSY = 'for (const until = Date.now() + 600_000; Date.now() < until; );'
export const serverOn = (host) =>
  `net.createServer().listen(0, '${host}', function () { console.log('port ' + this.address().port) }); ${IDLE}`

/** A program that starts another, which lives on without it, and prints that one's id. */
export const starting = (program) =>
  `const other = child_process.spawn(process.execPath, ['-e', ${JSON.stringify(program)}], { detached: true, stdio: 'ignore' }); other.unref(); console.log('pid ' + other.pid);`

/** Tries the assertions until they hold. */
export async function eventually(check) {
  for (const deadline = Date.now() + 60_000; ; await sleep(100))
    try {
      return await check()
    } catch (error) {
      if (Date.now() > deadline) throw error
    }
}

export const isAlive = (pid) => readProcesses().some((row) => row.pid === pid)

export function newFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-jobs-xstate-'))
  context.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }))
  return folder
}

const RUNNER = join(import.meta.dirname, 'subprocess-local/lib/runner.js')

export function nodeJob(program, { inRunner = false, args = [] } = {}) {
  function run({ append }) {
    const child = inRunner
      ? spawn(process.execPath, [RUNNER, '--', program], { stdio: ['ignore', 'pipe', 'ignore', 'ipc'] })
      : spawn(process.execPath, ['-e', program, '--', ...args], { stdio: ['ignore', 'pipe', 'ignore'] })
    child.stdout.setEncoding('utf8').on('data', append)
    const ended = Promise.race([once(child, 'exit'), once(child, 'message')])
    const done = ended.then(() => ({ status: child.killed ? 'killed' : 'completed' }))
    return { done, cancel: () => child.kill() }
  }
  return { kind: 'pwsh', label: 'node', run }
}

/** A registry whose jobs and their leftovers end with the test. */
export function registry(context, options) {
  const warnings = []
  const jobs = createJobRegistry({ onWarning: (warning) => warnings.push(warning), ...options })
  context.after(async () => {
    const ids = jobs.list().flatMap(({ id }) => jobs.monitor.processesOf(id))
    await jobs.dispose()
    await endLeftovers(ids).catch(() => {})
  })
  /** The number that the job prints after a word. */
  const printed = (id, word) =>
    eventually(() => {
      const text = jobs.readAt(id, 0).chunks.map(({ text }) => text)
      return Number(new RegExp(`${word} (\\d+)`).exec(text.join(''))[1])
    })
  return { jobs, warnings, printed, start: (...args) => jobs.start(nodeJob(...args)) }
}

/** The arguments that run a module, in which `core`, `journal` and `support` are imported. */
export function asModule(body) {
  const modules = { core: '../../src/core.ts', journal: '../../src/journal.ts', support: './support.ts' }
  const imports = Object.entries(modules).map(
    ([name, path]) => `import * as ${name} from '${import.meta.resolve(path)}';`,
  )
  return ['--input-type=module', '-e', `${imports.join('')} ${body}`]
}

export const runModule = (body) =>
  spawnSync(process.execPath, asModule(body), { encoding: 'utf8', timeout: 50_000 })
