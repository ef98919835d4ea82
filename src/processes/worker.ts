// The sampler's thread, so that no sample can hold up the host.
import { newThread, SMALL_HEAP } from './thread.ts'
import type { Samples, TreeQuery } from './types.ts'

/** The thread ends this long after the last question, whether it has no work or is stuck. */
const IDLE_MS = 60_000

/** How long not to ask after a failure. On Windows each try starts a process, which a security program may be ending. */
export const pauseMs = (): number => (process.platform === 'win32' ? 600_000 : 0)

class SamplerWorker {
  isGone = false
  private readonly thread = newThread('worker-thread', import.meta.url, SMALL_HEAP)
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
