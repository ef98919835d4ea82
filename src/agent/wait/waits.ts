// Keeps each agent's waits for as long as both the agent and the row last.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { ignore } from '../../core/contract/foreign.ts'
import type { Excerpts } from '../excerpts.ts'
import type { Host } from '../host.ts'
import type { Messenger, Notice } from '../messenger.ts'
import type { Shown } from '../shown.ts'
import { AgentWaits, isKilledByAgent } from './agent-waits.ts'

export class Waits {
  private readonly create: (agent: Agent) => AgentWaits
  private readonly byAgent = new Map<Agent, { waits: AgentWaits; detach: () => unknown }>()

  constructor(host: Host, messenger: Messenger, shown: Shown, excerpts: Excerpts) {
    const { ctx, monitor } = host
    this.create = (agent) => new AgentWaits(agent, host, messenger, shown, excerpts)
    const unsubscribe = monitor.subscribe((event) => {
      if (event.type === 'warning') return
      const { type, job } = event
      const agent = ['registered', 'stopping', 'settled'].includes(type) && host.agent(job.owner)
      if (!agent) return
      if (type === 'registered') this.of(agent)
      if (type === 'stopping' && isKilledByAgent(job)) this.byAgent.get(agent)?.waits.noteKill(job.id)
      if (type === 'settled') this.byAgent.get(agent)?.waits.noteEnd(job.id)
    })
    // Not from within the event, which other listeners have yet to hear.
    ctx.on('agent/status', ({ agent, status }) => {
      if (status === 'idle') setImmediate(() => this.byAgent.get(agent)?.waits.notices.wakeIfIdle()).unref()
    })
    ctx.effect(() => () => (unsubscribe(), this.close()), 'jobs waits')
  }

  of(agent: Agent): AgentWaits {
    const known = this.byAgent.get(agent)
    if (known) return known.waits
    const waits = this.create(agent)
    const detach = agent.ctx.effect(() => () => (this.byAgent.delete(agent), waits.stop()), 'jobs waits')
    this.byAgent.set(agent, { waits, detach })
    return waits
  }

  async beforeRequest(agent: Agent, add: (notice: Notice) => boolean): Promise<void> {
    await this.byAgent.get(agent)?.waits.beforeRequest(add)
  }

  /** It does not hold up the row's unloading, since a search may be reading a disk that hangs. */
  private close(): void {
    for (const { waits, detach } of this.byAgent.values())
      waits.close().catch(ignore).finally(detach).catch(ignore)
  }
}
