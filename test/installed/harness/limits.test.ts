import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { configure } from '../../../scripts/harness/install.ts'
import { inNode, jobId, SHELL } from '../../../scripts/harness/shell.ts'
import { beating, headless, isBeating, webSession } from '../../support/real-harness.ts'
import { KILLED } from '../../support/system.ts'

test('a silent sleep reads as quiet, and an unread chatty loop does not', async () => {
  const { model } = await headless([{ id: 'jobs-xstate', config: { quietAfterMs: 1500 } }])
  await model.startJob('sleep 600')
  await model.startJob(
    inNode(`let n = 0; setInterval(() => (console.log('out ' + ++n), console.error('err ' + n)), 100)`),
  )
  const [silent] = await model.call('job_output', { job_id: jobId(1), wait: true, timeout_ms: 3000 })
  expect(silent).toMatch(/\[status: running, no output for \d+s\]$/)
  const [chatty] = await model.call('job_output', { job_id: jobId(2) })
  expect(chatty).toMatch(/^(out \d+\n)+\[stderr\]\n(err \d+\n)+\[status: running\]$/)
  const numbers = chatty.match(/(?<=out )\d+/g).map(Number)
  expect(numbers).toEqual(numbers.map((_, index) => index + 1))
})

test('a job stopped by maxRuntimeMs wakes the agent with one notice that names the setting', async () => {
  const { model } = await webSession([
    { id: 'jobs-xstate', config: { kinds: { [SHELL]: { maxRuntimeMs: 1500 } } } },
  ])
  await model.startJob('sleep 600')
  await model.say('waiting')
  await model.listen()
  await sleep(300)
  await model.call('job_list')
  expect(model.told.filter((text) => text.includes(' finished '))).toEqual([
    expect.stringMatching(new RegExp(`\\[status: killed, ${KILLED}; maxRuntimeMs exceeded after \\ds\\]`)),
  ])
})

test('edits to the patch file reach running jobs, and a bad one stops nothing', async () => {
  const limits = (config) => `- id: jobs-xstate\n  config: { ${config} }\n`
  const { home, model, harness } = await webSession(limits('maxConcurrentJobsPerOwner: "1"'))
  const isAdmitted = async () => (await model.startJob('sleep 600'))[0].startsWith('started')
  await model.startJob(beating('pulse'))
  expect(await isAdmitted()).toBe(false)

  configure(home, 'web', '- id: jobs\n  config: { maxConcurrentJobsPerOwner: 2 }\n')
  await expect.poll(isAdmitted, { interval: 300 }).toBe(true)
  configure(home, 'web', limits('maxRuntimeMs: 1M'))
  await harness.printed(/maxRuntimeMs: .*minutes or months.*last good settings apply/)
  expect([await isBeating(harness, 'pulse'), await isAdmitted()]).toEqual([true, false])

  configure(home, 'web', limits('kinds: { bash: { maxRuntimeMs: 0.5s } }'))
  expect(await model.call('job_output', { job_id: jobId(1), wait: true })).toContainEqual(
    expect.stringMatching(/\[status: killed, .*maxRuntimeMs exceeded after/),
  )
})
