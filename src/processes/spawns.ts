// Node publishes each new ChildProcess, and an async context says on whose behalf it was made.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { ChildProcess } from 'node:child_process'
import { channel } from 'node:diagnostics_channel'

/** Before Node 24 an async context slows every promise in the process, so it is kept only this long. */
const COSTLY_CONTEXT_MS = 2000
const isContextCostly = Number.parseInt(process.versions.node) < 24

const children = channel('child_process')
const context = new AsyncLocalStorage<Spawns | undefined>()
let openCount = 0
let expiry: NodeJS.Timeout | undefined
/** How often the context has expired, and how often it had when a child last came without one. */
let [lapses, lapsesAtLastStranger] = [0, 0]

let isOwnSpawn = false

function onChild(message: unknown): void {
  if (isOwnSpawn) return
  const spawns = context.getStore()
  if (spawns) spawns.expect((message as { process: ChildProcess }).process)
  else lapsesAtLastStranger = lapses
}

function dropContext(): void {
  context.disable()
  clearTimeout(expiry)
  expiry = undefined
  lapses++
}

/** Runs `work` so that what it spawns, now or later, is not put down to whoever called. */
export const unpaired = <Result>(work: () => Result): Result =>
  context.getStore() === undefined ? work() : context.run(undefined, work)

/** For a child of our own, which is no job's, and cannot be one that a job has lost track of. */
export function unnoticed(spawn: () => ChildProcess): ChildProcess {
  isOwnSpawn = true
  try {
    return spawn()
  } finally {
    isOwnSpawn = false
  }
}

export interface SpawnListener {
  /** The child has its id and its pipes, and nothing has been read from them. */
  noteSpawn(child: ChildProcess): void
}

/** The processes that one piece of work spawns, at once or after any number of awaits. */
export class Spawns {
  private listener: SpawnListener | undefined
  private readonly lapsesAtStart = lapses
  /** A child is published before it has an id. */
  private expected: Set<ChildProcess> | undefined

  constructor(listener: SpawnListener) {
    this.listener = listener
    if (openCount++ === 0) children.subscribe(onChild)
  }

  /** The work's context has expired, and a child has since been born that may be its own. */
  get mayHaveMissed(): boolean {
    return lapsesAtLastStranger > this.lapsesAtStart
  }

  follow<Result>(work: () => Result): Result {
    if (isContextCostly) expiry = expiry?.refresh() ?? setTimeout(dropContext, COSTLY_CONTEXT_MS).unref()
    return context.run(this, work)
  }

  expect(child: ChildProcess): void {
    if (this.listener === undefined) return
    ;(this.expected ??= new Set()).add(child)
    process.nextTick(unpaired, () => this.flush())
  }

  /** Tells of the children so far. That also happens by itself, a tick after each. */
  flush(): void {
    const { expected = [] } = this
    this.expected = undefined
    for (const child of expected) if (child.pid !== undefined) this.listener?.noteSpawn(child)
  }

  /** Whatever the work has left behind holds this object, so it lets go of its listener. */
  close(): void {
    if (this.listener === undefined) return
    this.listener = undefined
    if (--openCount > 0) return
    children.unsubscribe(onChild)
    dropContext()
  }
}
