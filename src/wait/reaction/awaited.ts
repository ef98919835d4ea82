// Decides what a rebuilding job is still expected to print or do. That sets how long the job must be silent
// to count as at rest.
import type { Look } from '../../../machines/reaction.ts'
import type { ProcessView } from './process-view.ts'
import type { Result } from './results.ts'
import { isSummary, type RunOutput } from './run-output.ts'

export interface Rebuild {
  output: RunOutput
  processes: ProcessView
  isStarting: boolean
  /** `file` means that a tool call is known to have written a file. `command` means that a call may have. */
  edit: 'file' | 'command' | undefined
}

/** Type checkers and test runners end every run with a result. A server may just log after its build. */
const alwaysGivesResult = ({ tool }: Result, { isServer }: RunOutput): boolean =>
  tool === 'types' || tool === 'tests' || (tool === 'build' && !isServer)

function awaitedChecks({ output, processes }: Rebuild, from: number): string[] {
  return output.openSources.filter((source) => {
    const own = output.results.all.filter((result) => result.source === source)
    // If a server prints under the same prefix, the new lines may be the server's log and not a new run.
    const mayBeLog = own.some(
      ({ tool, end }) => tool === 'program' && (processes.isSeen ? output.isServer : end > from),
    )
    return !mayBeLog && own.some((result) => alwaysGivesResult(result, output))
  })
}

function awaitsSilentTests({ output, processes, edit }: Rebuild, from: number): boolean {
  const { all } = output.results
  const isSilent = output.openSources.length === 0 && all.every(({ end }) => end <= from)
  const hasTestsToRun =
    edit !== undefined &&
    [...output.endings.values()].some(({ rule, line }) => rule.startsSilently && line.end <= from)
  return hasTestsToRun && (processes.hasWorkers || (isSilent && processes.hasComputedSinceEdit))
}

export function awaitedIn(rebuild: Rebuild): Look['awaits'] {
  const { output, processes, isStarting, edit } = rebuild
  // A result after this offset belongs to the current rebuild.
  const from = Math.max(output.editedFrom, output.pending.restedTo)
  const { results, openSources } = output
  const checks = awaitedChecks(rebuild, from)
  if (
    checks.length > 0 &&
    !processes.hasWorkers &&
    checks.every((source) => output.endsWithException(source))
  )
    return 'likely result'
  if (checks.length > 0) return processes.isSeen ? 'result' : 'unseen result'
  if (awaitsSilentTests(rebuild, from)) return 'result'
  const endings = [...output.endings.values()].filter(({ line }) => line.end > from)
  if (endings.some(({ rule }) => rule.outcome === 'crashed')) return 'nothing'
  if (endings.some(({ rule, isOpen }) => rule.unlessTraceback && isOpen) && !processes.isSeen)
    return 'likely result'
  if (processes.missingPorts.length > 0 && (processes.hasOtherPorts || openSources.length > 0))
    return processes.mayRegainPorts ? 'result' : 'more output'
  if (isStarting && results.all.length === 0) return processes.ports.length > 0 ? 'nothing' : 'likely result'
  if (processes.reopenedPorts.length > 0) return 'nothing'
  const unanswered = openSources.filter(
    (open) =>
      !results.all.some(({ source, end }) => source === open && end > from) &&
      !output.pending.of(open, Infinity).some(isSummary),
  )
  // The old server may be slow to stop. If no file is known to have changed, a server's new lines are more
  // likely its log than a restart.
  const mayRestart = edit === 'file' || !output.isServer
  if (mayRestart && unanswered.some((source) => results.of(source, 'program'))) return 'likely result'
  return unanswered.length > 0 ? 'more output' : 'nothing'
}
