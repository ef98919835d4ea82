import { ignore } from '../core/contract/foreign.ts'
import type { JobMonitor, Looker, Sighting } from '../core/observe/types.ts'

const SHORTEST_REST_MS = 1500
/** Bounds the share of a core that looking takes, with any number of jobs. */
const REST_FACTOR = 10

/** Looks at the jobs' processes for the page, and only when a page asks. No job's chart hears of it. */
export class Looks {
  private readonly monitor: JobMonitor
  private readonly looker: Looker
  private sightings: [id: string, sighting: Sighting][] = []
  private dueAt = 0

  constructor(monitor: JobMonitor) {
    this.monitor = monitor
    this.looker = monitor.looker()
  }

  /** Begins the next look if one is due, and does not wait for it. */
  latest(): [id: string, sighting: Sighting][] {
    if (performance.now() >= this.dueAt) this.look().catch(ignore)
    return this.sightings
  }

  private async look(): Promise<void> {
    const began = performance.now()
    this.dueAt = Infinity
    const jobs = this.monitor.jobs()
    this.sightings = [...(await this.looker(jobs.map(({ id }) => id)))]
    await this.monitor.findProcesses(jobs.filter(({ leftovers }) => leftovers).map(({ id }) => id))
    const now = performance.now()
    this.dueAt = now + Math.max(SHORTEST_REST_MS, REST_FACTOR * (now - began))
  }
}
