import { setTimeout as sleep } from 'node:timers/promises'
import { awaitTable, survivorFinder, type Survivor } from './survivors.ts'
import type { Birth } from './types.ts'

const POLL_MS = 100
const STAGES = [
  { signal: 'SIGTERM', waitMs: 3000 },
  { signal: 'SIGKILL', waitMs: 2000 },
] as const

export interface Ending {
  ended: Survivor[]
  /** Another user's, or stuck in the kernel. */
  remaining: Survivor[]
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal)
  } catch {
    // It has just ended, or is not ours to end. The next look tells which.
  }
}

/** Ends what lives of these processes and their kin. Each is identified anew just before it is signalled. */
export async function endProcesses(births: Birth[]): Promise<Ending> {
  const seen = new Map<number, Survivor>()
  async function lookAgain(): Promise<Survivor[]> {
    const living = survivorFinder(process.platform, await awaitTable())([...births, ...seen.values()])
    for (const survivor of living) seen.set(survivor.pid, survivor)
    return living
  }

  let remaining = await lookAgain()
  for (const { signal, waitMs } of STAGES) {
    const told = new Set<number>()
    for (const deadline = performance.now() + waitMs; remaining.length > 0 && performance.now() < deadline;) {
      for (const { pid } of remaining.filter(({ pid }) => !told.has(pid))) {
        told.add(pid)
        send(pid, signal)
      }
      await sleep(POLL_MS)
      remaining = await lookAgain()
    }
  }
  return { ended: [...seen.values()].filter((survivor) => !remaining.includes(survivor)), remaining }
}
