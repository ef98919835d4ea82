// Whether jobs are busy just now.
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import { isBusy } from '../processes/signs.ts'
import type { ActivitySample } from '../processes/types.ts'

const INTERVAL_MS = 250
/** A loaded machine takes seconds to start the sampler's thread. */
const TIMEOUT_MS = 15_000

export interface Load {
  isBusy: boolean
  processes: ActivitySample[]
}

/** The load of each job that can be seen, from two samples. */
export async function loadsOf(monitor: JobMonitor, ids: string[]): Promise<Map<string, Load>> {
  const sampleIn = (inMs: number): Promise<Map<string, ActivitySample[]>> =>
    internalsOf(monitor).sampleProcesses(() => ids, 'activity', { inMs, timeoutMs: TIMEOUT_MS }) as never
  const before = await sampleIn(0)
  const began = performance.now()
  const loadOf = (id: string, processes: ActivitySample[]): Load => ({
    isBusy: isBusy(before.get(id) ?? [], processes, performance.now() - began),
    processes,
  })
  return new Map([...(await sampleIn(INTERVAL_MS))].map(([id, processes]) => [id, loadOf(id, processes)]))
}
