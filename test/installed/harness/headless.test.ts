import { expect, test, vi } from 'vitest'
import { inNode, jobId } from '../../../scripts/harness/shell.ts'
import { boot, emptyFolder, headless, heldUntil, release } from '../../support/real-harness.ts'

async function transcriptOf({ model, harness }) {
  await model.call('job_list')
  await model.startJob(`sleep 1; ${inNode("console.log('out'); console.error('err')")}; exit 3`)
  await model.call('job_output', { job_id: jobId(1), wait: true })
  await model.call('job_output', { job_id: jobId(1) })
  await model.startJob('sleep 600')
  await model.call('job_output', { job_id: jobId(2), wait: true, timeout_ms: 100 })
  await model.call('job_kill', { job_id: jobId(2), reason: 'enough' })
  await model.call('job_output', { job_id: jobId(2), wait: true })
  await model.call('job_kill', { job_id: jobId(2) })
  await model.call('job_output', { job_id: jobId(9) })
  await model.startJob(`${heldUntil('go')}; echo héllo`)
  release(harness, 'go')
  // The notice comes with some request after the job's end. How many it takes is left out of the transcript.
  const isNotice = (text) => /^background job \w+-3 /.test(text)
  const before = model.told.length
  await vi.waitUntil(
    async () =>
      (await model.call('job_output', { job_id: jobId(1), timeout_ms: model.told.length })).some(isNotice),
    {
      timeout: 60_000,
      interval: 200,
    },
  )
  model.told.push(...model.told.splice(before).filter(isNotice))
  await model.call('job_list')
  await model.call('job_output', { job_id: jobId(3) })
  await model.say('done')
  expect(await harness.exited).toBe(0)
  return model.told
}

test('the model is told the same text as on the stock backend', async () => {
  const ours = await transcriptOf(await headless())
  expect(ours).toEqual(await transcriptOf(await boot(emptyFolder(), 'headless')))
  expect(ours).toContain('out\n[stderr]\nerr\n[status: completed, exit code: 3]')
  expect(ours.filter((text) => /^background job \w+-3 .* finished/.test(text))).toHaveLength(1)
})

test.each([
  ['a limit on the stock row applies', '- {id: jobs, config: {maxConcurrentJobsPerOwner: 1}}', 1],
  [
    'a !!js limit on the stock row is evaluated',
    '- {id: jobs, config: {maxConcurrentJobsPerOwner: !!js 1 + 1}}',
    2,
  ],
  [
    "our row's value wins, even when it is the default",
    '- {id: jobs, config: {maxConcurrentJobsPerOwner: 1}}\n- {id: jobs-xstate, config: {maxConcurrentJobsPerOwner: 10}}',
    10,
  ],
])('%s', async (_name, rows, limit) => {
  const { model } = await headless(rows)
  for (let count = 0; count < limit; count++) await model.startJob('sleep 600')
  expect((await model.startJob('exit 0'))[0]).toContain(`(limit: ${limit})`)
})

test('slips on both rows are named, none is guessed at, and jobs run with the other fields', async () => {
  const { model, harness } = await headless(`
- id: jobs
  config: { pumpPollMs: -1, maxJobs: 1, maxConcurrentJobsPerOwner: 2 }
- id: jobs-xstate
  config: { maxConcurentJobsPerOwner: 1, retainBytes: 0, maxQuietMs: !!js 2 * HOUR }
`)
  for (const nth of [1, 2])
    expect(await model.startJob('sleep 600')).toEqual([`started background job ${jobId(nth)}`])
  expect((await model.startJob('exit 0'))[0]).toContain('(limit: 2)')
  expect(harness.output.stderr.trim().split('\n')).toEqual([
    expect.stringMatching(
      /"jobs-xstate" row: maxQuietMs: .*HOUR.*retainBytes: .*got 0.*"maxConcurentJobsPerOwner"/,
    ),
    expect.stringContaining('ignoring "maxJobs" on the stock "jobs" row'),
    expect.stringMatching(/"jobs" row: pumpPollMs: .*got -1/),
  ])
})
