// `wchan` says where in the kernel a thread waits, which is the same place for an event loop with a timer
// and for one without. Only the arguments of its system call tell them apart.
import { anyTimer } from '../signs.ts'
import type { Waiting } from '../types.ts'
import type { Descriptors } from './descriptors.ts'

interface Call {
  x64: number
  arm64?: number
  /** Which argument is the timeout: milliseconds, negative for none, or a pointer, null for none. */
  timeout: { ms: number } | { pointer: number }
  /** Where it waits for descriptors too: as an event loop, or for as many as that argument says. */
  descriptors?: 'event loop' | { count: number }
}

const CALLS: Record<string, Call> = {
  nanosleep: { x64: 35, arm64: 101, timeout: { pointer: 0 } },
  clock_nanosleep: { x64: 230, arm64: 115, timeout: { pointer: 2 } },
  poll: { x64: 7, timeout: { ms: 2 }, descriptors: { count: 1 } },
  ppoll: { x64: 271, arm64: 73, timeout: { pointer: 2 }, descriptors: { count: 1 } },
  select: { x64: 23, timeout: { pointer: 4 }, descriptors: { count: 0 } },
  pselect6: { x64: 270, arm64: 72, timeout: { pointer: 4 }, descriptors: { count: 0 } },
  epoll_wait: { x64: 232, timeout: { ms: 3 }, descriptors: 'event loop' },
  epoll_pwait: { x64: 281, arm64: 22, timeout: { ms: 3 }, descriptors: 'event loop' },
  epoll_pwait2: { x64: 441, arm64: 441, timeout: { pointer: 3 }, descriptors: 'event loop' },
  futex: { x64: 202, arm64: 98, timeout: { pointer: 3 } },
  rt_sigtimedwait: { x64: 128, arm64: 137, timeout: { pointer: 2 } },
  semtimedop: { x64: 220, arm64: 192, timeout: { pointer: 3 } },
}

/** It goes on with a timed wait, or with any `poll`, after the process was suspended. */
const RESTART_SYSCALL: Record<string, number> = { x64: 219, arm64: 128 }

/** A runtime's own timers are shorter. A longer one is the program's sleep, or the timeout of its request. */
const LONGEST_TICK_MS = 2000
/** All but this one. V8 may set it again and again, and it hides any longer timer of the program's. */
const V8_TICK_MS = { shortest: 7000, longest: 8100 }

/** Kernels name these places in several ways. */
const PLACES = {
  fileLock: /lock_inode_wait|lock_file_wait|flock|setlk/,
  pipe: /pipe|fifo|wait_for_partner|unix_stream|sock_alloc_send/,
  // The whole name, since `futex_do_wait` is where any idle thread waits.
  child: /^_*do_wait\b|sigsuspend/,
  input: /wait_woken|sk_wait_data|csk_accept|wait_for_more_packets|inotify|eventfd|pause/,
}

/** The texts of a thread's files, or nothing where they could not be read. */
export interface Thread {
  syscall: string | undefined
  wchan: string | undefined
}

interface Timer {
  /** Where the call shows it. */
  ms?: number
  /** What else would end the wait. */
  orElse?: 'event loop' | 'input'
}

/** `null` if the system does not tell. */
function timerOf({ syscall, wchan = '' }: Thread, arch: string): Timer | false | null {
  const [number, ...values] = syscall?.split(' ') ?? []
  if (/nanosleep|restart_syscall/.test(wchan)) return {}
  if (Number(number) === RESTART_SYSCALL[arch]) return /poll|^0?$/.test(wchan) ? null : {}
  const call = Object.values(CALLS).find((known) => known[arch as 'x64' | 'arm64'] === Number(number))
  if (call === undefined) return Object.values(PLACES).some((place) => place.test(wchan)) ? false : null
  const { timeout, descriptors } = call
  const isGiven = (argument: number): boolean => BigInt(values[argument]!) !== 0n
  const orElse =
    typeof descriptors !== 'object' ? descriptors : isGiven(descriptors.count) ? 'input' : undefined
  if ('pointer' in timeout) return isGiven(timeout.pointer) && { orElse }
  const ms = Number(BigInt.asIntN(32, BigInt(values[timeout.ms]!)))
  return ms >= 0 && { ms, orElse }
}

export function hasTimeout(
  syscall: string | undefined,
  wchan?: string,
  arch: string = process.arch,
): boolean | null {
  const timer = timerOf({ syscall, wchan }, arch)
  return timer && true
}

interface Sleeper extends Descriptors {
  name: string
  state: string
  catchesAlarm: boolean
  /** In the order in which they began. */
  threads: Thread[]
  isConnected: boolean
  isParent: boolean
}

/** Only the main thread counts, since runtimes keep timers on their others. */
function sleeps({ name, threads, isConnected, isParent }: Sleeper, arch: string): boolean | null {
  // The JVM's first thread only waits for its second.
  const main = threads[name === 'java' ? 1 : 0]
  const timer = main && timerOf(main, arch)
  if (!timer) return false
  const { ms = 0, orElse } = timer
  // A parent has its child to wait for.
  if (orElse === 'event loop' && ms >= V8_TICK_MS.shortest && ms <= V8_TICK_MS.longest)
    return isParent ? false : null
  return ms > LONGEST_TICK_MS || orElse === undefined || (orElse === 'input' && !isConnected)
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
  const timeouts = sleeper.threads.map(({ syscall, wchan }) => hasTimeout(syscall, wchan, arch))
  const waitsOn = obstacleOf(sleeper)
  // An alarm cannot be seen. With an obstacle in sight it would only be a timeout.
  const alarm = waitsOn === null && sleeper.catchesAlarm ? null : false
  return {
    hasTimer: anyTimer([sleeper.hasArmedTimer, alarm, ...timeouts]),
    sleeps: sleeps(sleeper, arch),
    waitsOn,
  }
}
