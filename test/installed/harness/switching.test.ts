import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { configure } from '../../../scripts/harness/install.ts'
import { jobId } from '../../../scripts/harness/shell.ts'
import { answering, boot, installedHome, isAnswering, webSession } from '../../support/real-harness.ts'

/** All that the switch on the Plugins page writes. */
const TO_STOCK = [{ id: 'jobs-xstate', disabled: true }]

test('a running harness switches to stock and back, and runs jobs on each', async () => {
  const { home, web, model, harness } = await webSession()
  const hasOurCommand = async () => (await web.command('one', '/jobs')) !== undefined
  for (const [rows, isOurs] of [
    [TO_STOCK, false],
    [[], true],
  ]) {
    const pulse = `pulse-${isOurs}`
    await model.startJob(answering(pulse))
    expect(await isAnswering(harness, pulse)).toBe(true)
    configure(home, 'web', rows)
    await expect.poll(() => isAnswering(harness, pulse)).toBe(false)
    await expect.poll(hasOurCommand).toBe(isOurs)
    await model.startJob('echo hi')
    // Ours goes on after the id that it gave before the switch.
    const [answer] = await model.call('job_output', { job_id: jobId(isOurs ? 2 : 1), wait: true })
    expect(answer).toMatch(/^hi\s+\[status: completed/)
  }
  expect(harness.output.stderr).toBe('')
})

test('beside another backend the harness boots with that one, and says why', async () => {
  const home = installedHome('headless', [{ insert: [{ id: 'monitor-jobs', name: './other.mjs' }] }])
  writeFileSync(
    join(home, 'profiles/headless/other.mjs'),
    `export { default } from '@deepseek-ai/dsh-jobs-local'`,
  )
  const { model, harness } = await boot(home, 'headless')
  await harness.printed(/the row "monitor-jobs" \(\.\/other\.mjs\) already provides ctx\.jobs/)
  expect(await model.startJob('sleep 600')).toEqual([`started background job ${jobId(1)}`])
  await model.say('done')
  expect(await harness.exited).toBe(0)
})
