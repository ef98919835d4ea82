// Registers `job_wait` and `job_log` in each scope that has the stock job tools. That way both sets of tools
// reach the same agents, in Code Mode too, and a tool filter can name ours.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { scopeOf, scopeParentOf } from '@deepseek-ai/dsh-scope'
import { attempt } from '../harness/internals/attempt.ts'
import { toolIn } from '../harness/internals/features.ts'
import { isDisposed } from '../harness/internals/loader.ts'
import { reportTrouble } from '../text/troubles.ts'
import type { Host, Tool, Tools } from './host.ts'
import { addPromptLine } from './prompt.ts'

type Undo = (() => void) | undefined

const LOSS = 'an agent has no job_wait and job_log'

/** Applies at most one effect for each key, and undoes the effect when it is no longer wanted. */
class Effects<Key> {
  private readonly undos = new Map<Key, Undo>()

  set(key: Key, isWanted: boolean, apply: () => Undo): void {
    if (!isWanted) this.end(key)
    else if (!this.undos.has(key)) this.undos.set(key, apply())
  }

  end(key: Key): void {
    this.undos.get(key)?.()
    this.undos.delete(key)
  }

  keepOnly(keys: Key[]): void {
    for (const key of this.undos.keys()) if (!keys.includes(key)) this.end(key)
  }
}

export class ToolRegistration {
  private readonly host: Host
  private readonly registrations: Map<Tool, Effects<Context>>
  private readonly denials = new Effects<Agent>()
  private readonly promptLines = new Effects<Agent>()
  private readonly clashes = new Set<Tool>()
  private pendingReview: NodeJS.Immediate | undefined
  private isClosed = false

  constructor(host: Host, tools: Tool[]) {
    this.host = host
    this.registrations = new Map(tools.map((tool) => [tool, new Effects()]))
    const { ctx } = host
    // Prepended, so that our tools are registered before another listener tries to deny one by name.
    ctx.on('agent/created', ({ agent }) => this.review([agent]), { prepend: true })
    // Before each turn, since an agent's preset can change while it is idle.
    ctx.on('agent/status', ({ agent, status }) => void (status === 'running' && this.review([agent])))
    ctx.on('agent/disposed', ({ agent }) => void (this.denials.end(agent), this.promptLines.end(agent)))
    ctx.on('tools/change' as 'agent/created', () => this.reviewSoon())
    ctx.effect(() => () => this.close(), 'jobs tools')
    this.reviewSoon()
  }

  has(agent: Agent, name: string): boolean {
    const ours = attempt(LOSS, () => this.oursOf(agent)) ?? []
    return ours.includes(name)
  }

  private reviewSoon(): void {
    if (this.isClosed) return
    this.pendingReview ??= setImmediate(() => {
      this.review(this.host.agents)
      this.pendingReview = undefined
    }).unref()
  }

  private review(agents: Agent[]): void {
    // Until an agent exists, other plugins are still loading, and one would fail if we took its tool's name.
    if (agents.length === 0) return
    const { stockTools } = this.host
    for (const [tool, registrations] of this.registrations) {
      registrations.keepOnly(stockTools)
      for (const stock of stockTools)
        attempt(LOSS, () => {
          const registry = stock.get('tools') as Tools
          registrations.set(stock, this.isFree(tool, registry, scopeOf(stock)), () => registry.register(tool))
        })
    }
    for (const agent of agents) attempt(LOSS, () => this.reviewAgent(agent))
  }

  /** An agent that is denied `job_output` is denied our tools too. */
  private reviewAgent(agent: Agent): void {
    const registry = agent.ctx.get('tools') as Tools | undefined
    if (registry === undefined || isDisposed(agent.ctx)) return
    this.denials.end(agent)
    const ours = this.oursOf(agent)
    const isDenied = ours.length > 0 && toolIn(registry, 'job_output', scopeOf(agent.ctx)) === undefined
    this.denials.set(agent, isDenied, () => registry.restrict({ deny: ours }))
    // The prompt line names both tools, so an agent gets the line only if it has both.
    this.promptLines.set(agent, !isDenied && ours.length === this.registrations.size, () =>
      attempt('the system prompt does not name job_wait and job_log', () => addPromptLine(agent)),
    )
  }

  /** The names of this plugin's tools that the agent can call. */
  private oursOf({ ctx }: Agent): string[] {
    return [...this.registrations.keys()]
      .filter((tool) => toolIn(ctx.get('tools') as Tools, tool.name, scopeOf(ctx)) === tool)
      .map(({ name }) => name)
  }

  /**
   * Only a tool that is already registered can be seen. A plugin with the same tool name that is added
   * later, in the scope of the stock job tools, fails to load until the harness restarts.
   */
  private isFree(tool: Tool, registry: Tools, scope: object | undefined): boolean {
    // The parent scope is checked too, because our tool would shadow a tool of the same name there.
    const holders = [scope, scope && scopeParentOf(scope)].map((layer) => toolIn(registry, tool.name, layer))
    if (holders.every((holder) => holder === undefined || holder === tool)) return true
    if (!this.clashes.has(tool))
      reportTrouble(`another plugin has a tool named ${tool.name}, so ours stands aside`)
    this.clashes.add(tool)
    return false
  }

  private close(): void {
    this.isClosed = true
    clearImmediate(this.pendingReview)
    for (const effects of [this.denials, this.promptLines, ...this.registrations.values()])
      effects.keepOnly([])
  }
}
