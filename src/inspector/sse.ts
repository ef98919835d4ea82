import type { ServerResponse } from 'node:http'

/** Starts a server-sent event stream, and returns the function that sends one message. */
export function openStream(
  response: ServerResponse,
  replacer?: (key: string, value: unknown) => unknown,
): (message: unknown) => void {
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n\n')
  return (message) => void response.write(`data: ${JSON.stringify(message, replacer)}\n\n`)
}
