// Real programs that fall silent. They run in a copy of `workspace/`.
//
// How they were judged on Linux, where no job got two notices:
// - Left alone: the compile, `flock` on its lock, and the busy server and its client (`working`); the idle servers
//   (`listening`); the watchers and `tail -f` (`watching files`).
// - Silence notice: slow work with little CPU (`working`); `sleep`, and the Node and asyncio timers (`sleeping`).
// - Stall notice: a leaked client socket or one-second interval, an unanswered `fetch` or `curl`, and the deadlock
//   in Java (`ticking`).
// - Stall notice, and stopped: `flock` on a sleeping job's lock, the deadlock in Python, the FIFO, and the
//   unanswered Python request (`no activity`).
//
// These were misjudged:
// - The test that leaks a server looks like any server, and is never reported.
// - The daemon's client gets the stall notice and is stopped, because the daemon is not a job.
// - The Node script that sleeps a second at a time looks like a leaked interval, and gets the stall notice.
// - The `until` loop and the loop that polls for a lock start a process in each round, so they read as `working`.
//   So do the sleeping test and the sleep in Java, whose runtimes tick. All get only the silence notice.
// - The leaked one-minute interval looks like a script that sleeps, and gets only the silence notice.
// - The hung test in Vitest can get its stall notice late, because garbage collection resets the clock.
import { join } from 'node:path'
import { PROJECT_ROOT } from '../harness/install.ts'

export interface Program {
  name: string
  /** It is left out where this is not on PATH. */
  needs?: string
  command: string
}

const bin = (name: string): string => join(PROJECT_ROOT, 'node_modules/.bin', name)
const python = (program: string): Omit<Program, 'name'> => ({
  needs: 'python3',
  command: `python3 -c "${program}"`,
})

/** `port` has a server that sends `/slow.tgz` a little at a time, works on `/build`, and answers nothing else. */
export const programs = (port: number): Program[] => [
  {
    name: 'A long compile',
    needs: 'g++',
    command: 'flock build.lock nice g++ -O2 -c $(yes slow.cpp | head -n 500)',
  },
  {
    name: 'A package install from a slow server',
    command: `npm install --silent --prefix site --cache cache http://127.0.0.1:${port}/slow.tgz`,
  },
  { name: 'A slow test in Vitest', command: `${bin('vitest')} run --globals --root . --reporter dot slow` },
  {
    name: 'A script whose output is buffered',
    needs: 'python3',
    command: `python3 -E -c 'import time\nwhile 1: print(1); time.sleep(1)'`,
  },
  { name: 'A loop that writes to a file', command: 'while :; do date >> dates.txt; sleep 5; done' },
  {
    name: 'Slow work that is piped',
    command: 'node -e "setInterval(() => console.log(1), 5000)" | tail -n 1',
  },
  {
    name: 'A slow download into Python',
    ...python(
      `import http.client as h; c = h.HTTPConnection('127.0.0.1', ${port}, timeout=30); c.request('GET', '/slow.tgz'); c.getresponse().read()`,
    ),
  },
  { name: 'A server that is at work', command: 'node builder.mjs' },
  {
    name: 'A client of that server',
    needs: 'curl',
    command: `until [ -s builder.port ]; do sleep 1; done; curl -s --noproxy '*' http://127.0.0.1:$(cat builder.port)/`,
  },
  { name: "flock on the compile's lock", needs: 'flock', command: 'flock build.lock true' },
  { name: "Vite's dev server", command: `${bin('vite')} --host 127.0.0.1` },
  { name: "Python's http.server", needs: 'python3', command: 'python3 -m http.server --bind 127.0.0.1 0' },
  { name: 'sleep, holding a lock', needs: 'flock', command: 'flock held.lock sleep 900' },
  { name: 'A Node timer', command: 'node -e "setTimeout(() => {}, 900000)"' },
  { name: 'An asyncio timer', ...python('import asyncio; asyncio.run(asyncio.sleep(900))') },
  { name: 'A sleep in Java', needs: 'java', command: 'java Sleeper.java' },
  {
    name: 'sleep, suspended and resumed',
    command: 'sleep 900 & sleep 1; kill -STOP $!; sleep 1; kill -CONT $!; wait',
  },
  { name: 'flock on the held lock', needs: 'flock', command: 'flock held.lock true' },
  { name: 'A deadlock in a Python test', needs: 'python3', command: 'python3 -m unittest test_deadlock' },
  { name: 'Reading a FIFO with no writer', command: 'mkfifo fifo; cat fifo' },
  {
    name: 'A request that is never answered',
    ...python(
      `import http.client as h; c = h.HTTPConnection('127.0.0.1', ${port}); c.request('GET', '/'); c.getresponse()`,
    ),
  },
  { name: 'tsc --watch', command: `${bin('tsc')} --watch --allowJs --noEmit watched.mjs` },
  { name: 'tail -f', command: 'tail -f watched.mjs' },
  { name: 'node --watch', command: 'node --watch watched.mjs' },
  { name: 'vitest --watch', command: `${bin('vitest')} --watch --globals --root quick` },
  {
    name: 'tsc --watch, polling',
    command: `${bin('tsc')} --watch --watchFile fixedPollingInterval --watchDirectory fixedPollingInterval --allowJs --noEmit watched.mjs`,
  },
  { name: 'An until loop that never ends', command: 'until [ -f never ]; do sleep 2; done' },
  { name: 'A leaked interval', command: 'node -e "setInterval(() => {}, 1000)"' },
  {
    name: 'A Node script that sleeps a second at a time',
    command: 'node -e "(async () => { for (;;) await timers.promises.setTimeout(1000) })()"',
  },
  { name: 'A leaked interval of a minute', command: 'node -e "setInterval(() => {}, 60000)"' },
  { name: 'A test that leaks a client socket', command: `PORT=${port} node --test leaks-client.mjs` },
  { name: 'A test that sleeps', command: 'node --test sleeps.mjs' },
  { name: 'A test that leaks an interval', command: 'npm exec -c "node --test leaks-interval.mjs"' },
  { name: 'A test that leaks a server', command: 'node --test leaks-server.mjs' },
  { name: 'A hung test in Vitest', command: `${bin('vitest')} run --globals --root hung` },
  { name: 'fetch, never answered', command: `node -e "fetch('http://127.0.0.1:${port}/')"` },
  {
    name: 'An asyncio loop of short sleeps',
    needs: 'python3',
    command: `python3 -E -c 'import asyncio\nwhile 1: print(1); asyncio.run(asyncio.sleep(1))'`,
  },
  {
    name: 'A loop that polls for the lock',
    needs: 'flock',
    command: 'until flock -n held.lock true; do sleep 1; done',
  },
  { name: 'curl, never answered', needs: 'curl', command: `curl -s --noproxy '*' http://127.0.0.1:${port}/` },
  {
    name: 'A client whose work a daemon does',
    command: `node -e "net.connect(${port}, '127.0.0.1').write('GET /build HTTP/1.1\\r\\nHost: daemon\\r\\n\\r\\n')"`,
  },
  { name: 'A deadlock in Java', needs: 'java', command: 'java Deadlock.java' },
]
