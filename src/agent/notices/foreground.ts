// From 0.1.7 a foreground command is a job too. The history is told which, for the notice after a crash.
import { changeAgentState, localRegistry } from '../../catalog/sources.ts'
import { SHELL_KINDS } from '../../config/kinds.ts'
import { maskText } from '../../text/secrets.ts'
import type { Host, ToolCall } from '../host.ts'

/** A shell's tool has the name of its jobs' kind, and gives each job its command as the label. */
const commandOf = ({ name, agent, arguments: args }: ToolCall): string | undefined =>
  SHELL_KINDS.includes(name) && args?.run_in_background !== true
    ? `${agent.id} ${maskText(String(args?.command))}`
    : undefined

export function markForegroundCommands(host: Host): void {
  const underWay = new Set<string | undefined>()

  function mark(id: string, isForeground: true | null): void {
    const job = localRegistry(host).job(id)
    if (job) changeAgentState(host, job.record, { isForeground })
  }

  host.onToolCall((call) => underWay.add(commandOf(call)))
  host.onJobEvent(({ type, job: { id, owner, label }, transient }) => {
    // The journal may have yet to hear of the job.
    if (type === 'registered' && transient && underWay.has(`${owner} ${maskText(label)}`))
      queueMicrotask(() => mark(id, true))
  })
  host.onToolResult((call, { value }) => {
    underWay.delete(commandOf(call))
    if (value?.kind === 'promoted') mark(String(value.jobId), null)
  })
}
