import type { JobChartEvent, JobState, Stopper } from '../../../machines/job.ts'
import { ownCopy } from '../../text/copy.ts'
import type { Dialect } from '../face.ts'
import type { Live } from '../job.ts'
import { withStep, type TrailStep } from '../trail.ts'
import { accountOf, withReason, type Reasons } from './wording.ts'

const NO_REASONS: Reasons = []

/** A live job's steps, and the words that came with them, which its chart must not hold. */
export class Logbook {
  private steps: TrailStep[] | undefined
  private reasons = NO_REASONS

  get trail(): readonly TrailStep[] | undefined {
    return this.steps
  }

  keepReason(by: Stopper, reason: string | undefined): void {
    if (reason !== undefined) this.reasons = withReason(this.reasons, by, reason)
  }

  noteStep(event: JobChartEvent, to: JobState, note: string | undefined): void {
    const by = 'by' in event ? event.by : undefined
    this.steps = withStep(this.steps, {
      at: Date.now(),
      event: event.type,
      to,
      by,
      note: note && ownCopy(note),
    })
  }

  /** `outcome` is the producer's own detail. */
  detailOf(ended: Live, outcome: string | undefined, dialect: Dialect): string | undefined {
    const parts = dialect
      .detailOf(accountOf(ended, this.reasons, outcome))
      .filter((part) => part !== undefined)
    return parts.length > 0 ? ownCopy(parts.join('; ')) : undefined
  }
}
