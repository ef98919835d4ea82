// Real programs, seen through the real /proc.
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { once } from 'node:events'
import { expect, onTestFinished } from 'vitest'
import { offersOf } from '../../src/core/lifecycle/peers.ts'
import { sampleLinux } from '../../src/processes/linux/sample.ts'
import { hasWorked, signsOf } from '../../src/processes/signs.ts'
import { command } from '../support/commands.ts'
import { registry } from '../support/producer.ts'
import { linuxTest } from '../support/system.ts'

const PATIENTLY = { timeout: 40_000 }

const node = (program) => `$NODE --no-memory-reducer -e "${program}"`
const SERVE = `net.createServer().listen(0, '127.0.0.1', function () { console.log(String(this.address().port)) })`

function scratch() {
  const cwd = mkdtempSync(join(tmpdir(), 'dsh-jobs-xstate-'))
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 5 }))
  return cwd
}

linuxTest('each program shows the signs that it should', async () => {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  const blockedOn = (waitsOn) => ({
    worked: false,
    listens: false,
    hasTimer: false,
    isPartial: false,
    waitsOn,
  })
  const [asleep, serving] = [
    { worked: false, listens: false, hasTimer: true },
    { worked: false, listens: true },
  ]
  const expected = {
    'while :; do echo . >> log; sleep 0.1; done': { worked: true },
    [`${node("setInterval(() => process.stdout.write('.'), 100)")} | tail -1`]: { worked: true },
    [node(`${SERVE}; setInterval(() => fs.appendFileSync('log', '.'), 100)`)]: { worked: true },
    [node(`${SERVE}; setInterval(() => {}, 100)`)]: { ...serving, ports: [expect.any(Number)] },
    [node(`dgram.createSocket('udp4').bind(0, '127.0.0.1')`)]: { ...serving, ports: [expect.any(Number)] },
    [node(`net.createServer().listen('a.sock')`)]: { ...serving, ports: [] },
    [`perl -MIO::Socket -e 'IO::Socket::UNIX->new(Type => SOCK_DGRAM, Local => "b.sock")->recv($_, 1)'`]:
      serving,
    'sleep 600 | cat': asleep,
    // The writer has neither the job's session nor a parent in it. It ends when its reader does.
    "setsid -f sh -c 'while printf .; do sleep 9; done' | cat": { listens: false, hasTimer: true },
    "perl -e '$SIG{ALRM} = sub {}; alarm 600; select undef, undef, undef, undef'": { hasTimer: null },
    '(sleep 600 &); mkfifo unused; cat unused': asleep,
    [node('setTimeout(() => {}, 600000)')]: asleep,
    'exec 8> held 9> held; flock 8; flock 9': blockedOn('lock'),
    [node('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)')]: blockedOn(null),
    'mkfifo fifo; cat fifo': blockedOn('pipe'),
    [node(`net.connect(${server.address().port}, '127.0.0.1')`)]: blockedOn('connection'),
    [`mkdir src; ${node(`fs.watch('src', () => {})`)}`]: { worked: false, watchesFiles: true },
    [node(`fs.watch('.').close(); setTimeout(() => {}, 600000)`)]: { ...asleep, watchesFiles: false },
    'touch followed; tail -f followed | cat': { worked: false, watchesFiles: true },
    [`${node("fs.watchFile('x', { interval: 100 }, () => {})")} -- --watch`]: {
      worked: false,
      watchesFiles: true,
    },
    'sleep 600 & sleep 0.2; kill -STOP $!; sleep 0.2; kill -CONT $!; wait': { ...asleep, maySleep: true },
    'cp "$(command -v bash)" "a) R (b"; exec "./a) R (b" -c \'kill -STOP $$\'': blockedOn('resumption'),
  }
  const { jobs } = registry({ maxConcurrentJobsPerOwner: 30, quietAfterMs: false })
  const cwd = scratch()
  const lines = Object.keys(expected)
  const pids = lines.map((line) => jobs.monitor.job(jobs.start(command(line, { cwd }))).pid)
  const sample = () =>
    sampleLinux(
      pids.map((pid) => ({ living: [pid], exited: [], known: [], recorded: [], detail: 'activity' })),
    )
  async function signs() {
    const before = sample()
    await sleep(500)
    const seen = sample().map((tree, index) => signsOf(tree, hasWorked(before[index], tree, 500)))
    return Object.fromEntries(lines.map((line, index) => [line, seen[index]]))
  }
  await expect.poll(signs, PATIENTLY).toMatchObject(expected)
})

linuxTest('a program whose first thread waits for a busy worker wants a core', async () => {
  const { jobs } = registry({ quietAfterMs: false })
  const line = `exec ${node("new worker_threads.Worker('for (;;);', { eval: true })")}`
  const { pid } = jobs.monitor.job(jobs.start(command(line)))
  await expect
    .poll(() => sampleLinux([{ living: [pid], exited: [], known: [], recorded: [], detail: 'activity' }]))
    .toMatchObject([[{ isRunnable: false, hasRunnableThread: true }]])
})

linuxTest('a client knows the port, Unix socket or lock of the job that it waits on', async () => {
  const { jobs } = registry({ quietAfterMs: false })
  const cwd = scratch()
  const start = (line) => jobs.monitor.job(jobs.start(command(line, { cwd }))).pid
  const listen = "fs.writeFileSync('port', String(this.address().port))"
  const server = start(
    `exec flock held ${node(`net.createServer().listen('a.sock'); net.createServer().listen(0, '127.0.0.1', function () { ${listen} })`)}`,
  )
  const clients = [
    node("net.connect(+fs.readFileSync('port'), '127.0.0.1')"),
    node("net.connect('a.sock')"),
    'flock held true',
  ].map((line) => start(`until [ -s port ]; do sleep 0.05; done; exec ${line}`))
  function awaited() {
    const [own, ...others] = sampleLinux(
      [server, ...clients].map((pid) => ({
        living: [pid],
        exited: [],
        known: [],
        recorded: [],
        detail: 'activity',
      })),
    )
    return others.map(([{ awaits }]) => awaits.filter((peer) => offersOf(own).has(peer)))
  }
  await expect
    .poll(awaited, PATIENTLY)
    .toEqual([[expect.stringMatching(/^port /)], ['unix socket'], [`pid ${server}`]])
})

linuxTest('a server that outlives its job is reported, with its port, until it ends', async () => {
  const { jobs } = registry()
  // `timeout` leaves the job's process group.
  const line = `timeout 60 ${node(SERVE)} > port 2>&1 & until [ -s port ]; do sleep 0.05; done; cat port`
  const id = jobs.start(command(line, { cwd: scratch() }))
  await jobs.wait(id, 20_000)
  const port = Number.parseInt(jobs.read(id).chunks[0].text)
  const leftovers = () => jobs.monitor.job(id).leftovers
  await expect.poll(leftovers, PATIENTLY).toMatchObject([
    { name: 'timeout', ports: [] },
    { name: 'node', command: expect.stringContaining('createServer'), ports: [port] },
  ])
  process.kill(leftovers()[0].pid)
  await expect.poll(leftovers, PATIENTLY).toBeUndefined()
})
