import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished } from 'vitest'
import { PROJECT_ROOT } from '../../scripts/harness/install.ts'
import { attachJournal } from '../../src/journal.ts'
import { openStored } from '../../src/logs/read/stored.ts'
import { piecesOf } from '../../src/logs/read/text.ts'
import { historyIn } from '../../src/journal/read.ts'
import { COMMAND } from './bundle-command.ts'
import { registry } from './producer.ts'
import { emptyFolder } from './real-harness.ts'
import { IS_WINDOWS } from './system.ts'

export const fileIn = (home) => join(home, 'jobs-xstate/history.sqlite')
export const newFile = () => fileIn(emptyFolder())

export function journalled({ file = newFile(), ...options } = {}) {
  const host = registry()
  const troubles = []
  const journal = attachJournal(host.jobs, {
    file,
    onWarning: (message) => troubles.push(message),
    ...options,
  })
  onTestFinished(() => journal.close())
  return {
    ...host,
    file,
    journal,
    troubles,
    labels: (filter) => journal.history(filter).map(({ label }) => label),
  }
}

/** The files of the newest log with that label, with `<n>` for a gap of n bytes. */
export async function logOf(file, label = 'make') {
  const { storedLog } = storedJobs(file).find(({ record }) => record.label === label)
  const pieces = await Array.fromAsync(piecesOf(await openStored(storedLog)))
  return pieces.map((piece) => (typeof piece === 'string' ? piece : `<${piece.bytes ?? '?'}>`)).join('')
}

export const storedJobs = (file) => historyIn(file).jobs({})

/** Every log of an ended job has been written. */
export const written = (file) =>
  expect
    .poll(() => storedJobs(file).filter(({ record, storedLog }) => record.finishedAt && storedLog?.isOpen), {
      timeout: 20_000,
    })
    .toEqual([])

export function execute(file, sql) {
  const database = new DatabaseSync(file)
  database.exec(sql)
  database.close()
}

/** Makes a history read as if its harness had died before the jobs that were stopped had ended. */
export const crash = (file) =>
  execute(
    file,
    `UPDATE jobs SET ${IS_WINDOWS ? 'system' : 'process_start'} = 'gone', status = NULL, finished_at = NULL, cause = NULL, unread = NULL WHERE cause = 'teardown'`,
  )

/** Another process with a journal on `file`. Its `body` has `jobs`, `journal`, and the ways to start a job below. */
export async function otherProcess(file, body, { shell = '', before = '', options = {} } = {}) {
  const source = `
    import { createJobRegistry } from './src/core.ts'
    import { attachJournal } from './src/journal.ts'
    const jobs = createJobRegistry()
    ${before}
    const journal = attachJournal(jobs, ${JSON.stringify({ file, ...options })})
    const start = (label, done = new Promise(() => {})) => jobs.start({ kind: 'k', label, run: () => ({ cancel() {}, done }) })
    const chatty = (label) => { let append; const id = jobs.start({ kind: 'k', label, run: (handle) => (({ append } = handle), { cancel() {}, done: new Promise(() => {}) }) }); return { id, append } }
    const finish = (label) => jobs.wait(start(label, Promise.resolve({ status: 'completed' })), 1000)
    ${body}`
  const node = [process.execPath, '--no-warnings', '--input-type=module', '-e', source]
  const [program, ...args] = shell ? ['sh', '-c', `${shell}\nexec "$@"`, 'sh', ...node] : node
  const child = spawn(program, args, { cwd: PROJECT_ROOT })
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  return { stdout, stderr, ending: code ?? signal }
}

export const cli = (home, ...args) =>
  spawnSync(process.execPath, ['--no-warnings', COMMAND, ...args], {
    cwd: PROJECT_ROOT,
    env: { ...process.env, DSH_HOME: home, TZ: 'UTC', COLUMNS: '' },
    encoding: 'utf8',
  })
