// A match that may belong to an earlier edit is held back while its job may be working on the latest.
import { setTimeout as sleep } from 'node:timers/promises'
import type { JobMonitor } from '../core/observe/types.ts'
import type { AwaitedJob } from './awaited-job.ts'
import { INTERVAL_MS, loadsOf, type Load } from './rest.ts'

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
