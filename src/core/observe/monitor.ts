import { randomUUID } from 'node:crypto'
import type { AnyActorRef } from 'xstate'
import type { OutputPage } from '../contract/types.ts'
import type { Job } from '../job.ts'
import type { JobStore } from '../store.ts'
import type { Announcer } from './announcer.ts'
import { inspectTree } from './inspection.ts'
import { createLooker } from './looker.ts'
import { reportOf } from './report.ts'
import { findProcesses, survey } from './survey.ts'
import type { JobMonitor, OwnerReport } from './types.ts'

interface Monitored {
  engine: {
    find(id: string, caller: string | undefined): Job
    readAt(id: string, from: number, caller: string | undefined): OutputPage
  }
  store: JobStore
  announcer: Announcer
  archive: { recount(job: Job): void }
  tree: { readonly root: AnyActorRef; readonly reports: OwnerReport[] }
}

export function createMonitor({ engine, store, announcer, archive, tree }: Monitored): JobMonitor {
  const find = (id: string): Job => engine.find(id, store.get(id)?.owner.id)
  return {
    runId: randomUUID(),
    jobs: () => store.all().map(reportOf),
    job(id) {
      const job = store.get(id)
      return job && reportOf(job)
    },
    owners: () => tree.reports,
    warnings: () => announcer.observers.warnings,
    tail(id, from) {
      const job = find(id)
      job.lazyOutput?.pullAhead()
      archive.recount(job)
      const page = engine.readAt(id, from, job.owner.id)
      const { result, resultBytes, heldBytes } = job.output
      // A finished shell's text is kept as its result, and is news only once the chunks are gone.
      const isInChunks = job.lazyOutput && heldBytes > resultBytes
      return result === undefined || isInChunks ? page : { ...page, result }
    },
    stop: (id) => find(id).live?.kill('user', undefined) ?? 'already-finished',
    subscribe: (listener) => announcer.observers.subscribe(listener),
    subscribeToOutput: (listener) => announcer.observers.subscribeToOutput(listener),
    survey: () => survey(() => store.all().filter((job) => job.live)),
    looker: () => createLooker(store),
    processesOf: (id) => store.get(id)?.processes?.family.births ?? [],
    findProcesses: (ids) => findProcesses(ids.flatMap((id) => store.get(id) ?? [])),
    inspect: (observer) => inspectTree(tree.root, observer, (message) => announcer.warn(message)),
  }
}
