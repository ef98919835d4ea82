// The tables here are laid out as Microsoft documents their structures. They were not taken from Windows.
// `test/windows` has the tests with real processes.
import { beforeEach, expect, test, vi } from 'vitest'
import { cpuMsOf, hasOnlyTicked, hasWorked, isBusy, signsOf } from '../../src/processes/signs.ts'
import * as native from '../../src/processes/windows/native.ts'
import { sampleWindows } from '../../src/processes/windows/sample.ts'

vi.mock('../../src/processes/windows/native.ts', { spy: true })

const HOST = 8
// The reader leaves itself out, and in a container the real id could be one of those below.
vi.spyOn(process, 'pid', 'get').mockReturnValue(12)
const [WAITING, READY] = [5, 1]
const [LISTEN, ESTABLISHED, TIME_WAIT] = [2, 5, 11]
/** Each test has its own start, since the reader keeps what it has learnt of a process. */
let start = Date.UTC(2026, 0, 15)
const at = (ms) => start + ms

/** Little-endian fields of those sizes, one after another. */
const struct = (...fields) =>
  Buffer.concat(
    fields.map((field) => {
      if (Buffer.isBuffer(field)) return field
      const bytes = Buffer.alloc(Math.max(8, field[0]))
      bytes.writeBigUInt64LE(BigInt(field[1] ?? 0))
      return bytes.subarray(0, field[0])
    }),
  )

function processTable(processes) {
  const address = 0x2_0000_0000n
  let offset = 0
  const entries = processes.map((process, index) => {
    const { pid, parent = HOST, name = 'node.exe', born = 0, threads = [WAITING], io = [0, 0, 0] } = process
    const text = Buffer.from(name, 'utf16le')
    const nameAt = offset + 256 + 80 * threads.length
    const size = nameAt - offset + text.length
    offset += size
    return struct(
      ...[[4, index + 1 < processes.length ? size : 0], [4, threads.length], [24]],
      [8, BigInt(at(born) + 11_644_473_600_000) * 10_000n],
      ...[process.userMs, process.kernelMs].map((ms = 0) => [8, ms * 10_000]),
      ...[[2, text.length], [6], [8, address + BigInt(nameAt)], [8], [8, pid], [8, parent], [112], [24]],
      ...io.map((bytes) => [8, bytes]),
      ...threads.flatMap((state) => [[68], [4, state], [8]]),
      text,
    )
  })
  return { bytes: Buffer.concat(entries), address }
}

/** In network order, and the other two bytes may hold anything. */
const port = (number = 0) => Buffer.from([number >> 8, number & 255, 0xaa, 0xbb])
const host = (version, last = 1) => Buffer.alloc(version === 4 ? 4 : 16, last)

const SOCKET_ROWS = {
  tcp4: (row) =>
    struct([4, row.state], host(4), port(row.port), host(4, row.far), port(row.farPort), [4, row.pid]),
  tcp6: (row) =>
    struct(
      host(6),
      [4],
      port(row.port),
      host(6, row.far),
      [4],
      port(row.farPort),
      [4, row.state],
      [4, row.pid],
    ),
  udp4: (row) => struct(host(4), port(row.port), [4, row.pid]),
  udp6: (row) => struct(host(6), [4], port(row.port), [4, row.pid]),
}

function treeOf(processes, roots = { living: [100] }, sockets = {}) {
  const find = (pid) => processes.find((process) => process.pid === pid)
  native.processTable.mockReturnValue(
    processTable([{ pid: 0, name: '' }, { pid: 4, parent: 0, born: -9 }, ...processes]),
  )
  native.commandOf.mockImplementation((pid) => find(pid).command)
  native.jobObjectOf.mockImplementation((pid, isWanted) =>
    find(pid)
      .jobs?.map((job) => ({ handle: 4, cpuMs: 0, ...job }))
      .find(isWanted),
  )
  native.socketTable.mockImplementation((protocol, version) => {
    const { [protocol + version]: rows = [] } = sockets
    return rows ? struct([4, rows.length], ...rows.map(SOCKET_ROWS[protocol + version])) : undefined
  })
  const query = { living: [], exited: [], known: [], recorded: [], detail: 'activity', ...roots }
  return sampleWindows([query], HOST)[0]
}

const pidsOf = (...args) => treeOf(...args).map(({ pid }) => pid)

beforeEach(() => void (start += 3_600_000))

test('a process has its name, start, CPU time, I/O and the state of its threads', () => {
  const process = { pid: 100, name: 'Pythön.EXE', born: 7, userMs: 1500, kernelMs: 16, io: [2 ** 40, 2, 3] }
  const [sample] = treeOf([{ ...process, threads: [WAITING, READY] }])
  expect(sample).toMatchObject({
    name: 'Pythön',
    born: at(7),
    cpuMs: 1516,
    bytesRead: 2 ** 40,
    bytesWritten: 2,
  })
  expect(sample).toMatchObject({ isRunnable: false, hasRunnableThread: true, hasTimer: null })
  expect(sample).not.toHaveProperty('childCpuMs')
})

test.each([
  [
    'descendants',
    [{ pid: 100 }, { pid: 104, parent: 100, born: 5 }, { pid: 108, parent: 104, born: 9 }],
    [100, 104, 108],
  ],
  [
    'no orphan of an earlier process with that id',
    [{ pid: 100 }, { pid: 104, parent: 100, born: -5 }],
    [100],
  ],
  ['no process that has ended', [{ pid: 100 }, { pid: 104, parent: 100, threads: [] }], [100]],
  ["no stranger that has taken the child's id", [{ pid: 100, parent: 96 }], []],
  ['no console host', [{ pid: 100 }, { pid: 104, parent: 100, name: 'conhost.exe' }], [100]],
  ['nothing if the work is in WSL', [{ pid: 100 }, { pid: 104, parent: 100, name: 'wsl.exe' }], []],
])("a living child's tree has %s", (_name, processes, pids) => {
  expect(pidsOf(processes)).toEqual(pids)
})

test.each([
  ['the process, however slow its spawn', [{ pid: 100, born: -3000 }], [100]],
  [
    'not one that got the id a moment later',
    [
      { pid: 100, born: 600 },
      { pid: 104, parent: 100, born: 700 },
    ],
    [],
  ],
  ['an orphan born while it lived', [{ pid: 104, parent: 100, born: 300 }], [104]],
  [
    'that orphan, though the id is in use again',
    [
      { pid: 100, born: 900 },
      { pid: 104, parent: 100, born: 300 },
    ],
    [104],
  ],
  [
    'no orphan born before or after',
    [
      { pid: 104, parent: 100, born: -900 },
      { pid: 108, parent: 100, born: 900 },
    ],
    [],
  ],
])('a recorded id finds %s', (_name, processes, pids) => {
  expect(pidsOf(processes, { recorded: [{ pid: 100, born: at(0), ended: at(500) }] })).toEqual(pids)
})

test('without the time of its end, a recorded id claims no orphan', () => {
  expect(pidsOf([{ pid: 104, parent: 100, born: 300 }], { recorded: [{ pid: 100, born: at(0) }] })).toEqual(
    [],
  )
})

const NODE = String.raw`"C:\Program Files\nodejs\node.exe"`
const RUNNER = String.raw`${NODE} "C:\Users\A B\node_modules\@deepseek-ai\dsh-subprocess-local\lib\runner.js" -- pwsh`
const SANDBOX = String.raw`node C:\dsh\node_modules\@deepseek-ai\dsh-sandbox-windows-acl\lib\runner.js --mode x -- pwsh`

test("the harness's runners are left out, and the orphans in their Job Objects are in", () => {
  const processes = [
    { pid: 100, name: 'DeepSeek Harness.exe', command: RUNNER, jobs: [{ members: [104, 108, 112, 116] }] },
    { pid: 104, parent: 100, command: SANDBOX },
    { pid: 108, parent: 104, command: `pwsh -Command ${RUNNER}` },
    { pid: 112, parent: 900 },
    { pid: 120, parent: 900 },
  ]
  expect(pidsOf(processes)).toEqual([108, 112])
})

test('a Job Object that the runner is in, or has inherited, is not taken for its own', () => {
  const jobs = [{ members: [100, 120] }, { members: [116, 120] }, { members: [104] }]
  const strangers = [
    { pid: 116, parent: 900, born: -5 },
    { pid: 120, parent: 900, born: 5 },
  ]
  expect(pidsOf([{ pid: 100, command: RUNNER, jobs }, { pid: 104, parent: 900 }, ...strangers])).toEqual([
    104,
  ])
})

test("a Job Object's CPU time has that of its ended processes, and not the runners'", () => {
  const processes = [
    { pid: 100, command: RUNNER, userMs: 700, jobs: [{ members: [104, 108], cpuMs: 5000 }] },
    { pid: 104, parent: 100, command: SANDBOX, userMs: 300 },
    { pid: 108, parent: 104, userMs: 200 },
  ]
  expect(cpuMsOf(treeOf(processes))).toBe(4700)
})

test('without that time, a new process is the sign of a build', () => {
  const [before, after] = [104, 108].map((pid) => treeOf([{ pid: 100 }, { pid, parent: 100 }]))
  expect([isBusy(before, before, 100), isBusy(before, after, 100)]).toEqual([false, true])
})

test("without a runner, the port of a younger orphan's family may be the job's", () => {
  const others = [
    { pid: 200, parent: 900, born: -5 },
    { pid: 204, parent: 200, born: 5 },
    { pid: 208, parent: 900, born: 5 },
    { pid: 212, parent: 208, born: 6 },
  ]
  const tcp4 = others.map(({ pid }) => ({ pid, port: pid, state: LISTEN }))
  const portsBeside = (command) =>
    treeOf([{ pid: 100, command, jobs: [{ members: [104] }] }, ...others], undefined, { tcp4 })[0]
      .ownerlessPorts
  expect([portsBeside(), portsBeside(RUNNER)]).toEqual([[208, 212], []])
})

test('a runner stands for a command that has yet to start, and is no leftover', () => {
  const pidsFor = (detail) => pidsOf([{ pid: 100, command: RUNNER }], { living: [100], detail })
  expect([pidsFor('ports'), pidsFor('commands')]).toEqual([[100], []])
})

test.each([
  [String.raw`${NODE} "C:\app\node_modules\.bin\\..\typescript\bin\tsc" -w`, true],
  [String.raw`"node"   "C:\my app\node_modules\.bin\\..\nodemon\bin\nodemon.js" worker.js`, true],
  [String.raw`${NODE} C:\app\node_modules\tsx\dist\cli.mjs watch a.ts`, true],
  [String.raw`"C:\dotnet\dotnet.exe" watch test`, true, 'dotnet.exe'],
  ['pwsh -Command "Get-Content log.txt -Wait"', true],
  [String.raw`${NODE} "C:\app\node_modules\.bin\\..\typescript\bin\tsc" --noEmit`, false],
])('%s watches files: %s', (command, watchesFiles, name = 'node.exe') => {
  expect(treeOf([{ pid: 100, command, name }])).toMatchObject([{ watchesFiles }])
})

test("a command begins with the program's name, and not its path", () => {
  expect(treeOf([{ pid: 100, command: `${NODE}  server.js "a b"` }])).toMatchObject([
    { command: 'node server.js "a b"' },
  ])
})

test('a shell that waits for its child is no watcher', () => {
  const shell = { pid: 100, name: 'pwsh.exe', command: 'pwsh -Command "make; tsc --watch"' }
  expect(signsOf(treeOf([shell, { pid: 104, parent: 100 }]), false).watchesFiles).toBe(false)
})

const withSockets = (sockets) => treeOf([{ pid: 100 }, { pid: 200, born: -9 }], undefined, sockets)[0]

test("ports are the process's own, in all four tables", () => {
  const others = { pid: 200, port: 1, state: LISTEN }
  const sockets = {
    tcp4: [others, { pid: 100, port: 3000, state: LISTEN }, { pid: 100, port: 2, state: TIME_WAIT }],
    tcp6: [others, { pid: 100, port: 51_730, state: LISTEN }],
    udp4: [others, { pid: 100, port: 53 }, { pid: 100, port: 60_000 }],
    udp6: [others, { pid: 100, port: 8125 }],
  }
  expect(withSockets(sockets)).toMatchObject({
    ports: [3000, 51_730, 53, 8125],
    listens: true,
    waitsOn: null,
  })
})

test("the ports of HTTP.sys, and of a process that has ended, may be anyone's", () => {
  const tcp4 = [0, 4, 200, 900].map((pid) => ({ pid, port: 1000 + pid, state: LISTEN }))
  expect(withSockets({ tcp4 })).toMatchObject({ ports: [], ownerlessPorts: [1000, 1004, 1900] })
})

test.each(['tcp4', 'tcp6'])('ports are hidden if %s cannot be read', (table) => {
  expect([withSockets({}).hidesPorts, withSockets({ [table]: null }).hidesPorts]).toEqual([false, true])
})

test.each(['tcp4', 'tcp6'])('in %s a connection counts unless the process has both ends', (table) => {
  const end = (port, farPort, far) => ({ pid: 100, state: ESTABLISHED, port, farPort, far })
  const connections = [[end(50_000, 5432)], [end(50_000, 443, 9)], [end(50_000, 50_001), end(50_001, 50_000)]]
  expect(connections.map((rows) => withSockets({ [table]: rows }))).toMatchObject([
    { waitsOn: 'connection', awaits: ['port 5432'] },
    { waitsOn: 'connection', awaits: [] },
    { waitsOn: null, awaits: [] },
  ])
})

test('a slow download is at work, though it takes no step of CPU time', () => {
  const sockets = { tcp4: [{ pid: 100, state: ESTABLISHED, port: 50_000, farPort: 443, far: 9 }] }
  const [before, same, after] = [5, 5, 900].map((other) =>
    treeOf([{ pid: 100, io: [0, 0, other] }], undefined, sockets),
  )
  expect([hasWorked(before, same, 15_000), hasWorked(before, after, 15_000)]).toEqual([false, true])
  expect(hasOnlyTicked(before, after, 15_000)).toBe(false)
})
