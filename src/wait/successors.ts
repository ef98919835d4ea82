// An agent that starts a job and waits for a port which an older job holds wants to know about the new job.
import type { AwaitedJob } from './awaited-job.ts'

/** Jobs that start within this of each other come from one reply, and replace nothing. */
const SAME_REPLY_MS = 1000
/** A server that has moved to another port is found out within this of its coming to rest. */
const MOVE_MS = 1500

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
    const laterMs = job.startedAt - holder.startedAt
    const isLater = laterMs > (holder.marks.knowsReady ? 0 : SAME_REPLY_MS)
    return isLater && !job.marks.knowsReady && !this.holders!.includes(job)
  }

  /** A long build may come before the server, but only an agent that knew the port was open waits that out. */
  private isUndecided({ reaction, standing }: AwaitedJob, holder: AwaitedJob, ports: number[]): boolean {
    if (reaction === undefined || standing !== 'pending') return false
    if (reaction.restedAt === undefined) return reaction.isStarting || holder.marks.knowsReady === true
    return ports.length > 0 && performance.now() < Math.max(reaction.restedAt, this.beganAt) + MOVE_MS
  }
}
