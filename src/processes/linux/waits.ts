// What a process waits for, from what its threads do.
import { anyTimer } from '../signs.ts'
import type { Waiting } from '../types.ts'
import type { Descriptors } from './descriptors.ts'
import { hasTimeout, PLACES, timerOf, type Thread } from './timers.ts'

/** A runtime's own timers are shorter. A longer one is the program's sleep, or the timeout of its request. */
const LONGEST_TICK_MS = 2000
/** All but this one. V8 may set it again and again, and it hides any longer timer of the program's. */
const V8_TICK_MS = { shortest: 7000, longest: 8100 }

interface Sleeper extends Descriptors {
  name: string
  state: string
  catchesAlarm: boolean
  /** The process's first comes first. */
  threads: Thread[]
  isConnected: boolean
  isParent: boolean
}

function sleeps({ name, threads, isConnected, isParent }: Sleeper, arch: string): boolean | null {
  const timers = threads.map((thread) => timerOf(thread, arch) || undefined)
  // Runtimes keep timers on their other threads, but not of these two kinds.
  if (threads.some(({ wchan }) => wchan?.includes('nanosleep'))) return true
  // A parent, such as npm, may have a long timer left over and be waiting for its child.
  if (timers.some((timer) => (timer?.ms ?? 0) > V8_TICK_MS.longest)) return isParent ? null : true
  if (timers[0] === undefined) return false
  const { ms = 0, orElse } = timers[0]
  if (orElse === 'event loop' && ms >= V8_TICK_MS.shortest) return null
  // In Node a short timer may be a leaked interval. None keeps Python alive.
  const isPause = orElse === 'input' || name.startsWith('python')
  return ms > LONGEST_TICK_MS || orElse === undefined || (isPause && !isConnected)
}

function obstacleOf({ threads, isConnected }: Sleeper): Waiting['waitsOn'] {
  const places = threads.map(({ wchan = '' }) => wchan)
  const isAt = (place: RegExp): boolean => places.some((wchan) => place.test(wchan))
  // Idle workers wait on a futex too, so that means a lock only when every thread does.
  if (isAt(PLACES.fileLock) || places.every((wchan) => wchan.includes('futex'))) return 'lock'
  if (isAt(PLACES.pipe)) return 'pipe'
  if (isAt(PLACES.child)) return 'child'
  return isConnected ? 'connection' : null
}

export function waitingOf(sleeper: Sleeper, arch: string = process.arch): Waiting {
  if (sleeper.state === 'T') return { hasTimer: false, sleeps: false, waitsOn: 'resumption' }
  // The kernel may be hard at work for it.
  if (sleeper.state === 'D') return { hasTimer: null, sleeps: false, waitsOn: 'disk' }
  const timeouts = sleeper.threads.map((thread) => hasTimeout(thread, arch))
  const waitsOn = obstacleOf(sleeper)
  // An alarm cannot be seen. With an obstacle in sight it would only be a timeout.
  const alarm = waitsOn === null && sleeper.catchesAlarm ? null : false
  return {
    hasTimer: anyTimer([sleeper.hasArmedTimer, alarm, ...timeouts]),
    sleeps: sleeps(sleeper, arch),
    waitsOn,
  }
}
