// The sampler's thread, so that no sample can hold up the host.
import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Samples, TreeQuery } from './types.ts'

/** The thread ends this long after the last question, whether it has no work or is stuck. */
const IDLE_MS = 60_000

const SCRIPT = new URL(`./worker-thread${extname(import.meta.url)}`, import.meta.url)

class SamplerWorker {
  isGone = false
  // The host's flags and preloads are not for this thread.
  private readonly thread = new Worker(SCRIPT, {
    execArgv: [],
    env: {},
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  })
  private readonly idleTimer = setTimeout(() => this.end(new Error('no answer')), IDLE_MS).unref()
  private answer: PromiseWithResolvers<Samples> | undefined

  constructor() {
    this.thread.on('message', (samples: Samples) => this.answer?.resolve(samples))
    this.thread.on('error', (error) => this.end(error))
    this.thread.unref()
  }

  ask(queries: TreeQuery[]): Promise<Samples> {
    this.idleTimer.refresh()
    this.answer = Promise.withResolvers()
    this.thread.postMessage(queries)
    return this.answer.promise
  }

  private end(error: unknown): void {
    this.isGone = true
    this.answer?.reject(error)
    clearTimeout(this.idleTimer)
    void this.thread.terminate()
  }
}

let worker: SamplerWorker | undefined

/** The sampler asks one question at a time. */
export function askWorker(queries: TreeQuery[]): Promise<Samples> {
  if (worker === undefined || worker.isGone) worker = new SamplerWorker()
  return worker.ask(queries)
}
