import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { JobMonitor } from '../observe/types.ts'

const SHORTEST_REST_MS = 60
const LONGEST_REST_MS = 1000
/** The rest is also this share of the time waited so far, and this many times as long as the quickest look. */
const [SHARE_OF_WAIT, TIMES_THE_LOOK] = [1 / 400, 3]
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
 * Gives, after each look, those of the jobs that listen on the port. A connection would disturb a server and
 * could reach a stranger, so one is tried only where none of the jobs' processes can be seen.
 */
export async function* listenersOn(
  port: number,
  monitor: JobMonitor,
  pending: () => string[],
  signal: AbortSignal,
): AsyncGenerator<Listeners> {
  const look = monitor.looker()
  let quickestMs = Infinity
  for (const began = performance.now(); ;) {
    const [ids, lookedAt] = [pending(), performance.now()]
    const seen = await look(ids)
    if (seen.size > 0 || ids.length === 0)
      yield { ids: ids.filter((id) => seen.get(id)?.ports.includes(port)), isSure: true }
    else {
      const answers = await Promise.all(['127.0.0.1', '::1'].map((host) => accepts(host, port)))
      yield { ids: answers.includes(true) ? ids : [], isSure: false }
    }
    const now = performance.now()
    quickestMs = Math.min(quickestMs, now - lookedAt)
    const restMs = Math.max(SHORTEST_REST_MS, (now - began) * SHARE_OF_WAIT, quickestMs * TIMES_THE_LOOK)
    await sleep(Math.min(restMs, LONGEST_REST_MS), undefined, { signal })
  }
}
