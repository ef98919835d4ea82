// Stands in for the sampler's worker. A child's `scene` gives the samples of its tree each time.
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest'
import { fakeSpawn } from './fake-processes.ts'

const children = new Map()

export const system = { costMs: 0, pauseMs: 0 }

export const pauseMs = () => system.pauseMs

export const askWorker = vi.fn(async (queries) => ({
  trees: queries.map(({ living, exited }) => children.get(living[0] ?? exited[0])?.scene() ?? []),
  costMs: system.costMs,
}))

/** Registers a child whose tree is that scene. */
export function spawnWith(scene) {
  const child = fakeSpawn({ scene })
  return children.set(child.pid, child).get(child.pid)
}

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
      self.child = spawnWith(scene)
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
