// If an agent starts a job and waits for a port that an older job holds, the answer should be about the new
// job. The new job is called the older job's successor.
import type { AwaitedJob } from './awaited-job.ts'

/** Jobs that start within this time of each other come from one reply, so neither replaces the other. */
const SAME_REPLY_MS = 1000
/** A server that has moved to another port is detected within this time of coming to rest. */
const MOVE_MS = 1500

const wasKnownBefore = (holder: AwaitedJob, job: AwaitedJob): boolean =>
  job.startedAt >= (holder.marks.readyAt ?? Infinity)

export class Successors {
  private readonly beganAt = performance.now()
  /** The jobs that held an awaited port at the wait's first sample. */
  private holders: AwaitedJob[] | undefined

  /** Called after each sample. `portsOf` has all the ports of each job that could be sampled. */
  review(jobs: AwaitedJob[], portsOf: Map<string, number[]>): void {
    this.holders ??= jobs.filter(({ listener }) => listener !== undefined)
    for (const holder of this.holders) {
      const later = jobs.filter((job) => this.mayReplace(job, holder))
      const undecided = later.find((job) => this.isUndecided(job, holder, portsOf.get(job.id) ?? []))
      holder.awaitsSuccessor = undecided !== undefined
      holder.successor = undecided?.id ?? holder.successor
    }
  }

  private mayReplace(job: AwaitedJob, holder: AwaitedJob): boolean {
    const isLater = job.startedAt > holder.startedAt + SAME_REPLY_MS || wasKnownBefore(holder, job)
    return isLater && job.marks.readyAt === undefined && !this.holders!.includes(job)
  }

  /**
   * A job may run a long build before its server starts. The wait lasts through that build only if the agent
   * knew that the port was already open when it started the job.
   */
  private isUndecided(job: AwaitedJob, holder: AwaitedJob, ports: number[]): boolean {
    const { reaction, standing } = job
    if (reaction === undefined || standing !== 'pending') return false
    if (reaction.firstRest === undefined) return reaction.isStarting || wasKnownBefore(holder, job)
    return ports.length > 0 && performance.now() < Math.max(reaction.firstRest.at, this.beganAt) + MOVE_MS
  }
}
