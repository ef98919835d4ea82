// Answers the package's browser half on the harness's own web server, behind the harness's own checks of a request.
import type { Context } from '@deepseek-ai/cordis'
import { CHANNELS, ENDPOINT, type Reply } from '../../text/channel.ts'
import { attempt } from '../internals/attempt.ts'

interface Connection {
  /** Absent on 0.1.0-rc.8. */
  fetch?: {
    register(route: {
      path: string
      methods: string[]
      requestBody: 'buffered'
      fetch(request: Request): Promise<Response>
    }): unknown
  }
  rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown) => Promise<object>,
      options: { authority: 'trusted-host' },
    ): unknown
  }
}

export type BrowserHandler = (payload: unknown) => unknown

async function resultOf(handler: BrowserHandler, payload: unknown): Promise<{ ok: true; value: Reply }> {
  try {
    return { ok: true, value: { answer: await handler(payload) } }
  } catch (error) {
    return { ok: true, value: { refusal: (error as Error).message } }
  }
}

/**
 * A newer harness gets a route under `/api`, which only the harness's owner can reach. There, `rpc.handle` would admit
 * guests too, and on some releases throws for lack of the web server's service.
 */
function register({ fetch: routes, rpc }: Connection, handler: BrowserHandler): unknown {
  if (routes === undefined)
    return rpc.handle(CHANNELS.own, (_endpoint, payload) => resultOf(handler, payload), {
      authority: 'trusted-host',
    })
  return routes.register({
    path: `${CHANNELS.shared}/${ENDPOINT}`,
    methods: ['POST'],
    requestBody: 'buffered',
    async fetch(request) {
      const { rpcId, payload } = (await request.json()) as { rpcId: unknown; payload: unknown }
      return Response.json({ type: 'server-response', rpcId, result: await resultOf(handler, payload) })
    },
  })
}

/** `start` is called only in a profile with a web UI, and gets a context that lasts as long as that UI's server. */
export function serveBrowser(ctx: Context, start: (ctx: Context) => BrowserHandler): void {
  ctx.inject(['connection'], (served) => {
    const { connection } = served as unknown as { connection: Connection }
    attempt('the chat has no strip of jobs', () => register(connection, start(served)))
  })
}
