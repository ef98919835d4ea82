import type { Excerpt, Stretch } from '../logs/excerpt/digest.ts'

/** What one answer or notice has of a job. Positions are offsets in its log. */
export interface Sighting {
  numbers?: number[]
  /** The positions at which its lines end. No wait matches a line up to the last of them. */
  ends?: number[]
  /** For lines that have no numbers. */
  stretch?: Stretch
  /** The numbers of the job's last lines that it has. The last of them may yet grow. */
  lastLines?: number[]
  /** The answer or notice says that the job has ended. */
  isEnd?: boolean
  /** The answer or notice says who holds a port that the job found taken. */
  hasPortHolders?: boolean
  /** A stock tool's answer, whose status line lacks our remarks. */
  isStock?: true
  /** The answer or notice says that a line or a port that the agent waited for has come. */
  isReady?: boolean
  /** The ids of the watcher's results, problems and losses of ports that the answer or notice gives. */
  told?: number[]
}

export const EVERYTHING = { stretch: { from: 0, to: Infinity } } satisfies Sighting

/** An excerpt of a job that has ended stands for all of its output. */
export const sightingOf = ({ lines }: Excerpt): Sighting =>
  lines.length > 0 ? { ...EVERYTHING, numbers: lines.map(({ number }) => number) } : {}

/** For several results of one job. */
export const mergeSightings = (all: Sighting[]): Sighting => ({
  numbers: all.flatMap(({ numbers = [] }) => numbers),
  told: all.flatMap(({ told = [] }) => told),
})
