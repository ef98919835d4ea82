// What two samples of a tree show. What that amounts to is for the activity chart to say.
import type { Obstacle, Signs } from '../../machines/activity.ts'
import type { ActivitySample, Listening } from './types.ts'

/** An idle server or watcher keeps house. Up to these it has not worked. */
const HOUSEKEEPING = { cpuShare: 0.03, cpuMs: 30, bytesPerMs: 16 }

/** Any other job has only ticked up to these. A hung JVM takes a third of that share, and reads a setting now and then. */
const TICKING = { cpuShare: 0.005, cpuMs: 30, bytesRead: 16 }

/** A rebuild takes more, and a server that ticks or a loop that prints a heartbeat less. */
const BUSY = { cpuShare: 0.1, cpuMs: 10 }

/** An event loop wakes itself with writes of this size, and one read may take several. */
const WAKE_UP_BYTES = 8

/** The most telling first: a pipeline that waits on a connection also waits on its pipes. */
const OBSTACLES: Obstacle[] = ['resumption', 'disk', 'lock', 'connection', 'pipe']

type Count = 'cpuMs' | 'childCpuMs' | 'bytesRead' | 'bytesWritten' | 'writes' | 'runMark'

export const anyTimer = (answers: (boolean | null)[]): boolean | null =>
  answers.includes(true) || (answers.includes(null) ? null : false)

const hasTimer = (processes: ActivitySample[]): boolean | null =>
  anyTimer(processes.map(({ hasTimer }) => hasTimer))

/**
 * A socket that listens, or an unconnected UDP socket, makes the whole job count as a server, so a hang beside one
 * is never reported.
 */
const listens = (processes: ActivitySample[]): boolean => processes.some((process) => process.listens)

export const portsOf = (processes: Pick<Listening, 'ports'>[]): number[] =>
  [...new Set(processes.flatMap(({ ports }) => ports))].sort((a, b) => a - b)

/** A count that the system does not tell is no sign of work. */
const total = (processes: ActivitySample[], count: Count): number =>
  processes.reduce((sum, process) => sum + (process[count] ?? 0), 0)

const watchesFiles = (processes: ActivitySample[]): boolean =>
  processes.some(({ watchesFiles, waitsOn }) => watchesFiles && waitsOn !== 'resumption')

/** If all are parents, the last of the line is out of sight. */
const isPartial = (processes: ActivitySample[]): boolean =>
  processes.some(({ isHidden }) => isHidden) || processes.every(({ waitsOn }) => waitsOn === 'child')

const waitsOn = (processes: ActivitySample[]): Obstacle | null =>
  OBSTACLES.find((obstacle) => processes.some(({ waitsOn }) => waitsOn === obstacle)) ?? null

/** A helper that reads a pipe, such as esbuild's, waits for the others, and they do not wait for it. */
const holdsOthersUp = ({ sleeps, isParent, waitsOn }: ActivitySample): boolean =>
  sleeps === false && !isParent && waitsOn !== 'pipe'

function maySleep(processes: ActivitySample[]): boolean {
  if (processes.some(({ sleeps }) => sleeps)) return true
  // Not a lock or a pipe: where timers are hidden, a sleeper seems to wait on one, and its reader does.
  if (processes.some(({ waitsOn }) => ['resumption', 'disk', 'connection'].includes(waitsOn ?? '')))
    return false
  if (hasTimer(processes) === null) return true
  return processes.some(({ sleeps }) => sleeps === null) && !processes.some(holdsOthersUp)
}

/** Each process with its earlier sample. Nothing if any has come or gone. */
function pairsOf(
  before: ActivitySample[],
  after: ActivitySample[],
): [ActivitySample, ActivitySample][] | undefined {
  const earlier = new Map(before.map((process) => [process.pid, process]))
  const isSame = ({ pid, born, childMark }: ActivitySample): boolean =>
    earlier.get(pid)?.born === born && earlier.get(pid)!.childMark === childMark
  if (before.length !== after.length || !after.every(isSame)) return undefined
  return after.map((process) => [earlier.get(process.pid)!, process])
}

function isMoreThanHousekeeping(growthOf: (count: Count) => number, elapsedMs: number): boolean {
  const [read, written] = [growthOf('bytesRead'), growthOf('bytesWritten')]
  // What a tree writes to wake itself, it also reads.
  const sentOut = written - read
  return (
    growthOf('cpuMs') > HOUSEKEEPING.cpuMs + HOUSEKEEPING.cpuShare * elapsedMs ||
    read + written > HOUSEKEEPING.bytesPerMs * elapsedMs ||
    (sentOut > 0 && (read === 0 || sentOut % WAKE_UP_BYTES !== 0))
  )
}

/** Any sign of life will do, except in a server or a watcher. */
export function hasWorked(before: ActivitySample[], after: ActivitySample[], elapsedMs: number): boolean {
  const pairs = pairsOf(before, after)
  if (pairs === undefined) return true
  if (listens(after) || watchesFiles(after))
    return isMoreThanHousekeeping((count) => total(after, count) - total(before, count), elapsedMs)
  return pairs.some(
    ([then, now]) => now.isRunnable || now.runMark !== then.runMark || now.bytesWritten !== then.bytesWritten,
  )
}

function isTick([then, now]: [ActivitySample, ActivitySample]): boolean {
  const growthOf = (count: Count): number => total([now], count) - total([then], count)
  const takenIn = growthOf('bytesRead') - growthOf('bytesWritten')
  return (
    !now.isRunnable &&
    now.receiveMark === then.receiveMark &&
    // A process that woke without a timer has had input.
    (growthOf('runMark') === 0 || then.hasTimer !== false) &&
    growthOf('bytesWritten') <= WAKE_UP_BYTES * growthOf('writes') &&
    takenIn >= 0 &&
    takenIn <= TICKING.bytesRead
  )
}

export const isMoreThanTicks = (
  before: ActivitySample[],
  after: ActivitySample[],
  elapsedMs: number,
): boolean =>
  !pairsOf(before, after)?.every(isTick) ||
  total(after, 'cpuMs') - total(before, 'cpuMs') > TICKING.cpuMs + TICKING.cpuShare * elapsedMs

const hasSleptInJava = ([then, now]: [ActivitySample, ActivitySample]): boolean =>
  now.timerMarks?.some((mark) => then.timerMarks?.includes(mark)) ?? false

/** A script that wakes from its sleeps has not: it may be printing into a buffer. */
export const hasOnlyTicked = (
  before: ActivitySample[],
  after: ActivitySample[],
  elapsedMs: number,
): boolean =>
  !isMoreThanTicks(before, after, elapsedMs) &&
  !pairsOf(before, after)!.some(hasSleptInJava) &&
  ![listens, watchesFiles, maySleep, isPartial].some((has) => has(after))

/** With the time of the children that have ended. */
export const cpuMsOf = (tree: ActivitySample[]): number => total(tree, 'cpuMs') + total(tree, 'childCpuMs')

function hasComputed(before: ActivitySample[], after: ActivitySample[], elapsedMs: number): boolean {
  const lasting = before.filter(({ pid }) => after.some((process) => process.pid === pid))
  // The first misses processes that have ended, and the second falls where no parent in the tree counts them.
  const cpuMs = Math.max(total(after, 'cpuMs') - total(lasting, 'cpuMs'), cpuMsOf(after) - cpuMsOf(before))
  return cpuMs > BUSY.cpuMs + BUSY.cpuShare * elapsedMs
}

const isQueued = (processes: ActivitySample[]): boolean =>
  processes.some(({ isRunnable, waitsOn }) => isRunnable || waitsOn === 'disk')

/** Where the time of ended children is not told, a new process is all that shows of a build made of brief processes. */
const hasNewWorker = (before: ActivitySample[], after: ActivitySample[]): boolean =>
  after.every(({ childCpuMs }) => childCpuMs === undefined) &&
  after.some(({ pid, sleeps }) => !sleeps && !before.some((process) => process.pid === pid))

/** Unlike `hasWorked`, this takes real work, or any thread's wait for a core or the disk at either sample. */
export const isBusy = (before: ActivitySample[], after: ActivitySample[], elapsedMs: number): boolean =>
  hasComputed(before, after, elapsedMs) ||
  hasNewWorker(before, after) ||
  [before, after].some((tree) => isQueued(tree) || tree.some(({ hasRunnableThread }) => hasRunnableThread))

/** Over many samples, even a loop that polls is caught in that queue now and then. */
export const isSteadilyBusy = (
  before: ActivitySample[],
  after: ActivitySample[],
  elapsedMs: number,
): boolean => hasComputed(before, after, elapsedMs) || (isQueued(before) && isQueued(after))

export const signsOf = (processes: ActivitySample[], worked: boolean): Signs => ({
  worked,
  listens: listens(processes),
  ports: portsOf(processes),
  hasTimer: hasTimer(processes),
  isPartial: isPartial(processes),
  waitsOn: waitsOn(processes),
  watchesFiles: watchesFiles(processes),
  maySleep: maySleep(processes),
})
