import { contain } from '../../core/contract/foreign.ts'
import { causeOf, isProducerReported, statusOf, type Job } from '../../core/job.ts'
import { agentOf } from '../backend.ts'

interface RecordingSession {
  append(type: 'job/registered' | 'job/settled', data: object): unknown
}

/** A Session refuses `undefined` values, so absent fields are left out. */
function appendRecord(session: RecordingSession, job: Job): unknown {
  const { id: jobId, kind, label, startedAt, toolCall, record } = job
  const registration = {
    jobId,
    owner: job.owner.id,
    kind,
    label,
    startedAt,
    ...(toolCall && { toolCall: { ...toolCall } }),
  }
  if (record === undefined) return session.append('job/registered', registration)
  const { finishedAt, detail } = record
  const ending = {
    finishedAt,
    status: statusOf(job),
    cause: causeOf(record),
    producerReported: isProducerReported(job),
    ...(detail !== undefined && { detail }),
  }
  return session.append('job/settled', { ...registration, ...ending })
}

/** Only for hosts that know both record types: see `knowsJobRecords`. */
export function recordInSession(job: Job, warn: (message: string) => void): void {
  const agent = agentOf(job)
  if (agent === undefined) return
  contain(
    () => appendRecord(agent.session as unknown as RecordingSession, job),
    (_how, error) => warn(`failed to record lifecycle for ${job.id}: ${error}`),
  )
}
