// A job's spec has its command, and not the folder that it runs in. The call of the shell tool has both.
import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { SHELL_KINDS } from '../../config/kinds.ts'
import type { ShellCall } from '../../core/contract/shell.ts'
import type { ToolCall } from '../../core/contract/types.ts'
import type { DescribeOwner } from '../../core/observe/record.ts'
import { internalsOf, type JobMonitor } from '../../core/observe/types.ts'
import { maskText } from '../../text/secrets.ts'

export interface Execution {
  name: string
  callId: string
  agent?: { id: string }
  arguments?: Record<string, unknown> | null
}

export interface ToolResult {
  isError: boolean
  content: { text?: string }[]
  value?: { kind?: unknown; jobId?: unknown } | null
}

interface StartingJob {
  kind: string
  label: string
  owner: { id: string | undefined }
  toolCall: ToolCall | undefined
}

/** Calls whose result never came, as when the tool registry was reloaded, are forgotten beyond this. */
const MOST_UNDER_WAY = 200

export function shellCallOf({ agent, arguments: args }: Execution, describeOwner: DescribeOwner): ShellCall {
  const workdir = typeof args?.workdir === 'string' ? args.workdir : ''
  const folder = resolve((agent && describeOwner(agent.id)?.folder) ?? '', workdir)
  return { folder, isForeground: args?.run_in_background !== true }
}

/** The call's command as a job's label would have it. */
export function commandOf({ arguments: args }: Execution, monitor: JobMonitor): string {
  const command = String(args?.command)
  return internalsOf(monitor).masksSecrets() ? maskText(command) : command
}

/** Gives the function that finds the call which is starting a job. */
export function followShellCalls(
  ctx: Context,
  describeOwner: DescribeOwner,
): (job: StartingJob) => ShellCall | undefined {
  let underWay: Execution[] = []
  const hearCall = (call: Execution, next: () => unknown): unknown => {
    if (SHELL_KINDS.includes(call.name)) underWay = [...underWay.slice(-MOST_UNDER_WAY), call]
    return next()
  }
  const forget = ({ callId, agent }: Execution): void =>
    void (underWay = underWay.filter((call) => call.callId !== callId || call.agent !== agent))
  ctx.on('tools/pre-execute' as never, hearCall as never)
  ctx.on('tools/result' as never, forget as never)

  // A shell's tool has the name of its jobs' kind, and gives each job its command as the label.
  return ({ kind, label, owner, toolCall }) => {
    const call = underWay.find(
      ({ name, agent, callId, arguments: args }) =>
        name === kind &&
        agent?.id === owner.id &&
        args?.command === label &&
        (toolCall?.callId ?? callId) === callId,
    )
    if (call === undefined) return undefined
    forget(call)
    return shellCallOf(call, describeOwner)
  }
}
