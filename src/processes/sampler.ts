// One timer and one look at the system serve every watcher in the process.
import type { Family } from './family.ts'
import { canLook, look } from './lookout.ts'
import type { ProcessSample } from './types.ts'

export interface Watcher {
  readonly family: Family
  /** Asked again and again, so it may move away at any time. When it comes nearer, call `watch` again. */
  readonly dueInMs: number
  /** How much sooner it will take a sample, to share a look with another. */
  readonly leewayMs: number
  see(processes: ProcessSample[]): void
  failToSee(error: unknown): void
}

/** Each look is followed by a rest this many times as long, which bounds their share of a core. */
const REST_FACTOR = 200
/** Rest that was not needed is kept up to this much, so that the first looks can follow each other closely. */
const MOST_SAVED_REST_MS = 10_000
const REST_AFTER_FAILURE_MS = 30_000

const watchers = new Set<Watcher>()
let timer: NodeJS.Timeout | undefined
let nextLookAt = Infinity
let restUntil = -Infinity
let isLooking = false

const isDue = (watcher: Watcher): boolean => watchers.has(watcher) && watcher.dueInMs <= watcher.leewayMs

function plan(dueInMs: number): void {
  const now = performance.now()
  const at = Math.max(now + dueInMs, restUntil)
  if (isLooking || at >= nextLookAt) return
  clearTimeout(timer)
  nextLookAt = at
  timer = setTimeout(() => void takeSamples(), Math.max(1, at - now)).unref()
}

function cancelPlan(): void {
  clearTimeout(timer)
  nextLookAt = Infinity
}

async function serve(due: Watcher[]): Promise<void> {
  try {
    const { families, costMs } = await look(due.map(({ family }) => family))
    restUntil = Math.max(restUntil, performance.now() - MOST_SAVED_REST_MS) + costMs * REST_FACTOR
    due.forEach((watcher, index) => {
      watcher.family.remember(families[index]!)
      if (isDue(watcher)) watcher.see(families[index]!)
    })
  } catch (error) {
    restUntil = performance.now() + REST_AFTER_FAILURE_MS
    for (const watcher of due) if (watchers.has(watcher)) watcher.failToSee(error)
  }
}

async function takeSamples(): Promise<void> {
  cancelPlan()
  const due = [...watchers].filter(isDue)
  isLooking = true
  if (due.length > 0) await serve(due)
  isLooking = false
  plan([...watchers].reduce((soonest, { dueInMs }) => Math.min(soonest, dueInMs), Infinity))
}

/** Does nothing on a system where there is no way to look. */
export function watch(watcher: Watcher): void {
  if (!canLook) return
  watchers.add(watcher)
  plan(watcher.dueInMs)
}

export function unwatch(watcher: Watcher): void {
  watchers.delete(watcher)
  if (watchers.size === 0) cancelPlan()
}
