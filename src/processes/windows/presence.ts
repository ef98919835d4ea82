// Node cannot ask Windows when a process started. So a harness keeps a pipe open, whose name is never used again,
// and which Windows closes however the harness ends.
import { randomUUID } from 'node:crypto'
import { closeSync, openSync } from 'node:fs'
import { createServer } from 'node:net'

const pathOf = (name: string): string => `\\\\.\\pipe\\dsh-jobs-xstate-alive-${encodeURIComponent(name)}`

/** Gives the pipe's name, or nothing if it could not be made. */
export function openPresencePipe(): string | undefined {
  const name = randomUUID()
  const server = createServer((socket) => socket.destroy()).on('error', () => {})
  return server.listen({ path: pathOf(name), exclusive: true }).unref().listening ? name : undefined
}

/** Does not wait for the pipe's owner, which may be frozen. A pipe that is busy, or another user's, is there. */
export function isPresent(name: string): boolean {
  try {
    closeSync(openSync(pathOf(name), 'r'))
    return true
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT'
  }
}
