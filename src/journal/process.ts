import { execFileSync } from 'node:child_process'
import { linkAt, textAt } from '../processes/linux/proc.ts'
import { statOf } from '../processes/linux/stat.ts'

const bootId = (): string | undefined => textAt('sys/kernel/random/boot_id')?.trim()

function linuxStart(pid: number): string | undefined {
  const stat = statOf(pid)
  return stat && `${bootId()} ${stat.start}`
}

function psStart(pid: number): string | undefined {
  const env = { ...process.env, LC_ALL: 'C', TZ: 'UTC' }
  const line = execFileSync('ps', ['-o', 'stat=', '-o', 'lstart=', '-p', String(pid)], {
    env,
    encoding: 'utf8',
    timeout: 2000,
  })
  return /^\s*[^Z\s]\S*\s+(.*\S)/.exec(line)?.[1]
}

/** When a process started, which tells it from a later one with its id. Nothing if it is gone. */
export function startOfProcess(pid: number, platform = process.platform): string | undefined {
  try {
    process.kill(pid, 0)
    if (platform === 'win32') return 'unknown'
    return platform === 'linux' ? linuxStart(pid) : psStart(pid)
  } catch {
    return undefined
  }
}

/** What process ids and starts are counted from: on Linux a boot and a PID namespace, elsewhere process 1's start. */
export function systemNow(platform = process.platform): string | undefined {
  if (platform === 'linux') return `${bootId()} ${linkAt('self/ns/pid')}`
  try {
    return platform === 'win32' ? undefined : psStart(1)
  } catch {
    return undefined
  }
}

/** Births from another one mean nothing here. Only Linux counts them from a boot. */
export const pidSpace = (): string | undefined => (process.platform === 'linux' ? systemNow() : undefined)

/** The process that wrote a row. */
export interface Writer {
  pid: number
  process_start: string
  system?: string | null
}

/** `ps` rounds each of two times to a second. */
const ROUNDING_MS = 2000

const msBetween = (system: string | null | undefined, start: string | undefined): number =>
  Date.parse(`${start} UTC`) - Date.parse(`${system} UTC`)

/** Gives the function that says whether a writer is still there. It asks the system once per process id. */
export function livenessTest(platform = process.platform): (writer: Writer) => boolean {
  const starts = new Map<number, string | undefined>()
  let current: string | undefined
  return ({ pid, process_start, system }) => {
    if (!starts.has(pid)) starts.set(pid, startOfProcess(pid, platform))
    const start = starts.get(pid)
    if (start === undefined || start === process_start || platform === 'linux') return start === process_start
    // Where `ps` works a start out from the wall clock, a step moves it, and process 1's by as much.
    current ??= systemNow(platform)
    return Math.abs(msBetween(current, start) - msBetween(system, process_start)) <= ROUNDING_MS
  }
}
