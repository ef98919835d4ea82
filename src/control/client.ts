import { once } from 'node:events'
import { request, type IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'
import type { HistoryRecord } from '../core/observe/record.ts'
import { shortRun } from '../journal/describe.ts'
import type { Address } from './address.ts'
import type { Answers, Question } from './protocol.ts'

const WAIT_MS = 3000

/** Nothing listens at the address. */
export class Gone extends Error {}

function explained(cause: NodeJS.ErrnoException, address: Address, isLate: boolean): Error {
  const harness = `the harness with pid ${address.pid} (run ${shortRun(address)})`
  if (isLate)
    return new Error(`${harness} did not answer within ${WAIT_MS / 1000}s; it may be suspended or frozen`)
  if (cause.code === 'ENOENT' || cause.code === 'ECONNREFUSED') return new Gone(`${harness} has ended`)
  return new Error(`${harness} could not do that: ${cause.message}`, { cause })
}

export async function ask<Name extends keyof Answers>(
  address: Address,
  name: Name,
  { id = '', from = 0 }: Question = {},
): Promise<Answers[Name]> {
  const signal = AbortSignal.timeout(WAIT_MS)
  try {
    const sent = request({
      socketPath: address.socket,
      method: 'POST',
      path: `/${name}?${new URLSearchParams({ id, from: String(from) }).toString()}`,
      headers: { authorization: address.token },
      // The default agent can be set to use a proxy.
      agent: false,
      signal,
    })
    const [response] = (await once(sent.on('error', () => {}).end(), 'response')) as [IncomingMessage]
    const body = await text(response)
    if (response.statusCode !== 200) throw new Error(body.replace(/^Error: /, ''))
    return JSON.parse(body) as Answers[Name]
  } catch (error) {
    throw explained(error as Error, address, signal.aborted)
  }
}

/** Nothing if the harness has let the job go, or does not answer. */
export const recordIn = async (holder: Address, id: string): Promise<HistoryRecord | undefined> =>
  (await ask(holder, 'job', { id }).catch(() => undefined))?.job?.record
