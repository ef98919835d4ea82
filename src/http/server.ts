// What the inspector's server and the control socket share.
import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { ListenOptions } from 'node:net'
import { describe } from '../text/quote.ts'

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>

const STALLED_MS = 2000

export function answer(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body)
}

export const answerJson = (response: ServerResponse, value: unknown): void =>
  answer(response, 200, 'application/json', JSON.stringify(value))

/** Neither the server nor a connection keeps the process alive, and no error of theirs ends it. */
export async function listen(where: ListenOptions, handle: Handler): Promise<Server> {
  const server = createServer((request, response) => {
    handle(request, response).catch((error) =>
      response.headersSent ? response.destroy() : answer(response, 400, 'text/plain', describe(error)),
    )
  })
  server.on('connection', (socket) => socket.unref())
  // A write that cannot finish would keep it alive all the same.
  server.setTimeout(STALLED_MS, (socket) => socket.writableLength > 0 && socket.destroy())
  await once(server.listen(where), 'listening')
  // Such as running out of file descriptors on accept.
  return server.on('error', () => {}).unref()
}

export const shut = (server: Server): Promise<void> =>
  new Promise((resolve) => server.close(() => resolve()).closeAllConnections())
