// What observers are told of a job's processes.
import type { ActivityState, Obstacle } from '../../../machines/activity.ts'
import type { Leftover } from '../../processes/types.ts'
import type { Activity } from '../../text/activity.ts'

/** One change in what a job's processes were seen to do. */
export interface ActivityStep {
  at: number
  to: ActivityState
  /** As a status line says it. Left out for `unknown`. */
  note?: string
  /** How many steps just before it are no longer kept. */
  droppedBefore?: number
}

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
  /** Once there is one, and after the job's end too. */
  activitySteps?: ActivityStep[]
  /** Only once the job has ended, and while there are any. */
  leftovers?: Leftover[]
}

/** A job whose agent is due the stall notice or the silence notice. */
export interface Hang {
  /** Since its latest output, or its start. */
  silenceMs: number
  /** Left out for a job that is reported for its silence alone. */
  stalledMs?: number
}

/** Begins the warning that no job's activity, ports or leftovers can be seen. */
export const CANNOT_SAMPLE = 'cannot sample the processes of any job'
