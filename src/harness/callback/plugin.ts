// `ctx.jobs` for generation A: Agents as owners and callers, snapshots, and two kinds of listener.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { contain } from '../../core/contract/foreign.ts'
import type { Change, Dialect } from '../../core/host.ts'
import type { Job } from '../../core/job.ts'
import { checkSpec } from '../../core/contract/producer.ts'
import type { Settings } from '../../core/settings.ts'
import type { JobHooks, JobSpec, JobView, KillAnswer } from '../../core/contract/types.ts'
import { agentOf, Backend } from '../backend.ts'
import { ScopedTable } from '../scopes.ts'
import { BACKEND, JobsService } from '../service.ts'

type CallbackSpec = Pick<JobSpec, 'kind' | 'label' | 'outputLimitBytes'> & { owner?: Agent; run(): JobHooks }

type Snapshot = Omit<JobView, 'owner' | 'progress' | 'exitCode' | 'output'> & {
  ownerSession?: string
  reported: boolean
}

type DoneListener = (snapshot: Snapshot, owner: Agent | undefined) => unknown
type ChangeListener = (owner: Agent | undefined) => unknown

const DIALECT: Dialect = {
  ids: 'counted-after-run',
  resultField: 'output',
  killReasonInDetail: false,
  hasReadOutput: true,
  isRingHost: false,
}

function snapshotOf(job: Job): Snapshot {
  // The stream may have come back to life since it was last sampled.
  if (job.isQuiet) job.stream?.pullAhead()
  const { id, kind, label, status, startedAt, reported } = job
  const detail = job.detail ?? job.progress
  const snapshot: Snapshot = { id, kind, label, status, startedAt, reported }
  if (job.outputLimitBytes !== undefined) snapshot.outputLimitBytes = job.outputLimitBytes
  if (job.owner.id !== undefined) snapshot.ownerSession = job.owner.id
  if (detail !== undefined) snapshot.detail = detail
  if (job.finishedAt !== undefined) snapshot.finishedAt = job.finishedAt
  return snapshot
}

const DONE = Symbol('done listeners')
const CHANGED = Symbol('change listeners')

export default class CallbackJobs extends JobsService {
  readonly [BACKEND]: Backend
  private readonly [DONE] = new ScopedTable<DoneListener>('jobs.onJobDone()')
  private readonly [CHANGED] = new ScopedTable<ChangeListener>('jobs.onJobsChanged()')

  constructor(ctx: Context, config: Settings) {
    super(ctx)
    this[BACKEND] = new Backend(ctx, config, {
      dialect: DIALECT,
      announce: (change, job) => this.announce(change, job),
      announceRemoval: (jobs) => new Set(jobs.map(agentOf)).forEach((agent) => this.announceChange(agent)),
    })
  }

  start(spec: CallbackSpec): string {
    const backend = this[BACKEND]
    const { kind, label, outputLimitBytes, owner } = spec
    backend.requireController(owner)
    checkSpec(spec)
    if (owner !== undefined && backend.registeredAgent(owner.id) !== owner) {
      throw new Error(
        `agent "${owner.id}" is not the registered agent instance (background job owner must be live)`,
      )
    }
    return backend.engine.start(
      { kind, label, outputLimitBytes, run: () => spec.run() },
      backend.ownerFor(owner),
    )
  }

  list(caller?: Agent): Snapshot[] {
    return this[BACKEND].engine.list(caller?.id).map(snapshotOf)
  }

  get(id: string, caller?: Agent): Snapshot {
    return snapshotOf(this[BACKEND].engine.find(id, caller?.id))
  }

  read(id: string, caller?: Agent): { text: string; snapshot: Snapshot } {
    const { engine } = this[BACKEND]
    const job = engine.find(id, caller?.id)
    return { text: engine.readText(job), snapshot: snapshotOf(job) }
  }

  kill(id: string, caller?: Agent, reason?: string): KillAnswer {
    return this[BACKEND].engine.kill(id, caller?.id, reason)
  }

  wait(id: string, timeoutMs: number, caller?: Agent, signal?: AbortSignal): Promise<Snapshot> {
    return this[BACKEND].engine.wait(id, timeoutMs, caller?.id, signal, snapshotOf)
  }

  onJobDone(listener: DoneListener): () => void {
    return this[DONE].add(this.ctx, listener)
  }

  onJobsChanged(listener: ChangeListener): () => void {
    return this[CHANGED].add(this.ctx, listener)
  }

  private announce(change: Change, job: Job): void {
    if (change === 'output') return
    const agent = agentOf(job)
    if (change !== 'settled') return this.announceChange(agent)
    // Taken first, so that a change listener's read cannot silence the completion notice.
    const snapshot = snapshotOf(job)
    this.announceChange(agent)
    if (!this[BACKEND].engine.isOpen) return
    for (const listener of this[DONE].along(agent)) {
      contain(
        () => listener(snapshot, agent),
        (how, error) => this[BACKEND].warn(`onJobDone listener ${how} for ${job.id}: ${error}`),
      )
    }
  }

  private announceChange(agent: Agent | undefined): void {
    for (const listener of this[CHANGED].along(agent)) {
      contain(
        () => listener(agent),
        (how, error) => this[BACKEND].warn(`onJobsChanged listener ${how}: ${error}`),
      )
    }
  }
}
