import { expect, test } from 'vitest'
import { hasTimeout } from '../../src/processes/linux/timers.ts'
import { waitingOf } from '../../src/processes/linux/waits.ts'
import { hasOnlyTicked, hasWorked, signsOf } from '../../src/processes/signs.ts'
import { treeFinder } from '../../src/processes/tree.ts'
import { isWatchCommand } from '../../src/processes/watch-commands.ts'
import { sample } from '../support/fake-processes.ts'

test.each([
  ['nothing', {}, false, false],
  ['a tick', { runMark: 1 }, true, false],
  ['waiting for the processor', { isRunnable: true }, true, false],
  ['ticks that add up to 2%', { runMark: 1, cpuMs: 200 }, true, false],
  ['a tenth of a core', { runMark: 1, cpuMs: 1000 }, true, true],
  ["an event loop's own wake-ups", { runMark: 1, bytesRead: 8, bytesWritten: 24 }, true, false],
  ['a glance at a small file', { runMark: 1, bytesRead: 4000 }, true, false],
  ['reading a large file', { runMark: 1, bytesRead: 1_000_000 }, true, true],
  ['eight bytes to a log', { bytesWritten: 8 }, true, true],
  ['a line to a log among wake-ups', { bytesRead: 8, bytesWritten: 10 }, true, true],
  ['a child that came and went', { childMark: 90 }, true, true],
  ['a new process with the old id', { born: 2 }, true, true],
])('%s in ten seconds', (_name, change, isWork, isWorkInServer) => {
  const verdict = (kind) => hasWorked([sample(kind)], [sample({ ...kind, ...change })], 10_000)
  expect([{}, { listens: true }, { watchesFiles: true }].map(verdict)).toEqual([
    isWork,
    isWorkInServer,
    isWorkInServer,
  ])
})

test.each([
  ["a JVM's threads", { cpuMs: 20, bytesRead: 10 }, true],
  ["an event loop's own wake-ups", { bytesRead: 32, bytesWritten: 32, writes: 4 }, true],
  ['the last tick of a timer', { hasTimer: false }, true],
  ['1% of a core', { cpuMs: 150 }, false],
  ['a wait for the processor', { isRunnable: true }, false],
  ['a slow download', { bytesRead: 400 }, false],
  ['eight bytes to a log among wake-ups', { bytesRead: 8, bytesWritten: 16, writes: 2 }, false],
  ['passing on what it reads', { bytesRead: 1024, bytesWritten: 1024, writes: 1 }, false],
  ['a child that came and went', { childMark: 90 }, false],
  ['a download by recv', { receiveMark: 1 }, false],
  ['a script that sleeps', { sleeps: true }, false],
  ['a process that is hidden', { isHidden: true }, false],
  ['a sleep that may be hidden', { sleeps: null }, false],
  ['the same beside a connection', { sleeps: null, waitsOn: 'connection' }, true],
  ['hidden timers', { hasTimer: null }, false],
  ['hidden timers beside a connection', { hasTimer: null, waitsOn: 'connection' }, true],
])('with a timer set, %s in 15 s is only a tick: %j, %s', (_name, change, expected) => {
  const [before, after] = [{}, { runMark: 1, ...change }].map((fields) => [
    sample({ hasTimer: true, ...fields }),
  ])
  expect(hasOnlyTicked(before, after, 15_000)).toBe(expected)
})

test('what wakes a process that has no timer is no tick', () => {
  expect(hasOnlyTicked([sample()], [sample({ runMark: 1, hasTimer: true })], 15_000)).toBe(false)
})

test.each([
  ['sleeps', 5, false],
  ['wants a monitor', 6, true],
])('a JVM with a thread that %s', (_name, mark, isTicking) => {
  const [before, after] = [5, mark].map((one, runMark) => [
    sample({ hasTimer: true, runMark, timerMarks: [one] }),
  ])
  expect(hasOnlyTicked(before, after, 15_000)).toBe(isTicking)
})

test("a worker thread's sleep counts", () => {
  const threads = [{ wchan: 'futex_wait_queue' }, { wchan: 'hrtimer_nanosleep' }]
  expect(waitingOf({ name: 'python3', state: 'S', threads })).toMatchObject({ sleeps: true })
})

test.each([
  ['a child with an interval', { hasTimer: true }, false],
  ['a child with a connection', { sleeps: null, waitsOn: 'connection' }, false],
  ['a helper that reads its pipe', { waitsOn: 'pipe' }, true],
  ['another parent', { isParent: true }, true],
])('beside %s, a process that may be asleep leaves that open: %j, %s', (_name, other, maySleep) => {
  const processes = [sample({ hasTimer: true, sleeps: null, isParent: true }), sample(other)]
  expect(signsOf(processes, false)).toMatchObject({ maySleep })
})

test('a watcher that is suspended watches nothing', () => {
  expect(signsOf([sample({ watchesFiles: true, waitsOn: 'resumption' })], false).watchesFiles).toBe(false)
})

test.each([
  ['node --watch-path=src app.js', true],
  ['npx jest --watchAll', true],
  ['tail -n 20 -F app.log', true],
  ['node /usr/bin/tsc -p . -w', true],
  ['npm run build:watch', true],
  ['cargo watch -x test', true],
  ['node node_modules/.bin/nodemon app.js', true],
  ['get-content app.log -wait', true],
  ['jest --watchAll=false', false],
  ['npm test | tail -20\nrm -f out.log', false],
  ['npx vitest run watch.test.ts', false],
  ['npm install -D nodemon && npm test', false],
  ['ng test --watch false', false],
  ['vitest --no-watch', false],
  ['jest --watchman', false],
  ['pytest tests/test_watch.py | tail -n 5; rm -f x', false],
  ['tsc && npm test -w api', false],
])('%s is a watcher: %s', (command, expected) => {
  expect(isWatchCommand(command)).toBe(expected)
})

test('a process that has gone is work too', () => {
  expect(hasWorked([sample(), sample({ pid: 2 })], [sample()], 1000)).toBe(true)
})

test.each([
  ['one timer wakes a pipeline', [{ waitsOn: 'pipe' }, { hasTimer: true }, { hasTimer: null }], true, 'pipe'],
  ['one hidden wait may be a timer', [{ waitsOn: 'lock' }, { hasTimer: null }], null, 'lock'],
  ['a pipeline waits on its source', [{ waitsOn: 'pipe' }, { waitsOn: 'connection' }], false, 'connection'],
])('%s', (_name, processes, hasTimer, waitsOn) => {
  expect(signsOf(processes.map(sample), false)).toMatchObject({ hasTimer, waitsOn })
})

test.each([
  [[{ waitsOn: 'child' }], true],
  [[{ waitsOn: 'child' }, {}], false],
  [[{ waitsOn: 'lock' }, { isHidden: true }], true],
])('of %j some work may be out of sight: %s', (processes, isPartial) => {
  expect(signsOf(processes.map(sample), false)).toMatchObject({ isPartial })
})

test.each([
  ['x64', '74 0x3 0x0 0x0 0x0', 'jbd2_log_wait_commit', null],
  ['x64', '281 0xf 0x7ffc 0x400 0xf1fcb 0x0', 'do_epoll_wait', true],
  ['x64', '281 0xf 0x7ffc 0x400 0xffffffff 0x0', 'do_epoll_wait', false],
  ['x64', '7 0x7ffd 0x2 0xffffffffffffffff 0x0', 'do_sys_poll', false],
  ['x64', '202 0x55e0 0x189 0x0 0x0 0x0', '__futex_wait', false],
  ['x64', '202 0x7efd 0x89 0x0 0x7efd0b31e740 0x0', '0', true],
  ['x64', '73 0x3 0x2 0x7 0x1b6', 'locks_lock_inode_wait', false],
  ['arm64', '73 0xffff 0x1 0xffffe0 0x0', 'do_sys_poll', true],
  ['arm64', '22 0xd 0xffff 0x400 0xffffffffffffffff 0x0', 'ep_poll', false],
  ['s390x', '312 0xd 0xffff 0x400 0x10 0x0', 'ep_poll', null],
  ['x64', undefined, 'hrtimer_nanosleep', true],
  ['x64', undefined, 'do_epoll_wait', null],
  ['x64', undefined, 'futex_do_wait', null],
  ['x64', undefined, 'pipe_read', false],
  ['x64', undefined, '0', null],
  ['x64', '230 0x0 0x0 0x7ffc 0x7ffc', '0', true],
  ['arm64', '115 0x0 0x0 0xffff 0xffff', undefined, true],
  ['x64', '219 0x0 0x0 0x7ffc 0x7ffc', '__do_sys_restart_syscall', true],
  ['x64', undefined, '__x64_sys_restart_syscall', true],
  ['arm64', '128 0xffff 0x89 0x0 0xffff', 'futex_wait_queue', true],
  ['x64', '219 0x7ffd 0x2 0xffffffff', 'do_sys_poll', null],
  ['x64', 'running', '0', null],
  ['x64', undefined, undefined, null],
])('on %s, the call %s at %s has a timeout: %s', (arch, syscall, wchan, expected) => {
  expect(hasTimeout({ syscall, wchan }, arch)).toBe(expected)
})

test.each([
  ['do_wait', 'child'],
  ['__do_wait', 'child'],
  ['do_wait.isra.0', 'child'],
  ['sigsuspend.isra.0', 'child'],
  ['futex_wait_queue', 'connection'],
  ['futex_do_wait', 'connection'],
  ['do_wait_intr_irq', 'connection'],
  ['anon_pipe_read', 'pipe'],
])('a connected event loop with another thread at %s waits on a %s', (place, waitsOn) => {
  const threads = ['do_epoll_wait', place].map((wchan) => ({ wchan }))
  expect(waitingOf({ state: 'S', threads, isConnected: true })).toMatchObject({ waitsOn })
})

const epoll = (ms) => `281 0xf 0x7ffc 0x400 0x${ms.toString(16)} 0x0`
const [UNTIMED_FUTEX, TIMED_FUTEX] = ['202 0x55e0 0x89 0x0 0x0', '202 0x55e0 0x89 0x0 0x7efd']

test.each([
  ['nanosleep', ['230 0x1 0x1 0x7ffc 0x0'], { isConnected: true }, true],
  ["an older Python's sleep", ['270 0x0 0x0 0x0 0x0 0x7ffc'], { isConnected: true }, true],
  ["Ruby's sleep", ['271 0x7ffc 0x1 0x7ffc 0x0'], {}, true],
  ["curl's poll", ['7 0x7ffd 0x2 0x3e8'], { isConnected: true }, false],
  ['a request with a timeout', ['7 0x7ffd 0x1 0x7530'], { isConnected: true }, true],
  ['an interval', [epoll(1000)], {}, false],
  ['a long timer', [epoll(60_000)], {}, true],
  ["a parent's long timer", [epoll(60_000)], { isParent: true }, null],
  ["V8's timer", [epoll(8100)], {}, null],
  ["another thread's timer", [UNTIMED_FUTEX, TIMED_FUTEX], {}, false],
  ["Go's sleep, on another thread", [UNTIMED_FUTEX, epoll(900_000)], {}, true],
  ["asyncio's sleep", [epoll(1000)], { name: 'python3' }, true],
])('%s is a sleep or not', (_name, calls, fields, sleeps) => {
  const threads = calls.map((syscall) => ({ syscall }))
  expect(waitingOf({ name: 'node', state: 'S', threads, ...fields }, 'x64')).toMatchObject({ sleeps })
})

const row = (pid, parent, ...leaders) => ({ pid, parent, leaders, born: 5, name: 'sh' })

test.each([
  ['a child, its descendants and its orphans', { living: [10] }, [10, 11, 12, 13, 14]],
  ['the orphans of a child that has exited', { exited: [20] }, [21]],
  ["nothing of a stranger that has an exited child's id", { exited: [10] }, []],
  ['a daemon that was seen before it left', { known: [{ pid: 30, born: 5 }] }, [30]],
  ['no later process with its id', { known: [{ pid: 30, born: 4 }] }, []],
])('a tree has %s', (_name, roots, pids) => {
  const table = [
    row(10, 2, 10, 10),
    row(11, 10, 11, 11),
    row(12, 1, 12, 10),
    row(13, 1, 11, 11),
    row(14, 13, 14, 14),
    row(21, 1, 20, 20),
    row(30, 1, 30, 30),
  ]
  const tree = treeFinder(table, 'linux')({ living: [], exited: [], known: [], recorded: [], ...roots })
  expect(tree.map(({ pid }) => pid).sort()).toEqual(pids)
})
