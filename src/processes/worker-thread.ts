// A throw here ends the thread, which `worker.ts` hears of.
import { parentPort } from 'node:worker_threads'
import { readSamples } from './read.ts'
import type { Samples, TreeQuery } from './types.ts'

/** The host's thread has to wake for each sample too, which cannot be timed from here. */
const HOST_COST_MS = 1

function cpuMs(): number {
  const { user, system } = process.threadCpuUsage()
  return (user + system) / 1000
}

let chargedMs = cpuMs()

parentPort!.on('message', (queries: TreeQuery[]) => {
  const began = performance.now()
  const trees = readSamples(queries)
  // On macOS the work is that of `ps` and `lsof`, so their time stands for it.
  const programsMs = process.platform === 'darwin' ? performance.now() - began : 0
  // All since the last answer, because the system counts a few milliseconds late.
  const ownMs = cpuMs() - chargedMs
  chargedMs += ownMs
  const samples: Samples = { trees, costMs: ownMs + programsMs + HOST_COST_MS }
  parentPort!.postMessage(samples)
})
