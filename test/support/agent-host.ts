// A simulated host with the real tool registry and the agent's row. Its agents have an inbox and no model.
import { randomUUID } from 'node:crypto'
import { createScope } from '@deepseek-ai/dsh-scope'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import * as stockTools from '@deepseek-ai/dsh-tool-jobs'
import Tools from '@deepseek-ai/dsh-tools'
import { onTestFinished } from 'vitest'
import agentRow from '../../src/agent/plugin.ts'
import CallbackJobs from '../../src/harness/callback/plugin.ts'
import RingJobs from '../../src/harness/ring/plugin.ts'
import journalPlugin from '../../src/journal.ts'
import { newFile } from './history.ts'
import { flush, nextCallOf, obey, producer } from './producer.ts'
import { messageOf, simulatedAgent } from './simulated-agent.ts'
import { simulatedHost } from './simulated-host.ts'

export const APIS = ['callback', 'ring']

export const toolNamed = (name, execute = async () => name, type = 'string') => ({
  name,
  description: name,
  parameters: { type: 'object' },
  output: { schema: { type }, render: (_args, value) => [{ type: 'text', text: String(value) }] },
  execute,
})

/** As much of a ring host's `tool-jobs` as bears on the row. From 0.2.2 on `inlineOutputBytes` is 2,048. */
const ringTools = {
  name: 'tool-jobs',
  inject: ['jobs', 'tools', 'agents'],
  apply({ jobs, tools, agents }, { inlineOutputBytes = 0 } = {}) {
    jobs.attachController('tool-jobs')
    const held = new Map()
    const read = (id, caller) => {
      const { chunks, result = '' } = jobs.read(id, caller)
      return chunks.map(({ text }) => text).join('') + result
    }
    tools.register(
      toolNamed('job_output', async ({ job_id: id }, { agent }) => (held.get(id) ?? '') + read(id, agent.id)),
    )

    function noticeOf({ id, kind, label, status, owner, output }) {
      const heading = `background job ${id} (${kind}: ${label}) finished [status: ${status}].`
      const text = inlineOutputBytes > 0 && output.total <= inlineOutputBytes && read(id, owner)
      const inline = text === '' ? `${heading} No new output.` : `${heading} Output:\n${text}`
      if (text !== false && Buffer.byteLength(inline) <= inlineOutputBytes) return inline
      held.set(id, text || '')
      return `${heading} Read its output with job_output.`
    }

    jobs.events.subscribe({ owners: 'scope' }, ({ type, job, awaited, cause }) => {
      if (type === 'settled' && !awaited && cause === 'producer')
        agents.get(job.owner).inject(messageOf(noticeOf(job), 'tool-jobs'))
    })
  },
}

export async function agentHost(
  api,
  { config, stock, jobs, journal = {}, file = newFile(), preset, registry = Tools, plugins = [] } = {},
) {
  const isRing = api === 'ring'
  const host = await simulatedHost(isRing ? RingJobs : CallbackJobs, jobs, { controller: false })
  const { ctx } = host
  onTestFinished(() => ctx.fiber.dispose())
  await ctx.plugin(SystemPrompt)
  await ctx.plugin(registry)
  ctx.tools.register(toolNamed('edit'))
  await (preset ? createScope(ctx, preset).ctx : ctx).plugin(isRing ? ringTools : stockTools, stock)
  const journalRow = journal && (await ctx.plugin(journalPlugin, { file, ...journal }))
  const row = await ctx.plugin(agentRow, config)
  await flush()
  for (const plugin of plugins) await (preset ? createScope(ctx, preset).ctx : ctx).plugin(plugin)

  async function addAgent(id, { header = {}, parent = preset, toolFilter, returnsClaims } = {}) {
    const agent = simulatedAgent(ctx, id, { header, returnsClaims })
    Object.assign(agent, {
      /** As far as the row can tell, any such call may have changed a file. */
      edit: () => agent.call('edit', {}),
      promptSections: async () =>
        (await ctx.systemPrompt.assemble({ scope: agent })).sections.map(({ name }) => name),
      toolNames: () => ctx.tools.schemas(agent).map(({ name }) => name),
      /** `program` is the call of a Code Mode program that makes this one. */
      async call(name, args, signal = new AbortController().signal, program) {
        const nesting = program && { parent: program.token, rootCallId: program.rootCallId }
        const call = { callId: randomUUID(), name, arguments: args, agent, signal, ...nesting }
        const { content } = await ctx.tools.execute(call)
        // On a slow machine any job has been silent for a while.
        return content[0].text.replaceAll(/, no output for \d+s/g, '')
      },
      /** Resolves once the wait is under way, to a list that holds its answer to come. */
      async beginWait(args, signal) {
        const waiting = nextCallOf(ctx.jobs.monitor, 'subscribe')
        const answer = agent.call('job_wait', args, signal)
        await waiting.then(flush)
        return [answer]
      },
      /** A job whose `append` works on either API. */
      start(options) {
        let unread = ''
        const readOutput = () => [unread, (unread = '')][0]
        const job = producer({ kind: 'task', onCancel: obey, hooks: { readOutput }, ...options })
        job.id = agent.run(job.spec)
        job.append ??= (text) => (unread += text)
        return job
      },
      run: (spec) => ctx.jobs.start({ ...spec, owner: isRing ? id : agent }),
      kill: (jobId) => ctx.jobs.kill(jobId, isRing ? id : agent),
    })
    const scope = createScope(ctx, agent, { parent })
    Object.assign(agent, { ctx: scope.ctx, dispose: scope.dispose })
    if (toolFilter) agent.ctx.get('tools').restrict(toolFilter)
    agent.unregister = ctx.agents.register(agent)
    await flush()
    return agent
  }

  return { ...host, file, row, journalRow, addAgent, ann: await addAgent('ann') }
}
