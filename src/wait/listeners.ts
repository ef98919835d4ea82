// Tracks which of the awaited ports each job of a wait has opened.
import { lastLinesOfJob } from '../catalog/log.ts'
import { localRegistry } from '../catalog/sources.ts'
import { ignore } from '../core/contract/foreign.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { logOf } from '../logs/write/job-log.ts'
import { NODE_DEBUGGER, saysPortIsTaken } from '../text/ports.ts'
import type { AwaitedJob } from './awaited-job.ts'
import { PortWatch } from './port.ts'
import { loadsOf } from './loads.ts'
import type { SearchContext } from './search.ts'
import { Successors } from './successors.ts'

/**
 * How long a job must be silent on the same other ports to count as having moved. The job may just be about
 * to open a further port.
 */
const STILL_MS = { ifPortIsTaken: 500, otherwise: 5000 }

/** Detects a server that found its port taken and moved to another, which makes the wait futile. */
class OtherPorts {
  private readonly monitor: JobMonitor
  private readonly stillness = new Map<string, { state: string; since: number; isTaken?: boolean }>()

  constructor(monitor: JobMonitor) {
    this.monitor = monitor
  }

  /** Called after each sample. Returns the jobs that have gone idle on other ports, each with those ports. */
  async find(
    jobs: AwaitedJob[],
    portsOf: Map<string, number[]>,
    wanted: number[],
    missing: number[],
  ): Promise<[AwaitedJob, number[]][]> {
    const othersOf = ({ id }: AwaitedJob): number[] =>
      (portsOf.get(id) ?? []).filter((port) => !wanted.includes(port) && port !== NODE_DEBUGGER)
    const stillMs = new Map(jobs.map((job) => [job, this.stillMsOf(job.id, othersOf(job))]))
    let moved: AwaitedJob[] = []
    for (const job of jobs)
      if (stillMs.get(job)! >= STILL_MS.ifPortIsTaken && (await this.saysTaken(job.id, missing)))
        moved.push(job)
    // If no job says that the port is taken, all jobs must be idle on other ports. Any other job may be about
    // to open the awaited port.
    if (moved.length === 0 && jobs.every((job) => stillMs.get(job)! >= STILL_MS.otherwise)) moved = jobs
    return moved.length > 0 && (await this.areAtRest(moved, othersOf))
      ? moved.map((job) => [job, othersOf(job)])
      : []
  }

  private stillMsOf(id: string, others: number[]): number {
    const [state, now] = [`${logOf(this.monitor, id)?.end} ${others.join()}`, performance.now()]
    if (this.stillness.get(id)?.state !== state) this.stillness.set(id, { state, since: now })
    return others.length > 0 ? now - this.stillness.get(id)!.since : 0
  }

  private async saysTaken(id: string, missing: number[]): Promise<boolean> {
    const [stillness, job] = [this.stillness.get(id)!, localRegistry({ monitor: this.monitor }).job(id)]
    const port = new RegExp(`\\b(?:${missing.join('|')})\\b`)
    const says = ({ text }: { text: string }): boolean => port.test(text) && saysPortIsTaken(text)
    return (stillness.isTaken ??= job !== undefined && (await lastLinesOfJob(job)).some(says))
  }

  /** If any of the jobs is not at rest, the `STILL_MS` clock restarts for all of them. */
  private async areAtRest(jobs: AwaitedJob[], othersOf: (job: AwaitedJob) => number[]): Promise<boolean> {
    const ids = jobs.map(({ id }) => id)
    const loads = await loadsOf(this.monitor, ids)
    const isAtRest = (job: AwaitedJob): boolean => {
      const { isBusy = true, processes = [] } = loads.get(job.id) ?? {}
      const hasMore = processes.some(({ name, hidesPorts }) => name === 'sleep' || hidesPorts)
      return !isBusy && !hasMore && this.stillMsOf(job.id, othersOf(job)) > 0
    }
    if (jobs.every(isAtRest)) return true
    for (const id of ids) this.stillness.delete(id)
    return false
  }
}

export function missingPorts(ports: number[], jobs: ({ ports?: number[] } | undefined)[]): number[] {
  return ports.filter((port) => !jobs.some((job) => job?.ports?.includes(port)))
}

interface PortWait extends SearchContext {
  ports: number[]
  jobs(): AwaitedJob[]
  /** Only a model's wait detects a job that has moved to another port, or may replace an older job. */
  isForModel: boolean
  /** Set if a process outside the jobs may answer the wait. Gets the awaited ports that one holds. */
  noteStrangers?(ports: number[]): void
}

/** A foreground command that ran after the jobs started may have opened a port that no job has held. */
const mayBeStranger = (live: AwaitedJob[], wanted: number[]): boolean =>
  live.every(
    ({ reaction }) =>
      !reaction ||
      (reaction.editEnds.length > 0 &&
        reaction.isAtRest &&
        !reaction.mayReact &&
        !wanted.every((port) => reaction.processes.expectedPorts.includes(port))),
  )

/** Resolves after the first sample, and keeps sampling until the wait's signal aborts. */
export function followListeners(wait: PortWait): Promise<void> {
  const { monitor, ports: wanted, signal } = wait
  const live = (): AwaitedJob[] => wait.jobs().filter(({ isLive }) => isLive)
  const looked = Promise.withResolvers<void>()
  const [others, successors] = [new OtherPorts(monitor), wait.isForModel ? new Successors() : undefined]
  const watch = new PortWatch(wanted, monitor, live, signal)
  watch.seeksStrangers = () => wait.noteStrangers !== undefined && mayBeStranger(live(), wanted)
  async function follow(): Promise<void> {
    for await (const { listeners, ports, strangers } of watch) {
      for (const job of live()) {
        const listener = listeners.get(job.id)
        if (listener?.reason === 'listening' && job.reaction)
          job.reaction.processes.expectPorts(listener.ports)
        job.listener = listener ?? job.listener
      }
      successors?.review(wait.jobs(), ports)
      wait.noteStrangers?.(strangers)
      wait.onChange()
      looked.resolve()
      const missing = missingPorts(
        wanted,
        wait.jobs().map(({ listener, awaitsSuccessor }) => (awaitsSuccessor ? undefined : listener)),
      )
      if (!wait.isForModel || signal.aborted || missing.length === 0) continue
      for (const [job, elsewhere] of await others.find(live(), ports, wanted, missing))
        job.listener = {
          reason: 'other-port',
          ports: [...new Set([...(job.listener?.ports ?? []), ...elsewhere])],
        }
      wait.onChange()
    }
  }
  follow().catch(ignore)
  return looked.promise
}
