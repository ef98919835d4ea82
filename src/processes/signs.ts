// What two samples of a tree show. What that amounts to is for the activity chart to say.
import type { Obstacle, Signs } from '../../machines/activity.ts'
import type { Listening, ActivitySample } from './types.ts'

/** An idle server ticks. Up to these it has not worked. */
const TICKING = { cpuShare: 0.03, cpuMs: 30, bytesPerMs: 16 }

/** A rebuild takes more, and a server that ticks or a loop that prints a heartbeat less. */
const BUSY = { cpuShare: 0.1, cpuMs: 10 }

/** An event loop wakes itself with writes of this size, and one read may take several. */
const WAKE_UP_BYTES = 8

/** The most telling first: a pipeline that waits on a connection also waits on its pipes. */
const OBSTACLES: Obstacle[] = ['resumption', 'disk', 'lock', 'connection', 'pipe', 'files']

type Count = 'cpuMs' | 'bytesRead' | 'bytesWritten'

export const anyTimer = (answers: (boolean | null)[]): boolean | null =>
  answers.includes(true) || (answers.includes(null) ? null : false)

const listens = (processes: ActivitySample[]): boolean => processes.some((process) => process.listens)

export const portsOf = (processes: Pick<Listening, 'ports'>[]): number[] =>
  [...new Set(processes.flatMap(({ ports }) => ports))].sort((a, b) => a - b)

const total = (processes: ActivitySample[], count: Count): number =>
  processes.reduce((sum, process) => sum + process[count], 0)

function isMoreThanTicking(growthOf: (count: Count) => number, elapsedMs: number): boolean {
  const [read, written] = [growthOf('bytesRead'), growthOf('bytesWritten')]
  // What a tree writes to wake itself, it also reads.
  const sentOut = written - read
  return (
    growthOf('cpuMs') > TICKING.cpuMs + TICKING.cpuShare * elapsedMs ||
    read + written > TICKING.bytesPerMs * elapsedMs ||
    (sentOut > 0 && (read === 0 || sentOut % WAKE_UP_BYTES !== 0))
  )
}

export function hasWorked(before: ActivitySample[], after: ActivitySample[], elapsedMs: number): boolean {
  const earlier = new Map(before.map((process) => [process.pid, process]))
  const hasChanged = (field: keyof ActivitySample): boolean =>
    after.some((process) => earlier.get(process.pid)?.[field] !== process[field])
  if (before.length !== after.length || hasChanged('born') || hasChanged('childMark')) return true
  if (listens(after))
    return isMoreThanTicking((count) => total(after, count) - total(before, count), elapsedMs)
  return after.some(({ isRunnable }) => isRunnable) || hasChanged('runMark') || hasChanged('bytesWritten')
}

/** Unlike `hasWorked`, which any sign of life satisfies, this takes real work. */
export function isBusy(before: ActivitySample[], after: ActivitySample[], elapsedMs: number): boolean {
  const lasting = before.filter(({ pid }) => after.some((process) => process.pid === pid))
  return (
    total(after, 'cpuMs') - total(lasting, 'cpuMs') > BUSY.cpuMs + BUSY.cpuShare * elapsedMs ||
    after.some(({ isRunnable, waitsOn }) => isRunnable || waitsOn === 'disk')
  )
}

export function signsOf(processes: ActivitySample[], worked: boolean): Signs {
  const waits = processes.map(({ waitsOn }) => waitsOn)
  return {
    worked,
    listens: listens(processes),
    ports: portsOf(processes),
    hasTimer: anyTimer(processes.map(({ hasTimer }) => hasTimer)),
    // If all are parents, the last of the line is out of sight.
    isPartial: processes.some(({ isHidden }) => isHidden) || waits.every((wait) => wait === 'child'),
    waitsOn: OBSTACLES.find((obstacle) => waits.includes(obstacle)) ?? null,
  }
}
