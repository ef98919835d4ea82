import { isDeepStrictEqual } from 'node:util'
import { json } from '../text/quote.ts'
import type { ApiAdapter } from './adapter.ts'
import type { NewChunk } from './contract/log.ts'
import { isOffset } from './contract/producer.ts'
import type { JobRead, JobSpec, KillAnswer, OutputPage } from './contract/types.ts'
import { statusOf, viewOf, type Job, type Killer, type Owner } from './job.ts'
import { Lifecycle } from './lifecycle/lifecycle.ts'
import { Announcer } from './observe/announcer.ts'
import { createMonitor } from './observe/monitor.ts'
import type { JobMonitor } from './observe/types.ts'
import { Archive } from './retention/archive.ts'
import { resolveSettings, type CurrentSettings, type Settings } from './settings.ts'
import { JobStore } from './store.ts'

/** The registry behind every adapter: the ownership fence, and the operations that callers have. */
export class Engine {
  readonly monitor: JobMonitor
  private readonly adapter: ApiAdapter
  private readonly current: CurrentSettings
  private readonly store = new JobStore()
  private readonly announcer: Announcer
  private readonly archive: Archive
  private readonly lifecycle: Lifecycle
  private unowned: Owner | undefined

  constructor(values: Settings, adapter: ApiAdapter) {
    const { store } = this
    const { isRingHost = false } = adapter
    const settings = (this.current = resolveSettings(values))
    const announcer = (this.announcer = new Announcer(adapter, this))
    const archive = (this.archive = new Archive(settings, store, announcer, isRingHost))
    this.adapter = adapter
    const lifecycle = (this.lifecycle = new Lifecycle(adapter, { settings, store, announcer, archive }))
    this.monitor = createMonitor({ engine: this, store, announcer, lifecycle, tree: lifecycle.tree })
  }

  get settings(): Settings {
    return this.current.values
  }

  get isOpen(): boolean {
    return this.lifecycle.tree.isOpen
  }

  isTransient(job: Job): boolean {
    return this.archive.foreground.mayBe(job)
  }

  /** Applies to the jobs that there are too, and cancels none by itself. */
  configure(values: Settings): void {
    if (isDeepStrictEqual(values, this.settings)) return
    Object.assign(this.current, resolveSettings(values))
    this.lifecycle.applySettings()
    this.archive.applySettings()
  }

  warn(message: string): void {
    this.announcer.warn(message)
  }

  openOwner(id: string | undefined, principal?: unknown): Owner {
    return this.lifecycle.tree.openOwner(id, principal)
  }

  /** The spec must have passed `checkSpec`; adapters call that at different points of their preflight. */
  start(spec: JobSpec, owner: Owner | undefined): string {
    return this.lifecycle.start(spec, owner ?? (this.unowned ??= this.openOwner(undefined)))
  }

  list(caller: string | undefined): Job[] {
    return this.store.visibleTo(caller)
  }

  find(id: string, caller: string | undefined): Job {
    const job = this.store.get(id)
    if (job === undefined) throw this.adapter.createError(`unknown job ${id}`, 'JOB_NOT_FOUND')
    if (job.owner.id !== undefined && job.owner.id !== caller) {
      throw this.adapter.createError(`job ${id} belongs to another session`, 'JOB_FOREIGN_SESSION')
    }
    return job
  }

  read(id: string, caller: string | undefined): JobRead {
    const job = this.find(id, caller)
    const { output } = job
    const bytes = output.total + output.resultBytes
    const { chunks, lossy } = output.takeChunks()
    const { result, isCut } = output.takeResult()
    this.noteRead(job, caller, bytes)
    const read: JobRead = { chunks, lossy: lossy || isCut, job: viewOf(job) }
    if (result !== undefined) read.result = result
    return read
  }

  /** Also for an adapter that reads a job's output in a way of its own. */
  noteRead(job: Job, caller: string | undefined, bytes = job.output.total): void {
    this.announcer.read({ id: job.id, caller, isByNotice: this.archive.isReadByNotice(job) })
    this.archive.noteRead(job, bytes)
  }

  /** For an adapter that comes by a job's output in a way of its own. */
  append(job: Job, chunk: NewChunk, capBytes = this.settings.retainBytes): void {
    job.live?.pullFiles()
    job.output.append(chunk, capBytes)
    this.announcer.text(job, { id: job.id, ...chunk })
  }

  /** Takes in any output that the job's producer gives only when it is asked. */
  pull(job: Job): void {
    job.live?.pullFiles()
    if (job.lazyOutput === undefined || this.store.get(job.id) !== job) return
    job.lazyOutput.pullAhead()
    this.archive.recount(job)
  }

  readAt(id: string, from: number, caller: string | undefined): OutputPage {
    const job = this.find(id, caller)
    if (!isOffset(from)) {
      throw new Error(`invalid output read offset: expected a non-negative safe integer, got ${json(from)}`)
    }
    return job.output.ring.readFrom(from)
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
    return job.live?.kill(by, reason) ?? 'already-finished'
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
      const waited = !signal?.aborted && (await job.live.wait(timeoutMs, signal))
      if (!waited) throw this.adapter.createError('wait aborted')
    }
    this.archive.noteWait(job)
    return present(job)
  }

  remove(id: string, caller: string | undefined): void {
    const job = this.find(id, caller)
    if (job.live)
      throw new Error(
        `job ${id} is still ${statusOf(job)}; kill it and wait for settlement before removing it`,
      )
    this.archive.remove(job)
  }

  async disposeOwner(owner: Owner): Promise<void> {
    await this.lifecycle.tearDown(owner)
    this.archive.discard(this.store.ownedBy(owner.id).filter((job) => job.owner === owner))
  }

  async dispose(): Promise<void> {
    await this.lifecycle.tearDown()
    this.archive.discard(this.store.all())
  }
}
