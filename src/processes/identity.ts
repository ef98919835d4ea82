// A pid can be given out again, so a process is known by its pid and the time at which it started.
import type { ChildProcess } from 'node:child_process'
import { linkAt, textAt } from './linux/proc.ts'
import { bornOf, statOf, TICK_MS } from './linux/stat.ts'
import { bornAt, readPs } from './macos/ps.ts'
import type { ProcessId } from './types.ts'
import { isPresent, openPresencePipe } from './windows/presence.ts'
import { isRunnerScript } from './windows/runner.ts'

/** `ps` gives whole seconds, and a child's start is noted a moment after it. */
const PS_TOLERANCE_MS = 2000

/**
 * How much sooner and later than its id says a process may have started. Windows soon gives an id out again, so
 * there only the clock's step is allowed for a later start. A virus scanner can hold a spawn up for long.
 */
export function toleranceOf(platform: NodeJS.Platform): { soonerMs: number; laterMs: number } {
  if (platform === 'win32') return { soonerMs: 60_000, laterMs: 40 }
  const ms = platform === 'linux' ? 0 : PS_TOLERANCE_MS
  return { soonerMs: ms, laterMs: ms }
}

/** For a child that has only just been spawned. Asking `ps` would cost more than the spawn did. */
export function idOfChild({ pid, spawnargs }: ChildProcess): ProcessId | undefined {
  const born = process.platform === 'linux' ? bornOf(pid!) : Date.now()
  const isRunner = process.platform === 'win32' && isRunnerScript(spawnargs?.[1])
  return born === undefined ? undefined : { pid: pid!, born, ...(isRunner && { isRunner }) }
}

/** Windows has no process groups. So without a runner, a process that began after the last sample cannot be found. */
export const areAllTraceable = (ids: ProcessId[]): boolean =>
  process.platform !== 'win32' || (ids[0]?.isRunner ?? ids.length === 0)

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
  /**
   * What that start is counted from: the `pidSpace`, or where there is none process 1's start. On Windows, where
   * the start is unknown, the name of the harness's presence pipe.
   */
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

export const ownStoredId = (): Required<StoredId> =>
  (own ??= {
    ...storedIdOf(process.pid),
    ...(process.platform === 'win32' && { system: openPresencePipe() ?? null }),
  })

/** Gives the function that says whether a harness is still there. It asks the system once per harness. */
export function livenessTest(platform = process.platform): (harness: StoredId) => boolean {
  const starts = new Map<number, string | undefined>(own && [[own.pid, own.process_start]])
  function startOf(pid: number): string | undefined {
    if (!starts.has(pid)) starts.set(pid, storedStartOf(pid, platform))
    return starts.get(pid)
  }
  const pipes = new Map<string, boolean>(own?.system ? [[own.system, true]] : [])
  const hasPipe = (name: string): boolean => pipes.get(name) ?? pipes.set(name, isPresent(name)).get(name)!
  return ({ pid, process_start, system }) => {
    if (platform === 'win32' && system) return hasPipe(system)
    const start = startOf(pid)
    if (start === undefined || start === process_start || platform === 'linux') return start === process_start
    // Where `ps` works a start out from the wall clock, a step moves it, and process 1's by as much.
    const stepMs = bornAt(startOf(1)) - bornAt(system)
    return Math.abs(bornAt(start) - stepMs - bornAt(process_start)) <= PS_TOLERANCE_MS
  }
}
