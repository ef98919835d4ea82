import { expect, test } from 'vitest'
import { configure } from '../../../scripts/harness/install.ts'
import { inNode, jobId, SHELL } from '../../../scripts/harness/shell.ts'
import { answering, headless, isAnswering, webSession } from '../../support/real-harness.ts'
import { KILLED, linuxTest } from '../../support/system.ts'

test('a silent sleep reads as quiet, and an unread chatty loop does not', async () => {
  const { model } = await headless([{ id: 'jobs-xstate', config: { quietAfterMs: 1500 } }])
  await model.startJob('sleep 600')
  await model.startJob(
    inNode(`let n = 0; setInterval(() => (console.log('out ' + ++n), console.error('err ' + n)), 100)`),
  )
  const [silent] = await model.call('job_output', { job_id: jobId(1), wait: true, timeout_ms: 3000 })
  expect(silent).toMatch(/\[status: running, no output for \d+s(, \w+)?\]$/)
  const [chatty] = await model.call('job_output', { job_id: jobId(2) })
  expect(chatty).toMatch(/^(out \d+\n)+\[stderr\]\n(err \d+\n)+\[status: running\]$/)
  const numbers = chatty.match(/(?<=out )\d+/g).map(Number)
  expect(numbers).toEqual(numbers.map((_, index) => index + 1))
})

linuxTest('maxStalledMs stops a blocked command, and no command that works, listens or sleeps', async () => {
  const { model } = await headless([
    { id: 'jobs-xstate', config: { quietAfterMs: '1s', maxStalledMs: '2s' } },
  ])
  const spared = {
    'while :; do date >> dates; sleep 0.2; done': 'working',
    [inNode(`net.createServer().listen(0, '127.0.0.1')`)]: 'listening on \\d+',
    'sleep 600': 'sleeping',
  }
  for (const command of [...Object.keys(spared), 'mkfifo fifo; cat fifo']) await model.startJob(command)
  const statusOf = async (nth, args) => (await model.call('job_output', { job_id: jobId(nth), ...args }))[0]
  expect(await statusOf(4, { wait: true })).toMatch(
    /killed, signal: SIGTERM; maxStalledMs exceeded after \d+s]$/,
  )
  for (const [index, note] of Object.values(spared).entries()) {
    await expect
      .poll(() => statusOf(index + 1), { interval: 300 })
      .toMatch(new RegExp(`running, no output for \\d+s, ${note}]$`))
  }
})

test('a job stopped by maxRuntimeMs wakes the agent with one notice that names the setting', async () => {
  const { model } = await webSession([
    { id: 'jobs-xstate', config: { kinds: { [SHELL]: { maxRuntimeMs: 1500 } } } },
  ])
  await model.startJob('sleep 600')
  await model.say('waiting')
  await model.listen()
  // A second notice would come with a later request.
  await model.call('job_output', { job_id: jobId(1), wait: true })
  await model.call('job_list')
  expect(model.told.filter((text) => text.includes(' finished '))).toEqual([
    expect.stringMatching(new RegExp(`\\[status: killed, ${KILLED}; maxRuntimeMs exceeded after \\ds\\]`)),
  ])
})

test('edits to the patch file reach running jobs, and a bad one stops nothing', async () => {
  const limits = (config) => `- id: jobs-xstate\n  config: { ${config} }\n`
  const { home, model, harness } = await webSession(limits('maxConcurrentJobsPerOwner: "1"'))
  const isAdmitted = async () => (await model.startJob('sleep 600'))[0].startsWith('started')
  await model.startJob(answering('pulse'))
  expect(await isAdmitted()).toBe(false)

  const stock = '- id: jobs\n  config: { maxConcurrentJobsPerOwner: 2 }\n'
  configure(home, 'web', stock)
  await expect.poll(isAdmitted, { interval: 300 }).toBe(true)
  configure(home, 'web', stock + limits('maxRuntimeMs: 1M'))
  await harness.printed(/maxRuntimeMs: .*minutes or months.*last good settings apply/)
  expect([await isAnswering(harness, 'pulse'), await isAdmitted()]).toEqual([true, false])

  configure(home, 'web', limits('kinds: { bash: { maxRuntimeMs: 0.5s } }'))
  expect(await model.call('job_output', { job_id: jobId(1), wait: true })).toContainEqual(
    expect.stringMatching(/\[status: killed, .*maxRuntimeMs exceeded after/),
  )
})
