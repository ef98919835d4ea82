// `wchan` says where in the kernel a thread waits, which is the same place for an event loop with a timer
// and for one without. Only the arguments of its system call tell them apart.
import { anyTimer } from '../signs.ts'
import type { Waiting } from '../types.ts'
import type { Descriptors } from './descriptors.ts'

/** Which argument is the timeout: milliseconds, negative for none, or a pointer, null for none. */
type Timeout = { ms: number } | { pointer: number }

const CALLS: Record<string, Timeout & { x64: number; arm64?: number }> = {
  poll: { ms: 2, x64: 7 },
  ppoll: { pointer: 2, x64: 271, arm64: 73 },
  select: { pointer: 4, x64: 23 },
  pselect6: { pointer: 4, x64: 270, arm64: 72 },
  epoll_wait: { ms: 3, x64: 232 },
  epoll_pwait: { ms: 3, x64: 281, arm64: 22 },
  epoll_pwait2: { pointer: 3, x64: 441, arm64: 441 },
  futex: { pointer: 3, x64: 202, arm64: 98 },
  rt_sigtimedwait: { pointer: 2, x64: 128, arm64: 137 },
  semtimedop: { pointer: 3, x64: 220, arm64: 192 },
}

/** Kernels name these places in several ways. */
const PLACES = {
  fileLock: /lock_inode_wait|lock_file_wait|flock|setlk/,
  pipe: /pipe|fifo|wait_for_partner|unix_stream|sock_alloc_send/,
  // The whole name, since `futex_do_wait` is where any idle thread waits.
  child: /^_*do_wait\b|sigsuspend/,
  input: /wait_woken|sk_wait_data|csk_accept|wait_for_more_packets|inotify|eventfd|pause/,
}

/** `syscall` and `wchan` are the texts of a thread's files, or nothing where they could not be read. */
export function hasTimeout(
  syscall: string | undefined,
  wchan = '',
  arch: string = process.arch,
): boolean | null {
  if (wchan.includes('nanosleep')) return true
  const [number, ...values] = syscall?.split(' ') ?? []
  const call = Object.values(CALLS).find((known) => known[arch as 'x64' | 'arm64'] === Number(number))
  if (call === undefined) return Object.values(PLACES).some((place) => place.test(wchan)) ? false : null
  return 'ms' in call
    ? BigInt.asIntN(32, BigInt(values[call.ms]!)) >= 0n
    : BigInt(values[call.pointer]!) !== 0n
}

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
