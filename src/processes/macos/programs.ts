import { execFile, spawnSync } from 'node:child_process'
import { promisify } from 'node:util'

const OPTIONS = { env: { PATH: '/bin:/usr/bin:/usr/sbin', LC_ALL: 'C', TZ: 'UTC' }, maxBuffer: 2 ** 26 }

export async function runProgram(program: string, args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { ...OPTIONS, timeout: 10_000 })).stdout
  } catch (error) {
    // `lsof` exits with 1 when one of the processes has ended.
    const { code, stdout } = error as { code?: unknown; stdout: string }
    if (program === 'lsof' && code === 1) return stdout
    throw error
  }
}

/** What it printed within a short wait, even if it failed. */
export const runProgramNow = (program: string, args: string[]): string =>
  spawnSync(program, args, { ...OPTIONS, timeout: 2000, encoding: 'utf8' }).stdout ?? ''
