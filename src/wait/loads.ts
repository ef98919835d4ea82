// Measures whether jobs' processes are busy right now.
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import type { Timing } from '../processes/sampler.ts'
import { isBusy } from '../processes/signs.ts'
import type { ActivitySample } from '../processes/types.ts'

const INTERVAL_MS = 250
/** A loaded machine takes seconds to start the sampler's thread. */
const TIMEOUT_MS = 15_000

export interface Load {
  isBusy: boolean
  processes: ActivitySample[]
}

/** Samples the processes of each job that can be sampled, without waiting for the sampler's budget. */
export const sampleActivity = (
  monitor: JobMonitor,
  ids: string[],
  timing: Timing,
): Promise<Map<string, ActivitySample[]>> =>
  internalsOf(monitor).sampleProcesses(() => ids, 'activity', { ...timing, timeoutMs: TIMEOUT_MS }) as never

/** Compares two samples to get each job's load. A job that cannot be sampled is left out. */
export async function loadsOf(monitor: JobMonitor, ids: string[]): Promise<Map<string, Load>> {
  const before = await sampleActivity(monitor, ids, {})
  const began = performance.now()
  const loadOf = (id: string, processes: ActivitySample[]): Load => ({
    isBusy: isBusy(before.get(id) ?? [], processes, performance.now() - began),
    processes,
  })
  const after = await sampleActivity(monitor, ids, { inMs: INTERVAL_MS })
  return new Map([...after].map(([id, processes]) => [id, loadOf(id, processes)]))
}
