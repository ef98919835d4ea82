// The real Cordis, agent and scope packages in this process, with no model and no tools.
import { Context } from '@deepseek-ai/cordis'
import AgentRegistry from '@deepseek-ai/dsh-agent'
import { createScope } from '@deepseek-ai/dsh-scope'
import { KNOWN_SESSION_EVENT_TYPES } from '@deepseek-ai/dsh-session'
import { starterFor } from './producer.ts'
import { RECORDS } from './stand-in/packages.ts'

export async function simulatedHost(
  Plugin,
  config,
  { records = false, controller = true, agents = true } = {},
) {
  for (const type of RECORDS) KNOWN_SESSION_EVENT_TYPES[records ? 'add' : 'delete'](type)
  const ctx = new Context()
  if (agents) await ctx.plugin(AgentRegistry)
  const service = await ctx.plugin(Plugin, config)
  const warnings = []
  ctx.logger.warn = (message) => warnings.push(message)
  const { jobs } = ctx
  if (controller) jobs.attachController('test')

  function addAgent(id, parent) {
    const scope = createScope(ctx, {}, { parent })
    const session = { id, records: [], append: (type, data) => session.records.push([type, data]) }
    const agent = { id, session, ctx: scope.ctx, dispose: scope.dispose }
    agent.unregister = ctx.agents.register(agent)
    return agent
  }

  /** A scope with a plugin in it, as a preset has. */
  async function addPreset(apply) {
    const key = {}
    const fiber = await createScope(ctx, key).ctx.plugin({
      inject: ['jobs'],
      apply: (scoped) => void apply(scoped.jobs),
    })
    return { key, fiber }
  }

  return { ctx, jobs, service, warnings, addAgent, addPreset, start: starterFor(jobs) }
}
