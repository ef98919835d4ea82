// With a fake clock and a fake system.
import { expect, test, vi } from 'vitest'
import { loadsOf } from '../../src/wait/loads.ts'
import { sample } from '../support/fake-processes.ts'
import { askWorker, pass, startWith, useOneFakeClock } from '../support/fake-system.ts'
import { registry } from '../support/producer.ts'

vi.mock('../../src/processes/worker.ts', () => import('../support/fake-system.ts'))
vi.mock('../../src/processes/read.ts', () => ({ canSample: true }))
useOneFakeClock()

/** Whether a job that gets no CPU time is busy, if each sample in turn has these fields. */
async function isBusyWith(...samples) {
  const host = registry({ quietAfterMs: 'off' })
  const { id } = startWith(host, () => [sample(samples.length > 1 ? samples.shift() : samples[0])])
  const first = loadsOf(host.jobs.monitor, [id])
  await pass(10_000)
  return (await first).get(id)?.isBusy
}

test.each([
  [[{}], false],
  [[{ isRunnable: true }], true],
  [[{ hasRunnableThread: true }], true],
  [[{ isRunnable: true }, {}], true],
])('with %j and no CPU time, whether a job is busy is %s', async (samples, isBusy) => {
  expect(await isBusyWith(...samples)).toBe(isBusy)
})

test('samples that take seconds on a loaded machine still show that a job is busy', async () => {
  const answer = askWorker.getMockImplementation()
  askWorker.mockImplementationOnce(async (queries) => {
    await new Promise((resolve) => setTimeout(resolve, 3000))
    return answer(queries)
  })
  expect(await isBusyWith({ isRunnable: true })).toBe(true)
})
