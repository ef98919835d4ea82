import { readFile } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { JobMonitor } from '../core/observe/types.ts'
import { answer, answerJson, listen, shut } from '../http/server.ts'
import type { Journal } from '../journal/types.ts'
import { describe } from '../text/quote.ts'
import { serveActors } from './actors.ts'
import { Feed } from './feed.ts'
import { refusalOf } from './guard.ts'
import { historyPage } from './history.ts'
import { tailOf } from './tail.ts'

export interface Inspector {
  /** The page's link. It holds the token, so whoever has it can read output and stop jobs. */
  readonly url: string
  close(): Promise<void>
}

export interface ServerOptions {
  port: number
  token: string
  /** These two are asked each time, since rows are edited, and come and go. */
  statelyUrl: () => string
  findJournal: () => Journal | undefined
}

type Route = (response: ServerResponse, query: URLSearchParams) => unknown

// The page carries the rest of its policy itself, with the hashes of its own script and style.
const HEADERS = new Map([
  ['cache-control', 'no-store'],
  ['referrer-policy', 'no-referrer'],
  ['x-content-type-options', 'nosniff'],
  ['content-security-policy', "frame-ancestors 'none'"],
])

function routesFor(monitor: JobMonitor, options: ServerOptions): Record<string, Route> {
  return {
    'GET /': async (response) =>
      answer(response, 200, 'text/html', await readFile(new URL('page.html', import.meta.url))),
    'GET /events': (response) => new Feed(monitor, options.statelyUrl).serve(response),
    'GET /actors': (response) => serveActors(monitor, response),
    'GET /output': (response, query) =>
      answerJson(response, tailOf(monitor, query.get('id') ?? '', Number(query.get('from')))),
    'GET /history': (response) => answerJson(response, historyPage(options.findJournal(), monitor.runId)),
    'POST /stop': (response, query) => answerJson(response, monitor.stop(query.get('id') ?? '')),
  }
}

/** Serves on loopback only. */
export async function serveInspector(monitor: JobMonitor, options: ServerOptions): Promise<Inspector> {
  const routes = routesFor(monitor, options)

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(HEADERS)
    const url = new URL(request.url!, 'http://127.0.0.1')
    const refusal = refusalOf(request, url, options.token)
    const route = routes[`${request.method} ${url.pathname}`]
    if (refusal) answer(response, 403, 'text/plain', refusal)
    else if (route) await route(response, url.searchParams)
    else answer(response, 404, 'text/plain', 'Not found.')
  }

  const server = await listen({ port: options.port, host: '127.0.0.1' }, handle).catch((cause) => {
    const isTaken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE'
    const why = isTaken
      ? 'it is already in use. Set another port, or none to get a free one'
      : describe(cause)
    throw new Error(`the job inspector cannot listen on port ${options.port}: ${why}`, { cause })
  })
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${options.token}`,
    close: () => shut(server),
  }
}
