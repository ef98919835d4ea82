import { randomUUID } from 'node:crypto'
import type { Engine } from '../engine.ts'
import { inspectTree } from './inspection.ts'
import type { JobMonitor } from './types.ts'
import { ownerReportOf, reportOf } from './report.ts'

export function createMonitor(engine: Engine): JobMonitor {
  const { store, lifecycle, announcer } = engine
  const ownerOf = (id: string): string | undefined => store.get(id)?.owner.id
  return {
    runId: randomUUID(),
    jobs: () => store.all().map(reportOf),
    job(id) {
      const job = store.get(id)
      return job && reportOf(job)
    },
    owners: () => [...lifecycle.tree.owners].map(ownerReportOf),
    warnings: () => announcer.observers.warnings.map((warning) => ({ ...warning })),
    tail(id, from) {
      const job = engine.find(id, ownerOf(id))
      engine.pullAhead(job)
      const page = engine.readAt(id, from, job.owner.id)
      return job.result === undefined ? page : { ...page, result: job.markedResult }
    },
    stop: (id) => lifecycle.stopForUser(engine.find(id, ownerOf(id))),
    subscribe: (listener) => announcer.observers.subscribe(listener),
    inspect: (observer) => inspectTree(lifecycle.tree.root, observer, (message) => announcer.warn(message)),
  }
}
