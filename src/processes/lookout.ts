// Looks at the system from a thread of its own, so that no look can hold up the host.
import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Ancestry, Findings } from './types.ts'

export const canLook = process.platform === 'linux' || process.platform === 'darwin'

/** The thread ends this long after the last question, whether it has no work or is stuck. */
const PATIENCE_MS = 60_000

const SCRIPT = new URL(`./lookout-thread${extname(import.meta.url)}`, import.meta.url)

class Lookout {
  isGone = false
  // The host's flags and preloads are not for this thread.
  private readonly thread = new Worker(SCRIPT, {
    execArgv: [],
    env: {},
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  })
  private readonly patience = setTimeout(() => this.end(new Error('no answer')), PATIENCE_MS).unref()
  private answer: PromiseWithResolvers<Findings> | undefined

  constructor() {
    this.thread.on('message', (findings: Findings) => this.answer?.resolve(findings))
    this.thread.on('error', (error) => this.end(error))
    this.thread.unref()
  }

  ask(ancestries: Ancestry[]): Promise<Findings> {
    this.patience.refresh()
    this.answer = Promise.withResolvers()
    this.thread.postMessage(ancestries)
    return this.answer.promise
  }

  private end(error: unknown): void {
    this.isGone = true
    this.answer?.reject(error)
    clearTimeout(this.patience)
    void this.thread.terminate()
  }
}

let lookout: Lookout | undefined
let lastTurn: Promise<unknown> = Promise.resolve()

/** Looks take turns. */
export function look(ancestries: Ancestry[]): Promise<Findings> {
  const turn = lastTurn.then(() => {
    if (lookout === undefined || lookout.isGone) lookout = new Lookout()
    return lookout.ask(ancestries)
  })
  lastTurn = turn.then(
    () => {},
    () => {},
  )
  return turn
}
