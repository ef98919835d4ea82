// Stands in for the lookout. A child's `scene` gives the samples of its family at each look.
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest'
import { fakeSpawn } from './fake-processes.ts'

const children = new Map()

export const canLook = true
export const system = { costMs: 0 }

export const look = vi.fn(async (families) => ({
  families: families.map(({ living, exited, pid = living[0] ?? exited[0] }) => children.get(pid).scene()),
  costMs: system.costMs,
}))

/** The sampler is the whole process's, so its clock must not start again with each test. */
export function useOneFakeClock() {
  beforeAll(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] }))
  afterAll(() => void vi.useRealTimers())
}

export const pass = (ms) => vi.advanceTimersByTimeAsync(ms)

/** Starts a job that spawns a child and prints once. */
export function startWith({ jobs, start }, scene, options) {
  const job = start({
    onRun(self) {
      self.child = fakeSpawn({ scene })
      children.set(self.child.pid, self.child)
      self.append('started')
    },
    ...options,
  })
  onTestFinished(async () => {
    await job.end()
    await jobs.dispose()
  })
  return job
}
