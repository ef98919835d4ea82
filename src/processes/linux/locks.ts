import type { Peer } from '../types.ts'
import { textAt } from './proc.ts'
import { PLACES, type Thread } from './timers.ts'

/** A lock's holder and those who wait for it share a number. Such as `3: -> FLOCK  ADVISORY  WRITE 4211 …`. */
const ROW = /^(?<lock>\d+): +(?<waits>-> +)?\w+ +\w+ +\w+ +(?<pid>\d+) /gm

/** Who holds the file locks that a process waits for. */
export function lockHoldersFor(waiter: number, threads: Thread[]): Peer[] {
  if (!threads.some(({ wchan = '' }) => PLACES.fileLock.test(wchan))) return []
  const rows = [...(textAt('locks') ?? '').matchAll(ROW)].map(({ groups }) => groups!)
  const wanted = rows.filter(({ waits, pid }) => waits && Number(pid) === waiter).map(({ lock }) => lock)
  return rows
    .filter(({ lock, waits }) => !waits && wanted.includes(lock))
    .map(({ pid }): Peer => `pid ${Number(pid)}`)
}
