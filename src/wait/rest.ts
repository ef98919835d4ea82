// Whether jobs have come to rest. Until then, a match that may belong to an earlier edit is held back.
import { setTimeout as sleep } from 'node:timers/promises'
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import { isBusy } from '../processes/signs.ts'
import type { ActivitySample } from '../processes/types.ts'
import type { AwaitedJob } from './awaited-job.ts'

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

/** The time that a watcher gets to begin, after the edit or after the work that it was busy with. */
const MOMENT_MS = { old: 1000, overtaken: 500 }

function momentLeftMs({ search }: AwaitedJob): number {
  const { doubt, marks, line, ageOf } = search!
  const sinceMs = doubt === 'old' ? performance.now() - marks.edits.at(-1)!.endedAt : ageOf(line!.end)
  return MOMENT_MS[doubt!] - (sinceMs ?? Infinity)
}

/** A test suite is busy after each of its lines too, so a match from after the edit waits only for a watcher. */
function isReacting({ search }: AwaitedJob, load: Load | undefined): boolean {
  const isWatcher = load?.processes.some(({ watchesFiles }) => watchesFiles)
  return search!.hasRestarted || (load?.isBusy === true && (search!.doubt === 'old' || isWatcher === true))
}

export async function untilAtRest(
  monitor: JobMonitor,
  jobs: AwaitedJob[],
  longestMs: number,
  signal: AbortSignal,
): Promise<void> {
  const inDoubt = (): AwaitedJob[] => jobs.filter(({ standing }) => standing === 'doubtful')
  const leftMs = (): number => Math.max(0, ...inDoubt().map(momentLeftMs))
  const began = performance.now()
  await sleep(Math.max(0, leftMs() - INTERVAL_MS), undefined, { signal })
  for await (const loads of loadsOf(monitor, () => inDoubt().map(({ id }) => id), signal)) {
    const isAtRest = leftMs() === 0 && !inDoubt().some((job) => isReacting(job, loads.get(job.id)))
    if (isAtRest || performance.now() - began > longestMs) return
  }
}
