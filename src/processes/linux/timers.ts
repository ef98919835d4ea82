// `wchan` says where in the kernel a thread waits, which is the same place for an event loop with a timer
// and for one without. Only the arguments of its system call tell them apart.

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

/** Kernels name these places in several ways. */
export const PLACES = {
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
export function timerOf({ syscall, wchan = '' }: Thread, arch: string): Timer | false | null {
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

export const hasTimeout = (thread: Thread, arch: string = process.arch): boolean | null =>
  timerOf(thread, arch) && true
