// Decides when processes are sampled. One timer and one sample serve all that is due, under one CPU budget:
// watchers, which sample as a matter of routine, and requests, which someone is waiting for.
import { canSample } from './read.ts'
import { ProcessTree } from './tree.ts'
import type { Detail, ProcessSample, Samples, TreeQuery } from './types.ts'
import { askWorker, pauseMs } from './worker.ts'

export interface Target {
  readonly tree: ProcessTree
  readonly detail: Detail
}

interface Due {
  /** Asked again and again, so it may move away at any time. When it comes nearer, call `watch` again. */
  readonly dueInMs: number
  /** How much sooner it will take a sample, to share one with another. */
  readonly leewayMs: number
}

export interface Watcher extends Target, Due {
  see(processes: ProcessSample[]): void
  failToSee(error: unknown): void
}

type Found = Map<ProcessTree, ProcessSample[]>

interface Request extends Due {
  readonly isPaced: boolean
  targets(): Target[]
  answer(found?: Found): void
}

/** Samples that could not wait are made up for, but no poll is starved for long. */
const MOST_OWED_MS = 3000

/** A share of one core. Each sample is followed by a rest, and a little unused rest is saved up. */
class Budget {
  restUntil = -Infinity
  private readonly share: number
  private readonly mostSavedMs: number

  constructor(share: number, mostSavedMs: number) {
    this.share = share
    this.mostSavedMs = mostSavedMs
  }

  spend(costMs: number): void {
    const [now, restMs] = [performance.now(), costMs / this.share]
    const owedUntil = Math.min(this.restUntil, now + MOST_OWED_MS)
    this.restUntil = Math.max(owedUntil, now - this.mostSavedMs) + restMs
  }
}

const budget = new Budget(0.02, 4000)
/** The part of it that is kept for watchers, and is all that they may have. */
const routineBudget = new Budget(0.005, 10_000)
/** A poll leaves this much of the saved rest for a request that cannot wait. */
const RESERVE_MS = 1500
/** A failure costs the worker, and the next sample has to start another. */
const FAILURE = { costMs: 50, routineRestMs: 30_000 }
/** A timer can fire this much early. */
const TIMER_SLACK_MS = 1

const watchers = new Set<Watcher>()
const requests = new Set<Request>()
let timer: NodeJS.Timeout | undefined
let plannedAt = Infinity
let isSampling = false
/** During the pause after a failure, every sample fails at once, with the error of the first failure. */
let pause: { error: unknown; until: number } | undefined

const isPaused = (): boolean => pause !== undefined && performance.now() < pause.until

/** Whether a sample can be expected just now. */
export const canSampleNow = (): boolean => canSample && !isPaused()

const isDue = ({ dueInMs, leewayMs }: Due): boolean => dueInMs <= leewayMs

function plan(dueInMs: number, notBefore = -Infinity): void {
  const now = performance.now()
  const at = Math.max(now + dueInMs, notBefore)
  if (isSampling || at >= plannedAt) return
  clearTimeout(timer)
  plannedAt = at
  timer = setTimeout(() => void serveAllDue(), Math.max(1, Math.ceil(at - now))).unref()
}

function cancelPlan(): void {
  clearTimeout(timer)
  plannedAt = Infinity
}

async function ask(queries: TreeQuery[]): Promise<Samples> {
  if (isPaused()) throw pause!.error
  try {
    return await askWorker(queries)
  } catch (error) {
    if (pauseMs() > 0) {
      pause = { error: pause?.error ?? error, until: performance.now() + pauseMs() }
      throw pause.error
    }
    budget.spend(FAILURE.costMs)
    routineBudget.restUntil = performance.now() + FAILURE.routineRestMs
    throw error
  }
}

/** The shares are those of the sample's cost that each budget pays. */
async function take(targets: Target[], share: number, routineShare: number): Promise<Found> {
  const found: Found = new Map(targets.map(({ tree }) => [tree, []]))
  const details = new Map<ProcessTree, Detail>()
  for (const { tree, detail } of targets)
    if (!tree.isEmptied && (detail !== 'ports' || !details.has(tree))) details.set(tree, detail)
  if (details.size === 0) return found
  const { trees, costMs } = await ask([...details].map(([tree, detail]) => tree.queryFor(detail)))
  budget.spend(costMs * share)
  routineBudget.spend(costMs * routineShare)
  for (const [index, tree] of [...details.keys()].entries()) {
    found.set(tree, trees[index]!)
    tree.remember(trees[index]!)
  }
  return found
}

async function serve(due: Watcher[], asked: Request[]): Promise<void> {
  let found: Found | undefined
  try {
    const details = due.map(({ detail }) => detail)
    const targetsOf = (isPaced: boolean): Target[] =>
      asked.flatMap((request) => (request.isPaced === isPaced ? request.targets() : []))
    const charged = [...due, ...targetsOf(false)]
    const targets = [...charged, ...targetsOf(true)]
    if (canSample) found = await take(targets, charged.length / targets.length, due.length / targets.length)
    // A job may have printed or ended meanwhile.
    due.forEach((watcher, index) => {
      if (watchers.has(watcher) && isDue(watcher) && watcher.detail === details[index])
        watcher.see(found!.get(watcher.tree)!)
    })
  } catch (error) {
    for (const watcher of due) if (watchers.has(watcher)) watcher.failToSee(error)
  }
  for (const request of asked) request.answer(found)
}

async function serveAllDue(): Promise<void> {
  cancelPlan()
  isSampling = true
  // A request brings no watcher's sample forward, or watching would change what the status notes say.
  const hasRested = routineBudget.restUntil - performance.now() <= TIMER_SLACK_MS
  const isRoutine = hasRested && [...watchers].some(({ dueInMs }) => dueInMs <= TIMER_SLACK_MS)
  await serve(isRoutine ? [...watchers].filter(isDue) : [], [...requests].filter(isDue))
  isSampling = false
  for (const { dueInMs } of requests) plan(dueInMs)
  plan(
    [...watchers].reduce((soonest, { dueInMs }) => Math.min(soonest, dueInMs), Infinity),
    routineBudget.restUntil,
  )
}

/** Does nothing on a system that cannot be sampled. */
export function watch(watcher: Watcher): void {
  if (!canSample) return
  watchers.add(watcher)
  plan(watcher.dueInMs, routineBudget.restUntil)
}

export function unwatch(watcher: Watcher): void {
  watchers.delete(watcher)
  if (watchers.size + requests.size === 0) cancelPlan()
}

export interface Timing {
  /** The sample is taken about then, or as soon afterwards as the budget allows. */
  inMs?: number
  /** It is one of a series, and so gives way to others. */
  isPoll?: boolean
  /** Once this resolves the sample is wanted at once, poll or not. */
  sooner?: Promise<unknown>
  /** For a single answer that someone needs now. It is charged, but does not wait for the budget. */
  timeoutMs?: number
  /** The caller limits its own rate, and is not charged. Its short bursts would starve a port's polls for seconds. */
  isPaced?: boolean
}

/**
 * `targets` is called as the sample is taken. Resolves to nothing where it cannot be, or not in time. Only a
 * request with a timeout keeps the process alive.
 */
export function sample(
  targets: () => Target[],
  { inMs = 0, isPoll, sooner, timeoutMs, isPaced = false }: Timing,
): Promise<Found | undefined> {
  const { promise, resolve } = Promise.withResolvers<Found | undefined>()
  let dueAt = performance.now() + inMs
  const timeout = timeoutMs === undefined ? undefined : setTimeout(() => request.answer(), inMs + timeoutMs)
  const request: Request = {
    targets,
    isPaced,
    get dueInMs() {
      const allowedAt = timeout ? dueAt : budget.restUntil + (isPoll ? RESERVE_MS : 0)
      return Math.max(dueAt, allowedAt) - performance.now()
    },
    leewayMs: inMs / 2,
    answer(found) {
      requests.delete(request)
      clearTimeout(timeout)
      resolve(found)
    },
  }
  requests.add(request)
  plan(request.dueInMs)
  void sooner?.then(() => {
    ;[dueAt, isPoll] = [0, false]
    if (requests.has(request)) plan(request.dueInMs)
  })
  return promise
}
