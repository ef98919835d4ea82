import { anyTimer } from '../signs.ts'
import type { Waiting } from '../types.ts'
import type { Descriptors } from './descriptors.ts'
import { hasTimeout } from './timeouts.ts'

export interface Thread {
  syscall: string | undefined
  wchan: string | undefined
}

interface Sleeper extends Descriptors {
  state: string
  threads: Thread[]
  isConnected: boolean
}

// Kernels name these places in several ways.
const AT_FILE_LOCK = /lock_inode_wait|lock_file_wait|flock|setlk/
const AT_PIPE = /pipe|fifo|wait_for_partner|unix_stream|sock_alloc_send/
const AT_CHILD = /do_wait|sigsuspend/

function obstacleOf({ threads, isConnected, watchesFiles }: Sleeper): Waiting['waitsOn'] {
  const places = threads.map(({ wchan = '' }) => wchan)
  const isAt = (place: RegExp): boolean => places.some((wchan) => place.test(wchan))
  // Idle workers wait on a futex too, so that means a lock only when every thread does.
  if (isAt(AT_FILE_LOCK) || places.every((wchan) => wchan.includes('futex'))) return 'lock'
  if (isAt(AT_PIPE)) return 'pipe'
  if (isAt(AT_CHILD)) return 'child'
  if (isConnected) return 'connection'
  return watchesFiles ? 'files' : null
}

export function waitingOf(sleeper: Sleeper): Waiting {
  if (sleeper.state === 'T') return { hasTimer: false, waitsOn: 'resumption' }
  // The kernel may be hard at work for it.
  if (sleeper.state === 'D') return { hasTimer: null, waitsOn: 'disk' }
  const timeouts = sleeper.threads.map(({ syscall, wchan }) => hasTimeout(syscall, wchan))
  return { hasTimer: anyTimer([sleeper.hasArmedTimer, ...timeouts]), waitsOn: obstacleOf(sleeper) }
}
