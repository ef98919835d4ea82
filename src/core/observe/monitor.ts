import { randomUUID } from 'node:crypto'
import type { AnyActorRef } from 'xstate'
import type { KillAnswer, OutputPage } from '../contract/types.ts'
import type { Job } from '../job.ts'
import type { JobStore } from '../store.ts'
import type { Announcer } from './announcer.ts'
import { inspectTree } from './inspection.ts'
import { reportOf } from './report.ts'
import { sampleJobs, sampleProcesses, survey } from './samples.ts'
import {
  INTERNALS,
  type JobMonitor,
  type MonitorInternals,
  type OwnerReport,
  type StallListener,
} from './types.ts'

const PROMPTLY = { timeoutMs: 5000 }

interface Monitored {
  engine: {
    readonly settings: { maskSecrets: boolean }
    pull(job: Job): void
    find(id: string, caller: string | undefined): Job
    kill(id: string, caller: string, reason: undefined): KillAnswer
    readAt(id: string, from: number, caller: string | undefined): OutputPage
  }
  store: JobStore
  announcer: Announcer
  lifecycle: { applySettings(): void }
  tree: { readonly root: AnyActorRef; readonly reports: OwnerReport[] }
}

export function createMonitor({ engine, store, announcer, lifecycle, tree }: Monitored): JobMonitor {
  const find = (id: string): Job => engine.find(id, store.get(id)?.owner.id)
  const jobsOf = (ids: string[]): Job[] => ids.flatMap((id) => store.get(id) ?? [])
  const sampleIds: MonitorInternals['sample'] = (ids, detail, timing) =>
    sampleJobs(() => jobsOf(ids()), detail, timing)
  function setStallListener(listener: StallListener | undefined): void {
    announcer.stallListener = listener
    lifecycle.applySettings()
  }
  const internals: MonitorInternals = {
    sample: sampleIds,
    async sampleProcesses(ids, detail, timing) {
      const found = await sampleProcesses(() => jobsOf(ids()), detail, timing)
      return new Map(found.map(([{ id }, processes]) => [id, processes]))
    },
    subscribeToReads: announcer.observers.reads.subscribe,
    listenToStalls(listener) {
      setStallListener(listener)
      return () => void (announcer.stallListener === listener && setStallListener(undefined))
    },
    kill: (id, caller) => engine.kill(id, caller, undefined),
    stalledMsOf: (id) => store.get(id)?.live?.stalledMs,
    hangOf: (id) => store.get(id)?.live?.hang,
    noteHangTold: (id) => store.get(id)?.live?.noteHangTold(),
    logOf: (id) => jobsOf([id]).map((job) => announcer.logOf(job))[0],
    masksSecrets: () => engine.settings.maskSecrets,
  }
  const monitor: JobMonitor = {
    runId: randomUUID(),
    jobs: () => store.all().map(reportOf),
    job(id) {
      const job = store.get(id)
      return job && reportOf(job)
    },
    owners: () => tree.reports,
    warnings: () => structuredClone(announcer.warnings),
    tail(id, from) {
      const job = find(id)
      engine.pull(job)
      const page = engine.readAt(id, from, job.owner.id)
      const { result, resultBytes, heldBytes } = job.output
      // A finished shell's text is kept as its result, and is news only once the chunks are gone.
      const isInChunks = job.lazyOutput && heldBytes > resultBytes
      return result === undefined || isInChunks ? page : { ...page, result }
    },
    stop: (id) => find(id).live?.kill('user', undefined) ?? 'already-finished',
    subscribe: announcer.observers.events.subscribe,
    subscribeToOutput: announcer.observers.output.subscribe,
    survey: () => survey(() => store.all().filter((job) => job.live)),
    looker: () => (ids) => sampleIds(() => ids, 'activity', PROMPTLY),
    processesOf: (id) => store.get(id)?.processes?.tree.ids ?? [],
    findProcesses: async (ids) => void (await sampleIds(() => ids, 'ports', PROMPTLY)),
    inspect: (observer) => inspectTree(tree.root, observer, (message) => announcer.warn(message)),
  }
  return Object.assign(monitor, { [INTERNALS]: internals })
}
