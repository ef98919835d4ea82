import { once } from 'node:events'
import { request, type IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'
import { shortRun } from '../catalog/describe.ts'
import type { FoundJob, Registry } from '../catalog/sources.ts'
import { pidSpace } from '../processes/identity.ts'
import type { Address } from './address.ts'
import type { Answers, Question } from './routes.ts'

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
  question: Question = {},
): Promise<Answers[Name]> {
  const signal = AbortSignal.timeout(WAIT_MS)
  try {
    const sent = request({
      socketPath: address.socket,
      method: 'POST',
      path: `/${name}?${encodeURIComponent(JSON.stringify(question))}`,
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

/** The job in a harness's answer. Its processes count only if their ids mean the same here. */
export function heldIn({
  job,
  pidSpace: theirs,
}: Answers['job']): Pick<FoundJob, 'record' | 'processes'> | undefined {
  return job && { record: job.record, processes: theirs === pidSpace() ? job.processes : [] }
}

/** A harness that has gone, or does not answer, holds nothing. */
export const remoteRegistry = (address: Address): Registry => ({
  job: (id) => ask(address, 'job', { id }).then(heldIn, () => undefined),
  log: (id, from) =>
    ask(address, 'log', { id, from }).then(
      ({ spans, ...log }) => ({
        ...log,
        spans: spans.map(({ bytes, ...span }) =>
          bytes === undefined ? span : { ...span, bytes: Buffer.from(bytes, 'base64') },
        ),
      }),
      () => undefined,
    ),
  stop: (id, caller) => ask(address, 'stop', { id, caller }),
})
