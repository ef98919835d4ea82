import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** A producer of real processes, in a group that is ended with the test. `prepare` is awaited first. */
export function command(line, { cwd, prepare, ...spec } = {}) {
  let child
  function signal(name) {
    try {
      process.kill(-child.pid, name)
    } catch {
      // It has ended.
    }
  }
  onTestFinished(() => signal('SIGKILL'))
  async function work(append) {
    if (prepare) await prepare()
    const env = { ...process.env, NODE: process.execPath }
    child = spawn('bash', ['-c', line], { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] })
    for (const pipe of [child.stdout, child.stderr])
      pipe.setEncoding('utf8').on('data', (text) => append(text))
    const [, killedBy] = await once(child, 'close')
    return { status: killedBy ? 'killed' : 'completed' }
  }
  return {
    kind: 'bash',
    label: line,
    run: ({ append }) => ({ cancel: () => signal('SIGKILL'), done: work(append) }),
    ...spec,
  }
}

/** A server of the test's own, which counts its visits. */
export async function ownServer() {
  const server = createServer((socket) => (server.visits++, socket.destroy())).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  return Object.assign(server, { visits: 0, port: server.address().port })
}
