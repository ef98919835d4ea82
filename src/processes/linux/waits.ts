import { anyTimer } from '../signs.ts'
import type { Waiting } from '../types.ts'
import type { Descriptors } from './descriptors.ts'
import { hasTimeout, PLACES } from './timeouts.ts'

export interface Thread {
  syscall: string | undefined
  wchan: string | undefined
}

interface Sleeper extends Descriptors {
  state: string
  catchesAlarm: boolean
  threads: Thread[]
  isConnected: boolean
}

function obstacleOf({ threads, isConnected, watchesFiles }: Sleeper): Waiting['waitsOn'] {
  const places = threads.map(({ wchan = '' }) => wchan)
  const isAt = (place: RegExp): boolean => places.some((wchan) => place.test(wchan))
  // Idle workers wait on a futex too, so that means a lock only when every thread does.
  if (isAt(PLACES.fileLock) || places.every((wchan) => wchan.includes('futex'))) return 'lock'
  if (isAt(PLACES.pipe)) return 'pipe'
  if (isAt(PLACES.child)) return 'child'
  if (isConnected) return 'connection'
  return watchesFiles ? 'files' : null
}

export function waitingOf(sleeper: Sleeper): Waiting {
  if (sleeper.state === 'T') return { hasTimer: false, waitsOn: 'resumption' }
  // The kernel may be hard at work for it.
  if (sleeper.state === 'D') return { hasTimer: null, waitsOn: 'disk' }
  const timeouts = sleeper.threads.map(({ syscall, wchan }) => hasTimeout(syscall, wchan))
  const waitsOn = obstacleOf(sleeper)
  // An alarm cannot be seen. With an obstacle in sight it would only be a timeout.
  const alarm = waitsOn === null && sleeper.catchesAlarm ? null : false
  return { hasTimer: anyTimer([sleeper.hasArmedTimer, alarm, ...timeouts]), waitsOn }
}
