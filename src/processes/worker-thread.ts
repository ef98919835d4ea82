// A throw here ends the thread, which `worker.ts` hears of.
import { parentPort } from 'node:worker_threads'
import { cpuMeter } from './cpu-meter.ts'
import { readSamples } from './read.ts'
import type { Samples, TreeQuery } from './types.ts'

const spentMs = cpuMeter(() => process.threadCpuUsage())

parentPort!.on('message', (queries: TreeQuery[]) => {
  const began = performance.now()
  const trees = readSamples(queries)
  // On macOS the work is that of `ps` and `lsof`, so their time stands for it.
  const programsMs = process.platform === 'darwin' ? performance.now() - began : 0
  const samples: Samples = { trees, costMs: spentMs() + programsMs }
  parentPort!.postMessage(samples)
})
