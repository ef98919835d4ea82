import type { JobState } from '../../../machines/job.ts'
import { completeExitCode } from '../../config/exit-code.ts'
import { maskTexts } from '../../text/secrets.ts'
import { causeOf, chartStateOf, isProducerReported, viewOf, type Job, type Step } from '../job.ts'
import { maskedLeftovers } from './record.ts'
import type { JobReport, JobStep } from './types.ts'

function stepsOf(job: Job): JobStep[] {
  const { startedAt, record } = job
  const steps: Step[] = [
    { at: startedAt, event: 'STARTED', to: 'running' },
    ...(chartStateOf(job).steps ?? []),
  ]
  if (record)
    steps.push({ at: record.finishedAt, event: record.endedBy, to: record.state, note: record.detail })
  let from: JobState = 'registered'
  return steps.map(({ at, event, to, by, note, droppedBefore }) => {
    const step: JobStep = { at, event, from, to }
    if (by) step.by = by
    if (note !== undefined) step.note = note
    if (droppedBefore) step.droppedBefore = droppedBefore
    from = to
    return step
  })
}

export function reportOf(job: Job): JobReport {
  const { state, stoppedBy } = chartStateOf(job)
  const report: JobReport = Object.assign(viewOf(job), job.processes?.report, {
    state,
    ownerKey: job.owner.key,
    quiet: job.live?.isQuiet ?? false,
    producerReported: isProducerReported(job),
    collected: job.output.isCollected,
    steps: stepsOf(job),
  })
  const silentMs = job.live?.silentMs
  if (silentMs !== undefined) report.silentMs = Math.floor(silentMs)
  if (job.live?.progressLine !== undefined) report.progressLine = job.live.progressLine
  if (stoppedBy) report.stoppedBy = stoppedBy
  if (job.record) report.cause = causeOf(job.record)
  if (job.shell) report.shell = structuredClone(job.shell)
  completeExitCode(report)
  if (!job.masksSecrets) return Object.assign(report, { unmasked: true })
  for (const step of report.steps) maskTexts(step, ['note'])
  if (report.leftovers) report.leftovers = maskedLeftovers(report.leftovers)
  return maskTexts(report, ['label', 'detail', 'progress', 'progressLine'])
}
