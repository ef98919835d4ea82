import Tools from '@deepseek-ai/dsh-tools'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { agentHost, toolNamed } from '../support/agent-host.ts'
import { flush } from '../support/producer.ts'
import { CodeModeTools } from '../support/stand-in/newest.ts'

const OURS = ['job_wait', 'job_log']
const oursAmong = (agent) => agent.toolNames().filter((name) => OURS.includes(name))
const hasPromptLine = async (agent) => (await agent.promptSections()).includes('tool:jobs-xstate')

describe.each([
  ['the registry of rc.8', Tools],
  ['Code Mode on 0.2.3-alpha.3', CodeModeTools],
])('with %s', (_name, registry) => {
  test('they are offered only beside the stock tools, also when those come or go later', async () => {
    const { ann, addAgent } = await agentHost('callback', { preset: {}, registry })
    const bare = await addAgent('bare', { parent: {} })
    expect([oursAmong(ann), await hasPromptLine(ann), oursAmong(bare)]).toEqual([OURS, true, []])
    expect(await ann.call('job_wait', {})).toContain('no job to wait for')
    const lift = ann.ctx.get('tools').restrict({ deny: ['job_output'] })
    await flush()
    expect([oursAmong(ann), await hasPromptLine(ann)]).toEqual([[], false])
    lift()
    ann.beginTurn()
    expect(oursAmong(ann)).toEqual(OURS)
  })

  test.each([undefined, {}])(
    'a filter can name them, with the stock tools in the preset %j',
    async (preset) => {
      const { ann, addAgent } = await agentHost('callback', { preset, registry })
      for (const [toolFilter, offered] of [
        [{ deny: ['job_wait'] }, ['job_log']],
        [{ deny: OURS }, []],
        [{ deny: ['job_output'] }, []],
        [{ allow: ['job_output'] }, []],
        [{ allow: ['job_output', 'job_wait'] }, ['job_wait']],
      ]) {
        const child = await addAgent(JSON.stringify(toolFilter), { toolFilter })
        expect([oursAmong(child), await hasPromptLine(child)], child.id).toEqual([offered, false])
      }
      expect(oursAmong(ann)).toEqual(OURS)
    },
  )

  test.each([
    ['that loads with the stock tools', true],
    ['that comes later, for all presets,', false],
  ])('a tool of the same name %s wins, with one warning', async (_when, isEarly) => {
    const stderr = vi.spyOn(console, 'error').mockImplementation(() => {})
    onTestFinished(() => stderr.mockRestore())
    let withdraw
    const rival = {
      inject: ['tools'],
      apply: ({ tools }) => void (withdraw = tools.register(toolNamed('job_wait', async () => 'theirs'))),
    }
    const plugins = isEarly ? [rival] : []
    const { ann, addAgent, ctx } = await agentHost('callback', { preset: {}, registry, plugins })
    if (!isEarly) await ctx.plugin(rival)
    for (const agent of [await addAgent('bob'), ann])
      expect([await agent.call('job_wait', {}), await hasPromptLine(agent)]).toEqual(['theirs', false])
    expect(stderr.mock.calls).toEqual([[expect.stringContaining('another plugin has a tool named job_wait')]])
    withdraw()
    await flush()
    expect(await ann.call('job_wait', {})).toContain('no job to wait for')
  })
})

test("they stay offered in Code Mode if the registry's private lookup goes", async () => {
  const registry = class extends CodeModeTools {
    registered = undefined
  }
  const { ann } = await agentHost('callback', { preset: {}, registry })
  ann.beginTurn()
  expect(await ann.call('job_wait', {})).toContain('no job to wait for')
})
