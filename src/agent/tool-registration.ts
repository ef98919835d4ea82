// The tools are registered with each agent. In the global layer they would reach agents that have no jobs,
// and make a plugin that comes later with the same name fail.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { scopeOf, scopeParentOf } from '@deepseek-ai/dsh-scope'
import { attempt } from '../harness/internals/attempt.ts'
import { isDisposed } from '../harness/internals/loader.ts'
import { tellUser } from '../text/terminal.ts'
import type { Host, Tool, Tools } from './host.ts'
import { addPromptLine } from './prompt.ts'

export class ToolRegistration {
  private readonly host: Host
  private readonly tools: Tool[]
  private readonly registered = new Map<Agent, Map<Tool, () => void>>()
  private readonly promptLines = new Map<Agent, (() => void) | undefined>()
  private readonly clashes = new Set<Tool>()
  private pendingReview: NodeJS.Immediate | undefined
  private isClosed = false

  constructor(host: Host, tools: Tool[]) {
    this.host = host
    this.tools = tools
    const { ctx } = host
    // Before each turn, since an agent's preset can change while it is idle.
    ctx.on('agent/status', ({ agent, status }) => void (status === 'running' && this.review(agent)))
    ctx.on(
      'agent/disposed',
      ({ agent }) => void (this.registered.delete(agent), this.promptLines.delete(agent)),
    )
    for (const event of ['agent/created', 'tools/change'])
      ctx.on(event as 'agent/created', () => this.reviewSoon())
    ctx.effect(() => () => this.close(), 'jobs tools')
    this.reviewSoon()
  }

  has(agent: Agent, name: string): boolean {
    return [...(this.registered.get(agent)?.keys() ?? [])].some((tool) => tool.name === name)
  }

  /** Once other plugins have had their turn. */
  private reviewSoon(): void {
    if (this.isClosed) return
    this.pendingReview ??= setImmediate(() => {
      for (const agent of this.host.agents) this.review(agent)
      this.pendingReview = undefined
    }).unref()
  }

  private review(agent: Agent): void {
    attempt('an agent has no job_wait and job_log', () => {
      const registry = agent.ctx.get('tools') as Tools | undefined
      if (registry === undefined || isDisposed(agent.ctx)) return
      const registered = this.registered.get(agent) ?? new Map<Tool, () => void>()
      this.registered.set(agent, registered)
      for (const tool of this.tools) {
        const isWanted = this.isWanted(tool, registry, scopeOf(agent.ctx)!)
        if (isWanted && !registered.has(tool)) registered.set(tool, registry.register(tool))
        if (isWanted) continue
        registered.get(tool)?.()
        registered.delete(tool)
      }
      this.setPromptLine(agent, registered.size === this.tools.length)
    })
  }

  /** It names both tools. */
  private setPromptLine(agent: Agent, isWanted: boolean): void {
    const { promptLines } = this
    if (isWanted && !promptLines.has(agent))
      promptLines.set(
        agent,
        attempt('the system prompt does not name job_wait and job_log', () => addPromptLine(agent)),
      )
    if (isWanted) return
    promptLines.get(agent)?.()
    promptLines.delete(agent)
  }

  private isWanted(tool: Tool, registry: Tools, scope: object): boolean {
    if (registry.get('job_output', scope) === undefined) return false
    // Ours would hide one in a layer further out.
    const holders = [scope, scopeParentOf(scope)].map((layer) => registry.get(tool.name, layer))
    if (holders.every((holder) => holder === undefined || holder === tool)) return true
    if (!this.clashes.has(tool))
      tellUser(`another plugin has a tool named ${tool.name}, so ours stands aside`)
    this.clashes.add(tool)
    return false
  }

  private close(): void {
    this.isClosed = true
    clearImmediate(this.pendingReview)
    for (const registered of this.registered.values()) for (const withdraw of registered.values()) withdraw()
    for (const withdraw of this.promptLines.values()) withdraw?.()
  }
}
