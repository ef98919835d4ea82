// The result of a foreground command, as the harness's shell tools give it.
import { z } from 'zod'
import { hiderOfFailure } from './pipes.ts'
import { parseCommand } from './syntax.ts'

const stream = z.object({ text: z.string(), truncated: z.boolean(), spillPath: z.string().optional() })

export const foregroundResult = z.object({ exitCode: z.number().nullable(), stdout: stream, stderr: stream })

export type ForegroundResult = z.output<typeof foregroundResult>

/** The command exited with 0, and no pipe hid a failure. */
export function hasPassed(
  command: string,
  kind: string,
  { exitCode, stdout, stderr }: ForegroundResult,
): boolean {
  if (exitCode !== 0) return false
  const script = parseCommand(command, kind)
  return !(script && hiderOfFailure(script, (bytes) => `${stdout.text}\n${stderr.text}`.slice(-bytes)))
}
