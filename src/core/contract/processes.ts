// What observers are told of a job's processes.
import type { ActivityState, Obstacle } from '../../../machines/activity.ts'
import type { Leftover } from '../../processes/types.ts'
import type { Activity } from '../../text/activity.ts'

export type { Leftover }

export interface ProcessReport {
  /** The first process that the job spawned. */
  pid: number
  /** Only while the job is silent and its processes can be seen. */
  activity?: Activity
  /** With `activity`: the state of the activity chart that it stands for. */
  activityState?: ActivityState
  /** With `activity`: the ports that they listen on. */
  ports?: number[]
  /** With `ticking` or `no activity`, where it is known. */
  waitsOn?: Obstacle
  /** Only once the job has ended, and while there are any. */
  leftovers?: Leftover[]
}

/** Where a live job stands towards the two notices. */
export interface Silence {
  /** Since its latest output, or its start. */
  silenceMs: number
  /** Nothing unless its stall clock is running. */
  stalledMs: number | undefined
  /** Its chart would heed the silence notice's deadline. */
  isUnexplained: boolean
}
