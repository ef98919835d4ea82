// What the row uses of its host. The tool registry's package is not imported, so its shapes are written here.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { z } from 'zod'
import { isPast, type JobFacts } from '../catalog/find.ts'
import type { Access } from '../catalog/search.ts'
import { markRead, type Journal, type Local } from '../catalog/sources.ts'
import type { JobKey } from '../core/observe/record.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { STOCK_TOOLS, STOCK_TOOLS_CONFIG, type JobsLinks } from '../harness/row/links.ts'

export interface Call {
  agent: Agent
  signal: AbortSignal
}

/** Not made with `defineTool`, which refuses a number in quotes before the tool sees it. */
export interface Tool {
  name: string
  description: string
  parameters: object
  output: { schema: object; render(args: unknown, value: unknown): object[] }
  isConcurrencySafe(): boolean
  presentCall(args: unknown): object
  execute(args: unknown, call: Call): Promise<string>
}

export interface Tools {
  register(tool: Tool): () => void
  restrict(filter: { deny: string[] }): () => void
}

interface Jobs extends JobsLinks {
  monitor: JobMonitor
  /** Only on the callback API, whose callers are Agents. */
  onJobDone?: unknown
  wait(id: string, timeoutMs: number, caller: Agent | string, signal: AbortSignal): Promise<unknown>
}

/** The defaults are the stock tools' own. */
const stockSettings = z.object({
  waitTimeoutMs: z.number().catch(30_000),
  maxWaitTimeoutMs: z.number().catch(600_000),
  completionDelivery: z.string().catch('wakeup'),
  maxConsecutiveWakes: z.number().catch(Infinity),
})

export class Host implements Local {
  readonly ctx: Context
  readonly monitor: JobMonitor
  private readonly jobs: Jobs

  constructor(ctx: Context) {
    this.ctx = ctx
    this.jobs = (ctx as unknown as { jobs: Jobs }).jobs
    this.monitor = this.jobs.monitor
  }

  /** Its row may be disabled, or come and go. */
  get journal(): Journal | undefined {
    return this.ctx.get('jobJournal') as Journal | undefined
  }

  get agents(): Agent[] {
    return this.ctx.get('agents')?.list() ?? []
  }

  get stockTools(): Context[] {
    return this.jobs[STOCK_TOOLS]()
  }

  agent(id: string | undefined): Agent | undefined {
    return id === undefined ? undefined : this.ctx.get('agents')?.get(id as Agent['id'])
  }

  /** The model has been shown these jobs, which counts for those that had ended. */
  markRead(jobs: JobFacts[]): void {
    const ended = jobs.filter(({ finishedAt }) => finishedAt !== undefined)
    const keyOf = (job: JobFacts): JobKey => ({
      id: job.id,
      runId: isPast(job) ? job.runId : this.monitor.runId,
    })
    if (ended.length > 0) markRead(this, ended.map(keyOf))
  }

  accessOf(agent: Agent): Access {
    return { caller: agent.id, journal: this.journal }
  }

  stockSettingsOf(agent: Agent): z.output<typeof stockSettings> {
    return stockSettings.parse(Object(this.jobs[STOCK_TOOLS_CONFIG](agent)))
  }

  /** A job that ends while someone waits for it gets no completion notice from the stock tools. */
  wait(id: string, agent: Agent, signal: AbortSignal): Promise<unknown> {
    return this.jobs.wait(id, Number.MAX_SAFE_INTEGER, this.jobs.onJobDone ? agent : agent.id, signal)
  }
}
