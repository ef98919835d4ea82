// An agent that starts a job and waits for a port which an older job holds wants to know about the new job.
import type { AwaitedJob } from './awaited-job.ts'

/** Jobs that start within this of each other come from one reply, and replace nothing. */
const SAME_REPLY_MS = 1000
/** A server that has moved to another port is found out within this of its coming to rest. */
const MOVE_MS = 1500

const wasKnownBefore = (holder: AwaitedJob, job: AwaitedJob): boolean =>
  job.startedAt >= (holder.marks.readyAt ?? Infinity)

export class Successors {
  private readonly beganAt = performance.now()
  /** The jobs that had a wanted port at the wait's first sample. */
  private holders: AwaitedJob[] | undefined

  /** After each sample. `portsOf` has every port of each job that could be seen. */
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

  /** A long build may come before the server, but only an agent that knew the port was open waits that out. */
  private isUndecided(job: AwaitedJob, holder: AwaitedJob, ports: number[]): boolean {
    const { reaction, standing } = job
    if (reaction === undefined || standing !== 'pending') return false
    if (reaction.firstRest === undefined) return reaction.isStarting || wasKnownBefore(holder, job)
    return ports.length > 0 && performance.now() < Math.max(reaction.firstRest.at, this.beganAt) + MOVE_MS
  }
}
