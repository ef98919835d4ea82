import { extname } from 'node:path'
import { Worker, type WorkerOptions } from 'node:worker_threads'

/** Runs the script `name` beside the module `from`. The host's flags and preloads are not for such a thread. */
export const newThread = (name: string, from: string, options: WorkerOptions): Worker =>
  new Worker(new URL(`./${name}${extname(from)}`, from), { execArgv: [], env: {}, ...options })

export const SMALL_HEAP = { resourceLimits: { maxYoungGenerationSizeMb: 2 } }
