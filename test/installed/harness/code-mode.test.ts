import { expect, test } from 'vitest'
import { inNode, SHELL } from '../../../scripts/harness/shell.ts'
import { connect } from '../../../scripts/harness/web-client.ts'
import { boot, installedHome } from '../../support/real-harness.ts'

test('in Code Mode a program starts a job, waits for its line and searches its log', async () => {
  const { harness, model } = await boot(installedHome('web'), 'web')
  const web = await connect(harness)
  await web.createSession('one', 'code')
  await web.prompt('one', 'go')
  const { tools, messages } = await model.request()
  expect([tools.map((tool) => tool.function.name), messages[0].content]).toEqual([
    ['run_code'],
    expect.stringMatching(/job_log: \{[^]*job_wait: \{/),
  ])

  const run = async (code) => (await model.call('run_code', { code, description: 'Run' }))[0]
  const command = inNode(`console.log('booting'); console.log('ready'); setTimeout(() => {}, 60000)`)
  const start = JSON.stringify({ command, description: 'Serve', run_in_background: true })
  expect(
    await run(`const { jobId } = await tools.${SHELL}(${start})
      return tools.job_wait({ job_ids: [jobId], pattern: 'ready' })`),
  ).toMatch(/printed a match .*\n {2}1- booting\n {2}2: ready$/)
  expect(await run(`return tools.job_log({ job_id: '${SHELL}-1', pattern: 'boot' })`)).toMatch(
    /^1: booting\n/,
  )
  expect(harness.output.stderr).not.toContain('dsh-jobs-xstate')
})
