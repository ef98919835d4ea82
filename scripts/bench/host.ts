// A Cordis host in this process, with the real agent and scope packages, around either backend.
import { Context, type Plugin } from '@deepseek-ai/cordis'
import AgentRegistry, { type Agent } from '@deepseek-ai/dsh-agent'
import type { JobId, JobOutcome } from '@deepseek-ai/dsh-jobs'
import StockJobs from '@deepseek-ai/dsh-jobs-local'
import { createScope } from '@deepseek-ai/dsh-scope'
import OurJobs from '../../src/harness/index.ts'

export interface Started {
  id: JobId
  owner: Agent
  finish(outcome: JobOutcome): void
}

export interface BenchHost {
  ctx: Context
  owners: ReturnType<typeof addAgent>[]
  start(owner: Agent): Started
  /** Takes `count` jobs from start to settlement, a job per owner at a time. */
  cycle(count: number, owners?: Agent[]): Promise<void>
}

export const COMPLETED: JobOutcome = { status: 'completed' }

export function addAgent(ctx: Context, id: string): Agent & { dispose(): Promise<void> } {
  const scope = createScope(ctx, {})
  const agent = { id, session: { id }, ctx: scope.ctx } as unknown as Agent
  const unregister = ctx.agents.register(agent)
  return Object.assign(agent, {
    async dispose() {
      await scope.dispose()
      unregister()
    },
  })
}

export async function contextWith(backend: unknown, config: object): Promise<Context> {
  const ctx = new Context()
  await ctx.plugin(AgentRegistry)
  await ctx.plugin(backend as Plugin, config)
  ctx.jobs.attachController('bench')
  return ctx
}

/** No job has run in it yet. */
export async function newHost(backend: unknown, config: object, ownerCount: number): Promise<BenchHost> {
  const ctx = await contextWith(backend, config)
  ctx.jobs.onJobDone(() => {})
  ctx.jobs.onJobsChanged(() => {})
  const host: BenchHost = {
    ctx,
    owners: Array.from({ length: ownerCount }, (_, index) => addAgent(ctx, `agent-${index}`)),
    start(owner) {
      const { promise: done, resolve: finish } = Promise.withResolvers<JobOutcome>()
      const id = ctx.jobs.start({ kind: 'bash', label: 'make', owner, run: () => ({ cancel() {}, done }) })
      return { id, owner, finish }
    },
    async cycle(count, owners = host.owners) {
      for (let done = 0; done < count; done += owners.length) {
        const started = owners.map((owner) => host.start(owner))
        for (const job of started) job.finish(COMPLETED)
        await Promise.resolve()
      }
    },
  }
  return host
}

async function hostOf(backend: unknown, config: object, ownerCount: number): Promise<BenchHost> {
  const host = await newHost(backend, config, ownerCount)
  // An owner's first job also registers its cleanup, which is not a cost per job.
  await host.cycle(ownerCount)
  if (host.ctx.jobs.list(host.owners[0])[0]?.status !== 'completed')
    throw new Error('a cycle ended before its jobs settled')
  return host
}

export const stock = (config = {}, owners = 10): Promise<BenchHost> => hostOf(StockJobs, config, owners)

/** With the history limit off, so that both hold the same records. */
export const ours = (config = {}, owners = 10): Promise<BenchHost> =>
  hostOf(OurJobs, { maxSettledJobsPerOwner: false, ...config }, owners)
