import type { JobChartEvent, JobState, Stopper } from '../../machines/job.ts'

const MOST_STEPS = 32

/** A step without its origin, which is where the step before it led. */
export interface TrailStep {
  at: number
  event: JobChartEvent['type']
  to: JobState
  by?: Stopper
  note?: string
}

/** The steps between a job's start and its end. Most jobs have none, and then keep no trail. */
export function withStep(trail: TrailStep[] | undefined, step: TrailStep): TrailStep[] {
  if (trail === undefined) return [step]
  if (step.event === 'QUIET' && trail.at(-1)!.event === 'QUIET') return trail
  if (trail.push(step) > MOST_STEPS) {
    const stateBefore = (index: number): JobState => trail[index - 1]?.to ?? 'running'
    trail.splice(
      trail.findIndex(({ to }, index) => to === stateBefore(index)),
      1,
    )
  }
  return trail
}
