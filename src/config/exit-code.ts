import { SHELL_KINDS } from './kinds.ts'

/** Fills in a job's `exitCode`, which before harness 0.2.3 a shell gives only in words. */
export function completeExitCode(job: { kind: string; detail?: string; exitCode?: number }): void {
  const code = SHELL_KINDS.includes(job.kind) && /^exit code: (-?\d+)(?=;|$)/.exec(job.detail ?? '')?.[1]
  if (code) job.exitCode ??= Number(code)
}
