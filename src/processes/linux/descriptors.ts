import { linkAt, namesAt, textAt } from './proc.ts'

export interface Descriptors {
  /** It is another user's, or has closed itself to us. */
  isHidden: boolean
  pipes: string[]
  socketInodes: string[]
  inotifies: string[]
  hasArmedTimer: boolean
}

/** Node's pipes are sockets, so a standard stream is passed over: it would cost every job the socket tables. */
const isStandardStream = (descriptor: string): boolean => Number(descriptor) <= 2

const isArmed = (pid: number, descriptor: string): boolean =>
  !textAt(`${pid}/fdinfo/${descriptor}`)?.includes('it_value: (0, 0)')

/** Node keeps the descriptor after its last watcher has closed. Where the system lists nothing, it may have some. */
export const hasWatches = (pid: number, inotify: string): boolean =>
  textAt(`${pid}/fdinfo/${inotify}`)?.includes('inotify wd:') ?? true

export function descriptorsOf(pid: number): Descriptors {
  const names = namesAt(`${pid}/fd`)
  const open = (names ?? []).map((descriptor) => ({
    descriptor,
    target: linkAt(`${pid}/fd/${descriptor}`) ?? '',
  }))
  return {
    isHidden: names === undefined || (open.length > 0 && open.every(({ target }) => target === '')),
    pipes: open.map(({ target }) => target).filter((target) => target.startsWith('pipe:')),
    socketInodes: open
      .filter(({ descriptor }) => !isStandardStream(descriptor))
      .flatMap(({ target }) => /^socket:\[(\d+)]$/.exec(target)?.[1] ?? []),
    inotifies: open
      .filter(({ target }) => target === 'anon_inode:inotify')
      .map(({ descriptor }) => descriptor),
    hasArmedTimer: open.some(
      ({ descriptor, target }) => target === 'anon_inode:[timerfd]' && isArmed(pid, descriptor),
    ),
  }
}
