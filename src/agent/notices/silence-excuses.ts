// What explains a job's silence, though its processes do not show it.
import type { JobReport } from '../../core/observe/types.ts'
import { isWatchCommand } from '../../processes/watch-commands.ts'
import type { Host } from '../host.ts'
import type { Seen } from '../seen.ts'

export type Excuse = (job: JobReport, limitMs: number) => boolean

export function silenceExcuses({ ctx }: Host, seen: Seen): Excuse {
  /** By parent, since a job does not say which subagent is its own. */
  const subagentWorkedAt = new Map<string | undefined, number>()
  ctx.on('session/event', ({ header }) => {
    if (header?.origin === 'subagent') subagentWorkedAt.set(header.parentSession, performance.now())
  })

  const hasSubagentAtWork: Excuse = ({ kind, owner }, limitMs) =>
    (kind === 'subagent' || kind === 'workflow') &&
    performance.now() - (subagentWorkedAt.get(owner) ?? -Infinity) < limitMs

  return (job, limitMs) =>
    (job.owner !== undefined && seen.of(job.owner, job.id).knowsReady) ||
    hasSubagentAtWork(job, limitMs) ||
    (job.activity === undefined && isWatchCommand(job.label))
}
