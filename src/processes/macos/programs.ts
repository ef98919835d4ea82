import { spawnSync } from 'node:child_process'

const OPTIONS = {
  env: { PATH: '/bin:/usr/bin:/usr/sbin', LC_ALL: 'C', TZ: 'UTC' },
  encoding: 'utf8',
  maxBuffer: 2 ** 26,
  timeout: 5000,
  killSignal: 'SIGKILL',
} as const

/** What it printed. Its exit code says little: both programs fail when a process that was named has ended. */
export function runProgram(program: 'ps' | 'lsof', args: string[]): string {
  const { error, stdout } = spawnSync(program, args, OPTIONS)
  if (error) throw error
  return stdout
}
