import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'

/** Takes one measurement. */
export type Sample = () => number | Promise<number>

export interface Row {
  work: string
  /** The most that `ours / against` may be. Left out for a figure that is only reported. */
  target?: number
  /** The most that `ours` may be in any round, and the most that it was. */
  limit?: { most: number; worst: number }
  unit: string
  ours: number
  against: number
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!

/** The median of each. They take turns, in alternating order, after a fifth as many rounds of warm-up. */
export async function medians<Samples extends Sample[]>(
  rounds: number,
  ...samples: Samples
): Promise<{ [Index in keyof Samples]: number }> {
  const series = samples.map((sample) => ({ sample, values: [] as number[] }))
  for (let round = -Math.ceil(rounds / 5); round < rounds; round++) {
    for (const { sample, values } of round % 2 ? series : series.toReversed()) {
      await nextTurn()
      const value = await sample()
      if (round >= 0) values.push(value)
    }
  }
  return series.map(({ values }) => median(values)) as never
}

export async function microsEach(count: number, work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return ((performance.now() - start) * 1000) / count
}

/** The longest that it holds up the event loop, against the time that it takes. */
export async function longestPauseOf(work: () => unknown): Promise<Omit<Row, 'work'>> {
  const pauses = monitorEventLoopDelay({ resolution: 1 })
  pauses.enable()
  await sleep(10)
  const against = await microsEach(1000, work)
  await sleep(10)
  pauses.disable()
  return { unit: 'ms', ours: pauses.max / 1e6, against }
}

export const repeating =
  (count: number, step: (index: number) => unknown): Sample =>
  () =>
    microsEach(count, () => {
      for (let index = 0; index < count; index++) step(index)
    })

export async function heapBytes(): Promise<number> {
  for (let pass = 0; pass < 3; pass++) {
    await nextTurn()
    gc!()
  }
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}
