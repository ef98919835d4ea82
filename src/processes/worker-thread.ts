// A throw here ends the thread, which `worker.ts` hears of.
import { parentPort } from 'node:worker_threads'
import { cpuMeter } from './cpu-meter.ts'
import { readSamples } from './read.ts'
import type { Samples, TreeQuery } from './types.ts'
import { startReader } from './windows/reader.ts'

/** The host's thread has to wake for each sample too, which cannot be timed from here. */
const HOST_COST_MS = 1

function readHere(queries: TreeQuery[]): Samples {
  const began = performance.now()
  const trees = readSamples(queries)
  // On macOS the work is that of `ps` and `lsof`, so their time stands for it.
  return { trees, costMs: process.platform === 'darwin' ? performance.now() - began : 0 }
}

/** The cost that this gives is that of other processes. A spawn on Windows is slow, so it too belongs here. */
const read = process.platform === 'win32' ? startReader() : readHere
const spentMs = cpuMeter(() => process.threadCpuUsage())

async function answer(queries: TreeQuery[]): Promise<void> {
  const { trees, costMs } = await read(queries)
  const samples: Samples = { trees, costMs: costMs + spentMs() + HOST_COST_MS }
  parentPort!.postMessage(samples)
}

parentPort!.on('message', (queries: TreeQuery[]) => void answer(queries))
