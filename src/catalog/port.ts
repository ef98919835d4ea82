import { once } from 'node:events'
import { connect } from 'node:net'
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import type { Timing } from '../processes/sampler.ts'

/** The longer a wait has lasted, the less its next moment matters. */
const restAfter = (waitedMs: number): number => Math.min(Math.max(60, waitedMs / 400), 1000)

const CONNECT_MS = 500

async function accepts(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port })
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) })
    // A connection from the very port that it goes to has met itself.
    return socket.localPort !== port
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}

export interface Listeners {
  ids: string[]
  /** If not, the port is open and nothing tells whose it is. */
  isSure: boolean
}

/**
 * Gives, after each sample, those of the jobs that listen on the port. A connection would disturb a server and
 * could reach a stranger, so one is tried only where none of the jobs' processes can be seen.
 */
export async function* listenersOn(
  port: number,
  monitor: JobMonitor,
  pending: () => string[],
  signal: AbortSignal,
): AsyncGenerator<Listeners> {
  const began = performance.now()
  // A server mostly prints as soon as it listens.
  let printed = Promise.withResolvers<void>()
  const unsubscribe = monitor.subscribeToOutput(({ id }) => pending().includes(id) && printed.resolve())
  signal.addEventListener('abort', unsubscribe)
  function idsToSample(): string[] {
    printed = Promise.withResolvers()
    return signal.aborted ? [] : pending()
  }
  for (let inMs = 0, isSure = true; !signal.aborted; inMs = restAfter(performance.now() - began)) {
    // Samples have a budget, and connections none.
    const timing: Timing = { inMs, isPoll: inMs > 0, sooner: isSure ? printed.promise : undefined }
    const seen = await internalsOf(monitor).sample(idsToSample, 'ports', timing)
    const ids = signal.aborted ? [] : pending()
    isSure = seen.size > 0
    if (isSure || ids.length === 0)
      yield { ids: ids.filter((id) => seen.get(id)?.ports.includes(port)), isSure }
    else {
      const answers = await Promise.all(['127.0.0.1', '::1'].map((host) => accepts(host, port)))
      yield { ids: answers.includes(true) ? ids : [], isSure }
    }
  }
}
