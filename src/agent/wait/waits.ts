// Keeps each agent's waits for as long as both the agent and the row last.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { ignore } from '../../core/contract/foreign.ts'
import type { JobReport } from '../../core/observe/types.ts'
import type { Excerpts } from '../excerpts.ts'
import type { Host } from '../host.ts'
import type { Messenger, Notice } from '../messenger.ts'
import type { Shown } from '../shown.ts'
import { AgentWaits, isKilledByAgent } from './agent-waits.ts'

export class Waits {
  private readonly create: (agent: Agent) => AgentWaits
  private readonly byAgent = new Map<Agent, { waits: AgentWaits; detach: () => unknown }>()
  private readonly byOwner = new Map<string | undefined, AgentWaits>()

  constructor(host: Host, messenger: Messenger, shown: Shown, excerpts: Excerpts) {
    const { ctx, monitor } = host
    this.create = (agent) => new AgentWaits(agent, host, messenger, shown, excerpts)
    const unsubscribe = monitor.subscribe((event) => {
      if (event.type === 'warning') return
      const { type, job } = event
      // Every job pays for this, and asking the host for an agent is slow.
      const waits = this.byOwner.get(job.owner)
      const newcomer = type === 'registered' && !waits && host.agent(job.owner)
      if (newcomer) this.of(newcomer)
      if (type === 'stopping' && isKilledByAgent(job)) waits?.noteKill(job.id)
      if (type === 'settled') waits?.noteEnd(job.id)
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
    const forget = (): void => {
      this.byAgent.delete(agent)
      if (this.byOwner.get(agent.id) === waits) this.byOwner.delete(agent.id)
      waits.stop()
    }
    this.byAgent.set(agent, { waits, detach: agent.ctx.effect(() => forget, 'jobs waits') })
    this.byOwner.set(agent.id, waits)
    return waits
  }

  hasSeenReady({ id, owner }: Pick<JobReport, 'id' | 'owner'>): boolean {
    return this.byOwner.get(owner)?.hasSeenReady(id) ?? false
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
