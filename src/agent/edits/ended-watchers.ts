// A watcher that an edit ends has failed, whatever its exit code. Its earlier runs explain nothing.
import type { Excerpts } from '../excerpts.ts'
import type { Host } from '../host.ts'
import type { Seen } from '../seen.ts'
import type { Edits } from './edits.ts'

export function excerptLastRuns(host: Host, edits: Edits, seen: Seen, excerpts: Excerpts): void {
  edits.on('end', (agent, { id, isWatcher, followsEdit, output }) => {
    const [log, { restedTo }] = [host.logOf(id)!, output.pending]
    if (!isWatcher || !followsEdit || restedTo <= 0 || log.end <= restedTo || host.monitor.job(id)!.stoppedBy)
      return
    excerpts.markFailed(log)
    seen.of(agent.id, id).add({ stretch: { from: 0, to: restedTo } })
  })
}
