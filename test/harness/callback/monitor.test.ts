import { expect, test, vi } from 'vitest'
import CallbackJobs from '../../../src/harness/callback/plugin.ts'
import { simulatedHost } from '../../support/simulated-host.ts'

test('a tail shows channels, and what the model read, and takes nothing from it', async () => {
  const { jobs, start } = await simulatedHost(CallbackJobs)
  const texts = ['read\n', 'out\n[stderr]\nerr\n']
  const job = start({ hooks: { readOutput: () => texts.shift() ?? '' } })
  jobs.read(job.id)
  await job.end()
  expect(jobs.monitor.tail(job.id, 0).chunks).toEqual([
    { at: 0, text: 'read\n', channel: 'stdout' },
    { at: 5, text: 'out\n', channel: 'stdout' },
    { at: 9, text: 'err\n', channel: 'stderr' },
  ])
  expect([jobs.get(job.id).reported, jobs.read(job.id).text]).toEqual([false, 'out\n[stderr]\nerr\n'])
})

test('what a tail pulls from a finished job counts against the budget', async () => {
  const { jobs, start } = await simulatedHost(CallbackJobs, { maxRetainedBytes: 10, retainBytes: 8 })
  const readOutput = vi.fn(() => '').mockReturnValueOnce('abcdefgh')
  const job = start({ hooks: { readOutput } })
  await job.end()
  for (let count = 0; count < 3; count++) expect(jobs.monitor.tail(job.id, 0).chunks).toHaveLength(1)
  expect(readOutput).toHaveBeenCalledTimes(2)
})

test('a stop leaves the completion notice to say that it was the user', async () => {
  const { jobs, start, addAgent } = await simulatedHost(CallbackJobs)
  const notices = []
  jobs.onJobDone((snapshot) => notices.push(snapshot))
  const job = start({ owner: addAgent('ann') })
  expect(jobs.monitor.stop(job.id)).toBe('requested')
  await job.end({ status: 'killed', detail: 'SIGTERM' })
  expect(notices).toMatchObject([{ reported: false, detail: 'SIGTERM; stopped by the user' }])
  expect(jobs.monitor.stop(job.id)).toBe('already-finished')
})
