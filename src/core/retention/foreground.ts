import type { Job } from '../job.ts'

/** Tells a ring host's foreground commands, which it runs as jobs, waits for and removes, from other jobs. */
export class Foreground {
  /** True once a wait has returned the job's end; false for good once a caller has left it running. */
  private readonly verdicts: WeakMap<Job, boolean> | undefined

  constructor(isRingHost: boolean) {
    this.verdicts = isRingHost ? new WeakMap() : undefined
  }

  mayBe(job: Job): boolean {
    if (this.verdicts === undefined) return false
    return this.verdicts.get(job) ?? job.record?.awaited ?? true
  }

  noteWaitReturned(job: Job): void {
    this.verdicts?.set(job, this.verdicts.get(job) !== false && job.record !== undefined)
  }

  ruleOut(job: Job): void {
    this.verdicts?.set(job, false)
  }
}
