// `ctx.jobs` on the callback API (harness 0.1.0 to 0.1.6): Agents as owners, snapshots, two kinds of listener.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Change } from '../../core/adapter.ts'
import { contain } from '../../core/contract/foreign.ts'
import type { Counts } from '../../core/contract/ids.ts'
import { checkSpec } from '../../core/contract/producer.ts'
import type { JobSpec, JobView, KillAnswer } from '../../core/contract/types.ts'
import { statusOf, type Job } from '../../core/job.ts'
import type { Settings } from '../../core/settings.ts'
import { agentOf, Backend } from '../backend.ts'
import { BACKEND } from '../row/links.ts'
import { ScopedTable } from '../scopes.ts'
import { JobsService } from '../service.ts'
import { callbackProducers, type CallbackHooks } from './producers.ts'
import { isReported, markReported } from './reported.ts'

type CallbackSpec = Pick<JobSpec, 'kind' | 'label' | 'outputLimitBytes'> & {
  owner?: Agent
  run(): CallbackHooks
}

type Snapshot = Omit<JobView, 'owner' | 'progress' | 'exitCode' | 'output'> & {
  ownerSession?: string
  reported: boolean
}

type DoneListener = (snapshot: Snapshot, owner: Agent | undefined) => unknown
type ChangeListener = (owner: Agent | undefined) => unknown

function snapshotOf(job: Job): Snapshot {
  // The stream may have come back to life since it was last sampled.
  if (job.live?.isQuiet) job.lazyOutput?.pullAhead()
  const { id, kind, label, startedAt, record } = job
  const detail = record?.detail ?? job.live?.progress
  const snapshot: Snapshot = { id, kind, label, status: statusOf(job), startedAt, reported: isReported(job) }
  if (job.outputLimitBytes !== undefined) snapshot.outputLimitBytes = job.outputLimitBytes
  if (job.owner.id !== undefined) snapshot.ownerSession = job.owner.id
  if (detail !== undefined) snapshot.detail = detail
  if (record) snapshot.finishedAt = record.finishedAt
  return snapshot
}

function snapshotForWaiter(job: Job): Snapshot {
  if (job.record) markReported(job)
  return snapshotOf(job)
}

const DONE = Symbol('done listeners')
const CHANGED = Symbol('change listeners')

export default class CallbackJobs extends JobsService {
  readonly [BACKEND]: Backend
  private readonly [DONE] = new ScopedTable<DoneListener>('jobs.onJobDone()')
  private readonly [CHANGED] = new ScopedTable<ChangeListener>('jobs.onJobsChanged()')

  constructor(ctx: Context, config: Settings) {
    super(ctx)
    const counts: Counts = new Map()
    this[BACKEND] = new Backend(ctx, config, counts, {
      producers: callbackProducers(counts, () => this[BACKEND].engine),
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
    // New text of a stream, or else the result, every time.
    const text = job.lazyOutput?.read() ?? job.output.result ?? ''
    if (job.record) markReported(job)
    engine.noteRead(job, caller?.id)
    return { text, snapshot: snapshotOf(job) }
  }

  kill(id: string, caller?: Agent, reason?: string): KillAnswer {
    const { engine } = this[BACKEND]
    const job = engine.find(id, caller?.id)
    const answer = engine.kill(id, caller?.id, reason)
    if (job.record) markReported(job)
    return answer
  }

  wait(id: string, timeoutMs: number, caller?: Agent, signal?: AbortSignal): Promise<Snapshot> {
    return this[BACKEND].engine.wait(id, timeoutMs, caller?.id, signal, snapshotForWaiter)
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
    this[DONE].forEachAlong(agent, (listener) => {
      contain(
        () => listener(snapshot, agent),
        (how, error) => this[BACKEND].engine.warn(`onJobDone listener ${how} for ${job.id}: ${error}`),
      )
    })
  }

  private announceChange(agent: Agent | undefined): void {
    this[CHANGED].forEachAlong(agent, (listener) => {
      contain(
        () => listener(agent),
        (how, error) => this[BACKEND].engine.warn(`onJobsChanged listener ${how}: ${error}`),
      )
    })
  }
}
