// One job of any run, as a request names it.
import { heldJob, type JobKey } from '../core/observe/record.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { NOTHING_LEFT, stopLeftoversOf } from '../journal/leftovers.ts'
import { readStored, type StoredJob } from '../journal/read.ts'
import type { Journal } from '../journal/types.ts'

export interface Named extends JobKey {
  monitor: JobMonitor
  journal: Journal | undefined
}

export const storedJob = ({ journal, id, runId }: Named): StoredJob | undefined =>
  journal && readStored({ file: journal.file, id, run: runId }).find(({ record }) => record.runId === runId)

/** Says what it did. */
export async function stopLeftovers(named: Named): Promise<string> {
  const { monitor, id, runId } = named
  const held = runId === monitor.runId ? heldJob(monitor, id) : undefined
  const job = held ?? storedJob(named)
  if (job === undefined) throw new Error(`unknown job ${id}`)
  if (job.record.status === 'running') throw new Error(`${id} has not ended`)
  const done = await stopLeftoversOf(id, job.births)
  if (held) await monitor.findProcesses([id])
  return done ?? NOTHING_LEFT
}
