// The installed package at work on Windows: real processes in the core, their history, and the command.
// With `no-reader`, the native module has been removed.
import assert from 'node:assert/strict'
import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { get } from 'node:http'
import { resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import controlRow from 'dsh-jobs-xstate/control'
import { createJobRegistry, searchLog, waitForJobs } from 'dsh-jobs-xstate/core'
import { startInspector } from 'dsh-jobs-xstate/inspector'
import { attachJournal } from 'dsh-jobs-xstate/journal'

assert.equal(process.platform, 'win32')
const hasReader = process.argv[2] !== 'no-reader'
if (process.argv[2] !== 'crash') process.env.DSH_HOME = resolve(`home 家 ${hasReader}`)
const warnings = []
const jobs = createJobRegistry({ onWarning: (warning) => warnings.push(warning) })
const journal = attachJournal(jobs, { keepOutput: true })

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
  return jobs.start({ kind: 'pwsh', label, run })
}

async function command(...args) {
  const main = 'node_modules/dsh-jobs-xstate/dist/src/cli/main.js'
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [main, ...args])
  assert.equal(stderr, '')
  return stdout
}

const listed = async (name) =>
  JSON.parse(await command(name, '--json')).map(({ label, status }) => [label, status])

// As much of a host as that row uses.
controlRow.apply({ jobs, fiber: {}, get() {}, on() {}, effect: (begin) => begin() })
await sleep(1000)

const greeting = start('greet\0ing', `console.log('héllo')`)
assert.equal((await jobs.wait(greeting, 30_000)).status, 'completed')
assert.equal(jobs.read(greeting).chunks[0].text, 'héllo\n')

const server = start('server', 'setTimeout(() => {}, 600_000)')
assert.deepEqual((await listed('history'))[0], ['server', 'running'])
assert.deepEqual(await listed('list'), [['server', 'running']])
assert.equal(await command('logs', greeting), 'héllo\n')
assert.ok(jobs.monitor.job(server).pid > 0)
jobs.configure({ quietAfterMs: 50, maxStalledMs: 50 })
const note = hasReader ? /, no activity$/ : /^running for \w+$/
for (let tries = 0; !note.test((await jobs.wait(server, 1500)).progress); tries++)
  assert.ok(tries < 40, jobs.get(server).progress)
assert.match(await command('stop', server), /^Stopped/)
assert.equal(jobs.get(server).detail, 'stopped by the user')

spawnSync(process.execPath, [import.meta.filename, 'crash'])
assert.deepEqual(await listed('history'), [
  ['cut short', 'interrupted'],
  ['server', 'killed'],
  ['greet\0ing', 'completed'],
])

const web = start(
  'web',
  `const server = net.createServer().listen(0, '127.0.0.1', () => console.log('port', server.address().port))`,
)
const [, port] = (await waitForJobs(jobs, [web], { pattern: 'port \\d+' })).jobs[0].line.text.split(' ')
assert.equal(
  (await waitForJobs(jobs, [web], { port: Number(port), timeoutMs: 9000 })).jobs[0].reason,
  hasReader && process.env.WINE_MAJOR_VERSION >= 10 ? 'listening' : 'port-open',
)
jobs.kill(web)
await jobs.wait(web, 30_000)
jobs.remove(web)
assert.equal((await searchLog(jobs, web, { journal })).lines[0].text, `port ${port}`)

const inspector = await startInspector(jobs)
// `fetch` cannot connect in Wine 8.
const [page] = await once(get(inspector.url, { agent: false }), 'response')
assert.match(await text(page), /<title>Job inspector/)
await inspector.close()
journal.close()
assert.match(warnings.join('\n'), hasReader ? /^$/ : /^jobs: cannot sample .*Cannot find module '@koromix.*$/)

console.log(`\n${await command('history')}`)
console.log(
  `dsh-jobs-xstate ${(await command('--version')).trim()} works on Node ${process.versions.node} for Windows${hasReader ? '' : ', without its reader'}.`,
)
