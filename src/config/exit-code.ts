import { SHELL_KINDS } from './kinds.ts'

/** Before harness 0.2.3 a shell gives its exit code only in words. */
export function exitCodeIn({ kind, detail = '' }: { kind: string; detail?: string }): number | undefined {
  const code = SHELL_KINDS.includes(kind) ? /^exit code: (-?\d+)(?=;|$)/.exec(detail)?.[1] : undefined
  return code === undefined ? undefined : Number(code)
}
