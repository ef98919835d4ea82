// What passes between the host's thread and the sampler's worker. The samples and queries are plain data.
import type { Obstacle } from '../../machines/activity.ts'

export interface ProcessId {
  pid: number
  /** Tells it from a later one with that pid. Milliseconds: since boot on Linux, and since the epoch elsewhere. */
  born: number
  /** On Windows, when a child of the host exited. Until then no stranger can have had the child's pid. */
  ended?: number
  /** On Windows, the process is one of the harness's runners. Nothing that a runner starts outlives the runner. */
  isRunner?: true
}

/** A row of the system's process table. */
export interface TableRow extends ProcessId {
  parent: number
  /** The ids of its process group and, where the system tells, its session. */
  leaders: number[]
  name: string
}

/** What a tree of processes is recognised by. */
export interface Roots {
  /** Children of the host that still run, and some that have exited. */
  living: number[]
  exited: number[]
  /** Those found the last time. */
  known: ProcessId[]
  /** Those from a record, whose groups may since have gone to strangers, and on Windows the children that have exited. */
  recorded: ProcessId[]
}

/** Every sample has `ports`. The other two cost more, and add a command line or the signs of work. */
export type Detail = 'ports' | 'commands' | 'activity'

export interface TreeQuery extends Roots {
  detail: Detail
}

/** A process that lives on after its job. */
export interface Leftover {
  pid: number
  name: string
  /** The start of its command line, where the system tells. */
  command?: string
  ports: number[]
}

export interface Waiting {
  /** Whether a timer will wake it; `null` if the system does not tell. */
  hasTimer: boolean | null
  /** Its own code has asked for a pause, as opposed to its runtime's having a timer; `null` if either may be so. */
  sleeps: boolean | null
  waitsOn: Obstacle | 'child' | null
}

/** Something on this machine that one process waits on and another may be. A Unix socket's peer cannot be told. */
export type Peer = `port ${number}` | `pid ${number}` | 'unix socket'

export interface Listening {
  /** On a port or on a Unix socket. */
  listens: boolean
  ports: number[]
}

/** In a sample, a field is left out on a system that cannot know its value. */
export interface ProcessSample extends ProcessId, Leftover, Listening {
  /** It may listen on more than `ports`: its descriptors, or the system's socket tables, are closed to us. */
  hidesPorts: boolean
  /** On Windows, open ports whose owner is not named or cannot be traced. Any of them may be this tree's. */
  ownerlessPorts?: number[]
  /** It has accepted a connection on a Unix socket. Only Linux tells. */
  hasUnixClient?: boolean
}

/** The counts run from the process's start. */
export interface ActivitySample extends ProcessSample, Waiting, Partial<LinuxActivity> {
  /** Little but its CPU time can be seen. */
  isHidden: boolean
  isParent: boolean
  isRunnable: boolean
  /** Where this is told, `isRunnable` is about the first thread alone, which may only be waiting for its workers. */
  hasRunnableThread?: boolean
  watchesFiles: boolean
  /** What it is connected to, or who holds the lock that it wants. */
  awaits: Peer[]
  /** In steps of 10 ms, or on Windows of 16 ms. */
  cpuMs: number
  /** The CPU time of its children that have ended. macOS does not tell, and Windows only for a whole Job Object. */
  childCpuMs?: number
  /** Changes when it has run at all. */
  runMark: number
  /** Changes when a socket has given the process bytes that are not among `bytesRead`. macOS does not tell. */
  receiveMark?: number
  /** macOS does not tell. */
  bytesRead?: number
  bytesWritten: number
}

/** What only Linux tells. */
export interface LinuxActivity {
  /** Changes when a child of its own has ended. */
  childMark: number
  /**
   * One for each thread of a Java program that is in a timed wait. A sleeper's stays the same, and that of one
   * that wants a monitor changes every second.
   */
  timerMarks: number[]
  /** How many calls wrote `bytesWritten`. */
  writes: number
}

export interface Samples {
  /** One for each query. */
  trees: ProcessSample[][]
  /** The processor time that they took. */
  costMs: number
}

/** Starts what takes the samples, which must not keep the host alive. */
export type StartWorker = (
  onSamples: (samples: Samples) => void,
  onError: (error: unknown) => void,
) => { post(queries: TreeQuery[]): void; end(): void }
