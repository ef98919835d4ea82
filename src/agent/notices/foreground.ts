// From harness 0.1.7 a foreground command is a job too. Such jobs are marked in the history, so that the
// notice after a crash can tell them from background jobs.
import { changeAgentState, localRegistry } from '../../catalog/sources.ts'
import { internalsOf } from '../../core/observe/types.ts'
import type { Host } from '../host.ts'

export function markForegroundCommands(host: Host): void {
  function mark(id: string, isForeground: true | null): void {
    const job = localRegistry(host).job(id)
    if (job) changeAgentState(host, job.record, { isForeground })
  }

  host.onJobEvent(({ type, job: { id }, transient }) => {
    // Deferred, because the journal's listener may not have received this event yet.
    if (type === 'registered' && transient && internalsOf(host.monitor).shellCallOf(id)?.isForeground)
      queueMicrotask(() => mark(id, true))
  })
  host.onToolResult((_call, { value }) => value?.kind === 'promoted' && mark(String(value.jobId), null))
}
