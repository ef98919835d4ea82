import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { statOf } from '../processes/linux/stat.ts'

function linuxStart(pid: number): string | undefined {
  const stat = statOf(pid)
  return stat && `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${stat.start}`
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

/** Whether the process that wrote a row is still there. Asks the system once per process id. */
export function livenessTest(): (row: { pid: number; process_start: string }) => boolean {
  const starts = new Map<number, string | undefined>()
  return ({ pid, process_start }) => {
    if (!starts.has(pid)) starts.set(pid, startOfProcess(pid))
    return starts.get(pid) === process_start
  }
}
