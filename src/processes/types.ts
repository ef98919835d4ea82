// What passes between the host's thread and the one that looks at the system. All of it is plain data.
import type { Obstacle } from '../../machines/activity.ts'

export interface Identity {
  pid: number
  /** Tells it from a later process with the same id. */
  start: string
}

/** An identity that can be stored and compared. */
export interface Birth {
  pid: number
  /** In milliseconds: since the system's start on Linux, and since the epoch elsewhere. */
  born: number
}

/** A row of the system's process table. */
export interface TableRow extends Identity {
  parent: number
  /** The ids of its process group and, where the system tells, its session. */
  leaders: number[]
  name: string
}

/** What a family of processes is recognised by. */
export interface Ancestry {
  /** Children of the host that still run, and some that have exited. */
  living: number[]
  exited: number[]
  /** Those found the last time. */
  known: Identity[]
}

/** A process that lives on after its job. */
export interface Leftover {
  pid: number
  name: string
  ports: number[]
}

export interface Waiting {
  /** Whether a timer will wake it; `null` if the system does not tell. */
  hasTimer: boolean | null
  waitsOn: Obstacle | 'child' | null
}

export interface Listening {
  /** On a port or on a Unix socket. */
  listens: boolean
  ports: number[]
}

/** The counts run from the process's start. */
export interface ProcessSample extends Identity, Waiting, Listening {
  name: string
  /** Little but its CPU time can be seen. */
  isHidden: boolean
  isRunnable: boolean
  /** In steps of 10 ms. */
  cpuMs: number
  /** Changes when it has run at all. */
  runMark: number
  /** Changes when a child of its own has ended. */
  childMark: number
  bytesRead: number
  bytesWritten: number
}

export interface Findings {
  /** One for each ancestry that was asked about. */
  families: ProcessSample[][]
  /** The processor time that finding them took. */
  costMs: number
}
