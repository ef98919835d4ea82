import type { IncomingMessage } from 'node:http'
import { isToken } from '../http/token.ts'

/** Why a request must be refused, if it must. Any web page can aim requests at a loopback port. */
export function refusalOf(request: IncomingMessage, url: URL, token: string): string | undefined {
  const { host, origin } = request.headers
  const ownHosts = ['127.0.0.1', 'localhost'].map(
    (name) => new URL(`http://${name}:${request.socket.localPort}`).host,
  )
  if (!ownHosts.includes(host!)) return 'Refused: foreign Host.'
  if (origin !== undefined && origin !== `http://${host}`) return 'Refused: foreign Origin.'
  if (!isToken(url.searchParams.get('token') ?? '', token)) {
    return 'Refused: missing or wrong token. Use the whole link; /jobs inspect gives the current one.'
  }
}
