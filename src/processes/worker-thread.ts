// A throw here ends the thread, which `worker.ts` hears of.
import { parentPort } from 'node:worker_threads'
import { readSamples } from './read.ts'
import type { TreeQuery } from './types.ts'

parentPort!.on('message', (queries: TreeQuery[]) => parentPort!.postMessage(readSamples(queries)))
