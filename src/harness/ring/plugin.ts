// `ctx.jobs` on the ring API (harness 0.1.7 and later): session ids as owners, views, one event stream.
import type { Context } from '@deepseek-ai/cordis'
import { ringProducers } from '../../core/adapter.ts'
import { countedIds, randomId, type Counts } from '../../core/contract/ids.ts'
import { checkSpec } from '../../core/contract/producer.ts'
import type {
  JobFilter,
  JobListener,
  JobRead,
  JobSpec,
  JobView,
  KillAnswer,
  OutputPage,
} from '../../core/contract/types.ts'
import { viewOf } from '../../core/job.ts'
import { EventStream } from '../../core/observe/events.ts'
import type { Settings } from '../../core/settings.ts'
import { agentOf, Backend } from '../backend.ts'
import { createHostError } from '../errors.ts'
import { isUsersStop, knowsJobRecords } from '../internals/features.ts'
import { BACKEND } from '../row/links.ts'
import { ScopedTable } from '../scopes.ts'
import { JobsService } from '../service.ts'
import { recordInSession } from './session-records.ts'

interface JobEvents {
  subscribe(filter: JobFilter | { owners: 'scope' }, listener: JobListener): () => void
}

const SUBSCRIBE_LABEL = 'jobs.events.subscribe()'
const STREAM = Symbol('event stream')
const SCOPED = Symbol('scoped listeners')

export default class RingJobs extends JobsService {
  readonly [BACKEND]: Backend
  private readonly [STREAM]: EventStream
  private readonly [SCOPED] = new ScopedTable<JobListener>(SUBSCRIBE_LABEL)

  constructor(ctx: Context, config: Settings) {
    super(ctx)
    const warn = (message: string): void => this[BACKEND].engine.warn(message)
    const stream = new EventStream(warn, (job, visit) => this[SCOPED].forEachAlong(agentOf(job), visit))
    const hasRecords = knowsJobRecords()
    this[STREAM] = stream
    const counts: Counts | undefined = hasRecords ? undefined : new Map()
    this[BACKEND] = new Backend(ctx, config, counts, {
      producers: ringProducers(counts ? countedIds(counts) : randomId),
      isRingHost: true,
      record: hasRecords ? (job) => recordInSession(job, warn) : undefined,
      announce: stream.announce,
      announceRemoval: stream.announceRemoval,
    })
  }

  get events(): JobEvents {
    const caller = this.ctx
    return {
      subscribe: (filter, listener) =>
        (filter as { owners?: string } | undefined)?.owners === 'scope'
          ? this[SCOPED].add(caller, listener)
          : caller.effect(() => this[STREAM].subscribe(filter as JobFilter, listener), SUBSCRIBE_LABEL),
    }
  }

  start(spec: JobSpec): string {
    const backend = this[BACKEND]
    const agent = spec.owner === undefined ? undefined : backend.registeredAgent(spec.owner)
    if (spec.owner !== undefined && agent === undefined) {
      const message = `session "${spec.owner}" has no live agent (background job owner must be live)`
      throw createHostError(message, 'JOB_OWNER_NOT_LIVE')
    }
    backend.requireController(agent)
    checkSpec(spec)
    return backend.engine.start(spec, backend.ownerFor(agent))
  }

  list(caller?: string): JobView[] {
    return this[BACKEND].engine.list(caller).map(viewOf)
  }

  get(id: string, caller?: string): JobView {
    return viewOf(this[BACKEND].engine.find(id, caller))
  }

  read(id: string, caller?: string): JobRead {
    return this[BACKEND].engine.read(id, caller)
  }

  readAt(id: string, from: number, caller?: string): OutputPage {
    return this[BACKEND].engine.readAt(id, from, caller)
  }

  kill(id: string, caller?: string, reason?: string): KillAnswer {
    return this[BACKEND].engine.kill(id, caller, reason, isUsersStop(reason, this.ctx) ? 'user' : 'caller')
  }

  wait(id: string, timeoutMs: number, caller?: string, signal?: AbortSignal): Promise<JobView> {
    return this[BACKEND].engine.wait(id, timeoutMs, caller, signal, viewOf)
  }

  remove(id: string, caller?: string): void {
    this[BACKEND].engine.remove(id, caller)
  }
}
