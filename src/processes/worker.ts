// The sampler's thread, or on Windows its process, so that no sample can hold up the host.
import { newThread, SMALL_HEAP } from './thread.ts'
import type { Samples, StartWorker, TreeQuery } from './types.ts'
import { startReader } from './windows/reader.ts'

/** The worker ends this long after the last question, whether it has no work or is stuck. */
const IDLE_MS = 60_000
/** The host's thread has to wake for each sample too, which the worker cannot time. */
const HOST_COST_MS = 1

const IS_WINDOWS = process.platform === 'win32'

/** How long not to ask after a failure. On Windows each try starts a process, which a security program may be ending. */
export const pauseMs = (): number => (IS_WINDOWS ? 600_000 : 0)

const startThread: StartWorker = (onSamples, onError) => {
  const thread = newThread('worker-thread', import.meta.url, SMALL_HEAP)
  thread.on('message', onSamples).on('error', onError).unref()
  return { post: (queries) => thread.postMessage(queries), end: () => void thread.terminate() }
}

class SamplerWorker {
  isGone = false
  private readonly worker = (IS_WINDOWS ? startReader : startThread)(
    ({ trees, costMs }) => this.answer?.resolve({ trees, costMs: costMs + HOST_COST_MS }),
    (error) => this.end(error),
  )
  private readonly idleTimer = setTimeout(() => this.end(new Error('no answer')), IDLE_MS).unref()
  private answer: PromiseWithResolvers<Samples> | undefined

  ask(queries: TreeQuery[]): Promise<Samples> {
    this.idleTimer.refresh()
    this.answer = Promise.withResolvers()
    this.worker.post(queries)
    return this.answer.promise
  }

  private end(error: unknown): void {
    this.isGone = true
    this.answer?.reject(error)
    clearTimeout(this.idleTimer)
    this.worker.end()
  }
}

let worker: SamplerWorker | undefined

/** The sampler asks one question at a time. */
export function askWorker(queries: TreeQuery[]): Promise<Samples> {
  if (worker === undefined || worker.isGone) worker = new SamplerWorker()
  return worker.ask(queries)
}
