// What each job is being waited for, for `/jobs` and the page.
import type { JobMonitor } from '../core/observe/types.ts'

const waits = new Set<{ runId: string; ids: string[]; description: string }>()

/** Until the returned function is called. */
export function listWait({ runId }: JobMonitor, ids: string[], description: string): () => void {
  const wait = { runId, ids, description }
  waits.add(wait)
  return () => void waits.delete(wait)
}

export function waitedFor({ runId }: JobMonitor, id: string): string[] {
  const own = [...waits].filter((wait) => wait.runId === runId && wait.ids.includes(id))
  return [...new Set(own.map(({ description }) => description))]
}
