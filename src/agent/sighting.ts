import type { Excerpt, Stretch } from '../logs/excerpt/digest.ts'

/** What one answer or notice shows the model of a job. Positions are offsets in the job's log. */
export interface Sighting {
  numbers?: number[]
  /** The positions at which the quoted lines end. No wait matches a line up to the last position. */
  ends?: number[]
  /** The range of output that counts as shown, for text that is not quoted by line number. */
  stretch?: Stretch
  /** The line numbers, if the job's last lines are quoted. The very last line may still grow. */
  lastLines?: number[]
  /** The answer or notice says that the job has ended. */
  isEnd?: boolean
  /** The answer or notice says who holds a port that the job reported as in use. */
  hasPortHolders?: boolean
  /** The answer came from a stock tool, whose status line lacks this plugin's remarks. */
  isStock?: true
  /** The answer or notice says that a line or port that the agent waited for has appeared. */
  isReady?: boolean
  /** The ids of the watcher's results, problems and port losses that the answer or notice reports. */
  told?: number[]
}

export const EVERYTHING = { stretch: { from: 0, to: Infinity } } satisfies Sighting

/** Once the model has an ended job's excerpt, all of the job's output counts as shown. */
export const sightingOf = ({ lines }: Excerpt): Sighting =>
  lines.length > 0 ? { ...EVERYTHING, numbers: lines.map(({ number }) => number) } : {}

/** Merges the sightings of several results of one job. Only `numbers` and `told` are kept. */
export const mergeSightings = (all: Sighting[]): Sighting => ({
  numbers: all.flatMap(({ numbers = [] }) => numbers),
  told: all.flatMap(({ told = [] }) => told),
})
