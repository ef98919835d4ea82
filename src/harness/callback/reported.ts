// `reported` tells the completion notice to stay quiet: the owner asked for the end, saw it, or is going away.
import { hasAskedToStop } from '../../../machines/job.ts'
import { chartStateOf, type Job } from '../../core/job.ts'

const marked = new WeakSet<Job>()

export function markReported(job: Job): void {
  marked.add(job)
}

export const isReported = (job: Job): boolean =>
  marked.has(job) || job.record?.awaited === true || hasAskedToStop('caller', chartStateOf(job))
