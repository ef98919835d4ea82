import { getEventListeners } from 'node:events'
import { expect, test, vi } from 'vitest'
import { flush, registry, useFakeClock } from '../../support/producer.ts'

useFakeClock()

test.each([
  [0, 0],
  [-1, -1],
  [NaN, null],
  [Infinity, null],
])('a timeout of %d is refused', async (timeout, shown) => {
  const { jobs, start } = registry({ quietAfterMs: false })
  const job = start()
  await job.end()
  await expect(jobs.wait(job.id, timeout)).rejects.toThrow(
    `invalid wait timeout: expected a positive number of milliseconds, got ${shown}`,
  )
})

test('an aborted signal refuses a live job and not a finished one', async () => {
  const { jobs, start } = registry({ quietAfterMs: false })
  const job = start()
  const wait = () => jobs.wait(job.id, 0.5, undefined, AbortSignal.abort())
  await expect(wait()).rejects.toMatchObject({ name: 'AbortError', message: 'wait aborted' })
  await job.end()
  await expect(wait()).resolves.toMatchObject({ status: 'completed' })
})

test('waiters resume after the listeners, ignore a late abort, and leave nothing behind', async () => {
  const { jobs, start, events } = registry({ quietAfterMs: false })
  const job = start()
  const abort = new AbortController()
  jobs.events.subscribe({ owners: 'all' }, () => abort.abort())
  const waits = [jobs.wait(job.id, 100, undefined, abort.signal), jobs.wait(job.id, 100)]
  const heard = waits[0].then(() => events.length)
  await job.end()
  expect(await Promise.all(waits)).toMatchObject([{ status: 'completed' }, { status: 'completed' }])
  expect([await heard, events[1].awaited]).toEqual([3, true])
  expect([vi.getTimerCount(), getEventListeners(abort.signal, 'abort')]).toEqual([0, []])
})

test('resolving done and aborting in one tick rejects the wait and leaves the settlement unawaited', async () => {
  const { jobs, start, events } = registry({ quietAfterMs: false })
  const job = start()
  const abort = new AbortController()
  const wait = jobs.wait(job.id, 100, undefined, abort.signal)
  job.resolve({ status: 'completed' })
  abort.abort()
  await expect(wait).rejects.toThrow('wait aborted')
  await flush()
  expect(events[1]).toMatchObject({ type: 'settled', awaited: false })
})

test.each([100, 2 ** 31 - 1, 2 ** 31, 2 ** 33])(
  'a wait of %d ms gives the live job after exactly that long',
  async (ms) => {
    const { jobs, start } = registry({ quietAfterMs: false })
    const job = start()
    const resumed = vi.fn()
    void jobs.wait(job.id, ms).then(resumed)
    await vi.advanceTimersByTimeAsync(ms - 1)
    expect(resumed).not.toHaveBeenCalled()
    await vi.advanceTimersByTimeAsync(1)
    expect(resumed).toHaveBeenCalledWith(expect.objectContaining({ status: 'running' }))
    expect(job.cancels).toEqual([])
  },
)
