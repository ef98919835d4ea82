import { isDeepStrictEqual } from 'node:util'
import type { Family } from '../../processes/family.ts'
import { unwatch, watch, type Watcher } from '../../processes/sampler.ts'
import { portsOf } from '../../processes/signs.ts'
import type { ProcessSample } from '../../processes/types.ts'
import type { Leftover, ProcessReport } from '../contract/processes.ts'
import type { Job, ProcessWatch } from '../job.ts'
import type { Announcer } from '../observe/announcer.ts'

/** Doubled after each look, since a server has yet to bind its port and a killed process may be slow to go. */
const INTERVAL_MS = { first: 200, longest: 15_000 }

/** Follows the processes that outlive a job, until none is left or the job is removed. */
export class LeftoverWatch implements ProcessWatch, Watcher {
  readonly family: Family
  private readonly job: Job
  private readonly announcer: Announcer
  private leftovers: Leftover[] = []
  private intervalMs = INTERVAL_MS.first
  private lookedAt = performance.now()
  private isStopped = false

  constructor(family: Family, job: Job, announcer: Announcer) {
    this.family = family
    this.job = job
    this.announcer = announcer
    if (!family.hasDiedOut) watch(this)
  }

  get report(): ProcessReport {
    const { pid } = this.family
    return this.leftovers.length > 0 ? { pid, leftovers: structuredClone(this.leftovers) } : { pid }
  }

  get dueInMs(): number {
    return this.lookedAt + this.intervalMs - performance.now()
  }

  get leewayMs(): number {
    return this.intervalMs / 2
  }

  see(processes: ProcessSample[]): void {
    this.lookedAt = performance.now()
    this.intervalMs = Math.min(this.intervalMs * 2, INTERVAL_MS.longest)
    const leftovers = processes.map((one) => ({ pid: one.pid, name: one.name, ports: portsOf([one]) }))
    if (leftovers.length === 0) this.stop()
    if (isDeepStrictEqual(leftovers, this.leftovers)) return
    this.leftovers = leftovers
    this.announcer.processes(this.job)
  }

  takeSighting(processes: ProcessSample[]): void {
    if (!this.isStopped && this.leftovers.length > 0) this.see(processes)
  }

  failToSee(): void {
    this.see([])
  }

  stop(): void {
    this.isStopped = true
    unwatch(this)
  }
}
