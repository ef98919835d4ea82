import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { inNode, jobId, SHELL } from '../../../scripts/harness/shell.ts'
import { headless, webSession } from '../../support/real-harness.ts'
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
