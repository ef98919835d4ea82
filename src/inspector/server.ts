import type { IncomingMessage, ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { answer, listen, shut } from '../http/server.ts'
import { isToken } from '../http/token.ts'
import { describe } from '../text/quote.ts'
import { routesFor } from './routes.ts'
import { Tabs, type Surroundings } from './tabs.ts'

export interface Inspector {
  /** The page's link. It holds the token, so whoever has it can read output and stop jobs. */
  readonly url: string
  close(): Promise<void>
}

export interface ServerOptions extends Surroundings {
  port: number
  token: string
}

// The page carries the rest of its policy itself, with the hash of its own script.
const HEADERS = new Map([
  ['cache-control', 'no-store'],
  ['referrer-policy', 'no-referrer'],
  ['x-content-type-options', 'nosniff'],
  ['content-security-policy', "frame-ancestors 'none'"],
])

/** With any port, since a forwarded one can have another number. It is the name that a foreign page cannot have. */
const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/

/** Why a request must be refused, if it must. Any web page can aim requests at a loopback port. */
function refusalOf(request: IncomingMessage, url: URL, token: string): string | undefined {
  const { host = '', origin } = request.headers
  if (!LOOPBACK.test(host)) return 'Refused: foreign Host. Open the page as 127.0.0.1 or localhost.'
  if (origin !== undefined && origin !== `http://${host}`) return 'Refused: foreign Origin.'
  if (!isToken(url.searchParams.get('token') ?? '', token)) {
    return 'Refused: missing or wrong token. Use the whole link; /jobs inspect gives the current one.'
  }
}

/** Serves on loopback only. */
export async function serveInspector(options: ServerOptions): Promise<Inspector> {
  const tabs = new Tabs(options)
  const routes = routesFor(options, tabs)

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
    close: () => shut(server).then(() => tabs.close()),
  }
}
