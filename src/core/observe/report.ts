import type { JobState } from '../../../machines/job.ts'
import { viewOf, type Job, type Owner } from '../job.ts'
import type { JobReport, JobStep, OwnerReport } from './types.ts'
import type { TrailStep } from '../lifecycle/trail.ts'

function stepsOf(job: Job): JobStep[] {
  const steps: TrailStep[] = [{ at: job.startedAt, event: 'STARTED', to: 'running' }, ...(job.trail ?? [])]
  if (job.endedBy) steps.push({ at: job.finishedAt!, event: job.endedBy, to: job.state, note: job.detail })
  let from: JobState = 'registered'
  return steps.map(({ at, event, to, by, note }) => {
    const step: JobStep = { at, event, from, to }
    if (by) step.by = by
    if (note !== undefined) step.note = note
    from = to
    return step
  })
}

export function reportOf(job: Job): JobReport {
  const { state, isQuiet: quiet, producerReported, collected, stoppedBy } = job
  const ownerKey = job.owner.actor.sessionId
  const report: JobReport = Object.assign(viewOf(job), {
    state,
    ownerKey,
    quiet,
    producerReported,
    collected,
    steps: stepsOf(job),
  })
  const silentMs = job.live?.watchdog?.silentMs
  if (silentMs !== undefined) report.silentMs = Math.floor(silentMs)
  if (stoppedBy) report.stoppedBy = stoppedBy
  if (!job.live) report.cause = job.cause
  return report
}

export function ownerReportOf({ id, actor }: Owner): OwnerReport {
  const { value: state, context } = actor.getSnapshot()
  return {
    key: actor.sessionId,
    ...(id !== undefined && { id }),
    state,
    live: context.slots.length,
    limit: context.limit,
  }
}
