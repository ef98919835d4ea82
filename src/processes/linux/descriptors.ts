import { linkAt, namesAt, textAt } from './proc.ts'

export interface Descriptors {
  socketInodes: string[]
  watchesFiles: boolean
  hasArmedTimer: boolean
}

/** Node's pipes are sockets, so a standard stream is passed over: it would cost every job the socket tables. */
const isStandardStream = (descriptor: string): boolean => Number(descriptor) <= 2

const isArmed = (pid: number, descriptor: string): boolean =>
  !textAt(`${pid}/fdinfo/${descriptor}`)?.includes('it_value: (0, 0)')

export function descriptorsOf(pid: number): Descriptors {
  const open = (namesAt(`${pid}/fd`) ?? [])
    .filter((descriptor) => !isStandardStream(descriptor))
    .map((descriptor) => ({ descriptor, target: linkAt(`${pid}/fd/${descriptor}`) ?? '' }))
  return {
    socketInodes: open.flatMap(({ target }) => /^socket:\[(\d+)]$/.exec(target)?.[1] ?? []),
    watchesFiles: open.some(({ target }) => target === 'anon_inode:inotify'),
    hasArmedTimer: open.some(
      ({ descriptor, target }) => target === 'anon_inode:[timerfd]' && isArmed(pid, descriptor),
    ),
  }
}
