import { Announcer } from './observe/announcer.ts'
import { Archive } from './retention/archive.ts'
import { json } from './contract/foreign.ts'
import type { Host } from './host.ts'
import { viewOf, type Job, type Owner } from './job.ts'
import { Lifecycle, type Killer } from './lifecycle/lifecycle.ts'
import { isOffset } from './contract/producer.ts'
import type { Settings } from './settings.ts'
import { JobStore } from './store.ts'
import type { JobRead, JobSpec, KillAnswer, OutputPage } from './contract/types.ts'
import { Waiters } from './lifecycle/waiters.ts'

/** The registry behind every face: the ownership fence, and the operations that callers have. */
export class Engine {
  readonly announcer: Announcer
  private readonly archive: Archive
  private readonly host: Host
  readonly store = new JobStore()
  readonly lifecycle: Lifecycle
  private unowned: Owner | undefined

  constructor(settings: Settings, host: Host) {
    this.host = host
    this.announcer = new Announcer(host)
    this.archive = new Archive(settings, this.store, this.announcer, host.dialect.isRingHost)
    this.lifecycle = new Lifecycle(settings, host, this.store, this.announcer, this.archive)
  }

  get isOpen(): boolean {
    return this.lifecycle.tree.isOpen
  }

  openOwner(id: string, principal?: unknown): Owner {
    return this.lifecycle.tree.openOwner(id, principal)
  }

  /** The spec must have passed `checkSpec`; faces call that at different points of their preflight. */
  start(spec: JobSpec, owner: Owner | undefined): string {
    return this.lifecycle.start(
      spec,
      owner ?? (this.unowned ??= this.lifecycle.tree.openOwner(undefined, undefined)),
    )
  }

  list(caller: string | undefined): Job[] {
    return this.store.visibleTo(caller)
  }

  find(id: string, caller: string | undefined): Job {
    const job = this.store.get(id)
    if (job === undefined) throw this.host.createError(`unknown job ${id}`, 'JOB_NOT_FOUND')
    if (job.owner.id !== undefined && job.owner.id !== caller) {
      throw this.host.createError(`job ${id} belongs to another session`, 'JOB_FOREIGN_SESSION')
    }
    return job
  }

  read(id: string, caller: string | undefined): JobRead {
    const job = this.find(id, caller)
    const { chunks, lossy } = job.ring.readFrom(job.cursor)
    const { markedResult: result, resultCut, resultBytes } = job
    job.keepResult(undefined)
    job.cursor = job.ring.total
    if (job.live) job.ruleOutForeground()
    else this.archive.collect(job, job.ring.total + resultBytes)
    const read: JobRead = { chunks, lossy: lossy || resultCut, job: viewOf(job) }
    if (result !== undefined) read.result = result
    return read
  }

  /** The read of a dialect with `readOutput`: new text of a stream, else the result, every time. */
  readText(job: Job): string {
    const text = job.stream?.read() ?? job.markedResult ?? ''
    if (!job.live) this.archive.collect(job)
    return text
  }

  /** Brings output that shows only when it is read into the ring, for an observer. */
  pullAhead(job: Job): void {
    job.stream?.pullAhead()
    this.archive.recount(job)
  }

  readAt(id: string, from: number, caller: string | undefined): OutputPage {
    const job = this.find(id, caller)
    if (!isOffset(from)) {
      throw new Error(`invalid output read offset: expected a non-negative safe integer, got ${json(from)}`)
    }
    return job.ring.readFrom(from)
  }

  kill(
    id: string,
    caller: string | undefined,
    reason: string | undefined,
    by: Killer = 'caller',
  ): KillAnswer {
    const job = this.find(id, caller)
    if (reason !== undefined && typeof reason !== 'string') {
      throw new Error(`invalid kill reason: expected a string, got ${json(reason)}`)
    }
    return this.lifecycle.kill(job, by, reason)
  }

  async wait<Shape>(
    id: string,
    timeoutMs: number,
    caller: string | undefined,
    signal: AbortSignal | undefined,
    present: (job: Job) => Shape,
  ): Promise<Shape> {
    const job = this.find(id, caller)
    if (!Number.isFinite(timeoutMs) || timeoutMs <= 0) {
      throw new Error(
        `invalid wait timeout: expected a positive number of milliseconds, got ${json(timeoutMs)}`,
      )
    }
    if (job.live) {
      const waited = !signal?.aborted && (await (job.live.waiters ??= new Waiters()).enrol(timeoutMs, signal))
      if (!waited) throw this.host.createError('wait aborted')
    }
    job.noteWaitReturned()
    if (!job.live) this.archive.expectRead(job)
    return present(job)
  }

  remove(id: string, caller: string | undefined): void {
    const job = this.find(id, caller)
    if (job.live)
      throw new Error(`job ${id} is still ${job.status}; kill it and wait for settlement before removing it`)
    this.archive.remove(job)
  }

  async disposeOwner(owner: Owner): Promise<void> {
    this.lifecycle.closeOwner(owner)
    await owner.closed
    this.archive.discard(this.store.ownedBy(owner.id).filter((job) => job.owner === owner))
  }

  async dispose(): Promise<void> {
    this.lifecycle.close()
    await this.lifecycle.tree.closed
    this.archive.discard(this.store.all())
  }
}
