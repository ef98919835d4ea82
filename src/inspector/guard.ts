import type { IncomingMessage } from 'node:http'
import { isToken } from '../http/token.ts'

/** With any port, since a forwarded one can have another number. It is the name that a foreign page cannot have. */
const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/

/** Why a request must be refused, if it must. Any web page can aim requests at a loopback port. */
export function refusalOf(request: IncomingMessage, url: URL, token: string): string | undefined {
  const { host = '', origin } = request.headers
  if (!LOOPBACK.test(host)) return 'Refused: foreign Host. Open the page as 127.0.0.1 or localhost.'
  if (origin !== undefined && origin !== `http://${host}`) return 'Refused: foreign Origin.'
  if (!isToken(url.searchParams.get('token') ?? '', token)) {
    return 'Refused: missing or wrong token. Use the whole link; /jobs inspect gives the current one.'
  }
}
