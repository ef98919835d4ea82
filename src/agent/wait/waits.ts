// Keeps each agent's waits until the agent is disposed or this plugin unloads.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { ignore } from '../../core/contract/foreign.ts'
import { attempt } from '../../harness/internals/attempt.ts'
import { isKilledByAgent } from '../host.ts'
import { LOSS } from '../notices/message.ts'
import type { Outboxes } from '../notices/outboxes.ts'
import { AgentWaits, type WaitsContext } from './agent-waits.ts'

export class Waits {
  private readonly create: (agent: Agent) => AgentWaits
  private readonly byAgent = new Map<Agent, { waits: AgentWaits; detach: () => unknown }>()

  constructor(outboxes: Outboxes, shared: Omit<WaitsContext, 'agent' | 'outbox'>) {
    const { host } = shared
    this.create = (agent) => new AgentWaits({ ...shared, agent, outbox: outboxes.of(agent) })
    host.onJobEvent(({ type, job }) => {
      for (const [agent, { waits }] of type === 'stopping' || type === 'settled' ? this.byAgent : []) {
        if (type === 'settled') waits.noteEnd(job)
        else if (job.owner === agent.id && isKilledByAgent(job)) waits.noteKill(job.id)
      }
    })
    // `noteIdle` is deferred until the other listeners have received this event.
    host.ctx.on('agent/status', ({ agent, status }) => {
      if (status === 'idle' && outboxes.hasCompletedTurn(agent))
        setImmediate(() => attempt(LOSS, () => this.byAgent.get(agent)?.waits.noteIdle())).unref()
    })
  }

  of(agent: Agent): AgentWaits {
    const known = this.byAgent.get(agent)
    if (known) return known.waits
    const waits = this.create(agent)
    const forget = (): void => {
      this.byAgent.delete(agent)
      waits.stop()
    }
    this.byAgent.set(agent, { waits, detach: agent.ctx.effect(() => forget, 'jobs waits') })
    return waits
  }

  /** Called when this plugin unloads. Never rejects. */
  async close(isShutdown: boolean): Promise<void> {
    const closing = [...this.byAgent.values()].map(async ({ waits, detach }) => {
      if (!isShutdown) await waits.close().catch(ignore)
      await detach()
    })
    await Promise.allSettled(closing)
  }
}
