import { randomUUID } from 'node:crypto'
import type { AnyActorRef } from 'xstate'
import { sample, type Target, type Timing } from '../../processes/sampler.ts'
import { portsOf } from '../../processes/signs.ts'
import type { ProcessSample } from '../../processes/types.ts'
import type { KillAnswer, OutputPage } from '../contract/types.ts'
import type { Job } from '../job.ts'
import type { JobStore } from '../store.ts'
import type { Announcer } from './announcer.ts'
import { inspectTree } from './inspection.ts'
import { reportOf } from './report.ts'
import {
  INTERNALS,
  type JobMonitor,
  type JobReport,
  type JobSamples,
  type MonitorInternals,
  type OwnerReport,
  type StallListener,
} from './types.ts'

const SURVEY = { betweenMs: 250, timeoutMs: 1000 }

type Wanted = 'ports' | 'activity'

/** Gives the processes of the live jobs that can be seen. With `isObserved`, the sample also updates the jobs' reports. */
async function sampleProcesses(
  jobs: () => Job[],
  wanted: Wanted,
  timing: Timing,
  isObserved: boolean,
): Promise<[Job, ProcessSample[]][]> {
  let targets: (Target & { job: Job })[] = []
  const targetOf = (job: Job): typeof targets =>
    job.processes ? [{ job, tree: job.processes.tree, detail: job.live ? wanted : 'commands' }] : []
  const found = await sample(() => (targets = jobs().flatMap(targetOf)), timing)
  if (found === undefined) return []
  for (const { job, tree, detail } of isObserved ? targets : [])
    job.processes!.observe(found.get(tree)!, detail)
  return targets.filter(({ job }) => job.live).map(({ job, tree }) => [job, found.get(tree)!])
}

async function sampleJobs(jobs: () => Job[], wanted: Wanted, timing: Timing): Promise<JobSamples> {
  const samples: JobSamples = new Map()
  for (const [job, processes] of await sampleProcesses(jobs, wanted, timing, true)) {
    const { activity, activityState, waitsOn } = job.processes!.report
    const seen = { ...(activity && { activity, activityState }), ...(waitsOn && { waitsOn }) }
    samples.set(job.id, { ...seen, ports: portsOf(processes) })
  }
  return samples
}

/** Where the system cannot be sampled, or not in time, the reports are the usual ones. */
async function survey(liveJobs: () => Job[]): Promise<JobReport[]> {
  const take = (inMs: number): Promise<JobSamples> =>
    sampleJobs(liveJobs, 'activity', { inMs, timeoutMs: SURVEY.timeoutMs })
  const isSeen = liveJobs().some(({ processes }) => processes) && (await take(0)).size > 0
  const samples = isSeen ? await take(SURVEY.betweenMs) : undefined
  return liveJobs().map((job) => {
    // A quiet job's chart may have yet to hear of a new port.
    const ports = samples?.get(job.id)?.ports ?? []
    return Object.assign(reportOf(job), ports.length > 0 && { ports })
  })
}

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
      const found = await sampleProcesses(() => jobsOf(ids()), detail, timing, false)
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
    shellCallOf: (id) => store.get(id)?.shellCall,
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
      const { result, ring } = job.output
      // A finished shell's text is kept as its result, and is news only once the chunks are gone.
      const isInChunks = job.lazyOutput && ring.size > 0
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
