import type { JobChartEvent, JobState, Stopper } from '../../../machines/job.ts'
import { ownCopy } from '../../text/copy.ts'
import type { Step } from '../job.ts'
import { withReason, type Reasons } from './wording.ts'

const NO_REASONS: Reasons = []

const MOST_STEPS = 32

/** Past the limit it drops the oldest step that may go, and counts that on the step after it. */
export function addStep<Kept extends { droppedBefore?: number }>(
  steps: Kept[],
  step: Kept,
  mayGo: (step: Kept, index: number) => boolean = () => true,
): void {
  if (steps.push(step) <= MOST_STEPS) return
  const index = steps.findIndex(mayGo)
  const [dropped, next] = [steps.splice(index, 1)[0]!, steps[index]!]
  next.droppedBefore = (dropped.droppedBefore ?? 0) + 1 + (next.droppedBefore ?? 0)
}

/** A live job's steps, and the words that came with them, which its chart must not hold. */
export class StepLog {
  /** Those between the job's start and its end. Most jobs have none, and then keep no list. */
  steps: Step[] | undefined
  reasons = NO_REASONS

  keepReason(by: Stopper, reason: string | undefined): void {
    if (reason !== undefined) this.reasons = withReason(this.reasons, by, reason)
  }

  noteStep(event: JobChartEvent, to: JobState, note: string | undefined): void {
    const by = 'by' in event ? event.by : undefined
    const step: Step = { at: Date.now(), event: event.type, to, by, note: note && ownCopy(note) }
    const { steps } = this
    if (steps === undefined) this.steps = [step]
    else if (step.event !== 'QUIET' || steps.at(-1)!.event !== 'QUIET')
      addStep(steps, step, ({ to }, index) => to === (steps[index - 1]?.to ?? 'running'))
  }
}
