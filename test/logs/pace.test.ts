import { expect, onTestFinished, test, vi } from 'vitest'
import { giveWay, pace } from '../../src/logs/pace.ts'
import { flush } from '../support/producer.ts'

test('readers pause sooner while they give way, and only for a moment', async () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => void vi.useRealTimers())
  async function pausesAfter(ms) {
    await flush()
    void pace()
    vi.advanceTimersByTime(ms)
    return pace() !== undefined
  }
  expect([await pausesAfter(2), await pausesAfter(9)]).toEqual([false, true])
  giveWay()
  expect(await pausesAfter(2)).toBe(true)
  vi.advanceTimersByTime(250)
  expect(await pausesAfter(2)).toBe(false)
})
