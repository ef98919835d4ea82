// Calls our plugin in the harness, over the web client's own connection.
import type { StripAnswers, StripRequest } from '../inspector/strip/protocol.ts'
import { CHANNELS, ENDPOINT, type Reply } from '../text/channel.ts'
import type { Client } from './host.ts'

/** A frozen harness closes no connection. Ending a leftover process can take five seconds. */
const LONGEST_WAIT_MS = 8000

export async function ask<Request extends StripRequest>(
  client: Client,
  request: Request,
): Promise<StripAnswers[Request['type']]> {
  // Only the oldest harnesses have this service.
  const channel = client.get('conversationEvents') ? CHANNELS.own : CHANNELS.shared
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS)
  const result = await client
    .get('connection')
    ?.rpc.call(channel, ENDPOINT, request, signal)
    .catch(() => undefined)
  if (!result?.ok) throw new Error('the harness did not answer')
  const { answer, refusal } = result.value as Reply
  if (refusal !== undefined) throw new Error(refusal)
  return answer as StripAnswers[Request['type']]
}
