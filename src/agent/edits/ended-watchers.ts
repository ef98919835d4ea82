// A watcher that exits after an edit has failed, whatever its exit code. Its excerpt covers only the last
// run, because the earlier runs do not explain the exit.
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
