import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ApiAdapter } from '../core/adapter.ts'
import { contain, ignore } from '../core/contract/foreign.ts'
import type { Counts } from '../core/contract/ids.ts'
import { Engine } from '../core/engine.ts'
import type { Job, Owner } from '../core/job.ts'
import type { Settings } from '../core/settings.ts'
import { journalInternalsOf } from '../journal/types.ts'
import { createLog } from '../logs/write/job-log.ts'
import { CommandWatch } from '../shell/watch.ts'
import { createHostError } from './errors.ts'
import { attempt } from './internals/attempt.ts'
import { configOf, STOCK_TOOLS_PLUGIN } from './internals/features.ts'
import type { JobsLinks } from './row/links.ts'
import { followSessions, type Sessions } from './row/sessions.ts'
import { followShellCalls } from './row/shell-calls.ts'
import { ScopedTable } from './scopes.ts'

export const agentOf = (job: Job): Agent | undefined => job.owner.principal as Agent | undefined

interface Controller {
  name: string
  caller: Context
}

/** What both adapters share: an engine tied to the plugin's fiber, its controllers, and agents as owners. */
export class Backend implements JobsLinks {
  readonly engine: Engine
  readonly controllers = new ScopedTable<Controller>('jobs.attachController()')
  /** It listens to every Session, so it is made only once a row wants it. */
  readonly sessions: () => Sessions
  /** Taken once, since Cordis builds an Error, stack and all, each time `ctx.get` is looked up. */
  private readonly getService: Context['get']
  private readonly owners = new Map<Agent, { owner: Owner; detach: () => Promise<void> }>()
  /** Only where ids are counted. */
  private readonly counts: Counts | undefined

  constructor(
    ctx: Context,
    settings: Settings,
    counts: Counts | undefined,
    adapter: Omit<ApiAdapter, 'warn' | 'createError' | 'createLog' | 'watchShell'>,
  ) {
    let sessions: Sessions | undefined
    this.sessions = () => (sessions ??= followSessions(ctx))
    this.counts = counts
    this.getService = ctx.get.bind(ctx)
    const callOf = followShellCalls(ctx, (owner) => this.sessions().describe(owner))
    this.engine = new Engine(settings, {
      ...adapter,
      warn: (message) => ctx.logger.warn(message),
      createError: createHostError,
      createLog,
      watchShell: (job, watched) =>
        attempt(
          "a job's redirections and pipes are not followed",
          () => new CommandWatch(job, callOf(job), watched),
        ),
    })
    ctx.effect(() => () => this.dispose(), 'jobs teardown')
  }

  stockTools(): Context[] {
    return [...this.controllers.all].flatMap(({ name, caller }) =>
      name === STOCK_TOOLS_PLUGIN ? caller : [],
    )
  }

  stockToolsConfig(agent: Agent): unknown {
    let nearest: Context | undefined
    this.controllers.forEachAlong(agent, ({ name, caller }) => {
      if (name === STOCK_TOOLS_PLUGIN) nearest = caller
    })
    return nearest && configOf(nearest)
  }

  requireController(agent: Agent | undefined): void {
    if (this.controllers.appliesTo(agent)) return
    throw createHostError(
      'background jobs unavailable: no job controller serves this agent (load @deepseek-ai/dsh-tool-jobs in its composition)',
      'JOB_CONTROLLER_UNAVAILABLE',
    )
  }

  registeredAgent(id: string): Agent | undefined {
    const agents = this.getService('agents')
    if (agents !== undefined) return agents.get(id as Agent['id'])
    throw createHostError(
      'background job ownership requires the agent registry (load @deepseek-ai/dsh-agent)',
      'JOB_OWNER_REGISTRY_UNAVAILABLE',
    )
  }

  /** Throws if the agent's scope, or this service, is already being disposed. */
  ownerFor(agent: Agent | undefined): Owner | undefined {
    return agent && (this.owners.get(agent)?.owner ?? this.adopt(agent))
  }

  private adopt(agent: Agent): Owner {
    const owner = this.engine.openOwner(agent.id, agent)
    const cleanUp = (): Promise<void> => {
      this.owners.delete(agent)
      return this.engine.disposeOwner(owner)
    }
    try {
      this.owners.set(agent, { owner, detach: agent.ctx.effect(() => cleanUp, 'jobs.ownerCleanup()') })
    } catch (error) {
      void cleanUp()
      throw error
    }
    if (this.counts) this.passOldIds(agent, this.counts)
    return owner
  }

  /** A Session remembers ids from before a restart, and a fork those of its parent too. */
  private passOldIds({ id, session }: Agent, counts: Counts): void {
    // The journal has warned of a file that cannot be read.
    contain(() => {
      const history = journalInternalsOf(this.getService('jobJournal') as object | undefined)
      for (const [kind, count] of history?.highestCounts([id, session.header?.parentSession ?? id]) ?? [])
        counts.set(kind, Math.max(count, counts.get(kind) ?? 0))
    }, ignore)
  }

  private async dispose(): Promise<void> {
    await this.engine.dispose()
    await Promise.all([...this.owners.values()].map(({ detach }) => detach()))
  }
}
