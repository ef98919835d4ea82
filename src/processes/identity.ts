// A pid can be given out again, so a process is known by its pid and the time at which it started.
import { linkAt, textAt } from './linux/proc.ts'
import { bornOf, statOf, TICK_MS } from './linux/stat.ts'
import { bornAt, readPs } from './macos/ps.ts'
import type { ProcessId } from './types.ts'

/** `ps` gives whole seconds, and a child's start is noted a moment after it. */
export const toleranceMs = (platform: NodeJS.Platform): number => (platform === 'linux' ? 0 : 2000)

/** For a child that has only just been spawned. Asking `ps` would cost more than the spawn did. */
export function idOfChild(pid: number): ProcessId | undefined {
  const born = process.platform === 'linux' ? bornOf(pid) : Date.now()
  return born === undefined ? undefined : { pid, born }
}

/** Some process has that id. Unlike a sample this is quick, and so may be asked on a host's thread. */
export function exists(pid: number): boolean {
  try {
    return process.platform === 'linux' ? statOf(pid) !== undefined : process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

const bootId = (): string | undefined => textAt('sys/kernel/random/boot_id')?.trim()

/** Ids from another one mean nothing here. Only Linux counts them from a boot, and in a namespace. */
export const pidSpace = (): string | undefined =>
  process.platform === 'linux' ? `${bootId()} ${linkAt('self/ns/pid')}` : undefined

/** A harness's identity, in the form that the history's format gives it. */
export interface StoredId {
  pid: number
  process_start: string
  /** What that start is counted from: the `pidSpace`, or where there is none process 1's start. */
  system?: string | null
}

/** Nothing if the process is gone. */
function storedStartOf(pid: number, platform: NodeJS.Platform): string | undefined {
  try {
    if (pid !== 1) process.kill(pid, 0)
    if (platform === 'win32') return 'unknown'
    if (platform !== 'linux') return readPs(pid)[0]?.start
    const stat = statOf(pid)
    return stat && `${bootId()} ${stat.born / TICK_MS}`
  } catch {
    return undefined
  }
}

export function storedIdOf(pid: number, platform = process.platform): Required<StoredId> {
  const system = platform === 'linux' ? pidSpace() : platform === 'win32' ? null : storedStartOf(1, platform)
  return { pid, process_start: storedStartOf(pid, platform) ?? 'unknown', system: system ?? null }
}

let own: Required<StoredId> | undefined

export const ownStoredId = (): Required<StoredId> => (own ??= storedIdOf(process.pid))

/** Gives the function that says whether a harness is still there. It asks the system once per pid. */
export function livenessTest(platform = process.platform): (harness: StoredId) => boolean {
  const starts = new Map<number, string | undefined>(own && [[own.pid, own.process_start]])
  function startOf(pid: number): string | undefined {
    if (!starts.has(pid)) starts.set(pid, storedStartOf(pid, platform))
    return starts.get(pid)
  }
  return ({ pid, process_start, system }) => {
    const start = startOf(pid)
    if (start === undefined || start === process_start || platform === 'linux') return start === process_start
    // Where `ps` works a start out from the wall clock, a step moves it, and process 1's by as much.
    const stepMs = bornAt(startOf(1)) - bornAt(system)
    return Math.abs(bornAt(start) - stepMs - bornAt(process_start)) <= toleranceMs(platform)
  }
}
