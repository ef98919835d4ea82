// What this plugin uses of the harness. The tool registry is not imported, so its types are declared here.
import { setImmediate } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { z } from 'zod'
import { isPast, type JobFacts } from '../catalog/find.ts'
import type { SearchOptions } from '../catalog/search.ts'
import { flushHistory, markRead, type Journal, type Local } from '../catalog/sources.ts'
import { ignore } from '../core/contract/foreign.ts'
import type { DescribeOwner, JobKey } from '../core/observe/record.ts'
import {
  internalsOf,
  type JobChange,
  type JobMonitor,
  type JobReport,
  type MonitorEvent,
} from '../core/observe/types.ts'
import { attempt, warnOf } from '../harness/internals/attempt.ts'
import { logOf, type JobLog } from '../logs/write/job-log.ts'
import { BACKEND, type JobsLinks } from '../harness/row/links.ts'
import type { ToolResult } from '../harness/row/shell-calls.ts'
import { hasMask } from '../text/secrets.ts'
import { MASK_NOTE } from './wording.ts'

export type { ToolResult }

export interface Call {
  agent: Agent
  callId: string
  signal: AbortSignal
  /** Set only for a call by a Code Mode program. */
  parent?: unknown
}

/** A call of any tool. */
export interface ToolCall extends Call {
  name: string
  arguments?: Record<string, unknown> | null
  /** For a call by a Code Mode program, the id of the program's own call. */
  rootCallId: string
}

export const isKilledByAgent = ({ stoppedBy }: Pick<JobReport, 'stoppedBy'>): boolean =>
  stoppedBy === 'caller'

const LOSS = 'an agent may be told too much or too little of its jobs'

/** A plain definition, because `defineTool` rejects a number in quotes before the tool sees it. */
export interface Tool {
  name: string
  description: string
  parameters: object
  output: {
    schema: object
    render(args: unknown, value: unknown): object[]
    presentationMeta(args: unknown): object
  }
  isConcurrencySafe(): boolean
  presentCall(args: unknown): object
  execute(args: unknown, call: Call): Promise<string>
}

export interface Tools {
  register(tool: Tool): () => void
  restrict(filter: { deny: string[] }): () => void
}

interface Jobs {
  [BACKEND]: JobsLinks
  monitor: JobMonitor
  /** Exists only on the callback API, where a caller is an Agent and not an id. */
  onJobDone?: unknown
  wait(id: string, timeoutMs: number, caller: Agent | string, signal: AbortSignal): Promise<unknown>
}

/** The defaults are the same as in the stock job tools. */
const stockSettings = z.object({
  waitTimeoutMs: z.number().catch(30_000),
  maxWaitTimeoutMs: z.number().catch(600_000),
  completionDelivery: z.string().catch('wakeup'),
  maxConsecutiveWakes: z.number().catch(Infinity),
})

export class Host implements Local {
  readonly ctx: Context
  readonly monitor: JobMonitor
  readonly getService: Context['get']
  readonly describeOwner: DescribeOwner = (owner) => this.jobs[BACKEND].sessions().describe(owner)
  private readonly jobs: Jobs

  constructor(ctx: Context) {
    this.ctx = ctx
    this.jobs = (ctx as unknown as { jobs: Jobs }).jobs
    this.monitor = this.jobs.monitor
    // Bound once, because Cordis builds an Error each time `ctx.get` is looked up.
    this.getService = ctx.get.bind(ctx)
  }

  /** Looked up each time, because the journal plugin can be enabled or disabled at any moment. */
  get journal(): Journal | undefined {
    return this.getService('jobJournal') as Journal | undefined
  }

  get agents(): Agent[] {
    return this.getService('agents')?.list() ?? []
  }

  get stockTools(): Context[] {
    return this.jobs[BACKEND].stockTools()
  }

  /** Returns undefined if the registry does not hold the job. */
  logOf(id: string): JobLog | undefined {
    return logOf(this.monitor, id)
  }

  /** If the text has a masked secret, appends a note that `job_output` has the exact text. */
  withMaskNote(text: string): string {
    return internalsOf(this.monitor).masksSecrets() && hasMask(text) ? `${text}\n${MASK_NOTE}` : text
  }

  agent(id: string | undefined): Agent | undefined {
    return id === undefined ? undefined : this.getService('agents')?.get(id as Agent['id'])
  }

  // The listeners below last as long as this plugin. A listener that throws fails no job, call or Session.

  onJobEvent(listener: (event: JobChange) => unknown): void {
    const hear = (event: MonitorEvent): unknown => event.type !== 'warning' && listener(event)
    this.ctx.effect(() => this.monitor.subscribe(hear), 'jobs events')
  }

  onToolCall(listener: (call: ToolCall) => unknown): void {
    const hear = (call: ToolCall, next: () => unknown): unknown => {
      if (call.agent) attempt(LOSS, () => listener(call))
      return next()
    }
    this.ctx.on('tools/pre-execute' as never, hear as never)
  }

  /** Holds the tool's result until the listener's promise settles. Other plugins may truncate it later. */
  beforeToolResult(listener: (call: ToolCall, result: ToolResult) => Promise<unknown> | undefined): void {
    const hear = async (call: ToolCall, result: ToolResult, next: () => unknown): Promise<unknown> => {
      if (call.agent && !result.isError)
        await attempt(LOSS, () => listener(call, result))?.catch((error) => warnOf(LOSS, error))
      return next()
    }
    this.ctx.on('tools/post-execute' as never, hear as never)
  }

  onToolResult(listener: (call: ToolCall, result: ToolResult) => unknown): void {
    const hear = (call: ToolCall, result: ToolResult): void =>
      void (call.agent && attempt(LOSS, () => listener(call, result)))
    this.ctx.on('tools/result' as never, hear as never)
  }

  /** Filters by type, because a single reply of the model is thousands of events. */
  onSessionEvent(types: string[], listener: (agent: Agent, event: SessionEvent) => unknown): void {
    this.ctx.on('session/event', ({ id }, event) => {
      const agent = types.includes(event.type) && this.agent(id)
      if (agent) attempt(LOSS, () => listener(agent, event))
    })
  }

  /** Records in the history that the model has been shown these jobs. Live jobs are skipped. */
  markRead(jobs: JobFacts[]): void {
    const ended = jobs.filter(({ finishedAt }) => finishedAt !== undefined)
    const keyOf = (job: JobFacts): JobKey => ({
      id: job.id,
      runId: isPast(job) ? job.runId : this.monitor.runId,
    })
    if (ended.length > 0) markRead(this, ended.map(keyOf))
  }

  /**
   * Flushes the Session and then the history. If the two were out of step at a crash, the agent would get the
   * same notices again.
   */
  saveWhatWasTold({ session }: Agent): void {
    // One event loop turn later the harness flushes the Session for its request, and we share that flush.
    setImmediate(undefined, { ref: false })
      .then(() => this.getService('sessions')?.flush(session))
      .then(flushHistory)
      .catch(ignore)
  }

  accessOf(agent: Agent): Pick<SearchOptions, 'caller' | 'journal'> {
    return { caller: agent.id, journal: this.journal }
  }

  stockSettingsOf(agent: Agent): z.output<typeof stockSettings> {
    return stockSettings.parse(Object(this.jobs[BACKEND].stockToolsConfig(agent)))
  }

  /** The stock tools send no completion notice for a job that ends during this wait. */
  wait(id: string, agent: Agent, signal: AbortSignal): Promise<unknown> {
    return this.jobs.wait(id, Number.MAX_SAFE_INTEGER, this.jobs.onJobDone ? agent : agent.id, signal)
  }
}
