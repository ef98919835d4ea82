// What stays of a job. Classes, since V8 scatters long-lived literals over the heap, and a long list
// of those takes four times as long.
import type { JobChartEvent, JobState, Stopper } from '../../../machines/job.ts'
import { ownCopy } from '../../text/copy.ts'
import type { JobSpec, ToolCall } from '../contract/types.ts'
import type { Job, JobRecord, Live, Owner, JobProcesses, Step } from '../job.ts'
import { JobOutput, type LazyOutput } from '../output/job-output.ts'

/** A job as its `LiveJob` holds it, which is with the right to write. */
export class Draft implements Job {
  id = ''
  readonly kind: string
  readonly label: string
  readonly owner: Owner
  readonly masksSecrets: boolean
  readonly outputLimitBytes: number | undefined
  readonly toolCall: ToolCall | undefined
  order = 0
  startedAt = 0
  readonly output = new JobOutput()
  lazyOutput: LazyOutput | undefined
  processes: JobProcesses | undefined
  live: Live | undefined
  record: JobRecord | undefined

  /** Reading a spec may throw, so this comes before the job takes a slot. */
  constructor({ kind, label, outputLimitBytes, toolCall }: JobSpec, owner: Owner, masksSecrets: boolean) {
    this.kind = kind
    this.label = ownCopy(label)
    this.owner = owner
    this.masksSecrets = masksSecrets
    this.outputLimitBytes = outputLimitBytes
    this.toolCall = toolCall && { callId: toolCall.callId, rootCallId: toolCall.rootCallId }
  }
}

export class FinalRecord implements JobRecord {
  readonly state: JobState
  readonly stoppedBy: Stopper | null
  readonly alsoStoppedBy: readonly Stopper[] | undefined
  readonly steps: readonly Step[] | undefined
  readonly endedBy: JobChartEvent['type']
  readonly finishedAt: number
  readonly detail: string | undefined
  readonly exitCode: number | undefined
  readonly awaited: boolean

  constructor(chart: Live, end: Omit<JobRecord, keyof Live>) {
    this.state = chart.state
    this.stoppedBy = chart.stoppedBy
    this.alsoStoppedBy = chart.alsoStoppedBy
    this.steps = chart.steps
    this.endedBy = end.endedBy
    this.finishedAt = end.finishedAt
    this.detail = end.detail
    this.exitCode = end.exitCode
    this.awaited = end.awaited
  }
}
