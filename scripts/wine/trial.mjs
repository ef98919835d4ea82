// The installed package at work on Windows: real processes in the core, their history, and the command.
import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { get } from 'node:http'
import { resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { createJobRegistry } from 'dsh-jobs-xstate/core'
import { startInspector } from 'dsh-jobs-xstate/inspector'
import { attachJournal } from 'dsh-jobs-xstate/journal'

assert.equal(process.platform, 'win32')
process.env.DSH_HOME = resolve('home 家')
const jobs = createJobRegistry()
const journal = attachJournal(jobs)

if (process.argv[2] === 'crash') {
  jobs.start({ kind: 'k', label: 'cut short', run: () => ({ cancel() {}, done: new Promise(() => {}) }) })
  process.kill(process.pid, 'SIGKILL')
}

function start(label, program) {
  function run({ append }) {
    const child = spawn(process.execPath, ['-e', program])
    child.stdout.setEncoding('utf8').on('data', append)
    const done = once(child, 'close').then(() => ({ status: child.killed ? 'killed' : 'completed' }))
    return { done, cancel: () => child.kill() }
  }
  return jobs.start({ kind: 'node', label, run })
}

function command(...args) {
  const main = 'node_modules/dsh-jobs-xstate/dist/src/cli/main.js'
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...args], { encoding: 'utf8' })
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' })
  return stdout
}

const history = () => JSON.parse(command('history', '--json')).map(({ label, status }) => [label, status])

const greeting = start('greet\0ing', `console.log('héllo')`)
assert.equal((await jobs.wait(greeting, 30_000)).status, 'completed')
assert.equal(jobs.read(greeting).chunks[0].text, 'héllo\n')

const server = start('server', 'setInterval(() => {}, 1000)')
assert.deepEqual(history()[0], ['server', 'running'])
assert.ok(jobs.monitor.job(server).pid > 0)
jobs.configure({ quietAfterMs: 50, maxStalledMs: 50 })
assert.match((await jobs.wait(server, 1500)).progress, /^running for \w+$/)
jobs.kill(server)
assert.equal((await jobs.wait(server, 30_000)).status, 'killed')

spawnSync(process.execPath, [import.meta.filename, 'crash'])
assert.deepEqual(history(), [
  ['cut short', 'interrupted'],
  ['server', 'killed'],
  ['greet\0ing', 'completed'],
])

const inspector = await startInspector(jobs)
// `fetch` cannot connect in Wine 8.
const [page] = await once(get(inspector.url, { agent: false }), 'response')
assert.match(await text(page), /<title>Job inspector/)
await inspector.close()
journal.close()

console.log(`\n${command('history')}`)
console.log(
  `dsh-jobs-xstate ${command('--version').trim()} works on Node ${process.versions.node} for Windows.`,
)
