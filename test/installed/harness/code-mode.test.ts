import { expect, test } from 'vitest'
import { inBackground, inNode, SHELL } from '../../../scripts/harness/shell.ts'
import { connect } from '../../../scripts/harness/web-client.ts'
import { boot, heldUntil, installedHome, release, turnsEnded } from '../../support/real-harness.ts'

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

  // The first program discards what it reads, and the second gives it to the model.
  for (const [name, ending, isSentAgain] of [
    ['a', "'read'", true],
    ['b', 'read', false],
  ]) {
    const failing = `echo '${name}.c:1:2: error: broken'; ${heldUntil(name)}; echo over; exit 1`
    await run(`const { jobId } = await tools.${SHELL}(${JSON.stringify(inBackground(failing))})
      await tools.job_wait({ job_ids: [jobId], pattern: 'error' })
      const read = await tools.job_output({ job_id: jobId })
      return ${ending}`)
    const turns = await turnsEnded(web)
    await model.say('waiting')
    await expect.poll(() => turnsEnded(web)).toBe(turns + 1)
    release(harness, name)
    expect((await model.listen())[1].includes('error: broken')).toBe(isSentAgain)
  }
  expect(harness.output.stderr).not.toContain('dsh-jobs-xstate')
})
