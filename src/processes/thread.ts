import { extname } from 'node:path'
import { Worker, type WorkerOptions } from 'node:worker_threads'

/** The script `name` beside the module `from`, whether both are source or built. */
export const scriptBeside = (name: string, from: string): URL => new URL(`./${name}${extname(from)}`, from)

/** The host's flags and preloads are not for such a thread. */
export const newThread = (name: string, from: string, options: WorkerOptions): Worker =>
  new Worker(scriptBeside(name, from), { execArgv: [], env: {}, ...options })

export const SMALL_HEAP = { resourceLimits: { maxYoungGenerationSizeMb: 2 } }
