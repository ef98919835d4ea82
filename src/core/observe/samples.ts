// The samples that observers ask for.
import { sample, type Target, type Timing } from '../../processes/sampler.ts'
import { portsOf } from '../../processes/signs.ts'
import type { ProcessSample } from '../../processes/types.ts'
import type { Job } from '../job.ts'
import { reportOf } from './report.ts'
import type { JobReport, JobSamples } from './types.ts'

const SURVEY = { betweenMs: 250, timeoutMs: 1000 }

type Wanted = 'ports' | 'activity'

/** Gives the processes of those that are live and can be seen. */
export async function sampleProcesses(
  jobs: () => Job[],
  wanted: Wanted,
  timing: Timing,
): Promise<[Job, ProcessSample[]][]> {
  let targets: (Target & { job: Job })[] = []
  const targetOf = (job: Job): typeof targets =>
    job.processes ? [{ job, tree: job.processes.tree, detail: job.live ? wanted : 'commands' }] : []
  const found = await sample(() => (targets = jobs().flatMap(targetOf)), timing)
  if (found === undefined) return []
  for (const { job, tree, detail } of targets) job.processes!.observe(found.get(tree)!, detail)
  return targets.filter(({ job }) => job.live).map(({ job, tree }) => [job, found.get(tree)!])
}

export async function sampleJobs(jobs: () => Job[], wanted: Wanted, timing: Timing): Promise<JobSamples> {
  const samples: JobSamples = new Map()
  for (const [job, processes] of await sampleProcesses(jobs, wanted, timing)) {
    const { activity, activityState, waitsOn } = job.processes!.report
    const seen = { ...(activity && { activity, activityState }), ...(waitsOn && { waitsOn }) }
    samples.set(job.id, { ...seen, ports: portsOf(processes) })
  }
  return samples
}

/** Where the system cannot be sampled, or not in time, the reports are the usual ones. */
export async function survey(liveJobs: () => Job[]): Promise<JobReport[]> {
  const take = (inMs: number): Promise<JobSamples> =>
    sampleJobs(liveJobs, 'activity', { inMs, timeoutMs: SURVEY.timeoutMs })
  const isSeen = liveJobs().some(({ processes }) => processes) && (await take(0)).size > 0
  const samples = isSeen ? await take(SURVEY.betweenMs) : undefined
  return liveJobs().map((job) => {
    // A quiet job's chart may have yet to hear of a new port.
    const ports = samples?.get(job.id)?.ports ?? []
    return Object.assign(reportOf(job), ports.length > 0 && { ports })
  })
}
