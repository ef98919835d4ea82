// The agent's row in the packed package, with the real tool registry on each Cordis.
import { expect, test } from 'vitest'
import { CORDIS_VERSIONS, FOR_EVER, loaderHost } from '../../support/loader-host.ts'
import { NEWEST } from '../../support/stand-in/packages.ts'

/** As much of the stock tools as the agent's row looks at. */
const JOB_TOOLS = `export const inject = ['jobs', 'tools']
  export function apply({ jobs, tools }) {
    jobs.attachController('tool-jobs')
    const output = { schema: { type: 'string' }, render: () => [] }
    tools.register({ name: 'job_output', description: '', parameters: {}, output })
  }`

test.each(CORDIS_VERSIONS)(
  'on Cordis %s the tools come and go with their row, and a wait outlasts an edit',
  async (cordis) => {
    const host = await loaderHost(cordis, NEWEST)
    host.write('tool-jobs.js', JOB_TOOLS)
    // Only a harness's copy of Cordis 4.1 keeps a config as it was evaluated.
    const config = `{ waitTimeoutMs: ${cordis === '4.1' ? 20 : '!!js 2 * 10'} }`
    const earlier = `- insert: [{ id: tool-jobs, name: ./tool-jobs.js, config: ${config} }]`
    await host.call('apply', { earlier })
    await expect.poll(() => host.call('toolNames')).toEqual(['job_output', 'job_wait', 'job_log'])

    const id = await host.call('start', `console.log('ready'); ${FOR_EVER}`)
    expect(
      await host.call('callTool', 'job_wait', { job_ids: id, pattern: 'ready', timeout_ms: '1m' }),
    ).toContain('1: ready')
    expect(await host.call('callTool', 'job_wait', { job_ids: id })).toMatch(/^Timed out after 20ms/)

    await host.call('callTool', 'job_wait', { job_ids: id, run_in_background: true })
    await host.call('apply', { earlier, rows: '- { id: jobs-xstate-agent, config: { stallNoticeMs: 1h } }' })
    expect([await host.call('callTool', 'job_log', { job_id: id }), await host.call('inbox')]).toEqual([
      expect.stringMatching(/^1: ready\n/),
      [],
    ])

    await host.call('apply', { earlier, rows: '- { id: jobs-xstate-agent, disabled: true }' })
    await expect
      .poll(() => host.call('inbox'))
      .toMatchObject([{ source: { kind: 'plugin:dsh-jobs-xstate' } }])
    expect(await host.call('toolNames')).toEqual(['job_output'])
    expect([await host.call('statusOf', id), await host.shutDown(), host.stderr]).toEqual(['running', 0, ''])
  },
)
