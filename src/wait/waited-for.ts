// What each job is being waited for, as shown by `/jobs` and the inspector.
import type { JobMonitor } from '../core/observe/types.ts'

const waits = new Set<{ runId: string; ids: string[]; description: string }>()

/** Lists the wait until the returned function is called. */
export function listWait({ runId }: JobMonitor, ids: string[], description: string): () => void {
  const wait = { runId, ids, description }
  waits.add(wait)
  return () => void waits.delete(wait)
}

export function waitedFor({ runId }: JobMonitor, id: string): string[] {
  const own = [...waits].filter((wait) => wait.runId === runId && wait.ids.includes(id))
  return [...new Set(own.map(({ description }) => description))]
}
