// Whether jobs have come to rest.
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import { isBusy } from '../processes/signs.ts'
import type { ActivitySample } from '../processes/types.ts'

export const INTERVAL_MS = 250
/**
 * The first two samples decide most waits, so they do not give way to the sampler's budget. A job whose sample
 * times out cannot be told from one at rest, and a loaded machine takes seconds to start the sampler's thread.
 */
const PROMPT = { samples: 2, timeoutMs: 15_000 }

export interface Load {
  isBusy: boolean
  processes: ActivitySample[]
}

/** Gives, after each interval, the load of each job that can be seen. */
export async function* loadsOf(
  monitor: JobMonitor,
  ids: () => string[],
  signal: AbortSignal,
): AsyncGenerator<Map<string, Load>> {
  let before: { at: number; trees: Map<string, ActivitySample[]> } | undefined
  for (let count = 0; !signal.aborted; count++) {
    const timing = count < PROMPT.samples ? { timeoutMs: PROMPT.timeoutMs } : { isPoll: true }
    const trees = (await internalsOf(monitor).sampleProcesses(
      () => (signal.aborted ? [] : ids()),
      'activity',
      {
        inMs: before ? INTERVAL_MS : 0,
        ...timing,
      },
    )) as Map<string, ActivitySample[]>
    const [earlier, at] = [before, performance.now()]
    before = { at, trees }
    if (earlier === undefined || signal.aborted) continue
    const loadOf = (id: string, processes: ActivitySample[]): Load => ({
      isBusy: isBusy(earlier.trees.get(id) ?? [], processes, at - earlier.at),
      processes,
    })
    yield new Map([...trees].map(([id, processes]) => [id, loadOf(id, processes)]))
  }
}
